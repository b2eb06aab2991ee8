"""A cut-up text, and the interface of the things that cut it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

# How far past its place a token is looked for when a tokenizer drops or changes text.
_SEARCH_BYTES = 16


class Tokenizer(Protocol):
    name: str

    def encode(self, text: str, *, special: bool) -> list[int]:
        """The ids of `text`, with no BOS. `special` reads markers as their tokens."""

    def piece(self, token: int) -> bytes: ...

    def is_special(self, token: int) -> bool: ...


@dataclass(frozen=True)
class Tokens:
    ids: Sequence[int] = ()
    pieces: Sequence[bytes] = ()
    special_ids: frozenset[int] = frozenset()

    @staticmethod
    def of(tokenizer: Tokenizer, ids: Sequence[int]) -> "Tokens":
        distinct = {token: tokenizer.piece(token) for token in set(ids)}
        special = frozenset(filter(tokenizer.is_special, distinct))
        return Tokens(ids, [distinct[token] for token in ids], special)

    def __len__(self) -> int:
        return len(self.ids)

    def is_special(self, index: int) -> bool:
        return self.ids[index] in self.special_ids

    def neighbours(self, index: int) -> tuple[bytes, bytes]:
        """Enough bytes on each side of a token to complete any character that it splits."""
        before = b"".join(self.pieces[max(0, index - 3) : index])
        return before[-3:], b"".join(self.pieces[index + 1 : index + 4])[:3]

    @cached_property
    def text(self) -> str:
        """Bytes that form no character are written as \\xNN."""
        return b"".join(self.pieces).decode(errors="backslashreplace")


def shared_length(first: Sequence[object], second: Sequence[object]) -> int:
    """How many items two sequences have in common at their start."""
    low, high = 0, min(len(first), len(second))
    if first[:high] == second[:high]:
        return high
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if first[low:middle] == second[low:middle] else (low, middle)
    return low


def locate(pieces: Sequence[bytes], source: bytes) -> NDArray[np.int64]:
    """Each piece's start and end in `source`. A piece that was added has an empty span."""
    if b"".join(pieces) == source:
        ends = np.cumsum(np.fromiter(map(len, pieces), np.int64, len(pieces)))
        return np.column_stack((np.concatenate(([0], ends))[:-1], ends))
    spans = []
    source, cursor = source.lower(), 0
    for piece in map(bytes.lower, pieces):
        # SentencePiece and WordPiece put a space in front that need not be in the source.
        wanted = piece if source.startswith(piece, cursor) else piece.removeprefix(b" ")
        start = source.find(wanted, cursor, cursor + len(wanted) + _SEARCH_BYTES)
        if start < 0:
            spans.append((cursor, cursor))
        else:
            cursor = start + len(wanted)
            spans.append((start, cursor))
    return np.array(spans, np.int64).reshape(-1, 2)


def character_span(source: bytes, start: int, end: int) -> tuple[int, int]:
    """The whole characters of UTF-8 `source` that the bytes from `start` to `end` touch."""
    first = len(source[:start].decode(errors="ignore"))
    return first, len(source[:end].decode(errors="replace"))
