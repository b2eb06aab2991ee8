"""The rows of a chart: the leading candidates before and after a chain or one of its stages."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from playground.sampling.chain import Stage
from playground.sampling.trace import Effect, Pool, StageTrace, Trace

Sides = tuple[Pool, Pool]  # What went in, and what came out.


class Share(NamedTuple):
    """A token's standing in a pool. A token that is not in it has a logit of minus infinity."""

    probability: float
    logit: float

    @staticmethod
    def of(probability: float) -> Share:
        """Of several tokens together, which have no logit."""
        return Share(probability, 0.0 if probability else -math.inf)

    @property
    def alive(self) -> bool:
        return self.logit > -math.inf


class Row(NamedTuple):
    """One token before and after."""

    token: int
    rank: int
    before: Share
    after: Share
    cut_by: Stage | None


class Rest(NamedTuple):
    """All the tokens that have no row."""

    size: int
    before: float
    after: float


def pools(trace: Trace, stage_key: int | None) -> Sides:
    """What goes into and out of a stage; by default, the whole chain."""
    for traced in trace.stages:
        if traced.stage.key == stage_key:
            return traced.before, trace.final if traced.effect is Effect.PICKED else traced.after
    return trace.model, trace.final


def describe(trace: Trace, tokens: Sequence[int], sides: Sides | None = None) -> list[Row]:
    before, after = (_shares(pool, tokens) for pool in sides or pools(trace, None))
    return [
        Row(token, rank, into, out, None if out.alive else culprit)
        for token, rank, into, out, culprit in zip(
            tokens, trace.ranks(tokens), before, after, trace.cut_by(tokens), strict=True
        )
    ]


def leading_rows(
    trace: Trace, sides: Sides, count: int, pinned: Sequence[int] = ()
) -> tuple[list[Row], Rest]:
    """The `pinned` tokens and those likeliest on either side, ordered as they went in."""
    before, after = sides
    tokens = list(dict.fromkeys([*pinned, *before.leaders(count), *after.leaders(count)]))
    rows = describe(trace, tokens, sides)
    rows.sort(
        key=lambda r: (r.token not in pinned, -max(r.before.probability, r.after.probability))
    )
    rows = sorted(rows[: max(count, len(set(pinned)))], key=lambda r: (-r.before.logit, r.rank))
    shown = [row.token for row in rows]
    others = len(before) - sum(row.before.alive for row in rows)
    return rows, Rest(others, _rest_share(before, shown), _rest_share(after, shown))


def surviving_rest(sides: Sides, rows: Sequence[Row], rest: Rest) -> Rest:
    """Those of the `rest` that came out."""
    before, after = sides
    came_out = np.zeros(before.vocabulary_size, np.bool_)
    came_out[after.ids] = True
    came_out[[row.token for row in rows]] = False
    went_in = float(before.probabilities[came_out[before.ids]].sum())
    return Rest(int(came_out.sum()), went_in, rest.after)


def edges_of_cut(traced: StageTrace) -> list[int]:
    """The least likely token that a stage kept, and the likeliest that it cut below that one."""
    before, after = traced.before, traced.after
    if not 0 < len(after) < len(before):
        return []
    last = after.logits.argmin()
    below = np.where(before.logits < after.logits[last], before.logits, -np.inf)
    following = [int(before.ids[below.argmax()])] if below.max() > -np.inf else []
    return [int(after.ids[last]), *following]


def changed_tokens(traced: StageTrace, most: int) -> tuple[int, list[int]]:
    """How many logits a stage changed, and the likeliest of those tokens."""
    before = traced.before
    after = np.full(before.vocabulary_size, -np.inf, np.float32)
    after[traced.after.ids] = traced.after.logits
    differs = after[before.ids] != before.logits
    changed = Pool(before.ids[differs], before.logits[differs], before.vocabulary_size)
    return len(changed), changed.leaders(most)


def _shares(pool: Pool, tokens: Sequence[int]) -> list[Share]:
    return [
        Share(float(pool.probabilities[place]), float(pool.logits[place]))
        if place >= 0
        else Share(0.0, -math.inf)
        for place in pool.find(tokens)
    ]


def _rest_share(pool: Pool, shown: Sequence[int]) -> float:
    places = pool.find(shown)
    others = pool.probabilities.copy()
    others[places[places >= 0]] = 0
    return float(others.sum())
