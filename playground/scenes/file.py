"""A talk's file: a zip archive of its scenes and their blobs."""

import io
import zipfile
import zlib
from collections.abc import Sequence
from pathlib import Path

from playground.errors import UserError, file_errors
from playground.folders import RESOURCES
from playground.scenes import codec
from playground.scenes.carrying import tokenizer_names
from playground.scenes.document import Scene
from playground.text_files import save_file
from playground.tokenizing.opening import built_in

SUFFIX = ".scenes"
MAX_BYTES = 500_000_000
MAX_JSON_BYTES = 100_000_000

_SCENES = "scenes.json"
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def is_scenes_file(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def tour_file(language: str) -> Path:
    """In English where it has not been recorded in this language."""
    tours = (RESOURCES / "scenes" / f"tour-{each}{SUFFIX}" for each in (language, "en"))
    return next(filter(Path.exists, tours))


def write_scenes(path: Path, scenes: Sequence[Scene]) -> None:
    data, blobs = codec.encode_scenes(scenes)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        # With no dates, equal scenes make equal files.
        archive.writestr(zipfile.ZipInfo(_SCENES), data, zipfile.ZIP_DEFLATED)
        for name, blob in blobs.items():
            archive.writestr(zipfile.ZipInfo(f"blobs/{name}"), blob.packed)
    try:
        _check_size(buffer.tell() + len(data), len(data))
    except UserError as error:
        raise UserError("{name} was not saved. {why}", name=path.name, why=error) from error
    save_file(path, buffer.getvalue())


def read_scenes(path: Path) -> tuple[Scene, ...]:
    with file_errors("read", path), path.open("rb") as file:
        try:
            _check_size(path.stat().st_size, 0)
            return _read(file)
        except UserError as error:
            raise UserError("{name} cannot be opened. {why}", name=path.name, why=error) from error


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

            scenes = codec.decode_scenes(read(_SCENES), lambda name: read(f"blobs/{name}"))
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
    for state in (scene.state for scene in scenes):
        if not all(built_in(name) or name in state.tokenizers for name in tokenizer_names(state)):
            raise UserError("It names a tokenizer that it does not carry.")
    return scenes


def _check_size(whole: int, json: int) -> None:
    if whole > MAX_BYTES or json > MAX_JSON_BYTES:
        raise UserError(
            "It is over the limit of {whole:g} MB, or of {text:g} MB of text.",
            whole=MAX_BYTES / 1e6,
            text=MAX_JSON_BYTES / 1e6,
        )
