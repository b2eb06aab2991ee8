"""Places token chips in rows, one block at a time, as blocks come into sight.

A block that has not been seen has an estimated height, so the work does not grow with the text.
"""

from bisect import bisect_right
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QFontMetricsF

from playground.tokenizing.spelling import Spelling, spell
from playground.tokenizing.tokens import Tokens
from playground.ui.style.theme import font, px, type_pixels
from playground.ui.style.wording import tr

TAG_SIZE = 12
_BLOCK = 512
_USUAL_CHIP = 60
_LONGEST_PIECE = 400
_LONGEST_WORD = 16  # In tokens. Some scripts have no spaces.
_KNOWN_WIDTHS = 20_000
_DIGITS_BETWEEN_IDS = 2  # With a gap of one, neighbours read as one long number.


class Chip(NamedTuple):
    """A token's place in its row."""

    x: int
    width: int
    tag_width: int  # Room in front of it for its tag.


class _Block(NamedTuple):
    chips: list[Chip]
    row_starts: list[int]  # As indexes of tokens.


def text_width(text: str, size: float, mono: bool = True) -> float:
    return _text_width(text, size, mono, type_pixels(size))


@lru_cache(maxsize=1 << 15)
def _text_width(text: str, size: float, mono: bool, _pixels: int) -> float:
    """The size in pixels is only for the cache, which outlasts a zoom."""
    return QFontMetricsF(font(size, mono=mono)).horizontalAdvance(text)


def spelled_width(spelling: Spelling, size: float) -> float:
    """Run by run, as it is drawn: a mark beside another script may get that script's font."""
    return sum(text_width(run.text, size) for run in spelling.runs)


def spelling_at(tokens: Tokens, index: int) -> Spelling:
    piece = tokens.piece(index)
    if len(piece) > _LONGEST_PIECE:
        return spell(piece[:_LONGEST_PIECE].decode(errors="ignore").encode() + "…".encode())
    return spell(piece) if piece.isascii() else spell(piece, *tokens.neighbours(index))


def split_note(spelling: Spelling) -> str:
    return (
        " " + tr("of {text}", text=spelling.split_characters) if spelling.split_characters else ""
    )


def spoken_spelling(spelling: Spelling) -> str:
    """A screen reader skips the marks for white space, or reads them as dots and arrows."""
    names = {"·": tr("space"), "→": tr("tab"), "↵": tr("line end"), "⍽": tr("no-break space")}
    words = {ord(mark): f" {name} " for mark, name in names.items()}
    runs = (run.text.translate(words) if run.is_mark else run.text for run in spelling.runs)
    return " ".join("".join(runs).split()) + split_note(spelling)


