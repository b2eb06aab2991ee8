"""A sequence of tokens, and where they lie in the text that they were cut from."""

import re
import unicodedata
from array import array
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Spans = NDArray[np.int32]  # Each token's first byte in the source, and the one after its last.

# How far past its place a token is looked for when a tokenizer drops or changes text.
_SEARCH_BYTES = 16
_SPACE = re.compile(rb"\s+")
_SLICE = 1 << 14


class Speller(Protocol):
    """Whatever knows the bytes of each id."""

    def piece(self, token: int) -> bytes: ...

    def is_special(self, token: int) -> bool: ...


class _OnDemand(dict[int, bytes]):
    def __init__(self, speller: Speller) -> None:
        super().__init__()
        self._speller = speller

    def __missing__(self, token: int) -> bytes:
        return self._speller.piece(token)


@dataclass(frozen=True)
class Tokens:
    """Ids with their bytes, which need no tokenizer to be shown."""

    ids: Sequence[int] = ()
    table: Mapping[int, bytes] = field(default_factory=dict)  # The bytes of each id.
    special_ids: frozenset[int] = frozenset()

    @staticmethod
    def of(speller: Speller, ids: Iterable[int]) -> Tokens:
        packed = array("i", ids)
        table = {token: speller.piece(token) for token in set(packed)}
        return Tokens(packed, table, frozenset(filter(speller.is_special, table)))

    @staticmethod
    def of_all(speller: Speller, size: int, special: Iterable[int]) -> Tokens:
        """A whole vocabulary, of which only the pieces that are looked at get spelled."""
        return Tokens(range(size), _OnDemand(speller), frozenset(special))

    @staticmethod
    def of_texts(texts: Sequence[bytes]) -> Tokens:
        """For stretches of text that have no ids."""
        return Tokens(range(len(texts)), dict(enumerate(texts)))

    def __len__(self) -> int:
        return len(self.ids)

    def piece(self, index: int) -> bytes:
        return self.table[self.ids[index]]

    def pieces(self, start: int = 0, end: int | None = None) -> list[bytes]:
        return list(map(self.table.__getitem__, self.ids[start:end]))

    def is_special(self, index: int) -> bool:
        return self.ids[index] in self.special_ids

    def neighbours(self, index: int) -> tuple[bytes, bytes]:
        """Enough bytes on each side of a token to complete any character that it splits."""
        before = b"".join(self.pieces(max(0, index - 3), index))
        return before[-3:], b"".join(self.pieces(index + 1, index + 4))[:3]

    @cached_property
    def data(self) -> bytes:
        # In slices, since `join` takes 80 bytes of working memory for each item.
        starts = range(0, len(self), _SLICE)
        return b"".join([b"".join(self.pieces(start, start + _SLICE)) for start in starts])

    @property
    def text(self) -> str:
        """Bytes that form no character are written as \\xNN."""
        return self.data.decode(errors="backslashreplace")


def shared_length(first: Sequence[object], second: Sequence[object]) -> int:
    """How many items two sequences have in common at their start."""
    low, high = 0, min(len(first), len(second))
    if first[:high] == second[:high]:
        return high
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if first[low:middle] == second[low:middle] else (low, middle)
    return low


def exact_spans(tokens: Tokens, source: bytes) -> Spans | None:
    """Where the pieces join to the source, or to the source after one added space."""
    whole = tokens.data
    if whole != source and whole != b" " + source:
        return None
    lengths = np.zeros(max(tokens.table, default=0) + 1, np.int32)
    lengths[list(tokens.table)] = list(map(len, tokens.table.values()))
    ends = np.cumsum(lengths[np.asarray(tokens.ids, np.int32)], dtype=np.int32)
    spans = np.column_stack((np.concatenate((ends[:1] * 0, ends[:-1])), ends))
    return np.maximum(spans - (len(whole) - len(source)), 0)


def locate(tokens: Tokens, source: bytes) -> Spans:
    """A piece that is not in the source has an empty span."""
    if (exact := exact_spans(tokens, source)) is not None:
        return exact
    spans = array("i")
    source, cursor = source.lower(), 0
    for piece in map(bytes.lower, tokens.pieces()):
        # SentencePiece and WordPiece put a space in front that need not be in the source.
        wanted = piece if source.startswith(piece, cursor) else piece.removeprefix(b" ")
        start = source.find(wanted, cursor, cursor + len(wanted) + _SEARCH_BYTES)
        # Some markers swallow all the white space beside them.
        if start < 0 and (space := _SPACE.match(source, cursor)):
            start = source.find(wanted, space.end(), space.end() + len(wanted) + _SEARCH_BYTES)
        if start < 0:
            spans.extend((cursor, cursor))
        else:
            cursor = start + len(wanted)
            spans.extend((start, cursor))
    return np.array(spans, np.int32).reshape(-1, 2)


def byte_spans(offsets: Sequence[tuple[int, int]], source: bytes) -> Spans:
    """From offsets that count characters."""
    is_first_byte = np.frombuffer(source + b"\0", np.uint8) & 0xC0 != 0x80
    starts = np.flatnonzero(is_first_byte).astype(np.int32)
    return starts[np.array(offsets, np.int32).reshape(-1, 2)]


def spans_before_composing(spans: Spans, text: str) -> Spans:
    """From spans in the NFC of `text`. A part of a changed character spans all of it."""
    # NFC joins nothing to an ASCII character that follows.
    parts = re.findall(r"(?s).[^\0-\x7f]*", text)
    composed = [unicodedata.normalize("NFC", part) for part in parts]
    is_same = np.array([*map(str.__eq__, parts, composed, strict=True), True])
    old, new = (np.cumsum([0, *(len(p.encode()) for p in each)]) for each in (parts, composed))
    at = np.searchsorted(new, spans, side="right") - 1
    inside = spans - new[at]
    whole = old[at + (inside > 0) * [0, 1]]
    return np.asarray(np.where(is_same[at], old[at] + inside, whole), np.int32)


def character_span(source: bytes, start: int, end: int) -> tuple[int, int]:
    """The whole characters of UTF-8 `source` that the bytes from `start` to `end` touch."""
    first = len(source[:start].decode(errors="ignore"))
    return first, len(source[:end].decode(errors="replace"))
