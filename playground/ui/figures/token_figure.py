"""Tokens as chips, as large as a rectangle allows."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from playground.ui.figures.chips import Look, draw_chip
from playground.ui.figures.figure import Drawing
from playground.ui.figures.strokes import RIGHT, write
from playground.ui.figures.token_layout import TokenLayout
from playground.ui.style.theme import font, px
from playground.ui.style.wording import tr

_SIZES = (56, 44, 36, 30, 24, 20, 17, 14, 12)
_NOTE_HEIGHT = 18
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


class TokenPicture(Drawing):
    """If they do not all fit, it begins at `first`, and says which tokens it shows."""

    def __init__(
        self,
        like: TokenLayout,
        look: Callable[[int], Look],
        letters: str,
        first: int,
        size: QSize,
        /,
    ) -> None:
        self._look, self._letters, self._size = look, letters, size
        for type_size in _SIZES if len(like.tokens) < _MOST_THAT_FIT else _SIZES[-1:]:
            self.layout = layout = TokenLayout(type_size, like.show_ids)
            layout.breaks_lines = like.breaks_lines
            layout.reset(like.tokens, like.tags, size.width())
            if self._is_whole():
                self.rows = range(layout.rows)
                return
        start = layout.place(first)[1]
        count = max(1, (size.height() - px(_NOTE_HEIGHT)) // layout.row_height)
        self.rows = range(start, start + sum(bool(layout.in_row(start + n)) for n in range(count)))

    def paint(self, painter: QPainter) -> None:
        layout, height, is_whole = self.layout, self._size.height(), self._is_whole()
        top = (height - len(self.rows) * layout.row_height) / 2 if is_whole else 0
        for number, row in enumerate(self.rows):
            draw_row(
                painter, layout, row, top + number * layout.row_height, self._look, self._letters
            )
        if not is_whole:
            first, last = layout.in_row(self.rows[0]).start + 1, layout.in_row(self.rows[-1]).stop
            note = tr(
                "Tokens {first:,} to {last:,} of {count:,}",
                first=first,
                last=last,
                count=len(layout.tokens),
            )
            area = QRectF(0, height - px(_NOTE_HEIGHT), self._size.width(), px(_NOTE_HEIGHT))
            write(painter, area, RIGHT, note, font(12), "muted")

    def _is_whole(self) -> bool:
        layout = self.layout
        fits = layout.rows * layout.row_height <= self._size.height()
        return fits and len(layout.tokens) < _MOST_THAT_FIT
