"""Sharing a rectangle out among a slide's parts, at the largest type that fits.

A zoom of 0 gives each part its smallest type, and one of 1 its largest.
"""

import math
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from playground.ui.figures.figure import Credit, Drawing, Exhibit, Figure
from playground.ui.slides.controls import Control
from playground.ui.style.theme import px
from playground.ui.style.wording import tr

type Sizes = tuple[float, float]

_ZOOMS = [step / 12 for step in range(12, -1, -1)]


def size_at(sizes: Sizes, zoom: float) -> float:
    least, most = sizes
    return round(least * math.pow(most / least, zoom))


class Piece(NamedTuple):
    """A drawing at its place on a slide."""

    box: QRectF
    drawing: Drawing
    name: str = ""
    exhibit: Exhibit | None = None
    on_choice: Callable[[int], Control] | None = None  # For the keys of its spots.
    is_live_only: bool = False  # A button or an empty field, which paper has no use for.
    is_excerpt: bool = False  # Nobody expects the whole of it.


class SlidePart(ABC):
    """Something on a slide that knows how much room it needs."""

    grows = False  # It takes any room that is left.

    @abstractmethod
    def height(self, width: float, zoom: float) -> float: ...

    @abstractmethod
    def pieces(self, box: QRectF, zoom: float) -> Iterable[Piece]:
        """In less than its height, it leaves something out and says so."""

    def least(self, width: float) -> float:
        """In less than this, it can show nothing."""
        return self.height(width, 0)

    def upright(self) -> SlidePart:
        """For a phone."""
        return self


def fitted(part: SlidePart, box: QRectF) -> list[Piece]:
    at = bisect_left(_ZOOMS, True, key=lambda zoom: part.height(box.width(), zoom) <= box.height())
    return list(part.pieces(box, _ZOOMS[min(at, len(_ZOOMS) - 1)]))


class _Missing(Drawing):
    def __init__(self) -> None:
        self.left_out = tr("Some parts have no room at all")

    def paint(self, painter: QPainter) -> None:
        pass


class Above(SlidePart):
    """Parts one above another. Any that is None is skipped."""

    def __init__(self, *parts: SlidePart | None, gap: float = 7) -> None:
        self._parts, self._gap = [each for each in parts if each], gap
        self.grows = any(each.grows for each in self._parts)

    def __bool__(self) -> bool:
        return bool(self._parts)

    def upright(self) -> Above:
        return Above(*(each.upright() for each in self._parts), gap=self._gap)

    def height(self, width: float, zoom: float) -> float:
        return self._with_gaps([each.height(width, zoom) for each in self._parts])

    def least(self, width: float) -> float:
        return self._with_gaps([each.least(width) for each in self._parts])

    def pieces(self, box: QRectF, zoom: float) -> Iterator[Piece]:
        top = box.top()
        for part, height in zip(self._parts, self._shares(box, zoom), strict=True):
            if top + height > box.bottom() + 1:
                yield Piece(QRectF(), _Missing())
            else:
                yield from part.pieces(QRectF(box.x(), round(top), box.width(), height), zoom)
                top += height + px(self._gap)

    def _with_gaps(self, heights: Sequence[float]) -> float:
        return sum(heights) + px(self._gap) * max(len(heights) - 1, 0)

    def _shares(self, box: QRectF, zoom: float) -> list[float]:
        wanted = [each.height(box.width(), zoom) for each in self._parts]
        if (spare := box.height() - self._with_gaps(wanted)) >= 0:
            more = spare / max(1, sum(each.grows for each in self._parts))
            return [h + more * each.grows for h, each in zip(wanted, self._parts, strict=True)]
        # The tallest give way first.
        bounds = [(p.least(box.width()), h) for p, h in zip(self._parts, wanted, strict=True)]

        def capped(cap: int) -> list[float]:
            return [min(most, max(least, cap)) for least, most in bounds]

        caps = range(int(box.height()) + 1)
        over = bisect_left(caps, True, key=lambda cap: self._with_gaps(capped(cap)) > box.height())
        return capped(max(over - 1, 0))


class Beside(SlidePart):
    """Parts side by side, each with its share of the width."""

    def __init__(
        self, *shares: tuple[SlidePart, float], gap: float = 16, fits_a_phone: bool = False
    ) -> None:
        self._shares, self._gap, self._fits_a_phone = shares, gap, fits_a_phone
        self.grows = any(part.grows for part, _ in shares)

    def upright(self) -> SlidePart:
        return self if self._fits_a_phone else Above(*(part.upright() for part, _ in self._shares))

    def height(self, width: float, zoom: float) -> float:
        return max(part.height(own, zoom) for part, own in self._widths(width))

    def least(self, width: float) -> float:
        return max(part.least(own) for part, own in self._widths(width))

    def pieces(self, box: QRectF, zoom: float) -> Iterator[Piece]:
        left = box.left()
        for part, width in self._widths(box.width()):
            yield from part.pieces(QRectF(left, box.y(), width, box.height()), zoom)
            left += width + px(self._gap)

    def _widths(self, width: float) -> list[tuple[SlidePart, int]]:
        room = width - px(self._gap) * (len(self._shares) - 1)
        whole = sum(share for _, share in self._shares)
        return [(part, int(room * share / whole)) for part, share in self._shares]


@dataclass(frozen=True)
class Covered(SlidePart):
    """The room of a part that is still to be revealed."""

    part: SlidePart
    grows: bool = False

    def upright(self) -> Covered:
        return Covered(self.part.upright())

    def height(self, width: float, zoom: float) -> float:
        return self.part.height(width, zoom)

    def least(self, width: float) -> float:
        return self.part.least(width)

    def pieces(self, box: QRectF, zoom: float) -> list[Piece]:
        return []


@dataclass(frozen=True)
class Steady(SlidePart):
    """A part that has room for another too, so that its type keeps one size from step to step."""

    part: SlidePart
    other: SlidePart

    def height(self, width: float, zoom: float) -> float:
        return max(self.part.height(width, zoom), self.other.height(width, zoom))

    def least(self, width: float) -> float:
        return self.part.least(width)

    def pieces(self, box: QRectF, zoom: float) -> Iterable[Piece]:
        return self.part.pieces(box, zoom)


SPACE = Covered(Above(), grows=True)


class Columns(Above):
    """Columns of equal width, whose rows line up."""

    def __init__(self, rows: Sequence[Sequence[SlidePart]]) -> None:
        super().__init__(*(Beside(*((part, 1) for part in row)) for row in rows), gap=3)
        self._rows = rows

    def upright(self) -> Above:
        return Above(*(part for column in zip(*self._rows, strict=True) for part in column))


@dataclass(frozen=True)
class Plate(SlidePart):
    """Any figure that lays itself out."""

    name: str
    figure: Figure
    heights: Sizes
    credit: Credit | None = None  # With one, it can be saved as a picture.
    on_choice: Callable[[int], Control] | None = None
    grows: bool = True
    upright_heights: Sizes | None = None

    def upright(self) -> Plate:
        return replace(self, heights=self.upright_heights or self.heights)

    def height(self, width: float, zoom: float) -> float:
        return px(size_at(self.heights, zoom))

    def pieces(self, box: QRectF, zoom: float) -> list[Piece]:
        exhibit = None if self.credit is None else Exhibit(self.name, self.figure, self.credit)
        return [Piece(box, self.figure(box.size().toSize()), self.name, exhibit, self.on_choice)]
