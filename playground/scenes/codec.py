"""A document or a talk as JSON, with its blobs apart. docs/files.md describes the formats."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, Struct

from playground.blobs import Blob
from playground.errors import UserError
from playground.generation.recording import Recording
from playground.models.prompt import Prompt
from playground.sampling.chain import Chain, checked
from playground.scenes.document import (
    MAX_LIMIT,
    Comparison,
    Count,
    Document,
    Game,
    Lesson,
    Scene,
    Seed,
    Study,
    Talk,
    TalkFile,
    View,
)
from playground.scenes.saved_output import SavedOutput, flatten, grow

AUTOSAVE_VERSION = 2
SCENES_VERSION = 1
MAX_SCENES = 500

Saved = TypeVar("Saved")
Result = TypeVar("Result")
BlobReader = Callable[[str], bytes]


class NewerFormat(UserError):
    pass


class Encoded(NamedTuple):
    json: bytes
    blobs: dict[str, Blob]


class _Versioned(Struct):
    version: Annotated[int, Meta(ge=1)]


class _State(Struct, kw_only=True):
    prompt: Prompt
    chain: Chain
    seed: Seed
    fresh_seed: bool
    limit: Annotated[int, Meta(ge=1, le=MAX_LIMIT)]
    stop_strings: tuple[str, ...]
    output: SavedOutput | None
    comparison: Comparison
    study: Study
    lesson: Lesson
    game: Game
    view: View
    recording: Recording | None = None
    second_recording: Recording | None = None
    tokenizers: dict[str, Blob] = msgspec.field(default_factory=dict)


class _Scene(Struct):
    key: Count
    title: str
    state: _State
    caption: str
    notes: str
    is_reveal: bool
    walk: Count


class _Scenes(_Versioned):
    scenes: Annotated[tuple[_Scene, ...], Meta(max_length=MAX_SCENES)]


class _Autosave(_State, kw_only=True):
    version: int
    scenes: tuple[_Scene, ...] = ()
    revision: str = ""
    file: TalkFile = TalkFile()
    scene_key: int | None = None


def encode(document: Document) -> Encoded:
    saved = _Autosave(
        version=AUTOSAVE_VERSION,
        scenes=tuple(map(_flat_scene, document.talk.scenes)),
        revision=document.talk.revision,
        file=document.file,
        scene_key=document.scene_key,
        **_flat(document),
    )
    return _encode(saved)


def decode(data: bytes, read_blob: BlobReader) -> Document:
    def build(saved: _Autosave) -> Document:
        talk = Talk(_grown_scenes(saved.scenes), saved.revision)
        return Document(**_grown(saved), talk=talk, file=saved.file, scene_key=saved.scene_key)

    return _decode(data, read_blob, AUTOSAVE_VERSION, _Autosave, build)


def encode_scenes(scenes: Sequence[Scene]) -> Encoded:
    return _encode(_Scenes(SCENES_VERSION, tuple(map(_flat_scene, scenes))))


def decode_scenes(data: bytes, read_blob: BlobReader) -> tuple[Scene, ...]:
    return _decode(data, read_blob, SCENES_VERSION, _Scenes, lambda s: _grown_scenes(s.scenes))


def _encode(saved: Struct) -> Encoded:
    blobs: dict[str, Blob] = {}
    data = msgspec.json.encode(saved, enc_hook=lambda blob: blobs.setdefault(blob.name, blob).name)
    return Encoded(data, blobs)


def _decode(
    data: bytes,
    read_blob: BlobReader,
    version: int,
    kind: type[Saved],
    build: Callable[[Saved], Result],
) -> Result:
    @cache
    def blob(_kind: type, name: str) -> Blob:
        if (found := Blob(read_blob(name))).name != name:
            raise ValueError("a part does not match its checksum")
        return found

    try:
        if msgspec.json.decode(data, type=_Versioned).version > version:
            raise NewerFormat("It was saved by a newer version of the app.")
        return build(msgspec.json.decode(data, type=kind, dec_hook=blob))
    except (ValueError, LookupError, RecursionError) as error:
        raise UserError("It is damaged: {why}.", why=error) from error


def _flat(document: Document) -> dict[str, Any]:
    output = flatten(document.output) if document.output else None
    return {name: getattr(document, name) for name in _State.__struct_fields__} | {"output": output}


def _grown(saved: _State) -> dict[str, Any]:
    for chain in (saved.chain, saved.comparison.chain):
        checked(chain)
    if not (saved.prompt.messages and saved.study.compared and saved.study.languages != ()):
        raise ValueError("a list is empty")
    output = grow(saved.output) if saved.output else None
    return {name: getattr(saved, name) for name in _State.__struct_fields__} | {"output": output}


def _flat_scene(scene: Scene) -> _Scene:
    fields: dict[str, Any] = {**vars(scene), "state": _State(**_flat(scene.state))}
    return _Scene(**fields)


def _grown_scenes(saved: Sequence[_Scene]) -> tuple[Scene, ...]:
    if len({each.key for each in saved}) < len(saved):
        raise ValueError("two scenes have the same key")
    return tuple(
        replace(Scene(**msgspec.structs.asdict(each)), state=Document(**_grown(each.state)))
        for each in saved
    )
