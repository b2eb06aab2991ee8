"""Doing something at most once a frame."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

# Of streaming output. More frames would take time from the model, and could not be read.
FRAME_MS = 50


class Throttle(QObject):
    """Calls at once, then at most once an interval for as long as it is asked."""

    def __init__(
        self, parent: QObject, call: Callable[[], object], interval: int = FRAME_MS
    ) -> None:
        super().__init__(parent)
        self._call = call
        self._is_wanted = False
        self._timer = QTimer(self, singleShot=True, interval=interval)
        self._timer.timeout.connect(self.flush)

    def set_interval(self, interval: int) -> None:
        self._timer.setInterval(interval)

    def ask(self) -> None:
        self._is_wanted = True
        if not self._timer.isActive():
            self.flush()

    def flush(self) -> None:
        if self._is_wanted:
            self._is_wanted = False
            self._timer.start()
            self._call()

    def drop(self) -> None:
        self._is_wanted = False
        self._timer.stop()
