"""The pop-up that sets when a run stops."""

from dataclasses import replace

from PySide6.QtWidgets import QMenu, QPushButton, QWidgetAction

from playground.app.store import WorkPart
from playground.document.generate import MAX_LIMIT, GenerateState
from playground.sampling.stage_texts import escape, unescape
from playground.ui.style.theme import px
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import SMALL, column, holder, label, row
from playground.ui.widgets.fields import NumberField
from playground.ui.widgets.text_editor import TextEditor


def _stop_strings(typed: str) -> tuple[str, ...]:
    return tuple(unescape(line) for line in typed.split("\n") if line)


class LimitsMenu(QMenu):
    """The length limit and the stop strings."""

    def __init__(self, part: WorkPart[GenerateState], owner: QPushButton) -> None:
        super().__init__(owner)
        self._part = part
        self.limit = NumberField(tr("Length limit"), (1, MAX_LIMIT), 0, width=6)
        self.limit.edited.connect(
            lambda n: part.edit(tr("Change the limit"), replace(part.state, limit=int(n)), "limit")
        )
        self.limit.returnPressed.connect(self.close)
        self.stops = TextEditor(tr("Stop strings"), most_lines=3, size=13, mono=True)
        self.stops.setFixedHeight(px(76))
        self.stops.edited.connect(self._set_stops)
        form = column(
            row(label(tr("Stop after this many tokens")), None, self.limit),
            label(tr("or at any of these texts:")),
            self.stops,
            label(tr("One on each line. \\n stands for a line end."), tone="muted", size=SMALL),
        )
        form.setContentsMargins(px(8), px(8), px(8), px(8))
        action = QWidgetAction(self)
        action.setDefaultWidget(holder(form))
        self.addAction(action)
        self.aboutToShow.connect(self.limit.setFocus)
        part.watch(self, lambda state: state.limit, self.limit.set_value)
        part.watch(self, lambda state: state.stop_strings, self._show_stops)

    def _set_stops(self, typed: str) -> None:
        state = replace(self._part.state, stop_strings=_stop_strings(typed))
        self._part.edit(tr("Change the stop strings"), state, "stops")

    def _show_stops(self, stops: tuple[str, ...]) -> None:
        if _stop_strings(self.stops.text()) != stops:
            self.stops.set_text("\n".join(map(escape, stops)))
