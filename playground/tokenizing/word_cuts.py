"""What is needed to judge a guess at how a word or a text is cut."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from playground.tokenizing.cutting import Cutting, cut_text
from playground.tokenizing.tokenizer import Tokenizer
from playground.tokenizing.tokens import Tokens, byte_spans


class WordCuts(NamedTuple):
    """Where a word is really cut, and which of its stretches are tokens."""

    word: str
    ids: dict[tuple[int, int], int]  # For each stretch of letters that is a token.
    cuts: frozenset[int]  # The real ones that fall between letters.
    inside_letters: int  # How many more fall inside a letter's bytes.
    cutting: Cutting

    def score(self, guess: frozenset[int]) -> tuple[int, int, int]:
        """The cuts found, missed, and made where there is none."""
        return len(guess & self.cuts), len(self.cuts - guess), len(guess - self.cuts)


@lru_cache(maxsize=2)
def _ids_by_piece(tokenizer: Tokenizer) -> Mapping[bytes, int]:
    return tokenizer.ordinary_ids()


def word_cuts(tokenizer: Tokenizer, word: str) -> WordCuts:
    cutting, known = (
        cut_text(tokenizer, word, special=False, wrapped=False),
        _ids_by_piece(tokenizer),
    )
    adds_space = cutting.tokens.data.startswith(b" ") and not word.startswith(" ")
    ids = {}
    for start, end in combinations(range(len(word) + 1), 2):
        letters = word[start:end]
        # An uncased vocabulary is asked for the letters as it would see them.
        letters = (
            (tokenizer.prepare(letters).normalised or letters)
            if tokenizer.continuation
            else letters
        )
        piece = (tokenizer.continuation if start else b" " * adds_space) + letters.encode()
        if piece in known:
            ids[start, end] = known[piece]
    starts = byte_spans([(at, at) for at in range(len(word) + 1)], word.encode())[:, 0].tolist()
    ends = set(cutting.spans[:, 1].tolist()) - {0, cutting.size}
    cuts = frozenset(starts.index(end) for end in ends if end in starts)
    return WordCuts(word, ids, cuts, len(ends) - len(cuts), cutting)


def cut_each(tokenizer: Tokenizer, texts: Sequence[str]) -> list[Tokens]:
    return [Tokens.of(tokenizer, tokenizer.encode(text, special=False)) for text in texts]
