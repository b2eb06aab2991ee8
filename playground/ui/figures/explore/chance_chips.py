"""A token with its chance beside it."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from playground.tokenizing.spelling import Spelling, Stretch, spell
from playground.ui.figures.chips import draw_spelling
from playground.ui.figures.strokes import fill_round
from playground.ui.figures.token_layout import spelled_width, text_width
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import log_percent, percent

_LONGEST = 24  # In characters.
_PAD = 5


class ChanceChip(NamedTuple):
    """With no chance, it is only the token."""

    spelling: Spelling
    chance: str

    @staticmethod
    def of(piece: bytes, log_chance: float | None) -> ChanceChip:
        spelling = spell(piece)
        if len(spelling.text) > _LONGEST:
            spelling = Spelling((Stretch(spelling.text[:_LONGEST] + "…", False),), "")
        return ChanceChip(spelling, "" if log_chance is None else _brief(log_chance))

    def width(self, size: float) -> float:
        chance = text_width(self.chance, _small(size), False) + px(_PAD) if self.chance else 0
        return spelled_width(self.spelling, size) + chance + 2 * px(_PAD)

    def paint(
        self, painter: QPainter, box: QRectF, size: float, fill: str, ink: str = "text"
    ) -> None:
        fill_round(painter, box, fill, 4)
        at = QPointF(box.x() + px(_PAD), box.center().y() + px(size / 3))
        at.setX(draw_spelling(painter, at, self.spelling, size, ink, "mark") + px(_PAD))
        painter.setFont(font(_small(size)))
        painter.setPen(colour("mark"))
        painter.drawText(at, self.chance)


def _small(size: float) -> float:
    return max(12, size * 0.78)


def _brief(log_chance: float) -> str:
    chance = math.exp(log_chance)
    return percent(chance, 0) if chance >= 0.0995 else log_percent(log_chance)
