"""Cutting a word with a finished BPE vocabulary, one merge at a time.

Of all neighbouring pairs, the one that was learned first, with the lowest rank, is joined, until
no pair is in the vocabulary.
"""

import time
from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import NamedTuple

from playground.errors import UserError
from playground.tokenizing.tokenizer import MergeRules, Tokenizer
from playground.tokenizing.tokens import Tokens

TIMED_CHARACTERS = 50_000
_LONGEST_WORD = 500


class Moment(NamedTuple):
    """A word's pieces after one merge."""

    pieces: list[bytes]
    joined: int | None = None  # Which of them has just been made.
    rank: int | None = None


class MergeReplay(NamedTuple):
    """Every merge of a text, in order."""

    moments: list[Moment]
    tokens: Tokens  # The real tokenizer's.


class Race(NamedTuple):
    """The time that these merges take in Python, and in the library."""

    characters: int
    python_seconds: float
    rust_seconds: float
    agree: bool


def merge_steps(
    word: bytes, rules: MergeRules, dropout: float = 0, dice: Random | None = None
) -> Iterator[Moment]:
    """With `dropout`, each possible merge is passed over that often."""
    pieces = rules.units(word)
    yield Moment(pieces)
    while True:
        ranks = ((rules.rank(left, right), at) for at, (left, right) in enumerate(pairwise(pieces)))
        possible = [(rank, at) for rank, at in ranks if rank is not None]
        if dice:
            possible = [each for each in possible if dice.random() >= dropout]
        if not possible:
            return
        rank, at = min(possible)
        pieces = [*pieces[:at], pieces[at] + pieces[at + 1], *pieces[at + 2 :]]
        yield Moment(pieces, at, rank)


def replay(tokenizer: Tokenizer, text: str) -> MergeReplay:
    """The words of `text` are merged in turn, as the tokenizer does."""
    rules, words = tokenizer.merge_rules(), tokenizer.prepare(text).pre_tokens or []
    cuts = [rules.units(word) for word in words]
    moments = [Moment([piece for cut in cuts for piece in cut])]
    for index, word in enumerate(words):
        for merged, at, rank in merge_steps(word, rules):
            cuts[index] = merged
            if at is not None:
                pieces = [piece for cut in cuts for piece in cut]
                moments.append(Moment(pieces, at + sum(map(len, cuts[:index])), rank))
    tokens = Tokens.of(tokenizer, tokenizer.encode(text, special=False))
    # A tokenizer may take a whole word without merging, or meet a character that it lacks.
    if moments[-1].pieces != tokens.pieces():
        moments.append(Moment(tokens.pieces()))
    return MergeReplay(moments, tokens)


def race(tokenizer: Tokenizer, text: str) -> Race:
    text, rules = text[:TIMED_CHARACTERS], tokenizer.merge_rules()
    # Merging step by step takes time with the square of a word's length.
    if max(map(len, tokenizer.prepare(text).pre_tokens or []), default=0) > _LONGEST_WORD:
        raise UserError("A word of over {limit} bytes is too long to time.", limit=_LONGEST_WORD)
    tokenizer.encode("warm up", special=False)
    began = time.perf_counter()
    pieces = []
    for word in tokenizer.prepare(text).pre_tokens or []:
        *_, last = merge_steps(word, rules)
        pieces += last.pieces
    between = time.perf_counter()
    ids = tokenizer.encode(text, special=False)
    ended = time.perf_counter()
    return Race(
        len(text), between - began, ended - between, pieces == Tokens.of(tokenizer, ids).pieces()
    )
