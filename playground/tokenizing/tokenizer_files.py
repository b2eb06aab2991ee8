"""Which kind of tokenizer a file is, and which file of a folder is the tokenizer."""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any

import msgspec

from playground.errors import UserError, file_errors

_MAX_FILE_BYTES = 200_000_000
_HEAD_BYTES = 1 << 14


class FileKind(Enum):
    """The formats that can be opened."""

    GGUF = auto()
    WHOLE = auto()  # tokenizer.json
    TEKKEN = auto()
    RANKS = auto()
    WORD_PIECES = auto()  # vocab.txt
    MERGED_PIECES = auto()  # vocab.json or merges.txt
    SENTENCEPIECE = auto()


_BY_CONTENT = {
    FileKind.TEKKEN: r'\A\s*\{\s*"config":.*"(num_vocab_tokens|default_vocab_size)":',
    FileKind.WHOLE: r'\A\s*\{\s*("version":[^{]*)?"(truncation|added_tokens)":',
    FileKind.RANKS: r"(^[A-Za-z0-9+/]{2}==[ \t]+\d+\s+){8}",
    FileKind.WORD_PIECES: r"\A(\S*+[ \t]*+\n)*?\[UNK\][ \t]*\n",
    FileKind.MERGED_PIECES: r"\A\s*#version: 0\.2",
}
_COPY = r"( \(\d+\))?"  # As a browser numbers a second download.
_BY_NAME = {
    FileKind.GGUF: r".*\.gguf",
    FileKind.MERGED_PIECES: rf"(.*[-_])?(vocab{_COPY}\.json|merges{_COPY}\.txt)|encoder\.json",
    FileKind.TEKKEN: r".*tekken.*\.json",
    FileKind.WHOLE: r".*tokenizer.*\.json",
    FileKind.RANKS: r".*\.tiktoken",
    FileKind.SENTENCEPIECE: r".*\.model(\.v\w+)?",
}
# In a folder, the best first.
_IN_A_FOLDER = (
    *(r"tokenizer\.json", r"tekken\.json", r"tokenizer\.model", r".*\.tiktoken", r".*\.model"),
    *(r"vocab\.json", r"vocab\.txt"),
)
SETTINGS_FILES = ("tokenizer_config.json", "added_tokens.json", "special_tokens_map.json")


def kind_of(file: Path) -> FileKind | None:
    """By its first bytes, or else by its name."""
    with file_errors("read", file), file.open("rb") as stream:
        head = stream.read(_HEAD_BYTES)
    if head.startswith(b"GGUF"):
        return FileKind.GGUF
    text = head.decode(json.detect_encoding(head), errors="replace").replace("\r", "\n")
    for kind, shape in _BY_CONTENT.items():
        if re.search(shape, text, re.MULTILINE | re.DOTALL):
            return kind
    return kind_named(file.name)


def kind_named(name: str) -> FileKind | None:
    return next(
        (kind for kind, shape in _BY_NAME.items() if re.fullmatch(shape, name.lower())), None
    )


def is_tokenizer(path: Path) -> bool:
    """Whether a dropped file or folder is one, and so not a text."""
    with suppress(UserError, OSError):
        if path.is_dir():
            return bool(best_of([each.name for each in path.iterdir()]))
        return path.name.lower() in SETTINGS_FILES or bool(kind_of(path))
    return False


def best_of(names: Collection[str]) -> str | None:
    """Of a folder's files, the one to open."""
    for shape in _IN_A_FOLDER:
        for name in sorted(names):
            if re.fullmatch(shape, name.lower()):
                return name
    return None


def file_to_open(path: Path) -> Path:
    """A folder, or one of its settings files, stands for the tokenizer in it."""
    folder = path.parent if path.name.lower() in SETTINGS_FILES else path
    if not folder.is_dir():
        return path
    with file_errors("read", folder):
        name = best_of([each.name for each in folder.iterdir() if each.is_file()])
    if not name:
        raise UserError("There is no tokenizer in the folder {name}.", name=folder.absolute().name)
    return folder / name


def partner_of(file: Path) -> Path:
    """The merges.txt of a vocab.json, and the other way round."""
    pairs = [(r"encoder\.json", "vocab.bpe"), (r"vocab\.bpe", "encoder.json")]
    pairs += [(r"vocab(.*)\.json", r"merges\1.txt"), (r"merges(.*)\.txt", r"vocab\1.json")]
    name = file.name.lower()
    wanted = next((re.sub(a, b, name) for a, b in pairs if re.search(a, name)), "vocab.json")
    with file_errors("read", file.parent):
        found = next((each for each in file.parent.iterdir() if each.name.lower() == wanted), None)
    if not found:
        raise UserError("{name} needs {other} in the same folder.", name=file.name, other=wanted)
    return found


def read_whole(file: Path) -> bytes:
    with file_errors("read", file):
        if file.stat().st_size > _MAX_FILE_BYTES:
            raise UserError("{name} is too large to be a tokenizer.", name=file.name)
        return file.read_bytes()


def read_json(file: Path) -> Any:
    data = read_whole(file)
    try:
        return msgspec.json.decode(data.decode(json.detect_encoding(data)))
    except (ValueError, RecursionError) as error:
        raise UserError("{name} is not valid JSON: {why}", name=file.name, why=error) from error
