"""A scene carries the file of each tokenizer that is not built in, in place of its path."""

from dataclasses import replace
from pathlib import Path
from threading import Event

from msgspec import structs

from playground.blobs import Blob
from playground.errors import file_errors
from playground.generation.recorder import vocabulary_blob
from playground.models.tokenizer_names import find_tokenizer
from playground.scenes.document import Document
from playground.tokenizing.opening import Source, built_in, is_gguf


def tokenizer_names(document: Document) -> set[str]:
    study = document.study
    return {study.tokenizer, *study.compared, document.lesson.tokenizer, document.game.tokenizer}


def tokenizer_source(name: str, document: Document, cancel: Event) -> Source:
    if blob := document.tokenizers.get(name):
        return Source(Path(name).name, blob.file())
    return find_tokenizer(name, cancel)


def with_tokenizers(state: Document, cancel: Event) -> Document:
    names: dict[str, str] = {}
    carried: dict[str, Blob] = {}
    for name in sorted(tokenizer_names(state)):
        if built_in(name):
            names[name] = name
            continue
        if blob := state.tokenizers.get(name):
            names[name] = name
        else:
            blob = _blob(find_tokenizer(name, cancel))
            # Neither a path nor a hub's id begins with #.
            names[name] = f"#{blob.name[:12]}/{Path(name).name.removesuffix('.json')}"
        carried[names[name]] = blob
    study, lesson, game = (
        structs.replace(part, tokenizer=names[part.tokenizer])
        for part in (state.study, state.lesson, state.game)
    )
    study = structs.replace(study, compared=tuple(names[name] for name in state.study.compared))
    return replace(state, study=study, lesson=lesson, game=game, tokenizers=carried)  # type: ignore[arg-type]


def _blob(source: Source) -> Blob:
    assert source.file
    if is_gguf(source.file):
        return vocabulary_blob(source.file, source.modified)
    with file_errors("read", source.file):
        return Blob.of(source.file.read_bytes())
