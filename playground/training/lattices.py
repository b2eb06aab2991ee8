"""Every way to cut every word of a corpus, as arrays: what Unigram needs, at any size.

The pieces that fit at a place are the longest one and those of its beginnings that are pieces. So
one number is kept for each character, and words of one length are worked on together.
"""

import heapq
from collections.abc import Iterator, Mapping, Sequence
from itertools import batched, groupby

import numpy as np
from numpy.typing import NDArray

LONGEST_PIECE = 16
_CODE_POINTS = 0x110000
_BLOCK = 1 << 16  # Characters that are worked on at once.

type Numbers = NDArray[np.float64]
type Indexes = NDArray[np.int32]


def commonest_substrings(words: Mapping[str, int], most: int) -> dict[str, int]:
    """With their counts: every character, and the `most` longer ones that cover the most text."""
    text, codes = _joined(list(words))
    weights = np.repeat(np.fromiter(words.values(), np.int32), [len(word) + 1 for word in words])
    places = np.arange(len(codes), dtype=np.int32)
    groups = np.zeros(len(codes), np.int32)  # Of equal substrings, in alphabetical order.
    best: list[tuple[int, str]] = []
    for length in range(1, LONGEST_PIECE + 1):
        goes_on = codes[places + length - 1] >= 0
        places = places[goes_on]
        groups = _ranks(_keys(groups[goes_on], codes[places + length - 1]))
        counts = np.bincount(groups, weights[places]).astype(np.int32)
        where = np.empty(len(counts), np.int32)
        where[groups] = places
        if length == 1:
            characters = dict(zip(map(text.__getitem__, where), counts.tolist(), strict=True))
            continue
        leading = np.flatnonzero(counts * np.int64(length) >= _least(best, most))
        leading = leading[np.argsort(counts[leading], kind="stable")[::-1][:most]]
        found = zip(counts[leading].tolist(), where[leading].tolist(), strict=True)
        best = heapq.nlargest(
            most, [*best, *((n * length, text[at : at + length]) for n, at in found)]
        )
        # No substring comes more often than its beginning does.
        may_lead = (counts * np.int64(LONGEST_PIECE) >= _least(best, most))[groups]
        places, groups = places[may_lead], groups[may_lead]
    return characters | {piece: cover // len(piece) for cover, piece in best}


class Lattices:
    """Chances and counts are in the order of `pieces`. A dropped piece has a chance of 0."""

    def __init__(self, words: Mapping[str, int], pieces: Sequence[str]) -> None:
        self._none = len(pieces)
        ordered = sorted(words, key=len)
        longest, self._beginnings = _matches(_joined(ordered)[1], pieces)
        self._blocks: list[tuple[Indexes, Numbers]] = []
        for length, same in groupby(ordered, len):
            for block in batched(same, _BLOCK // length + 1, strict=False):
                rows, longest = np.split(longest, [len(block) * (length + 1)])
                counts = np.array([words[word] for word in block], np.float64)
                self._blocks.append((rows.reshape(len(block), -1).T[:-1], counts))

    def expected_counts(self, chances: Numbers) -> Numbers:
        """Share each word's count among its cuts, by their probabilities."""
        shares = np.zeros(self._none + 1)
        for ids, edges, counts in self._edges(chances):
            length, widest = edges.shape[:2]
            # The total probability of all the ways to each place, and of those from it to the end.
            reach, rest = np.zeros((2, length + 1 + widest, len(counts)))
            reach[0] = 1
            for at in range(length):
                reach[at + 1 : at + 1 + widest] += reach[at] * edges[at]
            np.divide(counts, reach[length], out=rest[length], where=reach[length] > 1e-290)
            for at in reversed(range(length)):
                edges[at] *= rest[at + 1 : at + 1 + widest]
                rest[at] = edges[at].sum(axis=0)
            edges *= reach[:length, None]
            shares += np.bincount(ids.ravel(), edges.ravel(), len(shares))
        return shares[:-1]

    def tokens(self, chances: Numbers) -> int:
        """In the whole corpus, with each word cut in its likeliest way."""
        total = 0.0
        for _, edges, counts in self._edges(chances):
            length, widest = edges.shape[:2]
            best, used = np.zeros((2, length + 1 + widest, len(counts)))
            best[0] = 1
            for at in range(length):
                ahead, offered = slice(at + 1, at + 1 + widest), best[at] * edges[at]
                np.copyto(used[ahead], used[at] + 1, where=offered > best[ahead])
                np.maximum(best[ahead], offered, out=best[ahead])
            total += used[length] @ counts
        return round(total)

    def _edges(self, chances: Numbers) -> Iterator[tuple[Indexes, Numbers, Numbers]]:
        """Each block's pieces and their chances, by place, length and word; and its counts."""
        padded = np.append(chances, 0)
        for longest, counts in self._blocks:
            ids = self._beginnings[: len(longest), longest].swapaxes(0, 1).copy()
            yield ids, padded[ids], counts


def _joined(texts: Sequence[str]) -> tuple[str, Indexes]:
    """The texts in a row, and their code points, with -1 after each text."""
    text = "\n".join([*texts, ""])
    codes = np.frombuffer(text.encode("utf-32-le"), "<i4").copy()
    codes[np.cumsum([len(each) + 1 for each in texts]) - 1] = -1
    return text, codes


def _keys(groups: Indexes, codes: Indexes) -> NDArray[np.int64]:
    return groups * np.int64(_CODE_POINTS + 1) + codes + 1


def _ranks(keys: NDArray[np.int64]) -> Indexes:
    """As `np.unique`'s inverse, in half its memory."""
    order = np.argsort(keys)
    keys = keys[order]
    ranks = np.zeros(len(keys), np.int32)
    ranks[order[1:]] = np.cumsum(keys[1:] != keys[:-1], dtype=np.int32)
    return ranks


def _least(best: Sequence[tuple[int, str]], most: int) -> int:
    return best[-1][0] if len(best) == most else 0


def _matches(codes: Indexes, pieces: Sequence[str]) -> tuple[Indexes, Indexes]:
    """The longest piece at each place, and the piece that each piece's first 1, 2… characters are.

    Corpus and pieces walk down one trie together. `len(pieces)` stands for no piece.
    """
    none, lengths = len(pieces), np.array([len(piece) for piece in pieces])
    spelled, starts = _joined(pieces)[1], np.cumsum(lengths + 1) - lengths - 1
    longest = np.full(len(codes), none, np.int32)
    beginnings = np.full((lengths.max(), none + 1), none, np.int32)
    places, nodes = np.arange(len(codes), dtype=np.int32), np.zeros(len(codes), np.int32)
    walking, own_nodes = np.arange(none), np.zeros(none, np.int32)
    for depth in range(lengths.max()):
        goes_on = lengths[walking] > depth
        walking = walking[goes_on]
        own_keys = _keys(own_nodes[goes_on], spelled[starts[walking] + depth])
        branches, own_nodes = np.unique(own_keys), _ranks(own_keys)
        piece_at, ends = np.full(len(branches), none, np.int32), lengths[walking] == depth + 1
        piece_at[own_nodes[ends]] = walking[ends]
        beginnings[depth, walking] = piece_at[own_nodes]
        keys = _keys(nodes, codes[places + depth])
        nodes = np.searchsorted(branches[:-1], keys).astype(np.int32)
        fits = branches[nodes] == keys
        places, nodes = places[fits], nodes[fits]
        is_piece = piece_at[nodes] != none
        longest[places[is_piece]] = piece_at[nodes[is_piece]]
    return longest, beginnings
