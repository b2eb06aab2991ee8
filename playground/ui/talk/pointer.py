"""The slide on stage, with a pointer or a spotlight that follows the mouse."""

from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QCursor, QMouseEvent, QPainter, QPainterPath, QPen

from playground.ui.slides.view import SlideView

_DOT, _BEAM = 1 / 55, 1 / 6  # Radii, as shares of the height.
_RED, _SHADE = QColor(230, 20, 20), QColor(0, 0, 0, 165)

type Pointing = Literal["", "pointer", "spotlight"]


class PointedSlide(SlideView):
    """Its controls go on working under either."""

    pointing: Pointing = ""
    spot = QPointF(-1, -1)

    def toggle(self, pointing: Pointing) -> None:
        self.pointing = "" if pointing == self.pointing else pointing
        self.spot = QPointF(self.mapFromGlobal(QCursor.pos()))
        if not self.rect().contains(self.spot.toPoint()):
            self.spot = QPointF(self.rect().center())
        self._hide_cursor()
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self.spot = event.position()
        if self.pointing:
            self._hide_cursor()

    def paint_over(self, painter: QPainter) -> None:
        if self.keyed or not self.pointing:
            super().paint_over(painter)
        if self.pointing == "spotlight":
            shade = QPainterPath()
            shade.addRect(QRectF(self.rect()))
            shade.addEllipse(self.spot, self.height() * _BEAM, self.height() * _BEAM)
            painter.fillPath(shade, _SHADE)
        elif self.pointing:
            radius = self.height() * _DOT
            painter.setPen(QPen(QColor(255, 255, 255), radius / 5))
            painter.setBrush(_RED)
            painter.drawEllipse(self.spot, radius, radius)

    def _hide_cursor(self) -> None:
        is_dot = self.pointing == "pointer"
        self.setCursor(Qt.CursorShape.BlankCursor if is_dot else Qt.CursorShape.ArrowCursor)
