"""A PDF in which each slide is followed by its notes."""

import re
from collections.abc import Sequence
from contextlib import closing

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRect, Qt
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter, QTextLayout, QTextOption

from playground.app.talk.check import replaying
from playground.document.scene import Scene
from playground.ui.figures.strokes import link_range
from playground.ui.slides.offstage import Making, scene_slide
from playground.ui.slides.slide import WIDE, Collage
from playground.ui.style.theme import Theme, colour, drawn_in, font

# With these, a slide of 1,280 pixels is as wide as the page.
_DOTS_PER_INCH, _MARGIN_MM = 180, 14.5
_GAP, _NOTES_PIXELS = 30, 20
_ADDRESS = re.compile(r"https?://\S*[^\s.,;:!?)»”]")

HANDOUT = "handout.pdf"


def make_handout(scenes: Sequence[Scene], title: str) -> Making[bytes]:
    with closing(Handout(title)) as handout:
        for index, scene in enumerate(scenes):
            handout.add((yield from paper_slide(scenes, index)), scene.notes)
        return handout.finish()


def paper_slide(scenes: Sequence[Scene], index: int) -> Making[Collage]:
    """A scene at its last step."""
    with replaying(scenes, index):
        return (yield from scene_slide(scenes, index, scenes[index].steps, WIDE, for_paper=True))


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

    def add(self, slide: Collage, notes: str) -> None:
        with drawn_in(Theme(pixels=_NOTES_PIXELS)):
            self._add(slide, notes)

    def finish(self) -> bytes:
        self.close()
        return bytes(self._buffer.data().data())

    def close(self) -> None:
        if self._painter.isActive():
            self._painter.end()

    def _add(self, slide: Collage, notes: str) -> None:
        text = QTextLayout(notes.replace("\n", "\u2028"), font(16))
        text.setFormats([_link(notes, each) for each in _ADDRESS.finditer(notes)])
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
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(QRect(0, 0, slide.size.width(), slide.size.height()))
        painter.restore()
        self._y += height + _GAP / 2
        painter.setPen(colour("text"))
        for line in lines:
            self._make_room(line.height())
            line.draw(painter, QPointF(0, self._y))
            self._y += line.height()
        self._y += _GAP

    def _make_room(self, height: float) -> None:
        if self._y and self._y + height > self._pdf.height():
            self._pdf.newPage()
            self._y = 0


def _link(notes: str, found: re.Match[str]) -> QTextLayout.FormatRange:
    start, length = (
        len(each.encode("utf-16-le")) // 2 for each in (notes[: found.start()], found[0])
    )
    return link_range(start, length, found[0])
