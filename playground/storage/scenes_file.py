"""A talk's file: a zip archive of its scenes and their blobs."""

import hashlib
import io
import os
import zipfile
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from playground.document.carried_tokenizers import (
    is_outside,
    tokenizer_names,
    without_outside_names,
)
from playground.document.scene import Scene, Scenes, Talk, new_id
from playground.errors import UserError, file_errors
from playground.folders import RESOURCES
from playground.storage import codec
from playground.storage.migrations import scenes_from_1
from playground.storage.talk_file import ChangedOnDisk, TalkFile, checksum
from playground.text_files import save_file

VERSION = 2
SUFFIX = ".scenes"
MAX_BYTES = 500_000_000
MAX_JSON_BYTES = 100_000_000

_SCENES = "scenes.json"
_ENTRY_BYTES = 256  # More than the archive takes to list one member.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


@dataclass(frozen=True)
class _Contents:
    version: int
    scenes: Scenes

    def __post_init__(self) -> None:
        check_scenes(self.scenes)


def check_scenes(scenes: Sequence[Scene]) -> None:
    if len({each.key for each in scenes}) < len(scenes):
        raise ValueError("two scenes have the same key")
    for scene in scenes:
        codec.check_work(scene.work)


def is_scenes_file(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def tour_file(language: str) -> Path:
    """In English where it has not been recorded in this language."""
    tours = (RESOURCES / "scenes" / f"tour-{each}{SUFFIX}" for each in (language, "en"))
    return next(filter(Path.exists, tours))


def encode_scenes(scenes: Sequence[Scene]) -> codec.Encoded:
    """Refuses what could not be opened again."""
    shared = tuple(replace(each, work=without_outside_names(each.work)) for each in scenes)
    encoded = data, blobs, text_bytes = codec.Encoder().encode(_Contents(VERSION, shared))
    packed = sum(len(blob.packed) + _ENTRY_BYTES for blob in blobs.values())
    _check_size(packed + len(data) + _ENTRY_BYTES, len(data), text_bytes)
    return encoded


def write_scenes(path: Path, scenes: Sequence[Scene]) -> str:
    """Returns the file's checksum."""
    try:
        data, blobs, _ = encode_scenes(scenes)
    except UserError as error:
        raise UserError("{name} was not saved. {why}", name=path.name, why=error) from error
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        # With no dates, equal scenes make equal files.
        archive.writestr(zipfile.ZipInfo(_SCENES), data, zipfile.ZIP_DEFLATED)
        for name, blob in blobs.items():
            archive.writestr(zipfile.ZipInfo(f"blobs/{name}"), blob.packed)
    save_file(path, buffer.getvalue())
    return hashlib.sha256(buffer.getbuffer()).hexdigest()


def read_scenes(path: Path) -> tuple[Scene, ...]:
    return open_talk(path)[0].scenes


def open_talk(path: Path) -> tuple[Talk, TalkFile]:
    with file_errors("read", path), path.open("rb") as file:
        try:
            _check_size(path.stat().st_size)
            found = hashlib.file_digest(file, "sha256").hexdigest()
            talk = Talk(_read(file), new_id(), new_id())
        except UserError as error:
            raise UserError("{name} cannot be opened. {why}", name=path.name, why=error) from error
    return talk, TalkFile(os.fsencode(path), talk.revision, found)


def save_talk(path: Path, talk: Talk, expected: TalkFile | None) -> TalkFile:
    """With `expected`, only if the file is as it was then, or is gone."""
    if expected and checksum(path) not in (None, expected.checksum):
        raise ChangedOnDisk(
            "{name} has changed on disk since it was opened, so it was not saved.", name=path.name
        )
    return TalkFile(os.fsencode(path), talk.revision, write_scenes(path, talk.scenes))


def as_on_disk(file: TalkFile, talk: Talk) -> TalkFile:
    """A file that is gone or has changed no longer holds the talk."""
    if (path := file.location) is None:
        return file
    with suppress(UserError):
        if (found := checksum(path)) == file.checksum:
            return file
        # Also where no checksum was kept.
        is_same = file.holds(talk) and encode_scenes(read_scenes(path)) == encode_scenes(
            talk.scenes
        )
        if found and is_same:
            return replace(file, checksum=found)
    return replace(file, revision=new_id())


def _read(file: io.BufferedReader) -> tuple[Scene, ...]:
    try:
        with zipfile.ZipFile(file) as archive:
            parts = archive.infolist()
            _check_size(sum(each.file_size for each in parts), archive.getinfo(_SCENES).file_size)

            def read(name: str) -> bytes:
                part = archive.getinfo(name)
                if part.compress_type not in _METHODS:
                    raise NotImplementedError
                with archive.open(part) as stream:
                    # No more than it declares is inflated.
                    return stream.read(part.file_size)

            scenes = codec.decode(
                read(_SCENES),
                lambda name: read(f"blobs/{name}"),
                _Contents,
                VERSION,
                {1: scenes_from_1},
            ).scenes
    except (
        zipfile.BadZipFile,
        zlib.error,
        KeyError,
        EOFError,
        RuntimeError,
        ValueError,
        OSError,
    ) as error:
        raise UserError("It is not a scenes file, or it is cut short or damaged.") from error
    if any(is_outside(name) for scene in scenes for name in tokenizer_names(scene.work)):
        raise UserError("It names a tokenizer that it does not carry.")
    return scenes


def _check_size(whole: int, json: int = 0, texts: int = 0) -> None:
    if whole > MAX_BYTES or json > MAX_JSON_BYTES or texts > codec.MAX_TEXT_BYTES:
        raise UserError(
            "It is over the limit of {limit:g} MB for a file of scenes.", limit=MAX_BYTES / 1e6
        )
