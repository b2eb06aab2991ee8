"""What each stage of a chain did to the candidates of one step."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from playground.errors import UserError
from playground.llama.model import Logits
from playground.llama.samplers import Ids, Sampler
from playground.sampling.chain import Stage
from playground.sampling.draws import next_random_number

_FEW = 128


class Pool:
    """The candidates still in play at one point of the chain, in llama.cpp's order."""

    def __init__(self, ids: Ids, logits: Logits, vocabulary_size: int) -> None:
        """Some stages cut a token by setting its logit to minus infinity. Those are left out."""
        self._ids, self._logits = ids, logits
        self._alive = logits > -np.inf
        self._length = int(np.count_nonzero(self._alive))
        self.vocabulary_size = vocabulary_size

    def __len__(self) -> int:
        return self._length

    @cached_property
    def ids(self) -> Ids:
        return self._ids if self._length == len(self._ids) else self._ids[self._alive]

    @cached_property
    def logits(self) -> Logits:
        return self._logits if self._length == len(self._ids) else self._logits[self._alive]

    @cached_property
    def probabilities(self) -> NDArray[np.float32]:
        weights: NDArray[np.float32] = self.logits - self.logits.max(initial=-np.inf)
        np.exp(weights, out=weights)
        weights *= 1 / weights.sum() if len(self) else 1
        return weights

    @cached_property
    def entropy(self) -> float:
        """In bits: the leader's surprise, and how far the mean logit lies below its own."""
        p, leader = self.probabilities, self.logits.argmax()
        mean = float(p @ self.logits)
        return max(0.0, float(self.logits[leader]) - mean - math.log(p[leader])) / math.log(2)

    def find(self, tokens: Sequence[int]) -> NDArray[np.intp]:
        """Where each token is in the pool, or -1."""
        wanted = np.array(tokens, np.intp)
        if len(self) == self.vocabulary_size and np.array_equal(self.ids[wanted], wanted):
            return wanted
        if len(self) <= _FEW:
            places = dict(zip(self.ids.tolist(), range(len(self)), strict=True))
            return np.array([places.get(token, -1) for token in tokens], np.intp)
        return self._places[wanted]

    def probability(self, token: int) -> float:
        return float(self.probabilities[self.ids == token].sum())

    def leaders(self, count: int) -> list[int]:
        """The likeliest tokens, in order."""
        # So many stretches each hold one at least this high, which spares ordering the rest.
        highest = np.maximum.reduceat(self.logits, np.arange(0, len(self), _FEW))
        floor = np.sort(highest)[-count] if 0 < count <= len(highest) else -np.inf
        places = np.flatnonzero(self.logits >= floor)
        ranked = places[np.lexsort((self.ids[places], -self.logits[places]))]
        return [int(token) for token in self.ids[ranked[:count]]]

    @cached_property
    def _places(self) -> NDArray[np.intp]:
        places = np.full(self.vocabulary_size, -1, np.intp)
        places[self.ids] = np.arange(len(self))
        return places


class Effect(Enum):
    """What a stage did at one step."""

    OFF = auto()
    NEUTRAL = auto()
    ONLY_ONE_CAME_IN = auto()
    UNCHANGED = auto()
    OVERRIDDEN = auto()  # Its pick is replaced by a later stage's.
    SAME_LEADER = auto()  # A temperature that only greedy follows.
    CUT = auto()
    RESHAPED = auto()
    PICKED = auto()


@dataclass(frozen=True)
class StageTrace:
    """The candidates' way through one stage."""

    stage: Stage
    before: Pool
    after: Pool
    effect: Effect


@dataclass(frozen=True)
class Failure:
    """Why a chain could not pick, and the stage to blame."""

    stage: Stage
    error: UserError


@dataclass(frozen=True)
class Trace:
    """One step's way through a chain, from the model's logits to the pick."""

    model: Pool  # The whole vocabulary, in the order of its ids.
    stages: tuple[StageTrace, ...]  # Ends early after a failure.
    pick: int | None
    failure: Failure | None = None
    draw: Sampler | None = None  # The random draw as it stood before it picked.

    exact_ranks: float = math.inf  # Past this rank, recorded logits are rounded.
    is_approximate: bool = False  # That rounding could have changed what the chain did.

    @cached_property
    def random_number(self) -> float | None:
        return next_random_number(self.draw) if self.draw else None

    @cached_property
    def final(self) -> Pool:
        """The tokens that could have been picked, with their chances."""
        if self.pick is None:
            return Pool(self.model.ids[:0], self.model.logits[:0], len(self.model))
        last = self.stages[-1]
        if last.stage.name != "greedy":
            return last.after
        only = last.after.ids == self.pick
        return Pool(last.after.ids[only], last.after.logits[only], len(self.model))

    def mass(self, pool: Pool) -> float:
        """The share of the model's own probability that the pool's tokens hold."""
        if len(pool) == len(self.model):
            return 1.0
        # Short of everything, however little the rest rounds to.
        return min(float(self.model.probabilities[pool.ids].sum()), 1 - 1e-7)

    def rank(self, token: int) -> int:
        return self.ranks([token])[0]

    def ranks(self, tokens: Sequence[int]) -> list[int]:
        logits = self.model.logits
        own = logits[list(tokens)]
        above = logits[logits > own.min(initial=np.inf)]
        return [int(np.count_nonzero(above > each)) + 1 for each in own]

    def cut_by(self, tokens: Sequence[int]) -> list[Stage | None]:
        """For each token, the stage that removed it."""
        culprits: list[Stage | None] = [None] * len(tokens)
        for traced in reversed(self.stages):
            if len(traced.after) < len(traced.before):
                for index in np.flatnonzero(traced.after.find(tokens) < 0):
                    culprits[index] = traced.stage
        return culprits
