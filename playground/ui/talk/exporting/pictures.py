"""A chart, a token view or a whole slide as SVG or as an image."""

import re
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QPoint, QRect, QSize
from PySide6.QtGui import QColor, QImage, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QWidget

from playground.document.table import page_in_view, state_in_view
from playground.document.work import Work
from playground.generation.engine import Engine
from playground.ui.components.tokenizer_chooser import short_name
from playground.ui.figures.figure import Exhibit
from playground.ui.figures.figure_view import FigureView
from playground.ui.figures.images import encoded
from playground.ui.figures.plot import StillPlot
from playground.ui.figures.sheet import Sheet
from playground.ui.figures.token_view import TokenView
from playground.ui.slides.picture import SlidePicture
from playground.ui.slides.slide import SHAPES, Collage
from playground.ui.style.theme import colour, current_theme, drawn_in

_LEAST_WIDTH = 1920
_QUICK_PNG = 80  # Qt's "quality", which for PNG is only how hard it compresses.
_EXPORT_PIXELS = 24
# XML allows none of these, and Qt writes them as they are.
_NOT_XML = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]|\xef\xbf[\xbe\xbf]")
_FAMILY = re.compile(rb'font-family="(Inter|JetBrains Mono)"')


class Picture(NamedTuple):
    """Something that can be painted on any device, and its size."""

    size: QSize
    paint: Callable[[QPainter], object]
    ground: QColor


def exhibits_of(widget: QWidget) -> list[Exhibit]:
    if isinstance(widget, SlidePicture):
        return widget.slide.exhibits if widget.slide else []
    if not (isinstance(widget, FigureView | StillPlot | TokenView) and widget.figure):
        return []
    exhibit = Exhibit(widget.accessibleName(), widget.figure, widget.credit)
    if isinstance(widget, TokenView):
        return [
            exhibit._replace(is_of_tokens=True, tokens=widget.tokens if widget.has_ids else None)
        ]
    return [exhibit]


def exhibits_in(parent: QWidget) -> list[Exhibit]:
    """Those on screen, in reading order."""
    found = (
        each for each in parent.findChildren(QWidget) if each.isVisible() and exhibits_of(each)
    )
    widgets = sorted(found, key=lambda each: each.mapTo(parent, QPoint()).toTuple()[::-1])
    return [exhibit for each in widgets for exhibit in exhibits_of(each)]


def picture_of(exhibit: Exhibit, facts: str = "", shape: str = "16:9") -> Picture:
    """A figure laid out anew for a slide. `facts` stand in where it has none."""
    size, theme = SHAPES[shape], current_theme()._replace(pixels=_EXPORT_PIXELS)
    credit = exhibit.credit._replace(facts=exhibit.credit.facts or facts)
    with drawn_in(theme):
        sheet = Sheet(exhibit.figure, exhibit.name, credit, size)

    def paint(painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        with drawn_in(theme):
            sheet.paint(painter)

    return Picture(size, paint, colour("surface"))


def picture_of_slide(slide: Collage) -> Picture:
    with drawn_in(slide.theme):
        return Picture(slide.size, slide.paint, colour("surface"))


def page_facts(work: Work, engine: Engine | None) -> str:
    """The model or the tokenizers behind the page in view."""
    page = page_in_view(work)
    if page.ask_models:
        return f"{engine.info.summary.name} {engine.info.summary.quantisation}" if engine else ""
    return ", ".join(map(short_name, page.tokenizers(state_in_view(work))))


def as_image(picture: Picture) -> QImage:
    """Sharp across a whole slide."""
    scale = min(max(_LEAST_WIDTH / picture.size.width(), 1.5), 4)
    image = QImage(picture.size * scale, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(scale)
    _paint(picture, image)
    return image


def png_of(image: QImage) -> bytes:
    """Any thread may call it."""
    return encoded(image, "PNG", _QUICK_PNG)


def picture_file(picture: Picture, suffix: str) -> bytes:
    return svg_of(picture) if suffix.lower() == ".svg" else png_of(as_image(picture))


def svg_of(picture: Picture) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    svg.setOutputDevice(buffer)
    svg.setTitle("Token Playground")
    svg.setDescription(" ")
    svg.setResolution(96)
    svg.setSize(picture.size)
    svg.setViewBox(QRect(QPoint(), picture.size))
    _paint(picture, svg)
    return _FAMILY.sub(_with_fallback, _NOT_XML.sub(_stand_in, bytes(buffer.data().data())))


def _paint(picture: Picture, device: QPaintDevice) -> None:
    with QPainter(device) as painter:
        painter.fillRect(QRect(QPoint(), picture.size), picture.ground)
        picture.paint(painter)


def _with_fallback(match: re.Match[bytes]) -> bytes:
    """The computer that shows the slide may not have our fonts."""
    generic = b"Helvetica, Arial, sans-serif" if match[1] == b"Inter" else b"Menlo, monospace"
    return b'font-family="%s, %s"' % (match[1], generic)


def _stand_in(match: re.Match[bytes]) -> bytes:
    """Unicode has a picture for each control character."""
    return (chr(0x2400 + match[0][0]) if len(match[0]) == 1 else "\ufffd").encode()
