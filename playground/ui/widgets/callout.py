"""A few words that float under a control, so that nothing moves to make room for them."""

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from playground.ui.style.theme import font, px
from playground.ui.widgets.accessible import announce
from playground.ui.widgets.basics import SMALL

_LINGER_MS = 4000


class Callout(QLabel):
    """Unlike a tooltip, it stays while the user types or moves the mouse."""

    def __init__(self, control: QWidget) -> None:
        super().__init__(control.window(), textFormat=Qt.TextFormat.PlainText)
        self._control = control
        self.setObjectName("callout")
        self.setFont(font(SMALL))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._fading = QTimer(self, singleShot=True, interval=_LINGER_MS)
        self._fading.timeout.connect(self.hide)
        control.destroyed.connect(self.deleteLater)

    def say(self, text: str) -> None:
        control, window, gap = self._control, self._control.window(), px(3)
        if self.isHidden() or text != self.text():
            announce(control, text)
        self._fading.stop()
        self.setText(text)
        self.adjustSize()
        top = control.mapTo(window, QPoint(control.width() // 2, 0))
        x = min(top.x() - self.width() // 2, window.width() - self.width() - gap)
        below = top.y() + control.height() + gap
        fits_below = below + self.height() <= window.height()
        self.move(max(gap, x), below if fits_below else top.y() - self.height() - gap)
        self.show()
        self.raise_()

    def linger(self) -> None:
        """Go once there has been time to read it."""
        self._fading.start()
