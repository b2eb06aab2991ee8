"""The corpus as pieces, with the count of each neighbouring pair kept up to date.

A merge touches only the words that hold its pair, so nothing is ever counted twice.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Pair = tuple[int, int]


class PairCounts:
    """How often each pair of neighbours occurs, kept up to date through merges."""

    def __init__(self, words: Iterable[tuple[Sequence[int], int]], most_pieces: int) -> None:
        """Each word is its pieces' ids, with how often it comes."""
        self.piece_counts = np.zeros(most_pieces)
        self._words = [(list(pieces), count) for pieces, count in words]
        self._holders: defaultdict[Pair, set[int]] = defaultdict(set)
        self._rows: dict[Pair, int] = {}
        self._lefts, self._rights = np.zeros((2, 1024), np.intp)
        self._counts = np.zeros(1024)
        changes, totals = defaultdict[Pair, int](int), [0] * most_pieces
        for index, (pieces, count) in enumerate(self._words):
            for piece in pieces:
                totals[piece] += count
            for pair in pairwise(pieces):
                changes[pair] += count
                self._holders[pair].add(index)
        self.piece_counts += totals
        self._apply(changes)

    def columns(self) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.float64]]:
        """Each pair's left piece, right piece and count."""
        used = len(self._rows)
        return self._lefts[:used], self._rights[:used], self._counts[:used]

    def merge(self, pair: Pair, merged: int) -> None:
        """Replace the pair in every word, from left to right."""
        left, right = pair
        changes, times = defaultdict[Pair, int](int), 0
        for index in self._holders.pop(pair):
            pieces, count = self._words[index]
            at = 0
            while at < len(pieces) - 1:
                if pieces[at] == left and pieces[at + 1] == right:
                    times += count
                    if at > 0:
                        changes[pieces[at - 1], left] -= count
                        changes[pieces[at - 1], merged] += count
                        self._holders[pieces[at - 1], merged].add(index)
                    if at + 2 < len(pieces):
                        changes[right, pieces[at + 2]] -= count
                        changes[merged, pieces[at + 2]] += count
                        self._holders[merged, pieces[at + 2]].add(index)
                    pieces[at : at + 2] = [merged]
                at += 1
        changes[pair] -= times
        self._apply(changes)
        for piece, change in ((left, -times), (right, -times), (merged, times)):
            self.piece_counts[piece] += change

    def _apply(self, changes: dict[Pair, int]) -> None:
        rows = [self._rows.setdefault(pair, len(self._rows)) for pair in changes]
        if len(self._rows) > len(self._counts):
            more = (0, len(self._rows))
            self._lefts, self._rights = np.pad(self._lefts, more), np.pad(self._rights, more)
            self._counts = np.pad(self._counts, more)
        if rows:
            self._lefts[rows], self._rights[rows] = zip(*changes, strict=True)
            self._counts[rows] += list(changes.values())
