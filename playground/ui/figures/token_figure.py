"""Tokens as chips, as large as a rectangle allows."""

import math
from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from playground.tokenizing.tokens import Tokens
from playground.ui.figures.chips import Look, draw_chip
from playground.ui.figures.figure import Drawing, Spot
from playground.ui.figures.strokes import RIGHT, write
from playground.ui.figures.token_layout import Chip, TokenLayout, spelling_at, spoken_spelling
from playground.ui.style.theme import font, px
from playground.ui.style.wording import tr

_SIZES = (56, 44, 36, 30, 24, 20, 17, 14, 12)
NOTE_HEIGHT = 18
_MOST_THAT_FIT = 1000


def draw_row(
    painter: QPainter,
    layout: TokenLayout,
    row: int,
    top: float,
    look: Callable[[int], Look],
    letters: str,
) -> None:
    indexes = layout.in_row(row)
    for index, (x, width, _) in zip(indexes, layout.chips(indexes), strict=True):
        box = QRectF(x, top, width, layout.chip_height)
        draw_chip(painter, layout, index, box, look(index), letters)


def laid_out(
    tokens: Tokens,
    tags: Mapping[int, str],
    type_size: float,
    width: int,
    *,
    show_ids: bool,
    breaks_lines: bool,
    indent: int = 0,
) -> TokenLayout:
    layout = TokenLayout(type_size, show_ids)
    layout.breaks_lines, layout.keeps_words, layout.indent = breaks_lines, True, indent
    layout.reset(tokens, tags, width)
    return layout


def needed_height(layout: TokenLayout) -> float:
    return layout.rows * layout.row_height if len(layout.tokens) < _MOST_THAT_FIT else math.inf


def token_picture(
    like: TokenLayout, look: Callable[[int], Look], letters: str, first: int, size: QSize, /
) -> TokenRows:
    for type_size in _SIZES if len(like.tokens) < _MOST_THAT_FIT else _SIZES[-1:]:
        layout = laid_out(
            like.tokens,
            like.tags,
            type_size,
            size.width(),
            show_ids=like.show_ids,
            breaks_lines=like.breaks_lines,
        )
        if needed_height(layout) <= size.height() and not layout.parts_a_word():
            break
    return TokenRows(layout, look, letters, first, size)


class TokenRows(Drawing):
    """If they do not all fit, it has the row of `first` in sight, and says which it shows."""

    def __init__(
        self,
        layout: TokenLayout,
        look: Callable[[int], Look],
        letters: str,
        first: int,
        size: QSize,
    ) -> None:
        self.layout, self._look, self._letters, self._size = layout, look, letters, size
        self.rows = range(layout.rows)
        self.top = (size.height() - layout.rows * layout.row_height) / 2
        if needed_height(layout) > size.height() + 1:
            count = max(1, (size.height() - px(NOTE_HEIGHT)) // layout.row_height)
            start = max(0, min(layout.place(first)[1], layout.rows - count))
            self.rows = range(
                start, start + sum(bool(layout.in_row(start + n)) for n in range(count))
            )
            self.top = 0
            self.left_out = tr(
                "Tokens {first:,} to {last:,} of {count:,}",
                first=layout.in_row(self.rows[0]).start + 1,
                last=layout.in_row(self.rows[-1]).stop,
                count=len(layout.tokens),
            )

    def chip_box(self, chip: Chip, row: int) -> QRectF:
        top = self.top + (row - self.rows.start) * self.layout.row_height
        return QRectF(chip.x, top, chip.width, self.layout.chip_height)

    def spots(self) -> list[Spot]:
        layout, tokens = self.layout, self.layout.tokens

        def words(index: int) -> str:
            token = tr("id {id}", id=tokens.ids[index]) * layout.show_ids
            return ", ".join(filter(None, (spoken_spelling(spelling_at(tokens, index)), token)))

        return [
            Spot(self.chip_box(*layout.place(index)), words(index), index)
            for row in self.rows
            for index in layout.in_row(row)
        ]

    def paint(self, painter: QPainter) -> None:
        for number, row in enumerate(self.rows):
            top = self.top + number * self.layout.row_height
            draw_row(painter, self.layout, row, top, self._look, self._letters)
        if self.left_out:
            height = px(NOTE_HEIGHT)
            area = QRectF(0, self._size.height() - height, self._size.width(), height)
            write(painter, area, RIGHT, self.left_out, font(12), "muted")
