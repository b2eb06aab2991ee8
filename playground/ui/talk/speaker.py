"""What only the speaker sees: the notes, the next slide, and a clock."""

import time
from collections.abc import Callable, Sequence

from PySide6.QtCore import QLocale, QObject, Qt, QTime, QTimer
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QWidget

from playground.app.store import Store
from playground.document.order import following, numbers
from playground.document.scene import Scene
from playground.ui.slides.offstage import Offstage, scene_slide
from playground.ui.slides.picture import SlidePicture
from playground.ui.slides.slide import WIDE
from playground.ui.style.theme import font, px
from playground.ui.style.wording import ellipsized, tr
from playground.ui.widgets.basics import Caption, column, label, row


class SpeakerView(QFrame):
    """A window of its own, on the screen that faces the speaker."""

    def __init__(
        self,
        stage: QWidget,
        store: Store,
        offstage: Callable[[QObject], Offstage],
        began: float,
        screen: QScreen,
    ) -> None:
        super().__init__(stage, Qt.WindowType.Window)
        self._began, self._offstage = began, offstage(self)
        self.setObjectName("stage")
        self.setWindowTitle(tr("Speaker's notes"))
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.title, self.clock = label(wrap=True), label(size=20)
        self.title.setFont(font(20, bold=True))
        self.notes = QPlainTextEdit(readOnly=True)
        self.notes.setAccessibleName(tr("Speaker's notes"))
        self.notes.setPlaceholderText(tr("This scene has no notes."))
        self.notes.setFont(font(18))
        self.left, self.coming = Caption(), label(size=16, wrap=True)
        top = row(self.title, self.clock, spacing=20)
        top.setStretch(0, 1)
        self.next_slide = SlidePicture(tr("The next slide"))
        ahead = column(self.coming, self.next_slide, self.left)
        ahead.setStretch(1, 1)
        halves = row(self.notes, ahead, spacing=18)
        for side in (0, 1):
            halves.setStretch(side, 1)
        layout = column(top, halves)
        layout.setContentsMargins(px(18), px(14), px(18), px(14))
        self.setLayout(layout)
        # The clicker works whichever of the two has the focus.
        self.addActions(stage.actions())
        ticker = QTimer(self, interval=1000)
        ticker.timeout.connect(self._tick)
        ticker.start()
        store.watch(
            self, lambda d: (d.talk.scenes, d.index, d.step), lambda shown: self._show(*shown)
        )
        self._tick()
        room = screen.availableGeometry()
        self.setScreen(screen)
        self.setGeometry(room.adjusted(*(side * room.height() // 12 for side in (1, 1, -1, -1))))
        self.show()

    def _show(self, scenes: Sequence[Scene], index: int | None, step: int) -> None:
        if index is None:
            return
        scene, counted = scenes[index], numbers(scenes)
        self.title.setText(f"{counted[index]} / {counted[-1]}  {ellipsized(scene.title, 200)}")
        head = scenes[counted.index(counted[index])]
        self.notes.setPlainText(scene.notes or head.notes)
        left = scene.steps - step
        self.left.set_text(tr("Steps left in this scene: {count}", count=left) * (left > 0))
        if (place := following(scenes, index, step)) is None:
            self.coming.setText(tr("This is the last scene."))
            self._offstage.stop()
            self.next_slide.show_slide(None)
            return
        self.coming.setText(tr("Next: {scene}", scene=ellipsized(scenes[place[0]].title, 200)))
        self._offstage.start(scene_slide(scenes, *place, WIDE), self.next_slide.show_slide)

    def _tick(self) -> None:
        minutes, seconds = divmod(int(time.monotonic() - self._began), 60)
        now = QLocale().toString(QTime.currentTime(), QLocale.FormatType.ShortFormat)
        self.clock.setText(f"{minutes}:{seconds:02}  ·  {now}")
