"""One text under one tokenizer: its tokens, and all that was added, changed or lost on the way."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntFlag
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from playground.tokenizing.long_texts import cut_any_length
from playground.tokenizing.tokenizer import Preparation, Tokenizer
from playground.tokenizing.tokens import Spans, Tokens


class Mark(IntFlag):
    """How a token differs from the text that it stands for."""

    ADDED = 1
    UNKNOWN = 2
    CHANGED = 4
    AFTER_DROPPED = 8  # Some of the text just before it is in no token.


class About(NamedTuple):
    """A tokenizer's name, kind and number of ids."""

    name: str
    kind: str
    size: int
    is_doubtful: bool


@dataclass(frozen=True, eq=False)
class Cutting:
    """One text's tokens, each with its span and its marks."""

    about: About
    tokens: Tokens
    spans: Spans
    marks: NDArray[np.uint8]
    stored: dict[int, str]  # The vocabulary's own spellings, where they differ.
    characters: int
    size: int  # In bytes.
    words: int
    dropped: int  # Bytes.

    def count(self, mark: Mark) -> int:
        return int(np.count_nonzero(self.marks & mark))


class Pipeline(NamedTuple):
    """A text at each stage before and after it is cut."""

    text: str
    preparation: Preparation
    cutting: Cutting


def cut_text(tokenizer: Tokenizer, text: str, special: bool, wrapped: bool = True) -> Cutting:
    source = text.encode()
    inner, spans = cut_any_length(tokenizer, text, special)
    before, after = tokenizer.wrapping() if wrapped and text else ([], [])
    outer = Tokens.of(tokenizer, before + after)
    ids = array("i", before) + array("i", inner.ids) + array("i", after)
    tokens = Tokens(ids, {**inner.table, **outer.table}, inner.special_ids | outer.special_ids)
    marks, dropped = _marks(tokenizer, inner, spans, source)
    edges = (
        np.full((len(before), 2), 0, np.int32),
        np.full((len(after), 2), len(source), np.int32),
    )
    stored = {token: tokenizer.stored_as(token) for token in tokens.table}
    return Cutting(
        About(tokenizer.name, tokenizer.kind, tokenizer.size, bool(tokenizer.doubt)),
        tokens,
        np.concatenate((edges[0], spans, edges[1])),
        np.pad(marks, (len(before), len(after)), constant_values=Mark.ADDED),
        {
            token: each
            for token, each in stored.items()
            if each and each.encode() != tokens.table[token]
        },
        len(text),
        len(source),
        len(text.split()),
        dropped,
    )


def _marks(
    tokenizer: Tokenizer, tokens: Tokens, spans: Spans, source: bytes
) -> tuple[NDArray[np.uint8], int]:
    marks = np.zeros(len(tokens), np.uint8)
    if tokens.data == source:
        return marks, 0
    reached = np.maximum.accumulate(np.concatenate(([0], spans[:, 1])))
    gaps = np.maximum(np.concatenate((spans[:, 0], [len(source)])) - reached, 0)
    starts, ends = spans[:, 0].data, spans[:, 1].data
    for index, (token, start, end) in enumerate(zip(tokens.ids, starts, ends, strict=True)):
        piece, typed = tokens.table[token], source[start:end]
        if typed == piece:
            continue
        if token == tokenizer.unknown:
            marks[index] = Mark.UNKNOWN
        elif index and gaps[index] > 1 and tokens.is_special(index - 1):
            # A marker that swallows white space takes all of it, so this space is the tokenizer's.
            marks[index] = Mark.CHANGED
        elif piece.startswith(b" ") and source[start - gaps[index] : end].endswith(piece):
            # The token's own space, which the library's offsets leave out.
            gaps[index] -= 1
        elif not typed:
            marks[index] = Mark.ADDED
        elif typed != piece.removeprefix(tokenizer.continuation):
            marks[index] = Mark.CHANGED
    marks[gaps[:-1] > 0] |= np.uint8(Mark.AFTER_DROPPED)
    return marks, int(gaps.sum())


def pipeline(tokenizer: Tokenizer, text: str, special: bool) -> Pipeline:
    return Pipeline(text, tokenizer.prepare(text), cut_text(tokenizer, text, special))


def variants(tokenizer: Tokenizer, word: str) -> list[tuple[str, Tokens]]:
    lower = word.lower()
    forms = dict.fromkeys((lower, f" {lower}", lower.capitalize(), lower.upper(), word))
    return [(form, Tokens.of(tokenizer, tokenizer.encode(form, special=False))) for form in forms]


def disputed(cuttings: Sequence[Cutting]) -> list[NDArray[np.bool_]]:
    """For each cutting, the tokens that some other tokenizer cuts differently.

    Only ends are compared, since some tokenizers take the space before a word and some drop it.
    """
    votes = np.zeros(max((each.size for each in cuttings), default=0) + 1, np.uint8)
    for each in cuttings:
        votes[each.spans[:, 1]] += 1
    contested = np.cumsum((votes > 0) & (votes < len(cuttings)), dtype=np.int32)
    results = []
    for each in cuttings:
        ends = each.spans[:, 1]
        previous = np.concatenate(([0], ends))[:-1]
        results.append(contested[ends] > np.where(previous > 0, contested[previous - 1], 0))
    return results


def occurrences(letters: str, text: str, tokens: Tokens) -> tuple[int, int]:
    """How often the letters come in the text, in either case, and how many tokens hold them."""
    wanted = letters.lower()
    holders = [
        t for t, piece in tokens.table.items() if wanted in piece.decode(errors="ignore").lower()
    ]
    ordinary = list(set(holders) - tokens.special_ids)
    return text.lower().count(wanted), int(np.isin(np.asarray(tokens.ids), ordinary).sum())
