"""The two simplest tokenizers, which show by contrast what subwords are for."""

import re
import sys
from collections.abc import Sequence

from playground.errors import Phrase
from playground.tokenizing.tiktoken_adapter import TiktokenTokenizer
from playground.tokenizing.tokenizer import Preparation, Tokenizer
from playground.tokenizing.tokens import Spans, Tokens, byte_spans

_WORD = re.compile(r"\w+|\S")
_WORDS_KNOWN = 10_000


class ByCharacter(Tokenizer):
    """Nothing is unknown, but texts get long. A character's id is its code point."""

    name, kind, size = "characters", Phrase("one token for each character"), sys.maxunicode + 1

    def encode(self, text: str, *, special: bool) -> list[int]:
        return list(map(ord, text))

    def piece(self, token: int) -> bytes:
        return chr(token).encode()

    def has(self, token: int) -> bool:
        return super().has(token) and not 0xD800 <= token <= 0xDFFF

    def prepare(self, text: str) -> Preparation:
        return Preparation(text, [text.encode()])


class ByWord(Tokenizer):
    """Texts are short, but any word outside the list is unknown.

    Its list is ASCII's signs, and then the whole words that GPT-2's vocabulary learned first.
    """

    name, kind, size, unknown = "words", Phrase("one token for each known word"), _WORDS_KNOWN, 0

    def __init__(self) -> None:
        source = TiktokenTokenizer("r50k_base")
        pieces = map(source.piece, range(source.size))
        words = (piece[1:].decode() for piece in pieces if re.fullmatch(rb" [A-Za-z0-9]+", piece))
        self._words = list(dict.fromkeys(["[UNK]", *map(chr, range(33, 127)), *words]))[: self.size]
        self._ids = {word: token for token, word in enumerate(self._words)}

    def encode(self, text: str, *, special: bool) -> list[int]:
        return [self._ids.get(word, 0) for word in _WORD.findall(text)]

    def piece(self, token: int) -> bytes:
        return self._words[token].encode()

    def is_special(self, token: int) -> bool:
        return token == self.unknown

    def cut(self, text: str, *, special: bool) -> tuple[Tokens, Spans]:
        spans = byte_spans([word.span() for word in _WORD.finditer(text)], text.encode())
        return Tokens.of(self, self.encode(text, special=special)), spans

    def prepare(self, text: str) -> Preparation:
        return Preparation(text, [word.encode() for word in _WORD.findall(text)])

    def decode(self, ids: Sequence[int]) -> str:
        return " ".join(self._words[token] for token in ids)


BASELINES: dict[str, type[ByCharacter | ByWord]] = {"characters": ByCharacter, "words": ByWord}
