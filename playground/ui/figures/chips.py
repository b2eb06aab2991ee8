"""How one token is drawn."""

import re
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from playground.tokenizing.spelling import Spelling
from playground.ui.figures.token_layout import (
    TAG_SIZE,
    TokenLayout,
    spelled_width,
    spelling_at,
    split_note,
    text_width,
)
from playground.ui.style.theme import TOKEN_FILLS, colour, font, px


class Look(NamedTuple):
    """A chip's fill, and the marks on it."""

    fill: str
    forced: bool = False
    fork: bool = False
    underlined: bool = False
    after_gap: bool = False


def rainbow(index: int) -> Look:
    return Look(TOKEN_FILLS[index % len(TOKEN_FILLS)])


def draw_spelling(
    painter: QPainter, at: QPointF, spelling: Spelling, size: float, ink: str, mark_ink: str
) -> float:
    """Draw from a point on the baseline, and return the x at which it ends."""
    painter.setFont(font(size, mono=True))
    x = at.x()
    for run in spelling.runs:
        painter.setPen(colour(mark_ink if run.is_mark else ink))
        painter.drawText(QPointF(x, at.y()), run.text)
        x += text_width(run.text, size)
    return x


def draw_chip(
    painter: QPainter, placement: TokenLayout, index: int, box: QRectF, look: Look, letters: str
) -> None:
    """`letters` are highlighted wherever they come in the token."""
    tokens, size = placement.tokens, placement.size
    spelling = spelling_at(tokens, index)
    is_special = tokens.is_special(index)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour("special" if is_special else look.fill))
    painter.drawRoundedRect(box, px(5), px(5))
    note = split_note(spelling)
    width = spelled_width(spelling, size) + (text_width(note, size * 0.8, False) if note else 0)
    at = QPointF(box.x() + max(px(3), (box.width() - width) / 2), box.y() + px(size * 1.2))
    ink, mark_ink = ("surface", "surface") if is_special else ("text", "mark")
    if letters and not is_special:
        _highlight(painter, spelling, letters, size, at.x(), box)
    at.setX(draw_spelling(painter, at, spelling, size, ink, mark_ink))
    if note:
        painter.setFont(font(size * 0.8))
        painter.drawText(at, note)
    if placement.show_ids:
        token = str(tokens.ids[index])
        painter.setFont(font(placement.id_size, mono=True))
        painter.setPen(colour("muted"))
        x = box.center().x() - text_width(token, placement.id_size) / 2
        painter.drawText(QPointF(x, box.bottom() + px(placement.id_size + 2)), token)
    if tag_width := placement.place(index)[0].tag_width if index in placement.tags else 0:
        painter.setFont(font(TAG_SIZE))
        painter.setPen(colour("accent_dark"))
        area = QRectF(box.x() - tag_width, box.y(), tag_width, box.height())
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, placement.tags[index])
    if look.underlined:
        painter.fillRect(
            QRectF(box.x() + 2, box.bottom() - px(3), box.width() - 4, px(2)), colour("text")
        )
    if look.after_gap:
        painter.fillRect(
            QRectF(box.x() - 2, box.y() + px(5), 2, box.height() - px(10)), colour("danger")
        )
    if look.forced:
        pen = QPen(colour("text"), 1.5, Qt.PenStyle.DashLine)
        draw_outline(painter, box.adjusted(1, 1, -1, -1), pen)
    if look.fork:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour("accent"))
        corner, side = box.topLeft(), px(size - 7)
        painter.drawPolygon([corner, corner + QPointF(side, 0), corner + QPointF(0, side)])


def _highlight(
    painter: QPainter, spelling: Spelling, letters: str, size: float, x: float, box: QRectF
) -> None:
    painter.setPen(colour("text"))
    painter.setBrush(colour("highlight"))
    for run in spelling.runs:
        for found in (
            () if run.is_mark else re.finditer(re.escape(letters), run.text, re.IGNORECASE)
        ):
            left = x + text_width(run.text[: found.start()], size)
            painter.drawRect(
                QRectF(left, box.y() + 2, text_width(found[0], size), box.height() - 4)
            )
        x += text_width(run.text, size)


def draw_outline(painter: QPainter, box: QRectF, pen: QPen) -> None:
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, px(5), px(5))
