"""A figure paints plain data into a rectangle, be it in the window, on stage or in a file."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter


class Spot(NamedTuple):
    """A part of a drawing that can be pointed at, and what a screen reader says of it."""

    box: QRectF
    words: str
    key: int | None = None  # What choosing it means, if it can be chosen.


class Drawing(ABC):
    """A figure at one size, in the style that was in force when it was made."""

    @abstractmethod
    def paint(self, painter: QPainter) -> None: ...

    def spots(self) -> Sequence[Spot]:
        return ()


class Figure(Protocol):
    """Make it and paint it inside `theme.drawn_in`, to give it another style than the window's."""

    def __call__(self, size: QSize, /) -> Drawing: ...


class Credit(NamedTuple):
    """What a figure needs beside it once it has left the window."""

    prompt: str = ""
    facts: str = ""  # The model or tokenizer, and the settings.
