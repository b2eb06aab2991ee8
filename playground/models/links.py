"""From a pasted Hugging Face link to the GGUFs that it offers."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import PurePosixPath
from threading import Event
from typing import NamedTuple
from urllib.parse import unquote

from playground.child_process import reports_from_child
from playground.errors import UserError
from playground.models.catalogue import Offer, find_offer

_LINK = re.compile(
    r"(?:hf://|(?:https?://)?(?:www\.)?(?:huggingface|hf)\.co/)?"
    r"(?P<repository>\w[\w-]*/\w[\w.-]*)"
    r"(?::(?P<tag>[\w.-]+)|/(?:tree|blob|resolve|raw)/(?P<revision>[^/?#]+)(?P<path>/[^?#]*)?)?"
    r"/?(?:[?#].*)?",
    re.ASCII | re.IGNORECASE,
)
# What llama.cpp's common/download.cpp does not take for a model: projectors, drafts and the like.
_COMPANION = re.compile("imatrix|mmproj|mtp-|dflash-|eagle3-|dspark-")


class Link(NamedTuple):
    """What a pasted address points to on the hub."""

    repository: str
    revision: str | None
    wanted: str  # Part of a file's path: a folder, a name or a quantisation.


def parse_link(text: str) -> Link:
    match = _LINK.fullmatch(text.strip().strip("<>\"'"))
    if not match:
        raise UserError("Paste a link to a model on huggingface.co, or its id as owner/name.")
    revision = unquote(match["revision"] or "main")
    wanted = match["tag"] or unquote(match["path"] or "").strip("/")
    return Link(match["repository"], None if revision == "main" else revision, wanted)


def offers_at(text: str, cancel: Event) -> list[Offer]:
    link = parse_link(text)
    if (offer := find_offer(link.repository)) and not offer.files:
        return [offer]
    (sizes,) = reports_from_child(partial(_list_in_child, link), cancel)
    offers = _group(link, sizes)
    if not offers:
        raise UserError(
            "There is no GGUF model at that link. Look for a repository named like {name}-GGUF.",
            name=link.repository.partition("/")[2].removesuffix("-GGUF"),
        )
    return offers


def _group(link: Link, sizes: Mapping[str, int]) -> list[Offer]:
    from playground.models.summary import shards  # It brings llama.cpp, which a link does not need.

    offers = []
    for path in map(PurePosixPath, sizes):
        files = tuple(map(str, shards(path)))
        is_model = path.suffix.lower() == ".gguf" and not _COMPANION.search(path.name)
        is_whole = str(path) == files[0] and all(file in sizes for file in files)
        if is_model and is_whole and any(link.wanted.lower() in file.lower() for file in files):
            size = sum(sizes[file] for file in files)
            offers.append(
                Offer(link.repository, path.name, size, files=files, revision=link.revision)
            )
    return sorted(offers, key=lambda offer: offer.size)


def _list_in_child(link: Link, report: Callable[[dict[str, int]], None]) -> None:
    from playground.models.hub import list_files

    report(list_files(link.repository, link.revision))
