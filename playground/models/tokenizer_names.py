"""From whatever a user calls a tokenizer to a built-in one or a file, fetching it if need be."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from threading import Event

from playground.child_process import reports_from_child
from playground.errors import UserError, file_errors
from playground.folders import data_folder, without_length_limit
from playground.models.catalogue import Offer, find_offer
from playground.models.links import Link, parse_link
from playground.text_files import write_atomically
from playground.tokenizing.families import split_pattern
from playground.tokenizing.opening import Source, as_one_file, built_in
from playground.tokenizing.tokenizer_files import (
    SETTINGS_FILES,
    FileKind,
    best_of,
    file_to_open,
    is_tokenizer,
    kind_named,
)


def find_tokenizer(name: str, cancel: Event) -> Source:
    place, pattern = split_pattern(name)
    if file := local_file(name):
        return Source(f"{file.parent.name}/{file.name}", file, file.stat().st_mtime_ns, pattern)
    if source := built_in(place):
        return source
    link = _link(place)
    offer = None if link.revision or link.wanted else find_offer(link.repository)
    file = offer.path if offer and offer.path.exists() else _fetched(link, pattern, cancel)
    return Source(link.repository.partition("/")[2], file, file.stat().st_mtime_ns, pattern)


def local_file(name: str) -> Path | None:
    """The file that a name stands for, if it is a path on this computer."""
    place = split_pattern(name)[0]
    path = Path(os.path.expanduser(place))
    # A folder that only happens to be called gpt2 or words does not hide the built-in one.
    if not os.path.exists(path) or (built_in(place) and not is_tokenizer(path)):
        return None
    return file_to_open(path).absolute()


def _link(name: str) -> Link:
    with suppress(UserError):
        link = parse_link(name)
        if link.wanted or (not kind_named(name) and not name.endswith((".json", ".txt"))):
            return link
    raise UserError(
        "{name} is not a file or folder, a tiktoken encoding or model such as o200k_base or "
        "gpt-4, a Hugging Face link or id, characters or words.",
        name=name,
    )


def _fetched(link: Link, pattern: str, cancel: Event) -> Path:
    stem = link.repository.replace("/", "--")
    if any(rest := (link.revision, link.wanted, pattern)):
        stem += f"--{hashlib.sha256(repr(rest).encode()).hexdigest()[:10]}"
    target = data_folder() / "tokenizers" / f"{stem}.json"
    if not target.exists():
        with file_errors("save", target):
            target.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=without_length_limit(target.parent)) as staging:
                fetch = partial(_fetch_in_child, link, pattern, Path(staging))
                (whole,) = reports_from_child(fetch, cancel)
                write_atomically(target, whole)
    return target


def _fetch_in_child(
    link: Link, pattern: str, staging: Path, report: Callable[[bytes], None]
) -> None:
    from playground.models.hub import download, list_files

    sizes = {PurePosixPath(n): size for n, size in list_files(*link[:2]).items()}
    wanted = PurePosixPath(link.wanted)
    folder = wanted.parent if wanted in sizes else wanted
    names = {path.name for path in sizes if path.parent == folder}
    is_named = wanted.name == "vocab.txt" or kind_named(wanted.name) not in (None, FileKind.GGUF)
    is_chosen = wanted in sizes and is_named and wanted.name not in SETTINGS_FILES
    if not (name := wanted.name if is_chosen else best_of(names)):
        raise UserError("There is no tokenizer in {name} on the hub.", name=link.repository)
    needed = {name}
    if name == "vocab.txt" or kind_named(name) is FileKind.MERGED_PIECES:
        needed |= names & {"vocab.json", "merges.txt", "tokenizer.json", *SETTINGS_FILES}
    files = tuple(str(folder / each) for each in sorted(needed))
    offer = Offer(link.repository, link.repository, 0, files=files, revision=link.revision)
    paths = download(offer, files, staging, lambda _: None)
    report(as_one_file(paths[str(folder / name)], pattern))
