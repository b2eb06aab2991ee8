"""What the workspace is doing, passing remarks, and what the model runs on."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame

from playground.app.derived import Watch
from playground.app.models.engines import EnginesInView
from playground.app.notices import Notices
from playground.errors import Phrase
from playground.models.fitting import Plan
from playground.ui.components.notice_board import REMARK_MS
from playground.ui.components.workspace_view import ViewStack
from playground.ui.style.glossary import define
from playground.ui.style.theme import px
from playground.ui.style.wording import tr, worded
from playground.ui.widgets.basics import Caption, label, restyle, row
from playground.ui.widgets.keys import key_name


class StatusBar(QFrame):
    """The line at the foot of the window."""

    def __init__(self, pages: ViewStack, engines: EnginesInView, notices: Notices) -> None:
        super().__init__()
        self._pages = pages
        self.setObjectName("statusBar")
        self.message, self.device = Caption(13), label(tone="muted", size=13)
        layout = row(self.message, self.device)
        layout.setContentsMargins(px(12), px(3), px(12), px(3))
        self.setLayout(layout)
        self._remark = QTimer(self, singleShot=True, interval=REMARK_MS)
        self._remark.timeout.connect(self.refresh)
        pages.status_changed.connect(self.refresh)
        notices.announced.connect(self._announce)

        def plan() -> tuple[Plan | None, bool]:
            slot, is_used = engines.slots[0], engines.first and engines.first.goes_on_live
            return (slot.live.info.plan, slot.is_lost) if slot.live and is_used else (None, False)

        Watch(self, plan, lambda both: self._show_device(*both), engines.changed, notices.changed)

    def refresh(self) -> None:
        if not self._remark.isActive():
            self.message.set_text(self._pages.status())
            define(self.message, *self._pages.status_terms())

    def _announce(self, text: Phrase) -> None:
        self.message.set_text(worded(text))
        define(self.message)
        self._remark.start()

    def _show_device(self, plan: Plan | None, is_lost: bool) -> None:
        restyle(self.device, "tone", "danger" if is_lost else "muted")
        if plan is None:
            self.device.clear()
        elif is_lost:
            self.device.setText(
                tr("The model has stopped. {key} loads it again.", key=key_name("F6"))
            )
        elif plan.devices:
            machines = {0: "", 1: tr("Another machine")}.get(plan.machines)
            if machines is None:
                machines = tr("{count} other machines", count=plan.machines)
            names = " + ".join(filter(None, (machines, plan.gpu)))
            self.device.setText(tr("{gpu}, {layers} layers", gpu=names, layers=plan.gpu_layers))
        elif plan.threads == 1:
            self.device.setText(tr("CPU, 1 thread"))
        else:
            self.device.setText(tr("CPU, up to {count} threads", count=plan.threads))
