"""Words in rows, each with a figure under it, below a sentence that says how to read them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from playground.ui.figures.strokes import CENTRE, LEFT, wrapped, write
from playground.ui.style.theme import font, px

_LINE, _GAP = 18, 4


class Preface:
    """The sentence above the rows."""

    def __init__(self, text: str, width: int) -> None:
        self.text, self._width = text, width
        self._lines = wrapped(text, font(14), width)
        self.height = len(self._lines) * px(_LINE) + px(8)

    def paint(self, painter: QPainter) -> None:
        for at, line in enumerate(self._lines):
            box = QRectF(0, at * px(_LINE), self._width, px(_LINE))
            write(painter, box, LEFT, line, font(14), "muted")


@dataclass(frozen=True)
class ChipType:
    """The sizes of a word and of the figure under it."""

    word: float
    figure: float

    @property
    def chip_height(self) -> int:
        return px(self.word * 1.6)

    @property
    def row_height(self) -> int:
        return px(self.word * 1.6 + self.figure * 1.5)

    def write(
        self, painter: QPainter, box: QRectF, word: str, figure: str, *, is_strong: bool
    ) -> None:
        chip = QRectF(box.x(), box.y(), box.width(), self.chip_height)
        write(painter, chip, CENTRE, word, font(self.word, mono=True), "text")
        below = box.adjusted(0, self.chip_height, 0, 0)
        write(painter, below, CENTRE, figure, font(self.figure, bold=is_strong), "text")


class ChipRows(NamedTuple):
    """The box of each word that has room, by its place."""

    type: ChipType
    boxes: dict[int, QRectF]
    needed_height: int  # For all of them.


def chip_rows(
    types: Sequence[ChipType], widths: Callable[[ChipType], Sequence[float]], top: int, size: QSize
) -> ChipRows:
    """In the first type that fits. Where none does, the end stays, since it matters most."""
    for each in types:
        x, y, step, boxes = 0.0, top, each.row_height + px(_GAP), {}
        for at, width in enumerate(own := widths(each)):
            if x and x + width > size.width():
                x, y = 0, y + step
            boxes[at] = QRectF(x, y, width, each.row_height)
            x += width + px(_GAP)
        needed = y + each.row_height
        if needed <= size.height() and max(own, default=0) <= size.width():
            break
    spare = size.height() - needed
    down = spare // 2 if spare >= 0 else -math.ceil(-spare / step) * step
    across = max(size.width() - x, 0) // 2 * (y == top)  # A single row is centred.
    moved = ((at, box.translated(across, down)) for at, box in boxes.items())
    return ChipRows(each, {at: box for at, box in moved if box.y() >= top}, needed)
