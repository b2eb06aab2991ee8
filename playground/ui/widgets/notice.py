"""Strips that tell of a problem or of progress in place, where a dialog would interrupt."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QProgressBar

from playground.errors import Phrase
from playground.models.progress import Phase
from playground.ui.model_slot import ModelSlot
from playground.ui.notices import Notices
from playground.ui.theme import on_stage, px
from playground.ui.widgets.basics import Caption, button, close_button, label, restyle, row
from playground.ui.words import byte_size, tr


class Strip(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.line = row()
        self.line.setContentsMargins(px(12), px(5), px(6), px(5))
        self.setLayout(self.line)
        self.hide()


class Notice(Strip):
    def __init__(self, on_dismiss: Callable[[], object] = lambda: None) -> None:
        super().__init__()
        self._on_dismiss = on_dismiss
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._actions = row()
        self.line.addWidget(self.message, 1)
        self.line.addLayout(self._actions)
        self.line.addWidget(close_button(tr("Dismiss"), self.dismiss))

    def tell(
        self,
        text: str,
        actions: Mapping[str, Callable[[], object]] | None = None,
        problem: bool = True,
    ) -> None:
        while (item := self._actions.takeAt(0)) and (old := item.widget()):
            old.hide()
            old.deleteLater()
        for name, act in (actions or {}).items():
            choice = button(name, self.dismiss)
            choice.clicked.connect(lambda _=False, act=act: act())
            self._actions.addWidget(choice)
        self.message.setText(text[:600])
        restyle(self, "problem", problem)
        self.show()

    def dismiss(self) -> None:
        self.hide()
        self._on_dismiss()


class NoticeBoard(Notice):
    def __init__(self, notices: Notices) -> None:
        super().__init__(notices.clear)
        self._notices = notices
        notices.changed.connect(self._refresh)
        # Shown before it has a parent, it would be a window.
        QTimer.singleShot(0, self, self._refresh)

    def _refresh(self) -> None:
        if self._notices.current:
            self.tell(*self._notices.current)
        else:
            self.hide()


class LoadProgress(Strip):
    def __init__(self, slot: ModelSlot, on_cancel: Callable[[], object]) -> None:
        super().__init__()
        self._slot = slot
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
        self.setVisible(
            wanted is not None
            and not (on_stage() and self._slot.is_unasked and phase is not Phase.DOWNLOADING)
        )
        if wanted is None:
            return
        size = 0 if isinstance(wanted, Path) else wanted.size
        texts = {
            Phase.DOWNLOADING: Phrase("Downloading {name}: {done} of {size} at {speed:.1f} MB/s"),
            Phase.IMPORTING: Phrase("Converting {name} to GGUF"),
            Phase.CHECKING: Phrase("Checking {name} before its first use"),
            Phase.LOADING: Phrase("Loading {name}"),
        }
        done = byte_size(share * size)
        self.caption.set_text(
            tr(texts[phase], name=wanted.name, done=done, size=byte_size(size), speed=speed / 1e6)
        )
        self.bar.setValue(round(share * 1000))
