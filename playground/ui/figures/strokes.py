"""The few strokes that figures are made of."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QFont,
    QFontMetricsF,
    QPainter,
    QPen,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)

from playground.tokenizing.spelling import Spelling, Stretch
from playground.ui.figures.chips import draw_spelling
from playground.ui.figures.token_layout import spelled_width, text_width
from playground.ui.style.theme import blended, colour, font, px

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
_AT_THE_END = Qt.TextElideMode.ElideRight


def width_of(text: str, face: QFont) -> float:
    return QFontMetricsF(face).horizontalAdvance(text)


def write(
    painter: QPainter, area: QRectF, align: Qt.AlignmentFlag, text: str, face: QFont, ink: str
) -> None:
    painter.setFont(face)
    painter.setPen(colour(ink))
    painter.drawText(area, align | Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine, text)


def write_fitted(
    painter: QPainter,
    area: QRectF,
    align: Qt.AlignmentFlag,
    text: str,
    size: float,
    ink: str,
    *,
    bold: bool = False,
) -> None:
    """Too long a text is set smaller first, and only then cut."""
    for face in (font(size - less, bold=bold) for less in range(3)):
        if width_of(text, face) <= area.width():
            break
    else:
        text = QFontMetricsF(face).elidedText(text, _AT_THE_END, area.width())
    write(painter, area, align, text, face, ink)


def wrapped_height(text: str, width: float, size: float) -> float:
    area, wrap = QRectF(0, 0, width, 1e4), Qt.TextFlag.TextWordWrap
    return QFontMetricsF(font(size)).boundingRect(area, wrap, text).height() if text else 0


def write_wrapped(painter: QPainter, area: QRectF, text: str, size: float, ink: str) -> None:
    painter.setFont(font(size))
    painter.setPen(colour(ink))
    painter.drawText(area, Qt.TextFlag.TextWordWrap, text)


def write_token(painter: QPainter, area: QRectF, spelling: Spelling, ink: str) -> None:
    """At the right of its area. A long one is set smaller first, and only then cut."""
    text = spelling.text
    size = next((each for each in (15, 13) if text_width(text, each) <= area.width()), 11)
    if text_width(text, size) > area.width():
        while len(text) > 1 and text_width(text + "…", size) > area.width():
            text = text[:-1]
        spelling = Spelling((Stretch(text + "…", False),), "")
    at = QPointF(area.right() - spelled_width(spelling, size), area.center().y() + px(size / 3))
    draw_spelling(painter, at, spelling, size, ink, "muted")


def fill_round(painter: QPainter, box: QRectF, fill: str, radius: float = 3) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour(fill))
    painter.drawRoundedRect(box, px(radius), px(radius))


def draw_bar(painter: QPainter, lane: QRectF, share: float, fill: str) -> None:
    """However short, it stays visible."""
    length = max(lane.width() * share, 1.5)
    fill_round(painter, QRectF(lane.x(), lane.y(), length, lane.height()), fill)


def draw_dot(painter: QPainter, centre: QPointF, radius: float, fill: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour(fill))
    painter.drawEllipse(centre, radius, radius)


def draw_line(
    painter: QPainter, start: QPointF, end: QPointF, ink: str, width: float, *, dashed: bool = False
) -> None:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    painter.setPen(QPen(colour(ink), width * px(14) / 14, style, Qt.PenCapStyle.FlatCap))
    painter.drawLine(start, end)


@lru_cache(maxsize=2048)
def _wrapped(text: str, face: QFont, width: float) -> tuple[str, ...]:
    text = text.replace("\r", "").replace("\n", "\u2028")
    layout, option, units = QTextLayout(text, face), QTextOption(), text.encode("utf-16-le")
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.beginLayout()
    lines = []
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        start, end = line.textStart(), line.textStart() + line.textLength()
        lines.append(units[2 * start : 2 * end].decode("utf-16-le").rstrip())
    layout.endLayout()
    return tuple(lines)


def wrapped(text: str, face: QFont, width: float) -> tuple[str, ...]:
    """Of no more of it than any slide could hold."""
    return _wrapped(text[:4000], face, width) if text else ()


def first_lines(lines: Sequence[str], count: int, face: QFont, width: float) -> Sequence[str]:
    """With an ellipsis where others follow."""
    if len(lines) <= count:
        return lines
    last = f"{lines[count - 1]} …"
    return (*lines[: count - 1], QFontMetricsF(face).elidedText(last, _AT_THE_END, width))


def make_link(look: QTextCharFormat, address: str) -> None:
    """Text drawn with it is a live link in a PDF."""
    look.setAnchor(True)
    look.setAnchorHref(address)
    look.setFontUnderline(True)
    look.setForeground(colour("accent_dark"))


def link_range(start: int, length: int, address: str) -> QTextLayout.FormatRange:
    stretch, look = QTextLayout.FormatRange(), QTextCharFormat()
    make_link(look, address)
    stretch.start, stretch.length, stretch.format = start, length, look
    return stretch


def write_link(painter: QPainter, area: QRectF, text: str, face: QFont, address: str) -> None:
    """One line, centred."""
    layout = QTextLayout(text, face)
    layout.setFormats([link_range(0, len(text.encode("utf-16-le")) // 2, address)])
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    layout.draw(painter, area.center() - QPointF(line.naturalTextWidth(), line.height()) / 2)


def parts_a_word(text: str, face: QFont, width: float) -> bool:
    """A very long run, such as a link or a script with no spaces, may break anywhere."""
    longest = max((each for each in text[:4000].split() if len(each) <= 24), key=len, default="")
    return width_of(longest, face) > width


def fill_tinted(
    painter: QPainter, box: QRectF, ink: str, strength: float, radius: float = 4
) -> None:
    """From 0 to 1. At its strongest, text on it can still be read."""
    fill_round(painter, box, blended("sunken", ink, 0.55 * min(strength, 1)), radius)
