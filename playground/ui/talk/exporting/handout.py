"""A PDF in which each slide is followed by its notes."""

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRect
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter, QTextLayout, QTextOption

from playground.ui.style.theme import colour, font
from playground.ui.talk.exporting.pictures import Picture

# With these, a slide of 1,280 pixels is as wide as the page.
_DOTS_PER_INCH, _MARGIN_MM = 180, 14.5
_GAP = 30


class Handout:
    """Takes slides one by one, and breaks its pages between them."""

    def __init__(self, title: str) -> None:
        self._buffer = QBuffer()
        self._buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        self._pdf = pdf = QPdfWriter(self._buffer)
        pdf.setTitle(title)
        pdf.setCreator("Token Playground")
        pdf.setResolution(_DOTS_PER_INCH)
        pdf.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
        pdf.setPageMargins(QMarginsF(*[_MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)
        self._painter, self._y = QPainter(pdf), 0.0

    def add(self, slide: Picture, notes: str) -> None:
        text = QTextLayout(notes.replace("\n", "\u2028"), font(16))
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        text.setTextOption(option)
        text.beginLayout()
        lines = []
        while notes and (line := text.createLine()).isValid():
            line.setLineWidth(self._pdf.width())
            lines.append(line)
        text.endLayout()
        scale = min(1, self._pdf.width() / slide.size.width())
        height = slide.size.height() * scale
        self._make_room(height + sum(line.height() for line in lines[:6]))
        painter = self._painter
        painter.save()
        painter.translate(0, self._y)
        painter.scale(scale, scale)
        slide.paint(painter)
        painter.setPen(colour("edge"))
        painter.drawRect(QRect(0, 0, slide.size.width(), slide.size.height()))
        painter.restore()
        self._y += height + _GAP / 2
        painter.setPen(colour("text"))
        for line in lines:
            self._make_room(line.height())
            line.draw(painter, QPointF(0, self._y))
            self._y += line.height()
        self._y += _GAP

    def finish(self) -> bytes:
        self._painter.end()
        return bytes(self._buffer.data().data())

    def _make_room(self, height: float) -> None:
        if self._y and self._y + height > self._pdf.height():
            self._pdf.newPage()
            self._y = 0
