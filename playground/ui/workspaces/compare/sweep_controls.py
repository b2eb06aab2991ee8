"""The controls that say what differs among samples, and the settings that they give."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from playground.app.store import WorkPart
from playground.document.compare import CompareState, Sweep, Swept, swept
from playground.document.generate import GenerateState
from playground.generation.tree import MAX_SAMPLES
from playground.ui.style.stage_remarks import parameter_title
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import add_item, holder, label, menu_button, row, set_shown
from playground.ui.widgets.fields import NumberField


class SweepControls(QWidget):
    """How many samples there are, and which seed or parameter varies."""

    def __init__(self, part: WorkPart[CompareState]) -> None:
        super().__init__()
        self._part = part
        self.count = NumberField(tr("Samples"), (2, MAX_SAMPLES), 0, width=3)
        self.count.edited.connect(
            lambda count: self._edit(replace(part.state, samples=int(count)), "samples")
        )
        self.varied = menu_button("", self._fill, look="title")
        self.first, self.last = (
            NumberField(name, (0, 1), 2, width=4) for name in (tr("First value"), tr("Last value"))
        )
        self.first.edited.connect(
            partial(self._move_end, lambda sweep, to: replace(sweep, first=to))
        )
        self.last.edited.connect(partial(self._move_end, lambda sweep, to: replace(sweep, last=to)))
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
        part.watch(self, lambda state: state.samples, self.count.set_value)
        part.watch(self, lambda _: swept(part.work), self._show)

    def _edit(self, state: CompareState, gesture: Hashable = None) -> None:
        self._part.edit(tr("Change the samples"), state, gesture)

    def _vary(self, sweep: Sweep | None) -> None:
        self._edit(replace(self._part.state, sweep=sweep))

    def _move_end(self, moved: Callable[[Sweep, float], Sweep], to: float) -> None:
        if sweep := self._part.state.sweep:
            self._edit(replace(self._part.state, sweep=moved(sweep, to)), "sweep")

    def _fill(self, menu: QMenu) -> None:
        add_item(menu, tr("Seed"), partial(self._vary, None))
        for stage in self._part.work.of(GenerateState).chain:
            for parameter in stage.kind.parameters if stage.enabled else ():
                sweep = Sweep(stage.key, parameter.name, *parameter.slider)
                add_item(menu, parameter_title(stage, parameter), partial(self._vary, sweep))

    def _show(self, found: Swept | None) -> None:
        self.varied.setText(parameter_title(*found[1:]) if found else tr("Seed"))
        set_shown(self._span, found is not None)
        if found:
            sweep, _, parameter = found
            for field, value in ((self.first, sweep.first), (self.last, sweep.last)):
                field.set_limits(parameter.limits, parameter.decimals)
                field.set_value(value)
