"""Waiting inside the window's thread, for code that works it in place of a user."""

from collections.abc import Callable

from PySide6.QtCore import QEventLoop, QTimer

# Longer than any view puts off its next frame or its next request.
_QUIET_SECONDS = 0.13


def wait_for(condition: Callable[[], object], seconds: float, poll_ms: int = 5) -> bool:
    """Let the window run until the condition holds."""
    loop, poll, limit = QEventLoop(), QTimer(interval=poll_ms), QTimer(singleShot=True)
    poll.timeout.connect(lambda: loop.exit(1) if condition() else None)
    limit.timeout.connect(loop.quit)
    poll.start()
    limit.start(round(seconds * 1000))
    has_held = bool(loop.exec())
    poll.stop()
    return has_held


def settle(is_idle: Callable[[], bool], seconds: float) -> bool:
    """Until there is no work left, and none comes of the last frame."""
    while wait_for(is_idle, seconds):
        if not wait_for(lambda: not is_idle(), _QUIET_SECONDS, poll_ms=1):
            return True
    return False
