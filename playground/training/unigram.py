"""Unigram: begin with far too many pieces, and keep dropping those that are missed least.

Each piece has a probability, and a way of cutting a word has the product of its pieces'. With
p(a) = 0.5, p(b) = 0.3 and p(ab) = 0.2, the word `ab` is `a b` at 0.15 or `ab` at 0.2, so `ab` gets
0.2 / 0.35 of the word's count and `a` and `b` the rest. Estimating the probabilities from such
shared counts, again and again, is expectation-maximisation (EM).
"""

import math
from collections.abc import Iterator, Mapping
from random import Random
from typing import NamedTuple

import numpy as np

from playground.training.lattices import LONGEST_PIECE, Lattices, Numbers, commonest_substrings
from playground.training.merging import LEADERS, Leader

_SEEDS_FOR_EACH_PIECE = 4
_KEPT_EACH_ROUND = 0.75
_EM_PASSES = 2
# Keeps a character usable, and a word's probability above zero, when EM finds no use for it.
_LEAST_COUNT = 0.05

Model = dict[str, float]  # Each piece's probability.
Edge = tuple[int, int, str]  # A piece, from where it starts in a word to where it ends.


class Round(NamedTuple):
    """One pruning of Unigram's vocabulary."""

    leaders: list[Leader]  # Of the pieces just dropped, those missed least.
    model: Model
    tokens: int  # In the whole corpus, under its best cut.


def learn_unigram(words: Mapping[str, int], size: int) -> Iterator[Round]:
    seeds = commonest_substrings(words, size * _SEEDS_FOR_EACH_PIECE)
    lattices, model = Lattices(words, list(seeds)), _normalised(seeds)
    dropped: list[Leader] = []

    def chances() -> Numbers:
        return np.array([model.get(piece, 0) for piece in seeds])

    while True:
        for _ in range(_EM_PASSES):
            counts = zip(seeds, lattices.expected_counts(chances()).tolist(), strict=True)
            model = _normalised({piece: count for piece, count in counts if piece in model})
        tokens = lattices.tokens(chances())
        yield Round(dropped[:LEADERS], model, tokens)
        if len(model) <= size:
            return
        losses = (
            Leader((piece,), _loss(piece, model) * tokens) for piece in model if len(piece) > 1
        )
        keep = max(size, int(len(model) * _KEPT_EACH_ROUND))
        dropped = sorted(losses, key=lambda each: (each.score, each.pieces))[: len(model) - keep]
        gone = {each.pieces[0] for each in dropped}
        model = {piece: p for piece, p in model.items() if piece not in gone}


def edges(word: str, model: Model) -> list[Edge]:
    """Every place at which a piece fits the word, in the order of their starts."""
    return [
        (start, end, word[start:end])
        for start in range(len(word))
        for end in range(start + 1, min(len(word), start + LONGEST_PIECE) + 1)
        if word[start:end] in model
    ]


def best_cut(lattice: list[Edge], length: int, model: Model) -> list[str]:
    """The likeliest way through a word, by the Viterbi algorithm."""
    best, last = [1.0] + [0.0] * length, [""] * (length + 1)
    for start, end, piece in lattice:
        if (p := best[start] * model[piece]) > best[end]:
            best[end], last[end] = p, piece
    cut = []
    while length and last[length]:
        cut.append(last[length])
        length -= len(last[length])
    return cut[::-1]


def sample_cut(word: str, model: Model, dice: Random, smoothing: float) -> tuple[list[str], float]:
    """A random cut, and its probability among all cuts of the word.

    Cuts are drawn by their probability to the power `smoothing`. Below 1, rare ones gain.
    """
    lattice = edges(word, model)
    smooth = {piece: model[piece] ** smoothing for _, _, piece in lattice}
    reach, cut, at = _forward(lattice, len(word), smooth), [], len(word)
    while at:
        ways = [(piece, reach[start] * smooth[piece]) for start, end, piece in lattice if end == at]
        cut += dice.choices([piece for piece, _ in ways], [weight for _, weight in ways])
        at -= len(cut[-1])
    return cut[::-1], math.prod(model[piece] for piece in cut) / _forward(
        lattice, len(word), model
    )[-1]


def _forward(lattice: list[Edge], length: int, model: Model) -> list[float]:
    """For each place in a word, the total probability of all the ways to reach it."""
    reach = [1.0] + [0.0] * length
    for start, end, piece in lattice:
        reach[end] += reach[start] * model[piece]
    return reach


def _normalised(counts: Mapping[str, float]) -> Model:
    floored = {piece: max(count, _LEAST_COUNT) for piece, count in counts.items()}
    total = sum(floored.values())
    return {piece: count / total for piece, count in floored.items()}


def _loss(piece: str, model: Model) -> float:
    """The log-likelihood lost for each token, if the piece were spelled by its next best cut."""
    others = [edge for edge in edges(piece, model) if edge[2] != piece]
    instead = sum(math.log(model[each]) for each in best_cut(others, len(piece), model))
    return model[piece] * (math.log(model[piece]) - instead)
