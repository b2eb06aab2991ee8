"""Listing the models that are already on this machine. Nothing here writes."""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from threading import Event
from typing import NamedTuple

import msgspec
from platformdirs import user_cache_path, user_data_path

from playground.child_process import ChildDied, reports_from_child
from playground.errors import Phrase, UserError, check_cancel
from playground.folders import BUNDLED_MODELS, models_folder
from playground.llama.devices import start_back_ends
from playground.llama.model import check_layout
from playground.models.summary import NotForGeneration, Summary, shards, summarise

THIS_APP = "Token Playground"
_OLLAMA = "Ollama"
MAX_DEPTH = 6


class Whereabouts(NamedTuple):
    """A model's file, and the folder or program that it belongs to."""

    path: Path
    source: str
    name: str = ""  # What its app calls it, where the file's name says nothing.


class Found(NamedTuple):
    """A file on this computer, with its summary or the reason that it has none."""

    place: Whereabouts
    summary: Summary | None
    problem: UserError | None = None


class _Layer(msgspec.Struct, rename="camel"):
    media_type: str
    digest: str


class _Manifest(msgspec.Struct):
    layers: list[_Layer]


def find_models(added: Sequence[Path], cancel: Event) -> Iterator[Found]:
    """`added` holds files and folders. Headers are read in a child, which a bad one may kill."""
    waiting = list(_places(added, cancel))
    while waiting:
        try:
            for found in reports_from_child(partial(_read_in_child, tuple(waiting)), cancel):
                waiting.pop(0)
                if not isinstance(found.problem, NotForGeneration):
                    yield found
        except ChildDied:
            place = waiting.pop(0)
            name = place.name or place.path.name
            yield Found(place, None, UserError("{name} makes llama.cpp crash.", name=name))


def _read_in_child(places: Sequence[Whereabouts], report: Callable[[Found], None]) -> None:
    for place in places:
        try:
            summary = summarise(place.path)
            if place.source == _OLLAMA:
                _check_ollama_file(place)
            report(Found(place, summary))
        except UserError as error:
            report(Found(place, None, error))


def _check_ollama_file(place: Whereabouts) -> None:
    """Ollama's own engine has architectures, keys and extra tensors that llama.cpp refuses."""
    start_back_ends(with_gpus=False)
    try:
        check_layout(place.path)
    except UserError as error:
        raise UserError(
            "{name} is in a layout that only Ollama reads. Get a GGUF of this model from Hugging "
            "Face instead. ({why})",
            name=place.name,
            why=error.values.get("why", ""),
        ) from error


def _places(added: Sequence[Path], cancel: Event) -> Iterator[Whereabouts]:
    known = [
        Whereabouts(path, source) for source, root in _folders() for path in _ggufs(root, cancel)
    ]
    chosen = [
        Whereabouts(path, entry.name[:20] if entry.is_dir() else Phrase("Opened before"))
        for entry in added
        for path in ([entry] if entry.is_file() else _ggufs(entry, cancel))
    ]
    seen = set()
    for place in (*known, *_ollama_models(), *chosen):
        first = shards(place.path)[0]
        if (real := os.path.realpath(first)) not in seen:
            seen.add(real)
            yield place._replace(path=first)


def _folders() -> list[tuple[str, Path]]:
    home = Path.home()
    hub_home = _setting("HF_HOME", _setting("XDG_CACHE_HOME", home / ".cache") / "huggingface")
    hub = _setting("HF_HUB_CACHE", _setting("HUGGINGFACE_HUB_CACHE", hub_home / "hub"))
    jan = user_data_path("Jan", appauthor=False, roaming=True) / "data"
    llama_cache = user_cache_path("llama.cpp", appauthor=False, opinion=False)
    return [
        (THIS_APP, BUNDLED_MODELS),
        (THIS_APP, models_folder()),
        ("Hugging Face", hub),
        ("llama.cpp", _setting("LLAMA_CACHE", llama_cache)),
        ("LM Studio", home / ".lmstudio" / "models"),
        ("LM Studio", home / ".cache" / "lm-studio" / "models"),
        ("Jan", jan / "llamacpp" / "models"),
        ("Jan", jan / "models"),
    ]


def _setting(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default).expanduser()


def _ggufs(root: Path, cancel: Event) -> Iterator[Path]:
    for folder, inner, names in os.walk(root, followlinks=True):
        check_cancel(cancel)
        too_deep = len(Path(folder).relative_to(root).parts) >= MAX_DEPTH
        inner[:] = [] if too_deep else sorted(name for name in inner if not name.startswith("."))
        for name in sorted(names):
            if name.lower().endswith(".gguf") and not name.startswith("."):
                yield Path(folder, name)


def _ollama_models() -> Iterator[Whereabouts]:
    own = _setting("OLLAMA_MODELS", Path.home() / ".ollama" / "models")
    for store in (own, Path("/usr/share/ollama/.ollama/models")):
        for folder, _, tags in os.walk(store / "manifests"):
            name = Path(folder).relative_to(store / "manifests").as_posix()
            name = name.removeprefix("registry.ollama.ai/").removeprefix("library/")
            for tag in sorted(tags):
                try:
                    manifest = msgspec.json.decode(Path(folder, tag).read_bytes(), type=_Manifest)
                except OSError, msgspec.DecodeError:
                    continue
                for layer in manifest.layers:
                    if layer.media_type == "application/vnd.ollama.image.model":
                        blob = store / "blobs" / layer.digest.replace(":", "-")
                        yield Whereabouts(blob, _OLLAMA, f"{name}:{tag}")
