"""Connecting to the display, with a plain message in place of Qt's abort."""

import os
import sys

from PySide6.QtCore import QEvent, QMessageLogContext, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from playground.errors import UserError

_NO_DISPLAY = (
    "There is no display to open the window on. Start it from a desktop session, or use the "
    "commands that --help lists."
)


class DesktopApplication(QApplication):
    """Finder sends a double-clicked file as an event, not as an argument."""

    file_opened = Signal(str)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(event.file())
        return super().event(event)


def create_application() -> DesktopApplication:
    is_named = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))
    if sys.platform == "linux" and not is_named:
        raise UserError(_NO_DISPLAY)
    complaints: list[str] = []

    def listen(kind: QtMsgType, _context: QMessageLogContext, text: str) -> None:
        complaints.append(text.splitlines()[0] if text else "")
        if kind == QtMsgType.QtFatalMsg:
            # Qt aborts as soon as this returns.
            print(f"token-playground: The display cannot be used: {complaints[0]}", file=sys.stderr)
            os._exit(1)

    previous = qInstallMessageHandler(listen)
    app = DesktopApplication(["token-playground"])
    qInstallMessageHandler(previous)
    app.setApplicationName("Token Playground")
    app.setDesktopFileName("org.tokenplayground.TokenPlayground")
    return app
