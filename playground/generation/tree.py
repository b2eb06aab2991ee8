"""Generated tokens as an append-only tree, and an immutable view of some of its paths."""

import codecs
import itertools
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import Final, NamedTuple

from msgspec import Struct

from playground.errors import UserError
from playground.models.model import MAX_LANES, TokenIds
from playground.sampling.chain import Chain
from playground.tokenizing.tokens import Tokens

MAX_SAMPLES = MAX_LANES
MAX_SAMPLE_LENGTH = 256


class Stop(Enum):
    """Why a run ended."""

    END_OF_TEXT = "end_of_generation"
    LENGTH = "length"
    STOP_STRING = "stop_string"
    CONTEXT = "context_full"
    CHAIN = "chain_failed"
    USER = "user"
    PAUSED = "paused"
    ERROR = "error"


class Ending(Struct, frozen=True):
    """How a run ended."""

    reason: Stop
    detail: str = ""  # The marker or the stop string.
    problem: UserError | None = None  # Put into words only where it is shown.


@dataclass(eq=False)
class Batch:
    """Samples decoded side by side. Their logits come back only by decoding these rounds again."""

    lanes: int
    length: int
    rounds: list[list[tuple[int, int]]] = field(default_factory=list)  # Of (lane, token).


class Lane(NamedTuple):
    """One sample's place in a batch."""

    batch: Batch
    number: int


@dataclass(eq=False, repr=False, slots=True)
class Step:
    """One token of output. It is never changed, and holds no logits."""

    parent: Step | None
    token: int
    piece: bytes
    special: bool
    forced: bool
    chain: Chain
    seed: int
    p_model: float
    entropy: float
    lane: Lane | None = None  # Set where its logits came from a batch.
    depth: int = field(init=False)
    serial: int = field(init=False, default_factory=itertools.count().__next__)
    digest: int = field(init=False)  # Of the tokens up to and with this one.

    def __post_init__(self) -> None:
        self.depth = self.parent.depth + 1 if self.parent else 0
        self.digest = hash((self.parent.digest if self.parent else 0, self.token))


@dataclass(eq=False)
class Tree:
    """All that one model has written after one prompt."""

    model: str  # Its fingerprint.
    model_name: str
    prompt: TokenIds
    _steps: dict[object, Step] = field(default_factory=dict, repr=False)
    highest_id: int = field(init=False)

    def __post_init__(self) -> None:
        self.highest_id = max(self.prompt, default=0)

    def add(self, step: Step) -> Step:
        """Going the same way twice gives the same step, not a fork."""
        key = (step.parent, step.token, step.forced, step.chain, step.seed, step.lane)
        self.highest_id = max(self.highest_id, step.token)
        return self._steps.setdefault(key, step)


def path_to(step: Step | None) -> tuple[Step, ...]:
    steps = []
    while step:
        steps.append(step)
        step = step.parent
    return tuple(reversed(steps))


def log_chance(steps: Iterable[Step]) -> float:
    """That the model, with no chain, writes these steps."""
    return sum(math.log(max(step.p_model, 1e-45)) for step in steps)


def tokens_of(steps: Sequence[Step]) -> Tokens:
    special = frozenset(step.token for step in steps if step.special)
    return Tokens(
        [step.token for step in steps], {step.token: step.piece for step in steps}, special
    )


def _leads_to(step: Step, tip: Step | None) -> bool:
    while tip and tip.depth > step.depth:
        tip = tip.parent
    return tip is step


class Output:
    """Some paths of a tree. It is not a dataclass, so that it is edited and stored as a whole."""

    def __init__(
        self,
        tree: Tree,
        head: Step | None = None,
        others: tuple[Step, ...] = (),
        ending: Ending | None = None,
    ) -> None:
        self.tree: Final = tree
        self.head: Final = head  # The end of the path on screen.
        self.others: Final = others  # The ends of the paths left for it.
        self.ending: Final = ending
        self._parts = (tree, head, others, ending)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Output) and other._parts == self._parts

    def __hash__(self) -> int:
        return hash(self._parts)

    @cached_property
    def path(self) -> tuple[Step, ...]:
        return path_to(self.head)

    @cached_property
    def children(self) -> dict[Step | None, list[Step]]:
        """Each step's continuations on all the paths, with None for the prompt."""
        found: dict[Step | None, list[Step]] = {}
        seen = set()
        for step in (*self.others, self.head):
            while step and step not in seen:
                seen.add(step)
                found.setdefault(step.parent, []).append(step)
                step = step.parent
        return found

    @property
    def forks(self) -> Iterable[int]:
        """The positions on the path at which another one leaves it."""
        if not self.others:
            return ()
        return [step.depth for step in self.path if len(self.children[step.parent]) > 1]

    @property
    def text(self) -> str:
        """Without the marker that ended it, or a character whose last bytes are still to come."""
        reason = self.ending.reason if self.ending else Stop.PAUSED
        steps = self.path[:-1] if reason is Stop.END_OF_TEXT else self.path
        decoder = codecs.getincrementaldecoder("utf-8")("backslashreplace")
        return decoder.decode(b"".join(step.piece for step in steps), reason is not Stop.PAUSED)

    @property
    def path_count(self) -> int:
        return len(self.others) + (self.head not in self.children)

    def grown(self, head: Step | None, ending: Ending | None = None) -> Output:
        """Lengthen or shorten the path on screen."""
        others = tuple(tip for tip in self.others if not _leads_to(tip, head))
        return Output(self.tree, head, others, ending)

    def ended(self, ending: Ending) -> Output:
        return Output(self.tree, self.head, self.others, ending)

    def moved(self, head: Step | None) -> Output:
        """Show another path, and keep this one."""
        left = self.head
        is_kept = left is None or any(_leads_to(left, tip) for tip in self.others)
        others = self.others if left is None or is_kept else (*self.others, left)
        return Output(self.tree, left, others).grown(head)
