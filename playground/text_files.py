"""Reading a user's text exactly: line ends change the tokens, so none is converted."""

import json
from pathlib import Path
from typing import BinaryIO

from playground.errors import UserError

MAX_BYTES = 10_000_000


def read_text(stream: BinaryIO, name: str) -> str:
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise UserError("{name} is over the limit of {limit:,} bytes.", name=name, limit=MAX_BYTES)
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise UserError(
            "{name} is not UTF-8 or UTF-16 text (see byte {at:,}). Save it as UTF-8.",
            name=name,
            at=error.start + 1,
        ) from error


def read_text_file(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            return read_text(stream, path.name)
    except OSError as error:
        raise UserError("Cannot read {path}: {why}.", path=path, why=error.strerror) from error
