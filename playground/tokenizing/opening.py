"""From the name of a built-in tokenizer, or a file, to a tokenizer."""

import json
from codecs import BOM_UTF8
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from playground.errors import UserError
from playground.text_files import read_text_file
from playground.tokenizing.baselines import BASELINES
from playground.tokenizing.tiktoken_adapter import TiktokenTokenizer, encoding_named
from playground.tokenizing.tokenizer import Tokenizer
from playground.tokenizing.tokenizer_files import FileKind, kind_of, read_json, read_whole


class Source(NamedTuple):
    """Which tokenizer to open: a built-in one by name, or a file."""

    name: str
    file: Path | None = None
    modified: int = 0  # So that a changed file is opened again.
    pattern: str = ""  # For a file that has none.


def built_in(name: str) -> Source | None:
    known = name.lower() if name.lower() in BASELINES else encoding_named(name)
    return Source(known) if known else None


@lru_cache(maxsize=10)
def open_tokenizer(source: Source) -> Tokenizer:
    """Each library is imported only when it is needed."""
    name, file, _, pattern = source
    if file is None:
        return BASELINES[name]() if name in BASELINES else TiktokenTokenizer(name)
    is_json = file.suffix.lower() == ".json"
    match kind_of(file) or (FileKind.WHOLE if is_json else FileKind.SENTENCEPIECE):
        case FileKind.GGUF:
            from playground.tokenizing.gguf_adapter import GgufTokenizer

            return GgufTokenizer(file)
        case FileKind.SENTENCEPIECE if not read_whole(file).removeprefix(BOM_UTF8).startswith(b"{"):
            from playground.tokenizing.sentencepiece_adapter import SentencePieceTokenizer

            return SentencePieceTokenizer(file)
        case FileKind.RANKS:
            from playground.tokenizing.rank_files import open_ranks

            return open_ranks(read_text_file(file).text, name, pattern)
        case FileKind.TEKKEN:
            from playground.tokenizing.rank_files import open_tekken

            return open_tekken(read_json(file), name)
    from playground.tokenizing.hugging_face_adapter import HuggingFaceTokenizer, read_tokenizer_json

    return HuggingFaceTokenizer(read_tokenizer_json(as_one_file(file, pattern), file.name), name)


def as_one_file(file: Path, pattern: str) -> bytes:
    """What opens as the same tokenizer, under any name and with nothing beside it."""
    from playground.tokenizing.bare_vocabularies import merged_pieces, word_pieces

    match kind_of(file):
        case FileKind.WORD_PIECES:
            return json.dumps(word_pieces(file)).encode()
        case FileKind.MERGED_PIECES:
            return json.dumps(merged_pieces(file, pattern)).encode()
    return read_whole(file)


def ask[Result](source: Source, function: Callable[..., Result], *arguments: object) -> Result:
    """A call that can be sent to another process, which keeps the tokenizer open."""
    return function(open_tokenizer(source), *arguments)


def crashed(name: str) -> UserError:
    return UserError("{name} crashed on this text, or is damaged.", name=name)
