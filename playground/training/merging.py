"""BPE and WordPiece: begin with single characters, and keep joining the best pair.

The two differ in what "best" means. Take the corpus `low low lot ox`:

    pair   count   count / (count of left × count of right)
    l o    3       3 / (3 × 4) = 0.25
    o w    2       2 / (4 × 2) = 0.25

BPE joins the most frequent pair, `l o`. WordPiece joins the pair whose parts are most tied to each
other, by the last column; it also tells a piece inside a word from one that begins it, with `##`.

Of pairs with equal scores, the one that covers the most characters wins; then the one whose left
piece has the lowest id; then the right.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from playground.training.pairs import PairCounts

LEADERS = 8
INSIDE = "##"
Scores = NDArray[np.float64] | NDArray[np.int32]


class Leader(NamedTuple):
    """A candidate for the next step, with its score."""

    pieces: tuple[str, ...]
    score: float


class Merge(NamedTuple):
    """One step of BPE or WordPiece."""

    leaders: list[Leader]  # The first was joined.
    piece: str
    tokens: int  # In the whole corpus, afterwards.


def by_count(corpus: PairCounts) -> Scores:
    return corpus.columns()[2]


def by_likelihood(corpus: PairCounts) -> Scores:
    lefts, rights, counts = corpus.columns()
    singles = np.maximum(corpus.piece_counts, 1)
    scores: Scores = counts / (singles.take(lefts) * singles.take(rights))
    return scores


def spell_out(word: str, inside: str) -> list[str]:
    return [word[0], *(inside + character for character in word[1:])]


def learn_merges(
    words: Mapping[str, int],
    start: list[str],
    size: int,
    score: Callable[[PairCounts], Scores],
    inside: str = "",
) -> Iterator[Merge]:
    """Grow the vocabulary `start` until it has `size` pieces or every word is whole."""
    pieces = list(start)
    ids = {piece: token for token, piece in enumerate(pieces)}
    spelled = (([ids[each] for each in spell_out(word, inside)], n) for word, n in words.items())
    corpus, lengths = PairCounts(spelled, size), np.ones(size, np.intp)
    while len(pieces) < size and (best := _best_pairs(corpus, score(corpus), lengths)):
        row, left, right, _ = best[0]
        joined = pieces[left] + pieces[right].removeprefix(inside)
        if joined not in ids:
            ids[joined] = len(pieces)
            pieces.append(joined)
        lengths[ids[joined]] = lengths[left] + lengths[right]
        corpus.merge(row, ids[joined])
        leaders = [Leader((pieces[a], pieces[b]), float(value)) for _, a, b, value in best]
        yield Merge(leaders, joined, int(corpus.piece_counts.sum()))


def _best_pairs(
    corpus: PairCounts, scores: Scores, lengths: NDArray[np.intp]
) -> list[tuple[int, int, int, float]]:
    """Each one's row, left piece, right piece and score."""
    lefts, rights, _ = corpus.columns()
    # Only the few that can lead are sorted.
    rows = np.flatnonzero(scores > np.array(scores.max(initial=0) * 0.8, scores.dtype))
    if len(rows) < LEADERS:
        rows = np.flatnonzero(scores)
    if len(rows) > LEADERS:
        rows = rows[scores[rows] >= np.sort(scores[rows])[-LEADERS]]
    covered = lengths[lefts[rows]] + lengths[rights[rows]]
    rows = rows[np.lexsort((rights[rows], lefts[rows], -covered, -scores[rows]))[:LEADERS]]
    return list(
        zip(
            *(each.tolist() for each in (rows, lefts[rows], rights[rows], scores[rows])),
            strict=True,
        )
    )
