"""A figure paints plain data into a rectangle, be it in the window, on stage or in a file."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from playground.tokenizing.tokens import Tokens


class Spot(NamedTuple):
    """A part of a drawing that can be pointed at, and what a screen reader says of it."""

    box: QRectF
    words: str
    key: int | None = None  # What choosing it means, if it can be chosen.
    control: object = None  # On a slide, what it does.


class Drawing(ABC):
    """A figure at one size, in the style that was in force when it was made."""

    left_out = ""  # What did not fit, in a sentence.

    @abstractmethod
    def paint(self, painter: QPainter) -> None: ...

    def spots(self) -> Sequence[Spot]:
        return ()

    def description(self, most_spots: int) -> str:
        """For those who cannot see it."""
        return "; ".join(spot.words for spot in self.spots()[:most_spots])


class Figure(Protocol):
    """Make it and paint it inside `theme.drawn_in`, to give it another style than the window's."""

    def __call__(self, size: QSize, /) -> Drawing: ...


class Credit(NamedTuple):
    """What a figure needs beside it once it has left the window."""

    prompt: str = ""
    facts: str = ""  # The model or tokenizer, and the settings.


class Exhibit(NamedTuple):
    """A figure on screen, as it can be saved or copied."""

    name: str
    figure: Figure
    credit: Credit
    is_of_tokens: bool = False
    tokens: Tokens | None = None  # Where they have ids.
