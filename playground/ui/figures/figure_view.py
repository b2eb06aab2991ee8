"""Shows any figure in the window, and lets the mouse, the keys and a screen reader at its spots."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem

from playground.ui.figures.chips import draw_outline
from playground.ui.figures.figure import Credit, Drawing, Figure, Spot
from playground.ui.figures.strokes import fill_round
from playground.ui.style.theme import colour, current_theme, drawn_in, px
from playground.ui.widgets.accessible import announce_item, announce_new_items

_STEPS = {
    **dict.fromkeys((Qt.Key.Key_Up.value, Qt.Key.Key_Left.value), -1),
    **dict.fromkeys((Qt.Key.Key_Down.value, Qt.Key.Key_Right.value), 1),
}


class _Item(pg.GraphicsObject):  # type: ignore[misc]
    def __init__(self, draw: Callable[[QPainter], None]) -> None:
        super().__init__()
        self.bounds, self._draw = QRectF(), draw
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)

    def boundingRect(self) -> QRectF:
        return self.bounds

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, *_widget: object) -> None:
        # So that a large figure can skip what is out of sight.
        painter.setClipRect(option.exposedRect.adjusted(-2, -2, 2, 2))
        self._draw(painter)


class FigureView(pg.GraphicsView):  # type: ignore[misc]
    """The band under the pointer is the view's own, so no export has it."""

    chosen = Signal(int)  # A spot's key.

    def __init__(self, name: str, *, clickable: bool = False, zoom: float = 1) -> None:
        self.figure: Figure | None = None
        self.drawing: Drawing | None = None
        self._spots: Sequence[Spot] | None = ()
        self.pointed: int | None = None
        super().__init__(background=colour("surface"))
        self.credit = Credit()
        self._clickable, theme = clickable, current_theme()
        self._theme = theme._replace(pixels=round(theme.pixels * zoom))
        self._item = _Item(self.paint_figure)
        self.addItem(self._item)
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setAcceptDrops(False)  # A dropped file goes on to the window.
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if clickable else Qt.FocusPolicy.NoFocus)

    def show_figure(self, figure: Figure | None) -> None:
        self.figure, self._spots = figure, None
        with self.own_style():
            self.drawing = figure(self.size()) if figure else None
        self._item.prepareGeometryChange()
        self._item.bounds = QRectF(self.rect())
        self.viewport().update()
        announce_new_items(self)

    def own_style(self) -> AbstractContextManager[None]:
        return drawn_in(self._theme)

    @property
    def spots(self) -> Sequence[Spot]:
        """Worded only when somebody points or listens."""
        if self._spots is None:
            with self.own_style():
                self._spots = self.drawing.spots() if self.drawing else ()
        return self._spots

    def centre_of(self, key: int) -> QPointF:
        return next(spot.box.center() for spot in self.spots if spot.key == key)

    def spoken_count(self) -> int:
        return len(self.spots)

    def spoken(self, index: int) -> str:
        return self.spots[index].words

    def spoken_rect(self, index: int) -> QRect:
        return self.spots[index].box.toRect()

    def spoken_current(self) -> int | None:
        return self.pointed if self.pointed in range(len(self.spots)) else None

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if self.figure:
            self.show_figure(self.figure)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._index_at(event.position()))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        by_key = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        if event.reason() in by_key and self.pointed is None:
            self._point_at(next(iter(self._choices()), None))

    def leaveEvent(self, _event: QEvent) -> None:
        self._point_at(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._choose(self._index_at(event.position()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has already chosen."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        places = self._choices()
        if (step := _STEPS.get(event.key())) and places:
            here = places.index(self.pointed) + step if self.pointed in places else 0
            self._point_at(places[here % len(places)])
            announce_item(self, self.pointed)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.pointed in places:
            self._choose(self.pointed)
        else:
            event.ignore()

    def _choices(self) -> list[int]:
        spots = self.spots if self._clickable else ()
        return [index for index, spot in enumerate(spots) if spot.key is not None]

    def _index_at(self, point: QPointF) -> int | None:
        return next((i for i in self._choices() if self.spots[i].box.contains(point)), None)

    def _choose(self, index: int | None) -> None:
        if index is not None:
            self.chosen.emit(self.spots[index].key)

    def _point_at(self, index: int | None) -> None:
        if index != self.pointed:
            self.pointed = index
            self.viewport().update()
            hand, arrow = Qt.CursorShape.PointingHandCursor, Qt.CursorShape.ArrowCursor
            self.viewport().setCursor(arrow if index is None else hand)

    def paint_figure(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        with self.own_style():
            at = self.spoken_current() if self.pointed is not None else None
            if at is not None:
                fill_round(painter, self.spots[at].box, "accent_tint", 6)
            if self.drawing:
                self.drawing.paint(painter)
            # A figure may paint over the band.
            if at is not None and self.hasFocus():
                draw_outline(painter, self.spots[at].box, QPen(colour("accent"), px(2)))
