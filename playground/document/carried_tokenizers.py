"""A scene carries the file of each tokenizer that is not built in, in place of its path."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from threading import Event

from playground.blobs import Blob
from playground.document.work import Work
from playground.errors import UserError
from playground.llama.header import vocabulary_only
from playground.models.tokenizer_names import find_tokenizer
from playground.tokenizing.families import PATTERN_MARK, split_pattern
from playground.tokenizing.opening import Source, as_one_file, built_in
from playground.tokenizing.tokenizer_files import FileKind, kind_of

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
    place, pattern = split_pattern(name)
    if blob := carried.get(name):
        return Source(Path(place).name, blob.file(), pattern=pattern)
    if name.startswith(_CARRIED):
        raise UserError("{name} did not come with this scene.", name=Path(place).name)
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
    place, pattern = split_pattern(name)
    # A link may end in a query that holds a key.
    last = Path(place.partition("?")[0]).name.removesuffix(".json")
    return f"{_CARRIED}{checksum}/{last}{pattern and PATTERN_MARK}{pattern}"


def _renamed(work: Work, rename: Callable[[str], str]) -> Work:
    return work.with_states(*(state.with_tokenizers(rename) for state in work.states.values()))


@lru_cache(maxsize=4)
def _blob(source: Source) -> Blob:
    assert source.file
    if kind_of(source.file) is FileKind.GGUF:
        return Blob.of(vocabulary_only(source.file))
    return Blob.of(as_one_file(source.file, source.pattern))
