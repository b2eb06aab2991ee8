"""The page on which a model is chosen."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent

from playground.ui.models.load_settings import LoadSettings
from playground.ui.models.local_list import LocalList
from playground.ui.models.offers import Offers
from playground.ui.session import Session
from playground.ui.widgets.basics import column, row
from playground.ui.widgets.workspace import Workspace
from playground.ui.words import tr


class ModelsPage(Workspace):
    chosen = Signal(object)  # A Path or an Offer.
    dismissed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.local, self.offers = LocalList(session), Offers(session)
        self.settings = LoadSettings(session)
        for source in (self.local, self.offers):
            source.chosen.connect(self.chosen)
        left = column(self.local, self.settings, spacing=10)
        left.setStretch(0, 1)
        layout = row(left, self.offers, spacing=10)
        layout.setStretch(0, 69)
        layout.setStretch(1, 31)
        self.setLayout(layout)
        session.model.changed.connect(self._refresh)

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
