"""The page on which a model is chosen."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent

from playground.app.jobs import Worker
from playground.app.models.slot import ModelSlot
from playground.app.notices import Notices
from playground.app.preferences import Preferences
from playground.ui.components.model_picker.load_settings import LoadSettings
from playground.ui.components.model_picker.local_list import LocalList
from playground.ui.components.model_picker.offers import Offers
from playground.ui.components.workspace_view import WorkspaceView
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import column, row


class ModelsPage(WorkspaceView):
    """The models on this computer, beside those to download."""

    chosen = Signal(object)  # A Path or an Offer.
    dismissed = Signal()

    def __init__(
        self, slots: Sequence[ModelSlot], preferences: Preferences, worker: Worker, notices: Notices
    ) -> None:
        super().__init__()
        self.local, self.offers = LocalList(slots, preferences, worker, notices), Offers(worker)
        self.settings = LoadSettings(slots[0], preferences)
        for source in (self.local, self.offers):
            source.chosen.connect(self.chosen)
        left = column(self.local, self.settings, spacing=10)
        left.setStretch(0, 1)
        layout = row(left, self.offers, spacing=10)
        layout.setStretch(0, 69)
        layout.setStretch(1, 31)
        self.setLayout(layout)
        slots[0].changed.connect(self._refresh)

    def status(self) -> str:
        return tr("Choose a model, or drop a GGUF file on the window. Esc goes back.")

    def showEvent(self, _event: QShowEvent) -> None:
        self.local.search.setFocus()
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismissed.emit()
        else:
            super().keyPressEvent(event)

    def _refresh(self) -> None:
        if self.isVisible():
            self.local.rescan()
            self.offers.refresh()
