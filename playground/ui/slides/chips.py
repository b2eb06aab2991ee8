"""Tokens on a slide."""

import math
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPen

from playground.tokenizing.tokens import Tokens
from playground.ui.figures.chart.heading import fitted_tail
from playground.ui.figures.chips import Look, draw_chip, draw_outline, rainbow
from playground.ui.figures.figure import Credit, Exhibit, Spot
from playground.ui.figures.strokes import CENTRE, LEFT, write
from playground.ui.figures.token_figure import (
    NOTE_HEIGHT,
    TokenRows,
    laid_out,
    needed_height,
    token_picture,
)
from playground.ui.figures.token_layout import Chip, TokenLayout, text_width
from playground.ui.slides.controls import Control
from playground.ui.slides.layout import Piece, Sizes, SlidePart, size_at
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import tr

_NEXT_WIDTH, _FEW = 1.3, 80


@dataclass(frozen=True)
class Chips(SlidePart):
    """Tokens, as large as the slide allows."""

    name: str
    tokens: Tokens
    look: Callable[[int], Look] = rainbow
    _: KW_ONLY
    sizes: Sizes = (12, 56)
    tags: Mapping[int, str] = field(default_factory=dict)
    letters: str = ""
    show_ids: bool = True
    has_ids: bool = True
    breaks_lines: bool = True
    grows: bool = False  # And then a single row is centred.
    in_sight: int = 0  # The token to show, where not all fit.
    is_excerpt: bool = False
    credit: Credit = field(default_factory=Credit)
    on_choice: Callable[[int], Control] | None = None
    _layouts: dict[tuple[float, int], TokenLayout] = field(default_factory=dict, init=False)

    def height(self, width: float, zoom: float) -> float:
        layout = self._layout(width, zoom)
        needed = needed_height(layout)
        if self.is_excerpt and zoom and len(self.tokens) > _FEW:
            needed = min(needed, 2 * layout.row_height + px(NOTE_HEIGHT))
        return math.inf if zoom and needed < math.inf and layout.parts_a_word() else needed

    def least(self, width: float) -> float:
        layout = self._layout(width, 0)
        return min(needed_height(layout), layout.row_height + px(NOTE_HEIGHT))

    def pieces(self, box: QRectF, zoom: float) -> list[Piece]:
        if not self.tokens:
            return []
        layout = self._layout(box.width(), zoom)
        rows = TokenRows(layout, self.look, self.letters, self.in_sight, box.size().toSize())
        if self.grows and layout.rows == 1:
            last, _ = layout.place(len(self.tokens) - 1)
            box = box.adjusted((box.width() - last.x - last.width) // 2, 0, 0, 0)
        return [self._piece(box, rows)]

    def _piece(self, box: QRectF, rows: TokenRows) -> Piece:
        figure = partial(token_picture, rows.layout, self.look, self.letters, 0)
        exhibit = Exhibit(
            self.name, figure, self.credit, True, self.tokens if self.has_ids else None
        )
        return Piece(
            box,
            rows,
            self.name,
            exhibit if self.tokens else None,
            self.on_choice,
            is_excerpt=self.is_excerpt,
        )

    def _layout(self, width: float, zoom: float) -> TokenLayout:
        key = size, whole = size_at(self.sizes, zoom), int(width)
        if key not in self._layouts:
            self._layouts[key] = laid_out(
                self.tokens,
                self.tags,
                size,
                whole,
                show_ids=self.show_ids,
                breaks_lines=self.breaks_lines,
                indent=self._indent(size, whole),
            )
        return self._layouts[key]

    def _indent(self, size: float, width: int) -> int:
        return 0


@dataclass(frozen=True, kw_only=True)
class Story(Chips):
    """The end of the prompt as plain text, then the output, with one step marked.

    It has room for all of its tokens, so nothing moves as more of them are `shown`.
    """

    prompt: tuple[str, bool]  # Its end, and whether that is all of it.
    shown: int
    marked: int | None  # One past those shown is the place of the next.
    most_rows: int = 3
    lead_share: float = 0.62  # Of the width, for the prompt.
    show_ids: bool = False
    breaks_lines: bool = False

    def lead(self, size: float, width: int) -> str:
        return fitted_tail(*self.prompt, width * self.lead_share, size)

    def height(self, width: float, zoom: float) -> float:
        layout = self._layout(width, zoom)
        rows = layout.place_next(px(layout.size * _NEXT_WIDTH))[1] + 1
        # Smaller type comes before leaving out the beginning.
        is_cut = rows > self.most_rows and zoom > 0.5
        return math.inf if is_cut else min(rows, self.most_rows) * layout.row_height

    def least(self, width: float) -> float:
        return self._layout(width, 0).row_height

    def pieces(self, box: QRectF, zoom: float) -> list[Piece]:
        whole = self._layout(box.width(), zoom)
        tokens = Tokens(self.tokens.ids[: self.shown], self.tokens.table, self.tokens.special_ids)
        told = replace(self, tokens=tokens)
        return [told._piece(box, _StoryRows(told, whole, box.size().toSize()))]

    def _indent(self, size: float, width: int) -> int:
        return round(text_width(self.lead(size, width), size))


class _StoryRows(TokenRows):
    def __init__(self, story: Story, whole: TokenLayout, size: QSize) -> None:
        self._story, self._whole, self._look = story, whole, story.look
        self.layout, count = whole, max(1, (size.height() + 1) // whole.row_height)
        last = self._place(story.shown - 1 if story.marked is None else story.marked)[1]
        self.rows, self.top = range(max(0, last + 1 - count), max(count, last + 1)), px(2)
        seen = self._indexes()
        self._has_more = bool(seen) and seen[-1] + 1 < story.shown
        if seen and len(seen) < story.shown:
            self.left_out = tr(
                "Tokens {first:,} to {last:,} of {count:,}",
                first=seen[0] + 1,
                last=seen[-1] + 1,
                count=story.shown,
            )

    def _place(self, index: int) -> tuple[Chip, int]:
        whole, width = self._whole, px(self._whole.size * _NEXT_WIDTH)
        return whole.place(index) if 0 <= index < len(whole.tokens) else whole.place_next(width)

    def _indexes(self) -> list[int]:
        return [i for row in self.rows for i in self._whole.in_row(row) if i < self._story.shown]

    def spots(self) -> list[Spot]:
        whole = self._whole
        lead = Spot(QRectF(0, 0, whole.indent, whole.chip_height), self._story.prompt[0])
        return [lead, *(each for each in super().spots() if each.key in range(self._story.shown))]

    def paint(self, painter: QPainter) -> None:
        story, whole = self._story, self._whole
        if not self.rows.start:
            painter.setFont(font(whole.size, mono=True))
            painter.setPen(colour("muted"))
            at = QPointF(0, self.top + px(whole.size * 1.2))
            painter.drawText(at, story.lead(whole.size, whole.width))
        for index in self._indexes():
            draw_chip(
                painter, whole, index, self.chip_box(*whole.place(index)), story.look(index), ""
            )
        if self._has_more:
            end = self.chip_box(*whole.place(self._indexes()[-1]))
            write(painter, end.translated(end.width() + px(2), 0), LEFT, "…", font(12), "muted")
        if story.marked is not None:
            box = self.chip_box(*self._place(story.marked))
            draw_outline(painter, box, QPen(colour("accent"), px(1.5)))
            if story.marked >= story.shown:
                write(painter, box, CENTRE, "?", font(whole.size), "muted")
