"""The survivors side by side, each as wide as its chance, and where the random number fell."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from playground.ui.figures.chart.content import Content
from playground.ui.figures.token_layout import text_width
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import tr

_LEAST_PIXELS = 2


class DrawStrip(QWidget):
    """The line from 0 to 1 that the random number is read against."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The draw"))
        self.setFixedHeight(px(36))
        self._content: Content | None = None

    def show_content(self, content: Content | None) -> None:
        self._content = content
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        band = QRectF(0, px(8), self.width(), self.height() - px(8))
        content = self._content
        with QPainter(self) as painter:
            if not (content and len(content.trace.final)):
                painter.fillRect(band, colour("sunken"))
                return
            painter.fillRect(band, colour("accent_soft"))
            painter.setFont(font(12, mono=True))
            pool, pick = content.trace.final, None if content.is_forced else content.pick
            # In llama.cpp's own order, which is the one that the random number is read against.
            widths = pool.probabilities * band.width()
            ends = np.cumsum(widths, dtype=np.float64)
            for place in np.flatnonzero((widths >= _LEAST_PIXELS) | (pool.ids == pick)):
                token, width = int(pool.ids[place]), float(widths[place])
                box = QRectF(float(ends[place]) - width, band.y(), max(width, 2), band.height())
                if token == pick:
                    painter.fillRect(box, colour("pick"))
                if width >= _LEAST_PIXELS:
                    for edge in (box.left(), box.right()):
                        painter.fillRect(
                            QRectF(edge - 0.5, box.y(), 1, box.height()), colour("surface")
                        )
                text = content.spelling(token).text
                if text_width(text, 12) < width - 2:
                    painter.setPen(colour("surface" if token == pick else "text"))
                    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
            if pick is not None and (number := content.trace.random_number) is not None:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour("text"))
                x = number * band.width()
                painter.drawPolygon(
                    [QPointF(x - px(6), 0), QPointF(x + px(6), 0), QPointF(x, px(11))]
                )
