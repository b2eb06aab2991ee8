"""Text, fields and buttons on a slide."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from textwrap import shorten
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QFont, QPainter

from playground.document.generate import GenerateState
from playground.document.work import Work
from playground.ui.figures.figure import Drawing, Spot
from playground.ui.figures.strokes import (
    CENTRE,
    LEFT,
    fill_round,
    first_lines,
    parts_a_word,
    width_of,
    wrapped,
    write,
    write_fitted,
    write_link,
)
from playground.ui.slides.controls import Control, Typing, changing
from playground.ui.slides.layout import Piece, Sizes, SlidePart, size_at
from playground.ui.style.theme import font, px
from playground.ui.style.wording import tr

LEADING = 1.28


class _Lines(Drawing):
    def __init__(self, words: Words, size: float, room: QSizeF) -> None:
        self._words, self._face, self._width = words, words.face(size), room.width()
        self._size = size
        self._step, lines = px(size * LEADING), words.lines(size, room.width())
        count = max(1, min(int((room.height() + 1) / self._step), words.most_lines))
        self._lines = first_lines(lines, count, self._face, room.width())
        self._top = (room.height() - len(self._lines) * self._step) / 2
        if len(lines) > count and not words.is_excerpt:
            self.left_out = tr("“{text}” is cut short", text=shorten(lines[0], 30, placeholder="…"))

    def spots(self) -> list[Spot]:
        box = QRectF(0, self._top, self._width, len(self._lines) * self._step)
        typing, text = self._words.typing, " ".join(self._lines)
        typing = typing and replace(typing, size=self._size)
        return [Spot(box, f"{typing.name}: {text}" if typing else text, control=typing)]

    def paint(self, painter: QPainter) -> None:
        words = self._words
        for at, line in enumerate(self._lines):
            area = QRectF(0, self._top + at * self._step, self._width, self._step)
            if words.link:
                write_link(painter, area, line, self._face, words.link)
            else:
                write(painter, area, CENTRE if words.centred else LEFT, line, self._face, words.ink)


@dataclass(frozen=True)
class Words(SlidePart):
    """Text that wraps."""

    text: str
    sizes: Sizes = (12, 16)
    ink: str = "text"
    _: KW_ONLY
    bold: bool = False
    mono: bool = False
    centred: bool = False
    grows: bool = False
    most_lines: int = 99
    is_excerpt: bool = False  # Nobody expects the whole of it.
    is_live_only: bool = False
    typing: Typing | None = None
    link: str = ""  # A web address that it leads to.

    def __bool__(self) -> bool:
        return bool(self.text)

    def face(self, size: float) -> QFont:
        return font(size, bold=self.bold, mono=self.mono)

    def lines(self, size: float, width: float) -> Sequence[str]:
        return wrapped(self.text, self.face(size), width)

    def height(self, width: float, zoom: float) -> float:
        size = self._size(width, zoom)
        return min(len(self.lines(size, width)), self.most_lines) * px(size * LEADING)

    def least(self, width: float) -> float:
        return px(self.sizes[0] * LEADING)

    def pieces(self, box: QRectF, zoom: float) -> list[Piece]:
        lines = _Lines(self, self._size(box.width(), zoom), box.size())
        return [Piece(box, lines, is_live_only=self.is_live_only)]

    def _size(self, width: float, zoom: float) -> float:
        """Smaller, rather than cut."""
        size = size_at(self.sizes, zoom)
        while size > self.sizes[0] and (
            len(self.lines(size, width)) > self.most_lines
            or parts_a_word(self.text, self.face(size), width)
        ):
            size -= 1
        return size


def note(text: str) -> Words:
    return Words(text, (12, 15), "muted")


def subtitle(text: str) -> Words:
    return Words(text, (12, 16), bold=True)


def message(text: str) -> Words:
    """In place of a figure."""
    return Words(text, (14, 20), "muted", centred=True, grows=True)


def text_field(typing: Typing, sizes: Sizes = (13, 20), most_lines: int = 2) -> Words:
    return Words(
        typing.text or f"{typing.name}…",
        sizes,
        "muted",
        mono=True,
        most_lines=most_lines,
        is_excerpt=True,
        is_live_only=not typing.text,
        typing=typing,
    )


class SlideButton(NamedTuple):
    """One of a row."""

    text: str
    control: Control
    is_on: bool = False


class _ButtonRow(Drawing):
    def __init__(self, row: Buttons, room: QSizeF) -> None:
        self._row, gap, height = row, px(6), px(row.size * 1.7)
        widths = [width_of(each.text, font(row.size)) + px(20) for each in row.buttons]
        squeeze = min(1, (room.width() - gap * (len(widths) - 1)) / sum(widths))
        spare = room.width() - sum(widths) * squeeze - gap * (len(widths) - 1)
        left, self._boxes = spare * row.position, list[QRectF]()
        for width in widths:
            self._boxes.append(QRectF(left, (room.height() - height) / 2, width * squeeze, height))
            left += width * squeeze + gap

    def spots(self) -> list[Spot]:
        pairs = zip(self._boxes, self._row.buttons, strict=True)
        return [Spot(box, each.text, control=each.control) for box, each in pairs]

    def paint(self, painter: QPainter) -> None:
        for box, (text, _, is_on) in zip(self._boxes, self._row.buttons, strict=True):
            fill_round(painter, box, "accent" if is_on else "accent_tint", 6)
            ink = "surface" if is_on else "accent_dark"
            write_fitted(painter, box, CENTRE, text, self._row.size, ink)


@dataclass(frozen=True)
class Buttons(SlidePart):
    """A row of them."""

    buttons: Sequence[SlideButton]
    size: float = 13
    position: float = 0  # From 0 at the left to 1 at the right.

    def height(self, width: float, zoom: float) -> float:
        return px(self.size * 1.7)

    def pieces(self, box: QRectF, zoom: float) -> list[Piece]:
        return [Piece(box, _ButtonRow(self, box.size()), is_live_only=True)]


def prompt_field(work: Work, sizes: Sizes = (13, 17)) -> Words:
    """Of a chat, it shows the last message."""
    change = changing(
        GenerateState, lambda state, text: state.with_prompt(state.prompt.with_last(text))
    )
    return text_field(Typing(tr("Prompt"), work.of(GenerateState).prompt.last, change), sizes)
