"""A chart, a token view or a whole slide as SVG or as an image."""

import re
from collections.abc import Callable
from typing import NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QBuffer, QPoint, QRect, QSize
from PySide6.QtGui import QImage, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QWidget

from playground.ui.figures.chart.draw_strip import DrawStrip
from playground.ui.figures.token_view import TokenView
from playground.ui.style.theme import colour, px

_LEAST_WIDTH = 1920
_MOST_ROWS = 40
_FAMILY = re.compile(rb'font-family="(Inter|JetBrains Mono)"')


class Picture(NamedTuple):
    """Something that can be painted on any device, and its size."""

    size: QSize
    paint: Callable[[QPainter], object]


def is_figure(widget: QWidget) -> bool:
    return isinstance(widget, pg.GraphicsView | DrawStrip) or (
        isinstance(widget, TokenView) and len(widget.tokens) > 0
    )


def figures_in(parent: QWidget) -> list[QWidget]:
    """Those on screen, in reading order."""
    found = (w for w in parent.findChildren(QWidget) if w.isVisible() and is_figure(w))
    return sorted(found, key=lambda each: each.mapTo(parent, QPoint()).toTuple()[::-1])


def picture_of(widget: QWidget) -> Picture:
    if not isinstance(widget, TokenView):
        flags = QWidget.RenderFlag.DrawChildren
        return Picture(
            widget.size(),
            lambda painter: QWidget.render(widget, painter, QPoint(), renderFlags=flags),
        )
    rows, placement = widget.picture_rows(_MOST_ROWS), widget.placement
    chips = [widget.chip_rect(index) for row in rows for index in placement.in_row(row)]
    size = QSize(max(chip.right() for chip in chips) + px(4), len(rows) * placement.row_height)

    def paint(painter: QPainter) -> None:
        painter.translate(0, px(2) - chips[0].top())
        widget.paint_rows(painter, rows)

    return Picture(size, paint)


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
    return _FAMILY.sub(_with_fallback, bytes(buffer.data().data()))


def _paint(picture: Picture, device: QPaintDevice) -> None:
    with QPainter(device) as painter:
        painter.fillRect(QRect(QPoint(), picture.size), colour("surface"))
        picture.paint(painter)


def _with_fallback(match: re.Match[bytes]) -> bytes:
    """The computer that shows the slide may not have our fonts."""
    generic = b"Helvetica, Arial, sans-serif" if match[1] == b"Inter" else b"Menlo, monospace"
    return b'font-family="%s, %s"' % (match[1], generic)
