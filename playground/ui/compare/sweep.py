"""The controls that say what differs among samples, and the settings that they give."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu, QWidget

from playground.generation.samples import MAX_SAMPLES
from playground.sampling.chain import Stage
from playground.sampling.kinds import Parameter
from playground.scenes.comparing import swept
from playground.scenes.document import Sweep
from playground.ui.store import Store
from playground.ui.widgets.basics import add_item, holder, label, menu_button, row, set_shown
from playground.ui.widgets.fields import NumberField
from playground.ui.words import tr


def parameter_title(stage: Stage, parameter: Parameter) -> str:
    title = tr(stage.kind.title)
    return title if len(stage.kind.parameters) == 1 else f"{title}: {tr(parameter.label)}"


class SweepControls(QWidget):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.count = NumberField(tr("Samples"), (2, MAX_SAMPLES), 0, width=3)
        self.count.edited.connect(lambda count: self._change("samples", samples=int(count)))
        self.varied = menu_button("", self._fill, look="title")
        self.first, self.last = (
            NumberField(name, (0, 1), 2, width=4) for name in (tr("From"), tr("To"))
        )
        self.first.edited.connect(lambda value: self._move_end(first=value))
        self.last.edited.connect(lambda value: self._move_end(last=value))
        self._span = holder(
            row(label(tr("from")), self.first, label(tr("to")), self.last, spacing=6)
        )
        self.setLayout(
            row(
                self.count,
                label(tr("samples that differ in")),
                self.varied,
                self._span,
                None,
                spacing=6,
            )
        )
        store.changed.connect(self._refresh)
        self._refresh()

    def vary(self, stage: Stage, parameter: Parameter) -> None:
        self._change(None, sweep=Sweep(stage.key, parameter.name, *parameter.slider))

    def _change(self, gesture: str | None, **fields: object) -> None:
        self._store.edit_part("comparison", tr("Change the samples"), gesture, **fields)

    def _move_end(self, **end: float) -> None:
        if sweep := self._store.document.comparison.sweep:
            self._change("sweep", sweep=replace(sweep, **end))

    def _fill(self, menu: QMenu) -> None:
        add_item(menu, tr("Seed"), partial(self._change, None, sweep=None))
        for stage in self._store.document.chain:
            for parameter in stage.kind.parameters if stage.enabled else ():
                add_item(
                    menu, parameter_title(stage, parameter), partial(self.vary, stage, parameter)
                )

    def _refresh(self) -> None:
        found = swept(self._store.document)
        self.count.set_value(self._store.document.comparison.samples)
        self.varied.setText(parameter_title(*found[1:]) if found else tr("Seed"))
        set_shown(self._span, found is not None)
        if found:
            sweep, _, parameter = found
            for field, value in ((self.first, sweep.first), (self.last, sweep.last)):
                field.set_limits(parameter.limits, parameter.decimals)
                field.set_value(value)
