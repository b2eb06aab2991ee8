"""A whole vocabulary in a few arrays, so that a search of it is instant."""

from collections.abc import Sequence
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from playground.tokenizing.tokenizer import Tokenizer


class TokenKind(IntEnum):
    """What a token is made of."""

    LETTERS = auto()
    DIGITS = auto()
    WHITE_SPACE = auto()
    SIGNS = auto()
    PART_OF_A_CHARACTER = auto()
    SPECIAL = auto()


class _Strings:
    def __init__(self, items: Sequence[bytes]) -> None:
        self.data = b"".join(items)
        self.bounds = np.cumsum([0, *map(len, items)], dtype=np.int32)

    def __getitem__(self, index: int) -> bytes:
        return self.data[self.bounds[index] : self.bounds[index + 1]]

    def holding(self, wanted: bytes) -> NDArray[np.bool_]:
        data = np.frombuffer(self.data, np.uint8)
        starts = np.flatnonzero(data[: max(0, len(data) - len(wanted) + 1)] == wanted[0])
        for offset, value in enumerate(wanted[1:], 1):
            starts = starts[data[starts + offset] == value]
        items = np.searchsorted(self.bounds, starts, side="right") - 1
        found = np.zeros(len(self.bounds) - 1, np.bool_)
        found[items[starts + len(wanted) <= self.bounds[items + 1]]] = True
        return found


class Listing:
    """A whole vocabulary in arrays, for quick searches."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        ids = list(filter(tokenizer.has, range(tokenizer.size)))
        pieces = list(map(tokenizer.piece, ids))
        texts = [piece.decode(errors="surrogateescape") for piece in pieces]
        kinds = map(_kind, texts, map(tokenizer.is_special, ids), strict=True)
        self.ids = np.array(ids, np.int32)
        self.pieces = _Strings(pieces)
        self.stored = _Strings([tokenizer.stored_as(token).encode() for token in ids])
        self.kinds = np.fromiter(kinds, np.uint8, len(ids))
        self.lengths = np.diff(self.pieces.bounds)
        self._folded = _Strings([text.lower().encode(errors="surrogateescape") for text in texts])
        self._longest_first = np.argsort(-self.lengths, kind="stable")

    def search(self, text: str, kind: TokenKind | None, order: int) -> NDArray[np.intp]:
        """Places in the listing. `order` is 0 by id, 1 from the longest and -1 from the shortest.

        A number also finds the token with that id, which comes first.
        """
        found = (
            self._folded.holding(text.lower().encode())
            if text
            else np.ones(len(self.ids), np.bool_)
        )
        wanted = self.kinds == kind if kind else True
        places = self._longest_first[::order] if order else np.arange(len(self.ids))
        is_id = text.isascii() and text.strip().isdigit() and len(text) < 10
        by_id = self.ids == (int(text) if is_id else -1)
        return np.concatenate(
            (np.flatnonzero(by_id & wanted), places[(found & wanted & ~by_id)[places]])
        )


def _kind(text: str, is_special: bool) -> TokenKind:
    if is_special:
        return TokenKind.SPECIAL
    if not text.isascii() and any("\udc80" <= character <= "\udcff" for character in text):
        return TokenKind.PART_OF_A_CHARACTER
    if text.isspace():
        return TokenKind.WHITE_SPACE
    if any(map(str.isalpha, text)):
        return TokenKind.LETTERS
    return TokenKind.DIGITS if any(map(str.isdigit, text)) else TokenKind.SIGNS


class SearchResult(NamedTuple):
    """The beginning of what a search finds."""

    first: list[tuple[int, bytes, TokenKind]]
    matches: int
    total: int


_last_listing = lru_cache(maxsize=1)(Listing)


def first_matches(
    tokenizer: Tokenizer, text: str, kind: TokenKind | None, order: int
) -> SearchResult:
    listing = _last_listing(tokenizer)
    places = listing.search(text, kind, order)
    first = [
        (int(listing.ids[at]), listing.pieces[at], TokenKind(listing.kinds[at]))
        for at in places[:24]
    ]
    return SearchResult(first, len(places), len(listing.ids))
