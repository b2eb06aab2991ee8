"""The corpus as pieces, with the count of each neighbouring pair kept up to date.

A merge touches only the places that hold its pair, so nothing is ever counted twice. All is kept in
arrays, since a text without spaces has millions of different pairs.
"""

from array import array
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

type Indexes = NDArray[np.int32]

_NONE = -1


class PairCounts:
    """How often each pair of neighbours occurs. Each pair has a row in `columns`."""

    def __init__(self, words: Iterable[tuple[Sequence[int], int]], most_pieces: int) -> None:
        """Each word is its pieces' ids, with how often it comes."""
        pieces, weights = array("i", [_NONE]), array("i", [0])
        for word, count in words:
            pieces.extend((*word, _NONE))
            weights.extend([count] * len(word) + [0])
        # For each place: its piece, its word's count, its neighbours, and the pair that it begins.
        self._pieces, self._weights = np.asarray(pieces), np.asarray(weights)
        self._before = np.arange(-1, len(pieces) - 1, dtype=np.int32)
        self._after = self._before + 2
        self._rows = np.full(len(pieces), _NONE, np.int32)
        self.piece_counts = np.bincount(self._pieces + 1, self._weights, most_pieces + 1)[1:]
        self._lefts, self._rights, self._counts = array("i"), array("i"), array("i")
        # The places at which each row's pair was made, row after row, and where each row's begin.
        self._places, self._starts = array("i"), array("i")
        self._add_pairs_at(np.flatnonzero(self._pieces != _NONE).astype(np.int32))

    def columns(self) -> tuple[Indexes, Indexes, Indexes]:
        """Each pair's left piece, right piece and count. Let go of them before a merge."""
        return np.asarray(self._lefts), np.asarray(self._rights), np.asarray(self._counts)

    def merge(self, row: int, merged: int) -> None:
        """Replace that row's pair in every word, from left to right."""
        left, right = self._lefts[row], self._rights[row]
        end = self._starts[row + 1] if row + 1 < len(self._starts) else None
        firsts = np.asarray(self._places[self._starts[row] : end])
        firsts = firsts[self._rows[firsts] == row]
        if left == right:
            firsts = self._without_overlaps(firsts)
        seconds = self._after[firsts]
        self._rows[firsts] = _NONE
        earlier = self._before[firsts]
        self._forget_pairs_at(seconds)
        self._forget_pairs_at(earlier)
        self._counts[row] = 0
        self._pieces[firsts] = merged
        self._after[firsts] = self._after[seconds]
        self._before[self._after[firsts]] = firsts
        # The pair of two new pieces is already among `firsts`.
        earlier = self._before[firsts]
        is_other = (self._pieces[earlier] != merged) & (self._pieces[earlier] != _NONE)
        self._add_pairs_at(np.concatenate((firsts, earlier[is_other])))
        times = self._weights[firsts].sum()
        for piece, change in ((left, -times), (right, -times), (merged, times)):
            self.piece_counts[piece] += change

    def _without_overlaps(self, firsts: Indexes) -> Indexes:
        """In `a a a a`, the first and third pair are joined."""
        firsts, order = np.sort(firsts), np.arange(len(firsts), dtype=np.int32)
        begins_run = np.concatenate(([True], self._after[firsts[:-1]] != firsts[1:]))
        return firsts.compress((order - np.maximum.accumulate(order * begins_run)) % 2 == 0)

    def _forget_pairs_at(self, places: Indexes) -> None:
        places = places[self._rows[places] != _NONE]
        np.subtract.at(np.asarray(self._counts), self._rows[places], self._weights[places])
        self._rows[places] = _NONE

    def _add_pairs_at(self, places: Indexes) -> None:
        """They have no rows yet, since each holds a piece that has only just been made."""
        places = places[self._pieces[self._after[places]] != _NONE]
        if not len(places):
            return
        keys = self._pieces[places].astype(np.int64) << 32 | self._pieces[self._after[places]]
        places = places[np.argsort(keys)]
        keys.sort()
        is_first = np.concatenate(([True], keys[1:] != keys[:-1]))
        starts = np.flatnonzero(is_first)
        self._rows[places] = np.cumsum(is_first, dtype=np.int32) + (len(self._counts) - 1)
        for column, values in (
            (self._lefts, keys[starts] >> 32),
            (self._rights, keys[starts] & 0xFFFFFFFF),
            (self._counts, np.add.reduceat(self._weights[places], starts)),
            (self._starts, starts + len(self._places)),
            (self._places, places),
        ):
            column.frombytes(values.astype(np.int32).tobytes())
