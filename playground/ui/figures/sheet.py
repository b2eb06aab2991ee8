"""A figure for somebody else's slide: under its title and prompt, over its model and settings."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from playground.ui.figures import strokes
from playground.ui.figures.figure import Credit, Drawing, Figure
from playground.ui.figures.strokes import LEFT
from playground.ui.style.theme import font, px

_MARGIN, _HEAD = 24, 34


class Sheet(Drawing):
    """The prompt, where there is one, is on top, and the title moves to the foot."""

    def __init__(self, figure: Figure, title: str, credit: Credit, size: QSize, /) -> None:
        if credit.prompt:
            credit = credit._replace(facts=f"{title} · {credit.facts}")
        self._title, self._credit = title, credit
        margin = px(_MARGIN)
        self._area = area = QRectF(0, 0, size.width(), size.height()).adjusted(
            margin, margin / 2, -margin, -margin / 2
        )
        self._foot = min(strokes.wrapped_height(credit.facts, area.width(), 12), area.height() / 4)
        self.inner = area.adjusted(0, px(_HEAD), 0, -self._foot - px(6))
        self.drawing = figure(self.inner.size().toSize())

    def paint(self, painter: QPainter) -> None:
        area, (prompt, facts) = self._area, self._credit
        head = QRectF(area.x(), area.y(), area.width(), px(_HEAD - 6))
        if prompt:
            face = font(17, mono=True)
            text = QFontMetricsF(face).elidedText(prompt, Qt.TextElideMode.ElideLeft, head.width())
            strokes.write(painter, head, LEFT, text, face, "text")
        else:
            strokes.write_fitted(painter, head, LEFT, self._title, 17, "text", bold=True)
        strokes.write_wrapped(
            painter, area.adjusted(0, area.height() - self._foot, 0, 0), facts, 12, "muted"
        )
        painter.save()
        painter.translate(self.inner.topLeft().toPoint())
        self.drawing.paint(painter)
        painter.restore()
