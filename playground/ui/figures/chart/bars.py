"""The live chart: each leading candidate's probability from the model and after the chain."""

import math
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QEasingCurve, QEvent, QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QGraphicsScene

from playground.sampling.rows import Rest, Row, Share
from playground.ui.figures.chart.content import Content
from playground.ui.figures.chart.row_labels import Geometry, RowLabels
from playground.ui.figures.plot import Axis
from playground.ui.style.theme import colour, font, has_motion, px
from playground.ui.style.wording import figure, tr

_GLIDE_MS = 140
_LOG_FLOOR = -12


class RoundBars(pg.GraphicsObject):  # type: ignore[misc]
    """Corners are rounded in pixels, whatever the scale."""

    def __init__(self) -> None:
        super().__init__()
        self.boxes: list[tuple[QRectF, str]] = []

    def show_boxes(self, boxes: list[tuple[QRectF, str]]) -> None:
        self.boxes = boxes
        self.update()

    def boundingRect(self) -> Any:
        return self.viewRect() or QRectF()

    def viewRangeChanged(self) -> None:
        self.prepareGeometryChange()

    def paint(self, painter: QPainter, *_options: object) -> None:
        # Only the view box's stretch is undone: an export may scale the whole picture.
        to_pixels = self.sceneTransform()
        painter.setTransform(to_pixels.inverted()[0], combine=True)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for box, fill in self.boxes:
            area = to_pixels.mapRect(box)
            area.setWidth(max(area.width(), 1.5))
            painter.setBrush(colour(fill))
            painter.drawRoundedRect(area, px(3), px(3))


