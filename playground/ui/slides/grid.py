"""A table on a slide."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import accumulate

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from playground.ui.figures.figure import Drawing, Spot
from playground.ui.figures.strokes import (
    LEFT,
    RIGHT,
    fill_round,
    first_lines,
    width_of,
    wrapped,
    write,
)
from playground.ui.slides.controls import Control
from playground.ui.slides.layout import Piece, Sizes, SlidePart, size_at
from playground.ui.slides.words import LEADING
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import tr

_GAP, _HEAD, _ROW_PAD = 14, 18, 3


@dataclass(frozen=True)
class Grid(SlidePart):
    """Its `wide` column takes the room that the others leave, and wraps."""

    name: str
    titles: Sequence[str]
    rows: Sequence[Sequence[str]]
    _: KW_ONLY
    numeric: Collection[int] = ()
    wide: int = 0
    sizes: Sizes = (12, 20)
    mono: bool = False
    most_lines: int = 1
    marked: int | None = None
    wanted_rows: int | None = None  # With this it is an excerpt, and shows as many as fit.
    grows: bool = False
    on_choice: Callable[[int], Control] | None = None

    def height(self, width: float, zoom: float) -> float:
        rows = self.rows[: self.wanted_rows]
        return _Cells(self, rows, self._size(width, zoom), width, self.most_lines).height

    def least(self, width: float) -> float:
        return _Cells(self, self.rows[:2], self.sizes[0], width, 1).height

    def pieces(self, box: QRectF, zoom: float) -> list[Piece]:
        size = self._size(box.width(), zoom)
        for lines in range(self.most_lines, 0, -1):
            if (
                table := _Cells(self, self.rows, size, box.width(), lines)
            ).height <= box.height() + 1:
                break
        table.keep_within(box.height() + 1)
        is_excerpt = bool(self.wanted_rows)
        return [Piece(box, table, self.name, on_choice=self.on_choice, is_excerpt=is_excerpt)]

    def _size(self, width: float, zoom: float) -> float:
        """Smaller, rather than cut."""
        size, rows = size_at(self.sizes, zoom), self.rows[: self.wanted_rows]
        while size > self.sizes[0] and _Cells(self, rows, size, width, self.most_lines).is_cut:
            size -= 1
        return size


class _Cells(Drawing):
    def __init__(
        self, grid: Grid, rows: Sequence[Sequence[str]], size: float, width: float, lines: int
    ) -> None:
        self._grid, self._rows, self._width = grid, rows, width
        self._face, self._step = font(size, mono=grid.mono), px(size * LEADING)
        self._widths = widths = [
            max((width_of(title, font(12)), *(width_of(row[at], self._face) for row in rows)))
            for at, title in enumerate(grid.titles)
        ]
        others = sum(widths) - widths[grid.wide] + px(_GAP) * len(widths)
        room = widths[grid.wide] = max(width - others, width / 4)
        squeeze = min(1, (width - room) / max(others, 1))
        for at in set(range(len(widths))) - {grid.wide}:
            widths[at] *= squeeze
        self._gap = px(_GAP) * squeeze
        whole = [wrapped(row[grid.wide], self._face, room) or ("",) for row in rows]
        self._lines = [first_lines(each, lines, self._face, room) for each in whole]
        self.is_cut = squeeze < 1 or any(len(each) > lines for each in whole)
        self.left_out = tr("Some rows are cut short") * self.is_cut
        self._head = px(_HEAD) * any(grid.titles)
        heights = (len(each) * self._step + px(_ROW_PAD) for each in self._lines)
        self._tops = list(accumulate(heights, initial=0))
        self.height, self._shown = self._head + self._tops[-1], range(len(rows))

    def keep_within(self, height: float) -> None:
        if self.height > height:
            count = max(1, bisect_right(self._tops, height - self._head) - 1)
            start = max(0, (self._grid.marked or 0) + 1 - count)
            self._shown = self._shown[start : start + count]
            self.left_out = tr(
                "{count:,} of {total:,} rows fit", count=count, total=len(self._rows)
            )

    def spots(self) -> list[Spot]:
        def words(row: Sequence[str]) -> str:
            cells = zip(self._grid.titles, row, strict=True)
            return ", ".join(f"{title} {cell}".strip() for title, cell in cells if cell)

        return [Spot(self._box(at), words(self._rows[at]), at) for at in self._shown]

    def paint(self, painter: QPainter) -> None:
        grid = self._grid
        self._paint_line(painter, 0, self._head, grid.titles, font(12), "muted")
        for at in self._shown:
            box, cells = self._box(at), list(self._rows[at])
            if at == grid.marked:
                fill_round(painter, box, "pick_tint", 4)
            else:
                painter.fillRect(QRectF(0, box.y(), box.width(), 1), colour("line"))
            for number, cells[grid.wide] in enumerate(self._lines[at]):
                top = box.y() + px(_ROW_PAD) / 2 + number * self._step
                self._paint_line(painter, top, self._step, cells, self._face, "text")
                cells = [""] * len(cells)

    def _paint_line(
        self,
        painter: QPainter,
        top: float,
        height: float,
        cells: Sequence[str],
        face: QFont,
        ink: str,
    ) -> None:
        left = self._gap / 2
        for at, (cell, width) in enumerate(zip(cells, self._widths, strict=True)):
            if cell:
                text = QFontMetricsF(face).elidedText(cell, Qt.TextElideMode.ElideRight, width + 2)
                align = RIGHT if at in self._grid.numeric else LEFT
                write(painter, QRectF(left, top, width, height), align, text, face, ink)
            left += width + self._gap

    def _box(self, at: int) -> QRectF:
        top = self._head + self._tops[at] - self._tops[self._shown.start]
        return QRectF(0, top, self._width, self._tops[at + 1] - self._tops[at])
