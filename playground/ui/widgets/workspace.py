"""What the window asks of a workspace."""

from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from playground.ui.theme import px


class Workspace(QWidget):
    status_changed = Signal()

    def status(self) -> str:
        return ""

    def open(self, path: Path) -> bool:
        """Take a file that was opened or dropped, or leave it to the window."""
        return False


Page = TypeVar("Page", bound=Workspace)


class Pages(QStackedWidget):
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
