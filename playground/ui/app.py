"""Starting and ending the Qt application."""

import gc
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from playground.diagnostics import log, start_log
from playground.ui.display import create_application
from playground.ui.window import MainWindow

_COLLECT_MS = 1000


def keep_garbage_collection_here(app: QApplication) -> None:
    """A collection on a worker's thread would destroy Qt objects there."""
    gc.disable()
    # What exists by now lasts; leaving it out keeps each collection short.
    gc.freeze()

    def collect() -> None:
        young, middle, old = gc.get_count()
        if young > gc.get_threshold()[0]:
            gc.collect(2 if old >= 10 else 1 if middle >= 10 else 0)

    timer = QTimer(app, interval=_COLLECT_MS)
    timer.timeout.connect(collect)
    timer.start()


class _OpenRequests(QObject):
    """macOS sends a double-clicked file as an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.open_file(event.file())
        return isinstance(event, QFileOpenEvent)


def _after_first_chart(window: MainWindow) -> None:
    inspector = window.core.inspector

    def note() -> None:
        if inspector.shown:
            inspector.changed.disconnect(note)
            QTimer.singleShot(0, lambda: log.info("Drew the first chart"))
            QTimer.singleShot(50, window.core.scenes.warm_up.for_the_tour)

    inspector.changed.connect(note)


def run_window(file: Path | None, drive: Callable[[MainWindow], int] | None = None) -> int:
    """`drive` works the window in place of a user, and gives the exit status."""
    app = create_application()
    start_log()
    window = MainWindow()
    sys.excepthook = lambda _kind, error, _trace: window.session.failed.emit(error)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: QTimer.singleShot(0, window.close))
    keep_garbage_collection_here(app)
    if sys.platform == "darwin":
        app.installEventFilter(_OpenRequests(window))
    _after_first_chart(window)
    window.show()
    window.start(file)
    try:
        return drive(window) if drive else app.exec()
    finally:
        window.close()
        sys.excepthook = sys.__excepthook__
