"""What the workspace is doing, passing remarks, and what the model runs on."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame

from playground.ui.session import Session
from playground.ui.theme import px
from playground.ui.widgets.basics import Caption, label, row
from playground.ui.widgets.workspace import Pages
from playground.ui.words import tr

REMARK_MS = 4000


class StatusBar(QFrame):
    def __init__(self, session: Session, pages: Pages) -> None:
        super().__init__()
        self._session, self._pages = session, pages
        self.setObjectName("statusBar")
        self.message, self.device = Caption(13), label(tone="muted", size=13)
        layout = row(self.message, self.device)
        layout.setContentsMargins(px(12), px(3), px(12), px(3))
        self.setLayout(layout)
        self._remark = QTimer(self, singleShot=True, interval=REMARK_MS)
        self._remark.timeout.connect(self.refresh)
        pages.status_changed.connect(self.refresh)
        session.announced.connect(self._announce)
        session.model.changed.connect(self._show_device)
        self._show_device()

    def refresh(self) -> None:
        if not self._remark.isActive():
            self.message.set_text(self._pages.status())

    def _announce(self, text: str) -> None:
        self.message.set_text(text)
        self._remark.start()

    def _show_device(self) -> None:
        slot = self._session.model
        if not (slot.live and slot.is_live):
            self.device.clear()
        elif (plan := slot.live.info.plan).gpu:
            self.device.setText(tr("{gpu}, {layers} layers", gpu=plan.gpu, layers=plan.gpu_layers))
        elif plan.threads == 1:
            self.device.setText(tr("CPU, 1 thread"))
        else:
            self.device.setText(tr("CPU, up to {count} threads", count=plan.threads))
        self.refresh()
