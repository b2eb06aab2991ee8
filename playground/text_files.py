"""Reading and writing a user's files. Line ends change the tokens, so none is converted."""

import errno
import os
import shutil
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from playground.errors import UserError, file_errors

MAX_BYTES = 20_000_000
_PAUSES = (0.01, 0.05, 0.1, 0.3, 0.5)


class ReadOnly(UserError):
    """The file is not to be replaced."""


class TextFile(NamedTuple):
    """A file's bytes, and how they were read as text."""

    name: str
    data: bytes
    text: str
    encoding: str
    guess: UserError | None = None  # Says so, if the encoding is a guess.


def check_size(size: int, name: str) -> None:
    if size > MAX_BYTES:
        raise UserError(
            "{name} is over the limit of {limit:g} MB.", name=name, limit=MAX_BYTES / 1e6
        )


def decode(data: bytes, name: str, encoding: str | None = None) -> TextFile:
    used = encoding or _detected(data, name)
    try:
        text = data.decode(used).removeprefix("\ufeff")
    except LookupError:
        raise UserError("{encoding} is not the name of an encoding.", encoding=used) from None
    except UnicodeDecodeError as error:
        raise UserError(
            "{name} is not valid {encoding}: see byte {byte:,}, on line {line:,}.",
            name=name,
            encoding=used,
            **_place(error),
        ) from None
    except UnicodeError:
        raise UserError("{name} is not valid {encoding}.", name=name, encoding=used) from None
    is_sure = encoding or used.lower().startswith("utf")
    return TextFile(name, data, text, used, None if is_sure else _not_unicode(data, name, used))


def _detected(data: bytes, name: str) -> str:
    import chardet  # Slow to import, and most starts open no text.

    found = chardet.detect(data, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=MAX_BYTES)
    if found["encoding"]:
        return found["encoding"]
    kind = found["mime_type"] or ""
    if kind == "application/pdf":
        raise UserError("{name} is a PDF. Copy its text, and paste that.", name=name)
    if "officedocument" in kind or "ole-storage" in kind:
        raise UserError(
            "{name} is a Word or other Office file. Save it as plain text, or paste its text.",
            name=name,
        )
    raise UserError(
        "{name} is a binary file, not text. If it is text, save it as UTF-8.", name=name
    )


def _not_unicode(data: bytes, name: str, encoding: str) -> UserError | None:
    try:
        data.decode()
    except UnicodeDecodeError as error:
        return UserError(
            "{name} is not Unicode: see byte {byte:,}, on line {line:,}. "
            "It was read as {encoding}, which is a guess.",
            name=name,
            encoding=encoding,
            **_place(error),
        )
    return None


def _place(error: UnicodeDecodeError) -> dict[str, int]:
    return {"byte": error.start + 1, "line": error.object.count(b"\n", 0, error.start) + 1}


def read_text(stream: BinaryIO, name: str, encoding: str | None = None) -> TextFile:
    return decode(_within_limit(stream, name), name, encoding)


def read_text_file(path: Path, encoding: str | None = None) -> TextFile:
    return decode(read_file(path), path.name, encoding)


def read_file(path: Path) -> bytes:
    with file_errors("read", path), path.open("rb") as stream:
        return _within_limit(stream, path.name)


def _within_limit(stream: BinaryIO, name: str) -> bytes:
    data = stream.read(MAX_BYTES + 1)
    check_size(len(data), name)
    return data


def move_over(source: Path, target: Path) -> None:
    """Windows refuses while either is open, as each new file is for a virus scanner."""
    for pause in _PAUSES if sys.platform == "win32" and not target.is_dir() else ():
        with suppress(PermissionError):
            return os.replace(source, target)
        time.sleep(pause)
    try:
        return os.replace(source, target)
    except PermissionError as error:
        if sys.platform == "win32" and target.is_file():  # It says only "access is denied".
            raise OSError(errno.EBUSY, error.strerror) from error
        raise


def write_atomically(path: Path, data: bytes) -> None:
    draft = path.with_name(f"{path.name}.{threading.get_native_id()}.draft")
    try:
        with draft.open("wb") as file:
            with suppress(OSError):  # A private file stays private.
                shutil.copymode(path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        move_over(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def save_file(path: Path, data: bytes) -> None:
    with file_errors("save", path):
        # Renaming a draft over it would succeed.
        if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
            raise ReadOnly("{name} is read-only, so it was left as it is.", name=path.name)
        write_atomically(Path(os.path.realpath(path)), data)
