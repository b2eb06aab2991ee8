"""A chart, a token view or a whole slide as SVG or as an image."""

import re
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QPoint, QRect, QSize
from PySide6.QtGui import QImage, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QWidget

from playground.document.table import page_in_view, state_in_view
from playground.document.work import Work
from playground.generation.engine import Engine
from playground.ui.components.tokenizer_chooser import short_name
from playground.ui.figures.figure_view import FigureView
from playground.ui.figures.plot import StillPlot
from playground.ui.figures.sheet import Sheet
from playground.ui.figures.token_view import TokenView
from playground.ui.style.theme import colour, current_theme, drawn_in

_LEAST_WIDTH = 1920
FigureWidget = FigureView | StillPlot | TokenView

_EXPORT_PIXELS = 24
SHAPES = {"16:9": QSize(1280, 720), "4:3": QSize(960, 720)}
# XML allows none of these, and Qt writes them as they are.
_NOT_XML = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]|\xef\xbf[\xbe\xbf]")
_FAMILY = re.compile(rb'font-family="(Inter|JetBrains Mono)"')


class Picture(NamedTuple):
    """Something that can be painted on any device, and its size."""

    size: QSize
    paint: Callable[[QPainter], object]


def is_figure(widget: QWidget) -> bool:
    return isinstance(widget, FigureWidget) and widget.figure is not None


def figures_in(parent: QWidget) -> list[QWidget]:
    """Those on screen, in reading order."""
    found = (w for w in parent.findChildren(QWidget) if w.isVisible() and is_figure(w))
    return sorted(found, key=lambda each: each.mapTo(parent, QPoint()).toTuple()[::-1])


def picture_of_slide(slide: QWidget) -> Picture:
    flags = QWidget.RenderFlag.DrawChildren
    return Picture(slide.size(), lambda painter: slide.render(painter, QPoint(), renderFlags=flags))


def picture_of(widget: QWidget, facts: str = "", shape: str = "16:9") -> Picture:
    """A widget's figure, laid out anew for a slide. `facts` stand in where it has none."""
    size, theme = SHAPES[shape], current_theme()._replace(pixels=_EXPORT_PIXELS)
    assert isinstance(widget, FigureWidget)
    assert widget.figure
    credit = widget.credit._replace(facts=widget.credit.facts or facts)
    with drawn_in(theme):
        sheet = Sheet(widget.figure, widget.accessibleName(), credit, size)

    def paint(painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        with drawn_in(theme):
            sheet.paint(painter)

    return Picture(size, paint)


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
    image.fill(colour("surface"))
    _paint(picture, image)
    return image


def picture_file(picture: Picture, suffix: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    if suffix.lower() != ".svg":
        as_image(picture).save(buffer, "PNG")  # type: ignore[call-overload]
        return bytes(buffer.data().data())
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
        painter.fillRect(QRect(QPoint(), picture.size), colour("surface"))
        picture.paint(painter)


def _with_fallback(match: re.Match[bytes]) -> bytes:
    """The computer that shows the slide may not have our fonts."""
    generic = b"Helvetica, Arial, sans-serif" if match[1] == b"Inter" else b"Menlo, monospace"
    return b'font-family="%s, %s"' % (match[1], generic)


def _stand_in(match: re.Match[bytes]) -> bytes:
    """Unicode has a picture for each control character."""
    return (chr(0x2400 + match[0][0]) if len(match[0]) == 1 else "\ufffd").encode()
