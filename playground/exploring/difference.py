"""How two distributions over one vocabulary differ, and where two prompts do."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from playground.sampling.trace import Pool

_MOVES = 24
_COMPARED_WORDS = 400  # From the end.


class Move(NamedTuple):
    """One token's chance on each side."""

    token: int
    first: float
    second: float


class Difference(NamedTuple):
    """The tokens that moved most, by the size of the change."""

    moves: Sequence[Move]
    moved: float  # The total variation distance: how much of the probability is elsewhere.


def difference(first: Pool, second: Pool) -> Difference:
    a, b = np.zeros((2, first.vocabulary_size))
    a[first.ids], b[second.ids] = first.probabilities, second.probabilities
    change = np.abs(a - b)
    most = np.argpartition(-change, min(_MOVES, len(change) - 1))[:_MOVES]
    tokens = sorted((int(each) for each in most if change[each]), key=lambda each: -change[each])
    moves = [Move(each, float(a[each]), float(b[each])) for each in tokens]
    return Difference(moves, min(float(change.sum() / 2), 1))


def marked_words(first: str, second: str) -> list[list[tuple[str, bool]]]:
    """The end of each text in stretches, each with whether the other lacks it."""
    words = [
        re.findall(r"\s+|\w+|[^\w\s]", text[-20_000:])[-_COMPARED_WORDS:]
        for text in (first, second)
    ]
    marked: list[list[tuple[str, bool]]] = [[], []]
    for kind, *ends in SequenceMatcher(None, words[0], words[1], autojunk=False).get_opcodes():
        for side in (0, 1):
            if text := "".join(words[side][ends[2 * side] : ends[2 * side + 1]]):
                marked[side].append((text, kind != "equal"))
    return marked


def differing_spans(first: str, second: str) -> list[list[tuple[int, int]]]:
    """Where in each text its marked stretches are."""
    sides = []
    for text, stretches in zip((first, second), marked_words(first, second), strict=True):
        start = len(text) - sum(len(each) for each, _ in stretches)
        spans = pairwise(accumulate((len(each) for each, _ in stretches), initial=start))
        sides.append([span for span, (_, is_own) in zip(spans, stretches, strict=True) if is_own])
    return sides
