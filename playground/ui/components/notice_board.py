"""The app's notices and a model's progress, as strips above the workspace."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from playground.app.derived import Watch
from playground.app.models.slot import ModelSlot, Reason
from playground.app.notices import Notice, Notices
from playground.errors import Phrase
from playground.models.progress import Phase
from playground.ui.style.wording import byte_size, tr, worded
from playground.ui.widgets.basics import Caption, button, column
from playground.ui.widgets.notice import MessageStrip, Strip

REMARK_MS = 4000  # How long an announcement stays.


class NoticeBoard(QWidget):
    """The passing notice, under those that stand."""

    def __init__(self, notices: Notices, *, faces_room: bool = False) -> None:
        super().__init__()
        self._faces_room = faces_room
        self.passing = MessageStrip(notices.clear)
        self.standing: dict[str, MessageStrip] = {}
        self._strips = column(self.passing)
        self.setLayout(self._strips)
        self.hide()
        # Shown before it has a parent, it would be a window.
        QTimer.singleShot(0, self, partial(self._follow, notices))

    def _follow(self, notices: Notices) -> None:
        Watch(self, lambda: (notices.passing, dict(notices.standing)), self._show, notices.changed)

    def _show(self, notices: tuple[Notice | None, dict[str, Notice]]) -> None:
        passing, standing = notices
        for cause in standing.keys() - self.standing.keys():
            self.standing[cause] = MessageStrip(None)
            self._strips.insertWidget(0, self.standing[cause])
        wanted = {strip: standing.get(cause) for cause, strip in self.standing.items()}
        shown = [
            self._tell(strip, notice)
            for strip, notice in (*wanted.items(), (self.passing, passing))
        ]
        self.setVisible(any(shown))

    def _tell(self, strip: MessageStrip, notice: Notice | None) -> bool:
        if notice is None or (self._faces_room and not notice.is_for_stage):
            strip.hide()
            return False
        actions = {worded(text): act for text, act in notice.actions.items()}
        strip.tell(" ".join(map(worded, notice.sentences)), actions, notice.is_problem)
        return True


class LoadProgress(Strip):
    """How far a model has come."""

    def __init__(
        self, slot: ModelSlot, on_cancel: Callable[[], object], *, faces_room: bool = False
    ) -> None:
        super().__init__()
        self._slot, self._faces_room = slot, faces_room
        self.caption = Caption(tone="text")
        self.bar = QProgressBar(maximum=1000, textVisible=False)
        self.cancel_button = button(tr("Cancel"), on_cancel)
        self.line.addWidget(self.caption, 3)
        self.line.addWidget(self.bar, 2)
        self.line.addWidget(self.cancel_button)
        slot.progressed.connect(self._refresh)
        QTimer.singleShot(0, self, self._refresh)

    def _refresh(self) -> None:
        wanted, (phase, share, speed) = self._slot.wanted, self._slot.progress
        # The audience need not see a model load behind a recording.
        is_quiet = self._slot.wanted_reason is not Reason.CHOSEN and phase is not Phase.DOWNLOADING
        self.setVisible(wanted is not None and not (self._faces_room and is_quiet))
        if wanted is None:
            return
        size = 0 if isinstance(wanted, Path) else wanted.size
        texts = {
            Phase.DOWNLOADING: Phrase("Downloading {name}: {done} of {size} at {speed:.1f} MB/s"),
            Phase.IMPORTING: Phrase("Converting {name} to GGUF"),
            Phase.LOADING: Phrase("Loading {name}"),
        }
        done = byte_size(share * size)
        self.caption.set_text(
            tr(texts[phase], name=wanted.name, done=done, size=byte_size(size), speed=speed / 1e6)
        )
        self.bar.setValue(round(share * 1000))
