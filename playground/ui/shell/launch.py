"""Starting and ending the Qt application."""

import signal
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer

from playground.app.application import Application
from playground.app.garbage import keep_garbage_collection_here
from playground.diagnostics import log, start_log
from playground.document.tokenize import TokenizeState
from playground.ui.shell.display import create_application
from playground.ui.shell.window import MainWindow


def warm_up_for_the_tour(app: Application) -> None:
    """While it is on offer its first tokenizer is opened; otherwise only the process starts."""
    is_offered = app.preferences.appearance.offers_tour
    app.warm_up.open_tokenizer(TokenizeState.tokenizer if is_offered else "characters")


def _after_first_chart(window: MainWindow) -> None:
    inspector = window.app.inspector

    def note() -> None:
        if inspector.shown:
            inspector.changed.disconnect(note)
            QTimer.singleShot(0, lambda: log.info("Drew the first chart"))
            QTimer.singleShot(50, window, partial(warm_up_for_the_tour, window.app))

    inspector.changed.connect(note)


def run_window(file: Path | None, drive: Callable[[MainWindow], int] | None = None) -> int:
    """`drive` works the window in place of a user, and gives the exit status."""
    app = create_application()
    start_log()
    window = MainWindow()
    sys.excepthook = lambda _kind, error, _trace: window.app.notices.report(error)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: QTimer.singleShot(0, window.close_without_asking))
    keep_garbage_collection_here(app)
    app.file_opened.connect(window.open_file)
    _after_first_chart(window)
    window.show()
    window.start(file)
    try:
        return drive(window) if drive else app.exec()
    finally:
        window.close_without_asking()
        sys.excepthook = sys.__excepthook__
