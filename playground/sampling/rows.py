"""The rows of a chart: the leading candidates before and after a chain or one of its stages."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from playground.sampling.chain import Stage
from playground.sampling.trace import Effect, Pool, Trace


class Share(NamedTuple):
    """A token's standing in a pool. A token that is not in it has a logit of minus infinity."""

    probability: float
    logit: float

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


def pools(trace: Trace, stage_key: int | None) -> tuple[Pool, Pool]:
    """What goes into and out of a stage; by default, the whole chain."""
    for traced in trace.stages:
        if traced.stage.key == stage_key:
            return traced.before, trace.final if traced.effect is Effect.PICKED else traced.after
    return trace.model, trace.final


def describe(trace: Trace, tokens: Sequence[int], stage_key: int | None = None) -> list[Row]:
    before, after = (_shares(pool, tokens) for pool in pools(trace, stage_key))
    return [
        Row(token, rank, into, out, None if out.alive else culprit)
        for token, rank, into, out, culprit in zip(
            tokens, trace.ranks(tokens), before, after, trace.cut_by(tokens), strict=True
        )
    ]


def leading_rows(
    trace: Trace, count: int, pinned: Sequence[int] = (), stage_key: int | None = None
) -> tuple[list[Row], Rest]:
    """The `pinned` tokens and those likeliest on either side, ordered as they went in."""
    before, after = pools(trace, stage_key)
    tokens = list(dict.fromkeys([*pinned, *before.leaders(count), *after.leaders(count)]))
    rows = describe(trace, tokens, stage_key)
    rows.sort(
        key=lambda r: (r.token not in pinned, -max(r.before.probability, r.after.probability))
    )
    rows = sorted(rows[: max(count, len(set(pinned)))], key=lambda r: (-r.before.logit, r.rank))
    shown = [row.token for row in rows]
    others = len(before) - sum(row.before.alive for row in rows)
    return rows, Rest(others, _rest_share(before, shown), _rest_share(after, shown))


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
