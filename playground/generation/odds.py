"""Questions about texts that no run has written, and the little that is kept of each answer."""

import hashlib
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec
import numpy as np

from playground.generation.recording import Odds, chain_as_run, place_key
from playground.models.branching import SPARE_TOKENS
from playground.models.hosted import MAX_ROWS
from playground.models.model import TokenIds
from playground.sampling.chain import Chain
from playground.sampling.trace import Pool
from playground.tokenizing.tokens import shared_length


class Question(NamedTuple):
    """What comes after `ids`: how likely `token` is, or else which tokens lead."""

    ids: TokenIds
    token: int | None = None
    leaders: int = 8
    chain: Chain = ()  # With none, the chances are the model's own.

    @property
    def key(self) -> str:
        rest = msgspec.json.encode((self.token, self.leaders, chain_as_run(self.chain)))
        return hashlib.sha256(place_key(self.ids).encode() + rest).hexdigest()[:32]


class ImaginedStep(NamedTuple):
    """For the samplers that remember. With its path, no two are equal."""

    token: int
    chain: Chain
    seed: int
    path: TokenIds


def odds_in(pool: Pool, question: Question) -> Odds:
    if not len(pool):
        return ()
    logits, tokens = (
        pool.logits,
        pool.leaders(question.leaders) if question.token is None else [question.token],
    )
    top = float(logits.max())
    whole = top + math.log(np.exp(logits - top).sum(dtype=np.float64))
    chances = (min(max(float(logits[at]) - whole, -1e9), 0) for at in pool.find(tokens))
    return tuple(zip(tokens, chances, strict=True))


def in_requests(questions: Sequence[Question]) -> Iterator[list[Question]]:
    """As many at a time as the model takes, and as keep each wait short."""
    request, tokens = list[Question](), 0
    for each in questions:
        new = len(each.ids) - shared_length(each.ids, request[-1].ids) if request else 0
        if len(request) == MAX_ROWS or tokens + new > SPARE_TOKENS // 2:
            yield request
            request, tokens, new = [], 0, 0
        request.append(each)
        tokens += new
    if request:
        yield request
