"""OpenAI's encodings, read from the vocabularies that ship with the app."""

import binascii
import hashlib
import lzma
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from types import FunctionType
from typing import Any

import regex
import tiktoken
from tiktoken_ext import openai_public

from playground.errors import Phrase, UserError
from playground.folders import RESOURCES
from playground.tokenizing.tokenizer import MergeRules, Preparation, Tokenizer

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


class TiktokenTokenizer(Tokenizer):
    """One of tiktoken's encodings, from the copy that comes with the app."""

    kind = Phrase("byte-level BPE")

    def __init__(self, name: str) -> None:
        self.name = name
        self._encoding, self._definition = _encoding(name)
        self.size = self._encoding.n_vocab

    def encode(self, text: str, *, special: bool) -> list[int]:
        try:
            return self._encoding.encode(
                text, allowed_special="all" if special else set(), disallowed_special=()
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
        ranks: Mapping[bytes, int] = self._definition["mergeable_ranks"]
        return ranks

    def prepare(self, text: str) -> Preparation:
        return Preparation(
            text, [word.encode() for word in regex.findall(self._definition["pat_str"], text)]
        )

    def merge_rules(self) -> MergeRules:
        """A merge's rank is the id of the token that it makes."""
        ranks = self.ordinary_ids()
        return MergeRules(lambda left, right: ranks.get(left + right), on_bytes=True)


@cache
def _encoding(name: str) -> tuple[tiktoken.Encoding, dict[str, Any]]:
    # tiktoken's own definitions give the pattern, the markers and the hash. Private copies of
    # them read our files where the originals would download.
    scope: dict[str, Any] = vars(openai_public) | {"load_tiktoken_bpe": _shipped_ranks}
    scope |= {each: FunctionType(scope[each].__code__, scope) for each in ALL_ENCODINGS}
    definition = scope[name]()
    return tiktoken.Encoding(**definition), definition


def _shipped_ranks(url: str, expected_hash: str) -> dict[bytes, int]:
    path = RESOURCES / "vocabularies" / f"{url.rpartition('/')[2]}.xz"
    data = lzma.decompress(path.read_bytes())
    if hashlib.sha256(data).hexdigest() != expected_hash:
        raise UserError("{name} is damaged. Install the app again.", name=path.name)
    fields = data.split()
    return dict(zip(map(binascii.a2b_base64, fields[::2]), map(int, fields[1::2]), strict=True))
