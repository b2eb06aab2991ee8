"""What the window asks of a workspace."""

from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from playground.ui.theme import px


class Workspace(QWidget):
    status_changed = Signal()

    def status(self) -> str:
        return ""

    def open(self, path: Path) -> bool:
        """Take a file that was opened or dropped, or leave it to the window."""
        return False

    def prepare(self, page: str) -> None:
        """Build now what a scene will show."""


Page = TypeVar("Page", bound=Workspace)


class Stack(QStackedWidget):
    """Asks for the room of the widget that is shown, not of the largest."""

    def __init__(self) -> None:
        super().__init__()
        self.currentChanged.connect(self._changed)

    def minimumSizeHint(self) -> QSize:
        shown = self.currentWidget()
        return shown.minimumSizeHint() if shown else QSize()

    def _changed(self) -> None:
        self.updateGeometry()


class Pages(Stack):
    """Workspaces of which one is shown. They are added on first use, so that start-up is short."""

    status_changed = Signal()

    def added(self, page: Page) -> Page:
        self.addWidget(page)
        page.status_changed.connect(self.status_changed)
        return page

    def status(self) -> str:
        page = self.currentWidget()
        return page.status() if isinstance(page, Workspace) else ""


def splitter(orientation: Qt.Orientation, *shares: tuple[QWidget, int]) -> QSplitter:
    result = QSplitter(orientation, childrenCollapsible=False, handleWidth=px(10))
    for index, (widget, share) in enumerate(shares):
        result.addWidget(widget)
        result.setStretchFactor(index, share)
    set_shares(result, *(share for _, share in shares))
    return result


def set_shares(panes: QSplitter, *shares: int) -> None:
    # Sizes far above the room are scaled down in proportion, whatever the room turns out to be.
    panes.setSizes([share * 100 for share in shares])
