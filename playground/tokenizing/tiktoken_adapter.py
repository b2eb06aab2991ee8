"""tiktoken's way of cutting, and OpenAI's encodings, which ship with the app."""

import binascii
import hashlib
import lzma
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from types import FunctionType
from typing import Any, NamedTuple

import regex
import tiktoken
from tiktoken_ext import openai_public

from playground.errors import Phrase, UserError
from playground.folders import RESOURCES
from playground.tokenizing.tokenizer import MergeRules, Preparation, Tokenizer
from playground.tokenizing.tokens import Spans, Tokens, spans_before_composing

ENCODINGS = ("r50k_base", "p50k_base", "cl100k_base", "o200k_base")
ALL_ENCODINGS = (*ENCODINGS, "p50k_edit", "o200k_harmony")


def encoding_named(name: str) -> str | None:
    """By its own name, with or without `_base`, or by a model's, such as gpt-4."""
    name = name.lower()
    with suppress(KeyError):
        name = tiktoken.encoding_name_for_model(name)
    # The two have the same tokens and pattern.
    name = "r50k_base" if name == "gpt2" else name
    return next((each for each in ALL_ENCODINGS if each in (name, f"{name}_base")), None)


class Ranks(NamedTuple):
    """A tiktoken encoding, with the parts that it keeps to itself."""

    encoding: tiktoken.Encoding
    pattern: str
    ids: dict[bytes, int]

    @staticmethod
    def of(name: str, pattern: str, ids: dict[bytes, int], markers: dict[str, int]) -> Ranks:
        try:
            encoding = tiktoken.Encoding(
                name, pat_str=pattern, mergeable_ranks=ids, special_tokens=markers
            )
        except ValueError as error:
            raise UserError("tiktoken refuses the pattern of {name}.", name=name) from error
        return Ranks(encoding, pattern, ids)


class TiktokenTokenizer(Tokenizer):
    """The encoding of that name that comes with the app, or the ranks given."""

    kind = Phrase("byte-level BPE")
    is_frugal = True

    def __init__(
        self, name: str, ranks: Ranks | None = None, first: str = "", *, composes: bool = False
    ) -> None:
        """`first` is the marker before every text. `composes` puts a text in NFC."""
        self.name, self._composes = name, composes
        self._encoding, self._pattern, self._ranks = ranks or shipped_ranks(name)
        self.size = self._encoding.n_vocab
        has_first = first in self._encoding.special_tokens_set
        self._first = [self._encoding.encode_single_token(first)] if has_first else []

    def encode(self, text: str, *, special: bool) -> list[int]:
        try:
            return self._encoding.encode(
                self._normalised(text),
                allowed_special="all" if special else set(),
                disallowed_special=(),
            )
        except ValueError as error:
            raise UserError(
                "tiktoken cannot cut this text: {why}", why=str(error).splitlines()[0]
            ) from error

    def piece(self, token: int) -> bytes:
        return self._encoding.decode_single_token_bytes(token)

    def is_special(self, token: int) -> bool:
        return self._encoding.is_special_token(token)

    def has(self, token: int) -> bool:
        with suppress(KeyError):
            return super().has(token) and bool(self.piece(token))
        return False

    def ordinary_ids(self) -> Mapping[bytes, int]:
        return self._ranks

    def cut(self, text: str, *, special: bool) -> tuple[Tokens, Spans]:
        normalised = self._normalised(text)
        tokens, spans = super().cut(normalised, special=special)
        return tokens, spans if normalised == text else spans_before_composing(spans, text)

    def wrapping(self) -> tuple[list[int], list[int]]:
        return self._first, []

    def prepare(self, text: str) -> Preparation:
        words = regex.finditer(self._pattern, normalised := self._normalised(text))
        return Preparation(normalised, [word[0].encode() for word in words])

    def merge_rules(self) -> MergeRules:
        """A merge's rank is the id of the token that it makes."""
        ranks = self.ordinary_ids()
        return MergeRules(lambda left, right: ranks.get(left + right), on_bytes=True)

    def _normalised(self, text: str) -> str:
        return unicodedata.normalize("NFC", text) if self._composes else text


@cache
def shipped_ranks(name: str) -> Ranks:
    # tiktoken's own definitions give the pattern, the markers and the hash. Private copies of
    # them read our files where the originals would download.
    scope: dict[str, Any] = vars(openai_public) | {"load_tiktoken_bpe": _read_shipped}
    scope |= {each: FunctionType(scope[each].__code__, scope) for each in ALL_ENCODINGS}
    parts = scope[name]()
    return Ranks.of(name, parts["pat_str"], parts["mergeable_ranks"], parts["special_tokens"])


def _read_shipped(url: str, expected_hash: str) -> dict[bytes, int]:
    path = RESOURCES / "vocabularies" / f"{url.rpartition('/')[2]}.xz"
    data = lzma.decompress(path.read_bytes())
    if hashlib.sha256(data).hexdigest() != expected_hash:
        raise UserError("{name} is damaged. Install the app again.", name=path.name)
    fields = data.split()
    return dict(zip(map(binascii.a2b_base64, fields[::2]), map(int, fields[1::2]), strict=True))
