"""The survivors side by side, each as wide as its chance, and where the random number fell."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter

from playground.ui.figures.chart.content import Content
from playground.ui.figures.figure import Drawing, Spot
from playground.ui.figures.strokes import CENTRE, LEFT, RIGHT, write
from playground.ui.figures.token_layout import text_width
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import figure, percent

STRIP_HEIGHT = 44
_LEAST_PIXELS = 2


class DrawStrip(Drawing):
    """The line from 0 to 1 that the random number is read against."""

    def __init__(self, content: Content, size: QSize, /) -> None:
        height = min(size.height() - px(22), px(70))
        top = (size.height() - height - px(22)) / 2 + px(7)
        self._content, self._band = content, QRectF(0, top, size.width(), height)
        self._pick = None if content.is_forced else content.pick

    def spots(self) -> list[Spot]:
        spelling, chance = self._content.spelling, self._content.trace.final.probability
        return [
            Spot(box, f"{spelling(token).text}, {percent(chance(token))}")
            for token, box in self._boxes()
        ]

    def paint(self, painter: QPainter) -> None:
        content, band, pick = self._content, self._band, self._pick
        painter.fillRect(band, colour("accent_soft" if len(content.trace.final) else "sunken"))
        for token, box in self._boxes():
            if token == pick:
                painter.fillRect(box, colour("pick"))
            for edge in (box.left(), box.right()) if box.width() > _LEAST_PIXELS else ():
                painter.fillRect(QRectF(edge - 0.5, box.y(), 1, box.height()), colour("surface"))
            text = content.spelling(token).text
            if text_width(text, 12) < box.width() - 2:
                ink = "surface" if token == pick else "text"
                write(painter, box, CENTRE, text, font(12, mono=True), ink)
        axis = QRectF(0, band.bottom(), band.width(), px(15))
        for align, text in ((LEFT, "0"), (CENTRE, figure(0.5)), (RIGHT, "1")):
            write(painter, axis, align, text, font(12), "muted")
        if pick is not None and (number := content.trace.random_number) is not None:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("text"))
            tip = QPointF(number * band.width(), band.y() + px(3))
            painter.drawPolygon([tip, tip - QPointF(px(6), px(10)), tip + QPointF(px(6), -px(10))])

    def _boxes(self) -> list[tuple[int, QRectF]]:
        """In llama.cpp's own order, which is the one that the random number is read against."""
        pool, band = self._content.trace.final, self._band
        widths = pool.probabilities * band.width()
        ends = np.cumsum(widths, dtype=np.float64)
        return [
            (
                int(pool.ids[at]),
                QRectF(ends[at] - widths[at], band.y(), max(float(widths[at]), 2), band.height()),
            )
            for at in np.flatnonzero((widths >= _LEAST_PIXELS) | (pool.ids == self._pick))
        ]
