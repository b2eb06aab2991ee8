"""The interface that every kind of tokenizer stands behind."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from playground.errors import UserError
from playground.tokenizing.tokens import Spans, Tokens, locate

MOST_IDS = 1 << 21  # Tables are as long as the highest id.


class Preparation(NamedTuple):
    """What happens before the text is cut. None where the tokenizer does not tell."""

    normalised: str | None = None
    pre_tokens: Sequence[bytes] | None = None


class MergeRules(NamedTuple):
    """How a BPE vocabulary splits a word, and ranks its merges."""

    rank: Callable[[bytes, bytes], int | None]
    on_bytes: bool

    def units(self, word: bytes) -> list[bytes]:
        """What a word is before any merge."""
        if self.on_bytes:
            return [bytes([value]) for value in word]
        return [character.encode() for character in word.decode()]


class Tokenizer(ABC):
    """What every kind of tokenizer can be asked."""

    name: str
    kind: str  # Its algorithm, in a few words.
    size: int  # One more than its highest id.
    unknown: int | None = None
    doubt: UserError | None = None  # Why its ids may not be the model's.
    continuation = b""  # WordPiece's mark on a piece inside a word.
    is_frugal = False  # Whether it takes the longest text whole in little memory.

    @abstractmethod
    def encode(self, text: str, *, special: bool) -> list[int]:
        """The ids of `text`, with nothing added. `special` reads markers as their tokens."""

    @abstractmethod
    def piece(self, token: int) -> bytes: ...

    def is_special(self, token: int) -> bool:
        return False

    def has(self, token: int) -> bool:
        return 0 <= token < self.size

    def stored_as(self, token: int) -> str:
        """How the vocabulary's own file spells the token, if not as its bytes."""
        return ""

    def cut(self, text: str, *, special: bool) -> tuple[Tokens, Spans]:
        tokens = Tokens.of(self, self.encode(text, special=special))
        return tokens, locate(tokens, text.encode())

    def wrapping(self) -> tuple[list[int], list[int]]:
        """The special tokens that go before and after every text."""
        return [], []

    def ordinary_ids(self) -> Mapping[bytes, int]:
        """By their pieces, for all but the special tokens."""
        ids = (t for t in range(self.size) if self.has(t) and not self.is_special(t))
        return {self.piece(token): token for token in ids}

    def prepare(self, text: str) -> Preparation:
        return Preparation()

    def merge_rules(self) -> MergeRules:
        raise UserError(
            "{name} shows no merges. Choose a tiktoken encoding or a BPE tokenizer.json.",
            name=self.name,
        )

    def decode(self, ids: Sequence[int]) -> str:
        """Without the spaces that SentencePiece puts at the start and after markers."""
        tokens, adds_space = Tokens.of(self, ids), cache(self._adds_space_after)
        pieces = tokens.pieces()
        for at, piece in enumerate(pieces):
            is_start = not at or tokens.is_special(at - 1)
            if is_start and piece.startswith(b" ") and adds_space(tokens.piece(at - 1) * bool(at)):
                pieces[at] = piece[1:]
        return b"".join(pieces).decode(errors="backslashreplace")

    def _adds_space_after(self, marker: bytes) -> bool:
        ids = self.encode(marker.decode(errors="ignore") + "a", special=True)
        return Tokens.of(self, ids).data.endswith(b" a")


def around(inner: list[int], outer: list[int]) -> tuple[list[int], list[int]]:
    """What `outer` has before and after `inner`."""
    starts = (at for at in range(len(outer) + 1) if outer[at : at + len(inner)] == inner)
    start = next(starts, None)
    return ([], []) if start is None else (outer[:start], outer[start + len(inner) :])
