"""Stacking and splitting panes."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt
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


class WrappingRow(QWidget):
    """Widgets in a row that wraps where it must. The last one keeps to the right."""

    def __init__(self) -> None:
        super().__init__()
        self._widgets: Sequence[QWidget] = ()

    def fill(self, *widgets: QWidget) -> None:
        self._widgets = widgets
        for each in widgets:
            each.setParent(self)
        self._place()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._place()
        return super().event(event)

    def _place(self) -> None:
        gap, x, y, height = px(5), 0, 0, 0
        for each in self._widgets:
            size = each.sizeHint().expandedTo(each.minimumSize())
            if x and x + size.width() > self.width():
                x, y = 0, y + size.height() + gap
            left = self.width() - size.width() if each is self._widgets[-1] else x
            each.setGeometry(QRect(QPoint(left, y), size))
            x, height = x + size.width() + gap, y + size.height()
        self.setFixedHeight(height)
