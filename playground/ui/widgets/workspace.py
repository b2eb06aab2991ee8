"""What the window asks of a workspace."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSplitter, QWidget

from playground.ui.theme import px


class Workspace(QWidget):
    status_changed = Signal()

    def status(self) -> str:
        return ""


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
