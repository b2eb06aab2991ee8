"""Reading and writing a user's files. Line ends change the tokens, so none is converted."""

import logging
import os
import re
import shutil
import threading
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from playground.errors import UserError, file_errors

MAX_BYTES = 20_000_000
TEXT_ENCODINGS = ("utf-8", "utf-16le", "utf-16be", "windows-1252")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


class ReadOnly(UserError):
    """The file is not to be replaced."""


class TextFile(NamedTuple):
    """A file's bytes, and how they were read as text."""

    name: str
    data: bytes
    text: str
    encoding: str


def check_size(size: int, name: str) -> None:
    if size > MAX_BYTES:
        raise UserError(
            "{name} is over the limit of {limit:g} MB.", name=name, limit=MAX_BYTES / 1e6
        )


def decode(data: bytes, name: str, encoding: str | None = None) -> TextFile:
    """Without an `encoding`: as its byte-order mark says, or else UTF-8, or else Windows-1252."""
    from bs4 import UnicodeDammit  # Slow to import, and seldom needed.

    read = UnicodeDammit(
        data, [encoding] if encoding else [], user_encodings=["utf-8", "windows-1252"]
    )
    text, used = read.unicode_markup or "", read.original_encoding or "utf-8"
    if text and encoding and (used != encoding.lower() or read.contains_replacement_characters):
        raise UserError("{name} is not valid {encoding}.", name=name, encoding=encoding)
    is_binary = len(_CONTROL.findall(text, 0, 4096)) > 1 + min(len(text), 4096) // 50
    # Past the two encodings that it is given, the library guesses.
    is_guess = read.contains_replacement_characters or not used.startswith(("utf-", "windows-1252"))
    if text and not encoding and (is_binary or is_guess):
        raise UserError(
            "{name} is a binary file, not text. If it is text, save it as UTF-8.", name=name
        )
    return TextFile(name, data, text, used)


def read_text(stream: BinaryIO, name: str, encoding: str | None = None) -> TextFile:
    data = stream.read(MAX_BYTES + 1)
    check_size(len(data), name)
    return decode(data, name, encoding)


def read_text_file(path: Path, encoding: str | None = None) -> TextFile:
    with file_errors("read", path), path.open("rb") as stream:
        return read_text(stream, path.name, encoding)


def write_atomically(path: Path, data: bytes) -> None:
    draft = path.with_name(f"{path.name}.{threading.get_native_id()}.draft")
    try:
        with draft.open("wb") as file:
            with suppress(OSError):  # A private file stays private.
                shutil.copymode(path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def save_file(path: Path, data: bytes) -> None:
    with file_errors("save", path):
        # Renaming a draft over it would succeed.
        if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
            raise ReadOnly("{name} is read-only, so it was left as it is.", name=path.name)
        write_atomically(Path(os.path.realpath(path)), data)
