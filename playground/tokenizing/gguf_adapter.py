"""The vocabulary of any GGUF."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path

from playground.llama.vocabulary import Vocabulary, doubtful_tokens, lacks_pre_tokenizer
from playground.tokenizing.tokenizer import Tokenizer, around
from playground.tokenizing.tokens import Spans, Tokens, byte_spans, locate

_KINDS = {
    "gpt2": "byte-level BPE",
    "llama": "SentencePiece BPE",
    "bert": "WordPiece",
    "t5": "Unigram",
}


class GgufTokenizer(Tokenizer):
    """A GGUF's vocabulary, through llama.cpp."""

    def __init__(self, path: Path) -> None:
        self._vocabulary = vocabulary = Vocabulary.of_file(path)
        model = vocabulary.metadata("tokenizer.ggml.model") or ""
        self.name, self.size, self.kind = vocabulary.name, vocabulary.size, _KINDS.get(model, model)
        self.doubt = (
            doubtful_tokens(self.name) if lacks_pre_tokenizer(vocabulary.metadata) else None
        )
        self._rewrites_words = model in ("bert", "t5")
        self.continuation = b"##" * (model == "bert")
        # Byte-level vocabularies name an unknown token too, but never use it as one.
        unknown = vocabulary.metadata("tokenizer.ggml.unknown_token_id")
        self.unknown = int(unknown) if unknown and self._rewrites_words else None

    def encode(self, text: str, *, special: bool) -> list[int]:
        return self._vocabulary.encode(text, special=special)

    def piece(self, token: int) -> bytes:
        piece = self._vocabulary.piece(token)
        if not self.continuation or self.is_special(token):
            return piece
        # llama.cpp marks the pieces that begin a word; WordPiece marks the others.
        return piece[1:] if piece.startswith(b" ") else self.continuation + piece

    def decode(self, ids: Sequence[int]) -> str:
        if not self.continuation:
            return super().decode(ids)
        return self._vocabulary.decode(ids).decode(errors="backslashreplace").removeprefix(" ")

    def is_special(self, token: int) -> bool:
        return self._vocabulary.is_special(token)

    def stored_as(self, token: int) -> str:
        return self._vocabulary.stored_as(token)

    def wrapping(self) -> tuple[list[int], list[int]]:
        wrapped = self._vocabulary.encode("a", special=False, wrapped=True)
        return around(self.encode("a", special=False), wrapped)

    def cut(self, text: str, *, special: bool) -> tuple[Tokens, Spans]:
        tokens, source = Tokens.of(self, self.encode(text, special=special)), text.encode()
        offsets = self._offsets_by_word(text, tokens, special) if self._rewrites_words else None
        return tokens, locate(tokens, source) if offsets is None else byte_spans(offsets, source)

    def _offsets_by_word(
        self, text: str, tokens: Tokens, special: bool
    ) -> list[tuple[int, int]] | None:
        """llama.cpp gives no offsets. Pieces that do not add up to a word each span all of it."""

        @cache
        def cut_word(word: str) -> tuple[list[int], list[tuple[int, int]]]:
            ids = self.encode(word, special=special)
            lengths = [
                len(self._vocabulary.piece(token).decode(errors="replace").lstrip(" "))
                for token in ids
            ]
            if sum(lengths) != len(word) or self.unknown in ids:
                return ids, [(0, len(word))] * len(ids)
            return ids, list(pairwise(accumulate(lengths, initial=0)))

        ids, offsets = [], []
        for word in re.finditer(r"\S+", text):
            word_ids, inner = cut_word(word[0])
            ids += word_ids
            offsets += [(word.start() + start, word.start() + end) for start, end in inner]
        return offsets if ids == list(tokens.ids) else None
