"""Stacking and splitting panes."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from playground.ui.style.theme import px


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
