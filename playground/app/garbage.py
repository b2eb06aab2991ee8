"""Collecting garbage on the window's thread only."""

import gc

from PySide6.QtCore import QObject, QTimer

_COLLECT_MS = 1000


def keep_garbage_collection_here(app: QObject) -> None:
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
