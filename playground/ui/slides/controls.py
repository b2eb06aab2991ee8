"""What a spot on a slide can do. Each change is a function of the work as it then stands."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from playground.app.generating.runs import Runs
from playground.document.work import State, Work

type Change[Value] = Callable[[Work, Value], Work]


def changing[Kind: State](kind: type[Kind], change: Callable[[Kind, str], Kind]) -> Change[str]:
    return lambda work, text: work.with_states(change(work.of(kind), text))


def turning[Kind: State](kind: type[Kind], change: Callable[[Kind, float], Kind]) -> Change[float]:
    return lambda work, value: work.with_states(change(work.of(kind), value))


def setting[Kind: State](
    kind: type[Kind], change: Callable[[Kind], Kind]
) -> Callable[[Work], Work]:
    return lambda work: work.with_states(change(work.of(kind)))


@dataclass(frozen=True)
class Press:
    """A click that changes the work."""

    change: Callable[[Work], Work]
    undo: str = ""  # Its name in the Undo menu. Without one, undo leaves it alone.
    is_move: bool = False  # Of a game, which then has the arrows and Space.
    keys: str = ""
    needs_two: bool = False  # A speaker who only points at it must not set it off.


@dataclass(frozen=True)
class RunCommand:
    """A click that starts, stops or moves a run."""

    command: Callable[[Runs], object]
    needs_two: bool = False


@dataclass(frozen=True)
class Handle:
    """A stage's title: a click chooses it, and a drag moves it to another's place."""

    choose: Callable[[Work], Work]
    move: Change[int]
    place: int
    chain: object  # Equal for the handles that can change places.


@dataclass(frozen=True)
class Knob:
    """A slider."""

    name: str
    value: float
    span: tuple[float, float]
    decimals: int
    change: Change[float]
    curved: bool = False  # It gives more room to small values.
    label: str = ""  # Among the several of one stage.

    @property
    def share(self) -> float:
        low, high = self.span
        share = min(max((self.value - low) / (high - low), 0), 1)
        return math.sqrt(share) if self.curved else share

    def at(self, share: float) -> float:
        (low, high), share = self.span, min(max(share, 0), 1)
        return round(low + (high - low) * share ** (1 + self.curved), self.decimals)

    def nudged(self, direction: int) -> float:
        """By a fortieth of its length, or by its last digit if that is more."""
        (low, high), least = self.span, self.value + direction * 10**-self.decimals
        value = (max if direction > 0 else min)(self.at(self.share + direction / 40), least)
        return min(max(round(value, self.decimals), low), high)


@dataclass(frozen=True)
class Typing:
    """Text that a click opens for editing."""

    name: str
    text: str
    change: Change[str]
    longest: int | None = None  # With none, it may have several lines too.
    has_lines: bool = False  # It is a list, so Enter begins a line.
    adds: bool = False  # Each Enter hands over what was typed, and empties it.
    size: float = 16  # Of its type, as drawn.
    is_selected: bool = False  # When it opens, so that typing replaces it.


type Control = Press | RunCommand | Handle | Knob | Typing
