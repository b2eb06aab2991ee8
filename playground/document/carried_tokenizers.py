"""A scene carries the file of each tokenizer that is not built in, in place of its path."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from threading import Event

from playground.blobs import Blob
from playground.document.work import Work
from playground.errors import UserError, file_errors
from playground.llama.header import vocabulary_only
from playground.models.tokenizer_names import find_tokenizer
from playground.tokenizing.opening import Source, built_in, is_gguf

# Neither a path nor a hub's id begins with it.
_CARRIED = "#"


def tokenizer_names(work: Work) -> set[str]:
    names: set[str] = set()

    def note(name: str) -> str:
        names.add(name)
        return name

    _renamed(work, note)
    return names


def is_outside(name: str) -> bool:
    """Whether it is a path on this computer, or something to fetch."""
    return not (name.startswith(_CARRIED) or built_in(name))


def tokenizer_source(name: str, carried: Mapping[str, Blob], cancel: Event) -> Source:
    if blob := carried.get(name):
        return Source(Path(name).name, blob.file())
    if name.startswith(_CARRIED):
        raise UserError("{name} did not come with this scene.", name=Path(name).name)
    return find_tokenizer(name, cancel)


def carrying_only_used(work: Work, available: Mapping[str, Blob]) -> Work:
    used = tokenizer_names(work)
    return replace(work, tokenizers={n: blob for n, blob in available.items() if n in used})


def with_tokenizers_carried(work: Work, cancel: Event) -> Work:
    names, carried = {}, dict(work.tokenizers)
    for name in sorted(filter(is_outside, tokenizer_names(work))):
        blob = _blob(find_tokenizer(name, cancel))
        names[name] = _carried_name(blob.name[:12], name)
        carried[names[name]] = blob
    return replace(_renamed(work, lambda name: names.get(name, name)), tokenizers=carried)


def without_outside_names(work: Work) -> Work:
    """For tokenizers that could not be carried: their paths must not travel either."""
    return _renamed(work, lambda name: _carried_name("", name) if is_outside(name) else name)


def _carried_name(checksum: str, name: str) -> str:
    return f"{_CARRIED}{checksum}/{Path(name).name.removesuffix('.json')}"


def _renamed(work: Work, rename: Callable[[str], str]) -> Work:
    return work.with_states(*(state.with_tokenizers(rename) for state in work.states.values()))


@lru_cache(maxsize=4)
def _blob(source: Source) -> Blob:
    assert source.file
    if is_gguf(source.file):
        return Blob.of(vocabulary_only(source.file))
    with file_errors("read", source.file):
        return Blob.of(source.file.read_bytes())
