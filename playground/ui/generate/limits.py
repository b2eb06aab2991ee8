"""The pop-up that sets when a run stops."""

from PySide6.QtWidgets import QMenu, QPushButton, QWidgetAction

from playground.sampling.stage_texts import escape, unescape
from playground.scenes.document import MAX_LIMIT
from playground.ui.store import Store
from playground.ui.theme import px
from playground.ui.widgets.basics import SMALL, column, holder, label, row
from playground.ui.widgets.fields import NumberField
from playground.ui.widgets.text_editor import TextEditor
from playground.ui.words import tr


def _stop_strings(typed: str) -> tuple[str, ...]:
    return tuple(unescape(line) for line in typed.split("\n") if line)


class LimitsMenu(QMenu):
    def __init__(self, store: Store, owner: QPushButton) -> None:
        super().__init__(owner)
        self._store = store
        self.limit = NumberField(tr("Length limit"), (1, MAX_LIMIT), 0)
        self.limit.edited.connect(
            lambda n: store.edit(tr("Change the limit"), "limit", limit=int(n))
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
        store.changed.connect(self._refresh)
        self._refresh()

    def _set_stops(self, typed: str) -> None:
        self._store.edit(tr("Change the stop strings"), "stops", stop_strings=_stop_strings(typed))

    def _refresh(self) -> None:
        document = self._store.document
        self.limit.set_value(document.limit)
        if _stop_strings(self.stops.text()) != document.stop_strings:
            self.stops.set_text("\n".join(map(escape, document.stop_strings)))