class CandidateChart(pg.GraphicsView):  # type: ignore[misc]
    """Two bars for each leading token, which glide to their new lengths."""

    chosen = Signal(int)  # A token.

    def __init__(self, *, clickable: bool = True, zoom: float = 1) -> None:
        self.content: Content | None = None
        super().__init__(background=colour("surface"))
        self.rows: list[Row] = []
        self.rest = Rest(0, 0, 0)
        self.mode = "probability"
        self._clickable, self._zoom = clickable, zoom
        self.labels = RowLabels()
        self.box = pg.ViewBox(enableMouse=False, enableMenu=False, invertY=True, defaultPadding=0)
        self.bars = RoundBars()
        self.box.addItem(self.bars, ignoreBounds=True)
        self.axis = Axis("bottom", linkView=self.box, pen=colour("edge"), textPen=colour("muted"))
        self.axis.setStyle(
            tickFont=font(11), tickLength=px(3), maxTickLevel=0, hideOverlappingLabels=False
        )
        self.axis.setHeight(px(20))
        # Row tints lie under the bars, and the marks on the bars over them.
        self.labels.tints.setZValue(self.box.zValue() - 1)
        for item in (self.labels.tints, self.box, self.labels, self.axis):
            self.addItem(item)
        # Each token's two bars as shares of the room: where they are, began and are going.
        self._lengths: dict[int, tuple[float, ...]] = {}
        self._origins = self._targets = self._lengths
        self._span = (0.0, 1.0)
        self._glide = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._glide.valueChanged.connect(self._place_bars)
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setAcceptDrops(False)  # A dropped file goes on to the window.
        self.setAccessibleName(tr("Chart of the candidates"))
        self.setMinimumSize(px(290), px(150))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if clickable else Qt.FocusPolicy.NoFocus)

    def show_content(
        self, content: Content, mode: str = "probability", *, glide: bool = False
    ) -> None:
        self.content, self.mode = content, mode
        width, height = round(self.width() / self._zoom), round(self.height() / self._zoom)
        if self._zoom != 1:
            self.setRange(QRectF(0, 0, width, height), padding=0)
        geometry = Geometry.fit(width, height, has_axis=mode != "probability")
        self.rows, self.rest = content.rows(geometry.rows)
        self._span = low, high = self._range()
        self.labels.show_rows(content, self.rows, self.rest, geometry, mode, self._share_of_room)
        area = geometry.bar_area(len(self.rows))
        self.box.setGeometry(area)
        self.box.setRange(xRange=(low, high), yRange=(0, max(1, len(self.rows))), padding=0)
        self.axis.setVisible(mode != "probability")
        if mode != "probability":
            self.axis.setGeometry(QRectF(area.left(), area.bottom(), area.width(), px(20)))
            self.axis.setTicks(self._log_ticks() if mode == "log" else None)
        # Left until the paint, this would ask for a second one.
        self.box.prepareForPaint()
        self._origins = self._lengths
        self._targets = {
            row.token: tuple(self._share_of_room(share) for share in (row.before, row.after))
            for row in self.rows
        }
        self._glide.stop()
        if glide := glide and has_motion():
            self._glide.start()
        self._place_bars(0.15 if glide else 1.0)

    def forget(self) -> None:
        self._glide.stop()
        self.content, self.rows = None, []

    def row_centre(self, token: int) -> QPointF:
        index = [row.token for row in self.rows].index(token)
        return self.labels.geometry.row_box(index).center() * self._zoom

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if self.content:
            self.show_content(self.content, self.mode)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._index_at(event.position()))

    def leaveEvent(self, _event: QEvent) -> None:
        self._point_at(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self._index_at(event.position())
        if index is not None and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(self.rows[index].token)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has already branched."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        here = self.labels.pointed
        direction = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}.get(event.key())
        if direction and self.rows:
            self._point_at(0 if here is None else (here + direction) % len(self.rows))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and here in range(len(self.rows)):
            self.chosen.emit(self.rows[here or 0].token)
        else:
            event.ignore()

    def _index_at(self, point: QPointF) -> int | None:
        places = range(len(self.rows) if self._clickable else 0)
        return next(
            (i for i in places if self.labels.geometry.row_box(i).contains(point / self._zoom)),
            None,
        )

    def _point_at(self, index: int | None) -> None:
        if index != self.labels.pointed:
            self.labels.pointed = index
            self.labels.update()
            hand, arrow = Qt.CursorShape.PointingHandCursor, Qt.CursorShape.ArrowCursor
            self.viewport().setCursor(arrow if index is None else hand)

    def _value(self, share: Share) -> float:
        if self.mode == "log":
            return math.log10(max(share.probability, 10.0**_LOG_FLOOR))
        return share.logit if self.mode == "logits" else share.probability

    def _range(self) -> tuple[float, float]:
        assert self.content
        shares = [share for row in self.rows for share in (row.before, row.after) if share.alive]
        values = [self._value(share) for share in shares] or [1.0]
        if self.mode == "log":
            return math.ceil(min(values)) - 1, 0
        if self.mode == "logits":
            margin = max(1.0, (max(values) - min(values)) / 10)
            return min(values) - margin, max(values)
        if self.content.as_written and not self.content.rolls:
            values.append(float(self.content.as_written.final.probabilities.max(initial=0)))
        # Leave room beside the longest bar for its count.
        return 0, max(values) * (1.45 if self.content.rolls else 1.0)

    def _share_of_room(self, share: Share) -> float:
        low, high = self._span
        return min(max((self._value(share) - low) / (high - low), 0), 1) if share.alive else 0

    def _log_ticks(self) -> list[list[tuple[int, str]]]:
        low = int(self._span[0])
        exponents = range(-1, low, -max(1, -low // 2))
        return [[(each, figure(10.0 ** (each + 2), "g") + "%") for each in exponents]]

    def _place_bars(self, progress: float) -> None:
        assert self.content
        low, high = self._span
        self._lengths, boxes = {}, []
        for index, row in enumerate(self.rows):
            target = self._targets[row.token]
            pairs = zip(self._origins.get(row.token, target), target, strict=True)
            self._lengths[row.token] = before, after = tuple(
                a + (b - a) * progress for a, b in pairs
            )
            if self.content.model_only:
                fill = "pick" if row.token == self.content.pick else "model"
                boxes.append((QRectF(low, index + 0.2, after * (high - low), 0.6), fill))
                continue
            if row.before.alive:
                boxes.append((QRectF(low, index + 0.09, before * (high - low), 0.22), "model"))
            if row.after.alive:
                fill = "pick" if row.token == self.content.pick else "accent"
                boxes.append((QRectF(low, index + 0.38, after * (high - low), 0.52), fill))
        self.bars.show_boxes(boxes)