class TokenLayout:
    """The rows of one token view."""

    def __init__(self, size: float, show_ids: bool) -> None:
        self.size, self.show_ids = size, show_ids
        self.id_size = max(11, size * 0.6)
        self.tokens = Tokens()
        self.tags: Mapping[int, str] = {}
        self.width = 0
        self.breaks_lines = True
        self.keeps_words = False  # On one row each, where they fit on one.
        self.shifts = 0  # How often a real height has moved the rows below it.
        self.indent = 0  # Of the first row.
        self._gap = px(2)
        self.chip_height = px(size * 1.68)
        self.row_height = self.chip_height + px(2 * self.id_size if show_ids else 5)
        self._blocks: dict[int, _Block] = {}
        self._begun: dict[int, _Block] = {}
        self._starts: dict[int, int] = {}
        self._widths: dict[tuple[int, bytes], int] = {}
        self._row_counts = np.zeros(0, np.int64)

    @property
    def rows(self) -> int:
        return int(self._row_counts.sum())

    def reset(self, tokens: Tokens, tags: Mapping[int, str], width: int, kept: int = 0) -> int:
        """The first `kept` tokens are as before. Returns how many of them keep their places.

        The old heights serve as estimates, so that an edit does not move what is in sight.
        """
        old, self._blocks, self._begun, self._starts = self._blocks, {}, {}, {}
        # The last ones may be part of a character, and be spelled by what follows.
        kept = max(0, kept - 3) * (width == self.width)
        counts = np.full(-(-len(tokens) // _BLOCK), _BLOCK * px(_USUAL_CHIP) // max(width, 1) + 1)
        shared = min(len(counts), len(self._row_counts)) * (width == self.width)
        counts[:shared] = self._row_counts[:shared]
        if len(self._widths) > _KNOWN_WIDTHS:
            self._widths.clear()
        self.tokens, self.tags, self.width, self._row_counts = tokens, tags, width, counts
        kept = self._keep(old, kept) if kept else 0
        if len(counts) <= 2:
            for number in range(len(counts)):
                self._block(number)
        return kept

    def _keep(self, old: Mapping[int, _Block], kept: int) -> int:
        for number, (_, rows) in old.items():
            if rows and rows[0] != self._start(number):
                kept = min(kept, number * _BLOCK)
        for number, (chips, rows) in old.items():
            end = min(kept, self._start(number + 1))
            if rows and rows[0] < end:
                self._begun[number] = _Block(chips[: end - rows[0]], [r for r in rows if r < end])
        return kept

    def place(self, index: int) -> tuple[Chip, int]:
        """A token's chip and its row."""
        block = self._block(number := self._number_of(index))
        row = int(self._row_counts[:number].sum()) + bisect_right(block.row_starts, index) - 1
        return block.chips[index - block.row_starts[0]], row

    def chips(self, row: range) -> list[Chip]:
        """Of the tokens of one row."""
        if not row:
            return []
        chips, row_starts = self._block(self._number_of(row.start))
        return chips[row.start - row_starts[0] : row.stop - row_starts[0]]

    def place_next(self, width: int) -> tuple[Chip, int]:
        """Where something of this width goes after the last token."""
        if not self.tokens:
            return Chip(self._gap + self.indent, width, 0), 0
        last, row = self.place(len(self.tokens) - 1)
        x = self._x_after(last, len(self.tokens) - 1, width)
        return Chip(x, width, 0), row + (x == self._gap)

    def in_row(self, row: int) -> range:
        while 0 <= row < self.rows:
            ends = np.cumsum(self._row_counts)
            number = int(np.searchsorted(ends, row, side="right"))
            if block := self._blocks.get(number):
                bounds = [*block.row_starts, block.row_starts[0] + len(block.chips)]
                inner = row - int(ends[number]) + len(block.row_starts)
                return range(bounds[inner], bounds[inner + 1])
            self._block(number)
        return range(0)

    def _number_of(self, index: int) -> int:
        number = index // _BLOCK
        return number - (index < self._start(number))

    def _start(self, number: int) -> int:
        """A block begins a row, so it begins after a line end where one is near."""
        nominal, last = number * _BLOCK, len(self.tokens) - 1
        if not 0 < nominal <= last:
            return min(nominal, last + 1)
        if number not in self._starts:
            near = range(nominal, min(nominal + _BLOCK // 2, last))
            self._starts[number] = next((at for at in near if self._ends_line(at - 1)), nominal)
        return self._starts[number]

    def _block(self, number: int) -> _Block:
        if number not in self._blocks:
            block = self._begun.pop(number, None) or _Block([], [])
            self._fill(block, self._start(number) + len(block.chips), self._start(number + 1))
            is_last = number == len(self._row_counts) - 1
            self.shifts += not is_last and self._row_counts[number] != len(block.row_starts)
            self._blocks[number], self._row_counts[number] = block, len(block.row_starts)
        return self._blocks[number]

    def _fill(self, block: _Block, start: int, end: int) -> None:
        chips, tags, room = block.chips, self.tags, self.width - 2 * self._gap
        for index in range(start, end):
            width, tag = self._measure(index)
            needed = tag + width
            if (tag and not tags[index]) or (self.keeps_words and self._begins_word(index)):
                needed = self._word_width(index)
            x = self._x_after(chips[-1], index - 1, needed) if chips else self._gap
            if x == self._gap:
                block.row_starts.append(index)
                tag = tag if tags.get(index) else 0
            x += 0 if index else self.indent
            chips.append(Chip(x + tag, width if width + tag <= room else max(1, room - tag), tag))

    def _measure(self, index: int) -> tuple[int, int]:
        """The chip's width, and its tag's."""
        token = self.tokens.ids[index]
        key = (token, self.tokens.table[token])
        if not (width := self._widths.get(key)):
            spelling = spelling_at(self.tokens, index)
            exact = spelled_width(spelling, self.size) + px(7)
            if spelling.split_characters:
                exact += text_width(split_note(spelling), self.size * 0.8, False)
            if self.show_ids:
                digits = len(str(token)) + _DIGITS_BETWEEN_IDS
                exact = max(exact, digits * text_width("0", self.id_size) - self._gap)
            width = round(exact)
            # A part of a character is spelled by its neighbours.
            if key[1].decode(errors="ignore").encode() == key[1]:
                self._widths[key] = width
        if index not in self.tags:
            return width, 0
        return width, round(text_width(self.tags[index], TAG_SIZE, False) + px(10))

    def parts_a_word(self) -> bool:
        """Whether a row ends inside a word that smaller type could keep whole."""
        starts = [index for index in range(len(self.tokens)) if self._begins_word(index)]
        return any(
            end - start <= _LONGEST_WORD and self._word_width(start) > self.width - 2 * self._gap
            for start, end in pairwise((*starts, len(self.tokens)))
        )

    def _begins_word(self, index: int) -> bool:
        """A tag begins one too. An empty tag stands for a space that the tokenizer dropped."""
        if index in self.tags or not (index and self.keeps_words):
            return index in self.tags or not index
        tokens = self.tokens
        border = tokens.piece(index - 1)[-1:] + tokens.piece(index)[:1]
        return len(border.strip()) < 2 or tokens.is_special(index - 1) or tokens.is_special(index)

    def _word_width(self, first: int) -> int:
        total = 0
        for index in range(first, len(self.tokens)):
            if total > self.width or (index > first and self._begins_word(index)):
                break
            total += sum(self._measure(index)) + self._gap
        return total - self._gap

    def _x_after(self, chip: Chip, index: int, width: int) -> int:
        x = chip.x + chip.width + self._gap
        return self._gap if x + width > self.width - self._gap or self._ends_line(index) else x

    def _ends_line(self, index: int) -> bool:
        # In a chat, tags show the turns, and a row for each line end would waste the room.
        return self.breaks_lines and not self.tags and self.tokens.piece(index).endswith(b"\n")
