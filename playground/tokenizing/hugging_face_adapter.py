"""A Hugging Face tokenizer.json: BPE, WordPiece, Unigram or word-level."""

import json
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import tokenizers

from playground.errors import UserError
from playground.tokenizing.stored_pieces import from_byte_level, from_sentencepiece
from playground.tokenizing.tokenizer import MOST_IDS, MergeRules, Preparation, Tokenizer, around
from playground.tokenizing.tokens import Spans, Tokens, byte_spans, exact_spans


def read_tokenizer_json(data: bytes, name: str) -> Any:
    try:
        return tokenizers.Tokenizer.from_str(data.decode(json.detect_encoding(data)))
    except Exception as error:  # The library raises plain Exceptions.
        raise UserError("{name} is not a tokenizer.json: {why}", name=name, why=error) from error


class HuggingFaceTokenizer(Tokenizer):
    """A tokenizer.json, through the `tokenizers` library."""

    def __init__(self, library: Any, name: str) -> None:
        self._library = library
        # A file may ask for these, and would then change the counts without a word.
        self._library.no_truncation()
        self._library.no_padding()
        settings = json.loads(self._library.to_str())
        model, steps = (
            settings["model"],
            str([settings[key] for key in ("pre_tokenizer", "decoder")]),
        )
        is_byte_level = "'ByteLevel'" in steps
        self._to_bytes: Callable[[str], bytes] = str.encode
        if is_byte_level or "▁" in steps or model.get("byte_fallback"):
            self._to_bytes = from_byte_level if is_byte_level else from_sentencepiece
        self._model, self._is_byte_level = model, is_byte_level
        self._added = self._library.get_added_tokens_decoder()
        self.name, self.kind = name, "byte-level " * is_byte_level + model["type"]
        self.size = max(self._library.get_vocab().values(), default=-1) + 1
        if self.size > MOST_IDS:
            raise UserError("{name} is too large to be a tokenizer.", name=name)
        self.unknown = model.get("unk_id", self._library.token_to_id(model.get("unk_token") or ""))
        self.continuation = (model.get("continuing_subword_prefix") or "").encode()

    def encode(self, text: str, *, special: bool) -> list[int]:
        return list(self._encode(text, special).ids)

    def piece(self, token: int) -> bytes:
        stored = self.stored_as(token)
        return stored.encode() if token in self._added else self._to_bytes(stored)

    def is_special(self, token: int) -> bool:
        return token in self._added and self._added[token].special

    def has(self, token: int) -> bool:
        return super().has(token) and self._library.id_to_token(token) is not None

    def stored_as(self, token: int) -> str:
        return str(self._library.id_to_token(token))

    def cut(self, text: str, *, special: bool) -> tuple[Tokens, Spans]:
        encoding, source = self._encode(text, special), text.encode()
        tokens = Tokens.of(self, encoding.ids)
        # The library's offsets are whole characters, and may leave spaces out.
        spans = exact_spans(tokens, source)
        return tokens, byte_spans(encoding.offsets, source) if spans is None else spans

    def wrapping(self) -> tuple[list[int], list[int]]:
        return around(self.encode("a", special=False), self._library.encode("a").ids)

    def prepare(self, text: str) -> Preparation:
        normaliser, splitter = self._library.normalizer, self._library.pre_tokenizer
        normalised = normaliser.normalize_str(text) if normaliser else text
        words = (
            [word for word, _ in splitter.pre_tokenize_str(normalised)]
            if splitter
            else [normalised]
        )
        return Preparation(normalised, [self._to_bytes(word) for word in words])

    def merge_rules(self) -> MergeRules:
        if self._model["type"] != "BPE" or self.continuation or self._model["end_of_word_suffix"]:
            return super().merge_rules()
        return MergeRules(lambda left, right: self._ranks.get((left, right)), self._is_byte_level)

    @cached_property
    def _ranks(self) -> dict[tuple[bytes, ...], int]:
        return {
            tuple(map(self._to_bytes, pair)): rank
            for rank, pair in enumerate(self._model["merges"])
        }

    def decode(self, ids: Sequence[int]) -> str:
        if self._to_bytes is str.encode:
            return str(self._library.decode(ids, skip_special_tokens=False))
        return super().decode(ids)

    def _encode(self, text: str, special: bool) -> Any:
        self._library.encode_special_tokens = not special
        try:
            return self._library.encode(text, add_special_tokens=False)
        except Exception as error:
            raise UserError(
                "{name} cannot cut this text: {why}", name=self.name, why=error
            ) from error
