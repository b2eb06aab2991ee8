"""Values as JSON, with their blobs and long texts apart. docs/files.md describes the formats."""

import math
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache
from string import Formatter
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct

from playground.blobs import Blob
from playground.document.table import WORKSPACES
from playground.document.work import States, Work
from playground.errors import Phrase, UserError
from playground.generation.recording import Recording
from playground.generation.tree import Output
from playground.storage.saved_output import SavedOutput, flatten, grow

MAX_TEXT_BYTES = 1_000_000_000  # Of all the long texts of a file, unpacked.
_LONG_TEXT = 50_000
_TEXT = "$text"
_SHORT_FORMAT = re.compile(r",?(\.\d)?[fg]?")

BlobReader = Callable[[str], bytes]
# By version, what turns its JSON into that of the next.
Migrations = Mapping[int, Callable[[Any], Any]]


class NewerFormat(UserError):
    """The file is sound, but not for this release to touch."""


class Encoded(NamedTuple):
    """JSON, and the blobs that it names."""

    json: bytes
    blobs: dict[str, Blob]
    text_bytes: int  # Of the long texts among them, unpacked.


class _Versioned(Struct):
    version: Annotated[int, Meta(ge=1)]


class _SavedError(Struct):
    template: str
    values: dict[str, str | int | float] = {}
    phrases: list[str] = []  # The values that are our own words.


class Encoder:
    """Remembers the long texts of its last value, so that they are compressed once."""

    def __init__(self) -> None:
        self._texts: dict[str, tuple[Blob, int]] = {}

    def encode(self, value: object) -> Encoded:
        blobs: dict[str, Blob] = {}
        texts: dict[str, tuple[Blob, int]] = {}

        def with_texts_apart(part: Any) -> object:
            if isinstance(part, str) and len(part) > _LONG_TEXT:
                texts[part] = texts.get(part) or self._texts.get(part) or _packed(part)
                return {_TEXT: texts[part][0]}
            if is_dataclass(part) and not isinstance(part, Recording):
                part = {each.name: getattr(part, each.name) for each in fields(part)}
            if isinstance(part, dict):
                return {name: with_texts_apart(each) for name, each in part.items()}
            return list(map(with_texts_apart, part)) if isinstance(part, tuple) else part

        def plain(part: object) -> object:
            if isinstance(part, Blob):
                return blobs.setdefault(part.name, part).name
            if isinstance(part, UserError):
                return _saved_error(part)
            assert isinstance(part, Output)
            return flatten(part)

        data = msgspec.json.encode(with_texts_apart(value), enc_hook=plain)
        self._texts = texts
        return Encoded(data, blobs, sum(size for _, size in texts.values()))


def decode[Value](
    data: bytes, read_blob: BlobReader, kind: type[Value], version: int, migrations: Migrations
) -> Value:
    room = MAX_TEXT_BYTES

    @cache
    def blob(name: str) -> Blob:
        if (found := Blob(read_blob(name))).name != name:
            raise ValueError("a part does not match its checksum")
        return found

    @cache
    def text(name: str) -> str:
        nonlocal room
        room -= len(unpacked := blob(name).unpack())
        if room < 0:
            raise ValueError("its texts are too long")
        return unpacked.decode()

    def with_texts(part: Any) -> Any:
        if isinstance(part, dict):
            if _TEXT in part:
                return text(part[_TEXT])
            return {name: with_texts(each) for name, each in part.items()}
        return list(map(with_texts, part)) if isinstance(part, list) else part

    def build(wanted: type, part: Any) -> object:
        if wanted is Blob:
            return blob(part)
        if wanted is UserError:
            return _error(msgspec.convert(part, _SavedError))
        if wanted is Output:
            return grow(msgspec.convert(part, SavedOutput, dec_hook=build))
        states = States()
        for name, each in msgspec.convert(part, dict[str, Any]).items():
            states[name] = msgspec.convert(each, WORKSPACES[name].state, dec_hook=build)
            states[name].check()
        return Work().with_states(*states.values()).states

    try:
        saved = msgspec.json.decode(data)
        found = msgspec.convert(saved, _Versioned).version
        if found > version:
            raise NewerFormat("It was saved by a newer version of the app.")
        for each in range(found, version):
            saved = migrations[each](saved)
        has_texts = _TEXT.encode() in data
        return msgspec.convert(with_texts(saved) if has_texts else saved, kind, dec_hook=build)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise UserError("It is damaged: {why}.", why=error) from error


def check_work(work: Work) -> None:
    if work.workspace not in WORKSPACES:
        raise ValueError("there is no such workspace")


def _packed(text: str) -> tuple[Blob, int]:
    data = text.encode()
    return Blob.of(data, quickly=True), len(data)


def _saved_error(error: UserError) -> _SavedError:
    def plain(value: object) -> str | int | float:
        if isinstance(value, int | float) and math.isfinite(value):
            return value
        return str(value).encode(errors="replace").decode()  # A path need not be valid Unicode.

    values = error.values.items()
    phrases = [name for name, each in values if isinstance(each, Phrase)]
    return _SavedError(error.template, {name: plain(each) for name, each in values}, phrases)


def _error(saved: _SavedError) -> UserError:
    """A template from a file may only put its own values in. Any other is shown as it stands."""
    error = UserError(saved.template)
    error.values = {n: Phrase(str(v)) if n in saved.phrases else v for n, v in saved.values.items()}
    with suppress(ValueError, LookupError):
        slots = [slot[1:3] for slot in Formatter().parse(saved.template) if slot[1] is not None]
        is_plain = all(f"{n}".isidentifier() and _SHORT_FORMAT.fullmatch(f"{s}") for n, s in slots)
        if is_plain and str(error):
            return error
    return UserError("{why}", why=saved.template)
