"""From whatever a user calls a tokenizer to a built-in one or a file, fetching it if need be."""

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from playground.child_process import reports_from_child
from playground.errors import UserError, file_errors
from playground.folders import data_folder, without_length_limit
from playground.models.catalogue import Offer, find_offer
from playground.tokenizing.opening import Source, built_in


def find_tokenizer(name: str, cancel: Event) -> Source:
    path = Path(os.path.expanduser(name))
    if not os.path.isfile(path):
        if source := built_in(name):
            return source
        if not re.fullmatch(r"\w[\w-]*/\w[\w.-]*", name, re.ASCII) or name.endswith(
            (".json", ".gguf", ".model")
        ):
            raise UserError(
                "{name} is not a file, a tiktoken encoding or model such as o200k_base or gpt-4, "
                "a Hugging Face id as owner/name, characters or words.",
                name=name,
            )
        offer = find_offer(name)
        path = offer.path if offer and offer.path.exists() else _fetched(name, cancel)
        return Source(name.partition("/")[2], path, path.stat().st_mtime_ns)
    return Source(
        f"{path.absolute().parent.name}/{path.name}", path.absolute(), path.stat().st_mtime_ns
    )


def _fetched(repository: str, cancel: Event) -> Path:
    target = data_folder() / "tokenizers" / f"{repository.replace('/', '--')}.json"
    if not target.exists():
        with file_errors("save", target):
            target.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=without_length_limit(target.parent)) as staging:
                (path,) = reports_from_child(
                    partial(_fetch_in_child, repository, Path(staging)), cancel
                )
                (draft := Path(staging, "whole")).write_bytes(path.read_bytes())
                draft.replace(target)
    return target


def _fetch_in_child(repository: str, staging: Path, report: Callable[[Path], None]) -> None:
    from playground.models.hub import download

    offer = Offer(repository, f"{repository}/tokenizer.json", 0)
    report(download(offer, ["tokenizer.json"], staging, lambda _: None)["tokenizer.json"])
