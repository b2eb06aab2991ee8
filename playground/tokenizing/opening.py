"""From the name of a built-in tokenizer, or a file, to a tokenizer."""

import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from playground.errors import UserError, file_errors
from playground.tokenizing.baselines import BASELINES
from playground.tokenizing.tiktoken_adapter import TiktokenTokenizer, encoding_named
from playground.tokenizing.tokenizer import Tokenizer

_MAX_FILE_BYTES = 200_000_000
_TOKENIZER_FILE = re.compile(
    r".*\.(model|tiktoken)|.*(tokenizer|tekken).*\.json|(vocab|merges)( \(\d+\))?\.(json|txt|bpe)"
)


class Source(NamedTuple):
    """Which tokenizer to open: a built-in one by name, or a file."""

    name: str
    file: Path | None = None
    modified: int = 0  # So that a changed file is opened again.


def built_in(name: str) -> Source | None:
    known = name.lower() if name.lower() in BASELINES else encoding_named(name)
    return Source(known) if known else None


def is_gguf(file: Path) -> bool:
    return _first_bytes(file) == b"GGUF" or file.suffix.lower() == ".gguf"


def is_named_as_tokenizer(file: Path) -> bool:
    return bool(_TOKENIZER_FILE.fullmatch(file.name.lower()))


def _first_bytes(file: Path) -> bytes:
    with file_errors("read", file), file.open("rb") as stream:
        return stream.read(4)


@lru_cache(maxsize=10)
def open_tokenizer(source: Source) -> Tokenizer:
    """A file is known by its first bytes. Each library is imported only when it is needed."""
    name, file, _ = source
    if file is None:
        return BASELINES[name]() if name in BASELINES else TiktokenTokenizer(name)
    if is_gguf(file):
        from playground.tokenizing.gguf_adapter import GgufTokenizer

        return GgufTokenizer(file)
    if file.stat().st_size > _MAX_FILE_BYTES:
        raise UserError("{name} is too large to be a tokenizer.", name=file.name)
    if b"{" in _first_bytes(file) or file.suffix.lower() == ".json":
        from playground.tokenizing.hugging_face_adapter import (
            HuggingFaceTokenizer,
            read_tokenizer_json,
        )

        return HuggingFaceTokenizer(read_tokenizer_json(file), name)
    from playground.tokenizing.sentencepiece_adapter import SentencePieceTokenizer

    return SentencePieceTokenizer(file)


def ask[Result](source: Source, function: Callable[..., Result], *arguments: object) -> Result:
    """A call that can be sent to another process, which keeps the tokenizer open."""
    return function(open_tokenizer(source), *arguments)


def crashed(name: str) -> UserError:
    return UserError("{name} crashed on this text, or is damaged.", name=name)
