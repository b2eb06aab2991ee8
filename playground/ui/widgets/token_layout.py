"""Places token chips in rows, a slice at a time so that a long text never stalls the window."""

import time
from bisect import bisect_right
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtGui import QFontMetricsF

from playground.tokenizing.spelling import Spelling, spell
from playground.tokenizing.tokens import Tokens, shared_length
from playground.ui.theme import font, px
from playground.ui.words import tr

ID_SIZE, TAG_SIZE = 11, 12


class Chip(NamedTuple):
    x: int
    width: int
    tag_width: int  # Room in front of it for its tag.


@lru_cache(maxsize=1 << 15)
def text_width(text: str, size: float, mono: bool = True) -> float:
    return QFontMetricsF(font(size, mono=mono)).horizontalAdvance(text)


def spelling_at(tokens: Tokens, index: int) -> Spelling:
    piece = tokens.pieces[index]
    return spell(piece) if piece.isascii() else spell(piece, *tokens.neighbours(index))


def split_note(spelling: Spelling) -> str:
    return (
        " " + tr("of {text}", text=spelling.split_characters) if spelling.split_characters else ""
    )


class TokenLayout:
    def __init__(self, size: float, show_ids: bool) -> None:
        self.size, self.show_ids = size, show_ids
        self.tokens = Tokens()
        self.tags: Mapping[int, str] = {}
        self.chips: list[Chip] = []
        self.row_starts = [0]
        self.width = 0
        self.chip_height = px(size * 1.68)
        self.row_height = self.chip_height + px(22 if show_ids else 5)

    @property
    def is_complete(self) -> bool:
        return len(self.chips) == len(self.tokens)

    def reset(self, tokens: Tokens, tags: Mapping[int, str], width: int) -> None:
        """Keep the places of the tokens that have not changed."""
        old, kept = self.tokens, len(self.chips) if (width, tags) == (self.width, self.tags) else 0
        kept = min(
            kept, shared_length(tokens.ids, old.ids), shared_length(tokens.pieces, old.pieces)
        )
        # A later token may complete a character that these ones split.
        kept = max(0, kept - 3)
        self.tokens, self.tags, self.width = tokens, tags, width
        del self.chips[kept:]
        del self.row_starts[max(1, bisect_right(self.row_starts, kept - 1)) :]

    def extend(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        while not self.is_complete and time.perf_counter() < deadline:
            index = len(self.chips)
            spelling = spelling_at(self.tokens, index)
            width = text_width(spelling.text, self.size) + px(7)
            width += text_width(split_note(spelling), self.size * 0.8, False)
            if self.show_ids:
                width = max(width, text_width(str(self.tokens.ids[index]), ID_SIZE) + px(4))
            tag = (
                round(text_width(self.tags[index], TAG_SIZE, False) + px(10))
                if index in self.tags
                else 0
            )
            x, is_new_row = self.place_after(tag + round(width))
            if is_new_row:
                self.row_starts.append(index)
            self.chips.append(Chip(x + tag, min(round(width), self.width - tag - 2 * px(2)), tag))

    def place_after(self, width: int) -> tuple[int, bool]:
        """Where something of this width goes after the last chip, and whether on a new row."""
        if not self.chips:
            return px(2), False
        x = self.chips[-1].x + self.chips[-1].width + px(2)
        # In a chat, tags show the turns, and a row for each line end would waste the room.
        ends_line = not self.tags and self.tokens.pieces[len(self.chips) - 1].endswith(b"\n")
        return (px(2), True) if ends_line or x + width > self.width - px(2) else (x, False)

    def row_of(self, index: int) -> int:
        return bisect_right(self.row_starts, index) - 1

    def in_row(self, row: int) -> range:
        if not 0 <= row < len(self.row_starts):
            return range(0)
        is_last = row == len(self.row_starts) - 1
        return range(self.row_starts[row], len(self.chips) if is_last else self.row_starts[row + 1])
