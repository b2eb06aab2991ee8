"""Getting a model onto the disk, whole or not at all, and deleting it again."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path, PurePosixPath
from threading import Event

from filelock import FileLock, Timeout

from playground.child_process import reports_from_child
from playground.errors import Cancelled, UserError, file_errors, reason
from playground.folders import models_folder, without_length_limit
from playground.models.catalogue import Offer
from playground.models.progress import Progress
from playground.models.summary import shards
from playground.text_files import move_over


def fetch(offer: Offer, cancel: Event) -> Iterator[Progress]:
    """Download to `offer.path`, in a child process so that Cancel never waits for the network."""
    # Hidden from the list of models, and the same each time, so that a kill leaves no litter.
    staging = without_length_limit(models_folder()) / f".{offer.path.parent.name}"
    try:
        staging.parent.mkdir(parents=True, exist_ok=True)
        with _turn(staging.with_name(f"{staging.name}.lock"), cancel):
            shutil.rmtree(staging, ignore_errors=True)
            if offer.path.exists():
                return
            _check_room(offer)
            try:
                staging.mkdir()
                yield from reports_from_child(partial(_fetch_in_child, offer, staging), cancel)
                offer.path.parent.mkdir(exist_ok=True)
                _receipt(offer.path).touch()
                for shard in reversed(shards(offer.path)):
                    move_over(staging / shard.name, shard)
            finally:
                shutil.rmtree(staging, ignore_errors=True)
    except OSError as error:
        raise _cannot_save(offer, error) from error


def was_fetched(path: Path) -> bool:
    """Whether the app put this file here. Only then may it delete it."""
    return path.parent.parent == models_folder() and _receipt(path).exists()


def delete_fetched(path: Path) -> None:
    if not was_fetched(path):
        raise UserError("The app did not download {name}, so it leaves it alone.", name=path.name)
    with file_errors("delete", path.name):
        for file in (*shards(path), _receipt(path)):
            file.unlink(missing_ok=True)
    with suppress(OSError):  # Other files may be in the folder.
        path.parent.rmdir()


def _receipt(path: Path) -> Path:
    return path.with_name(f"{path.name}.fetched")


@contextmanager
def _turn(lock_file: Path, cancel: Event) -> Iterator[None]:
    """Wait for another running copy that is fetching the same model."""
    try:
        held = FileLock(lock_file).acquire(cancel_check=cancel.is_set)
    except Timeout as error:
        raise Cancelled from error
    with held:
        yield


def _check_room(offer: Offer) -> None:
    # An import holds the source and its result at once.
    needed = offer.size * (1 if offer.files else 2)
    free = shutil.disk_usage(models_folder()).free
    if free < needed:
        raise UserError(
            "{name} needs {needed:,.0f} MB of disk space, and {folder} has {free:,.0f} MB free.",
            name=offer.name,
            needed=needed / 1e6,
            folder=models_folder(),
            free=free / 1e6,
        )


def _cannot_save(offer: Offer, error: OSError) -> UserError:
    return UserError(
        "Cannot save {name} in {folder}: {why}.",
        name=offer.name,
        folder=models_folder(),
        why=reason(error),
    )


def _fetch_in_child(offer: Offer, staging: Path, report: Callable[[Progress], None]) -> None:
    # Imported here so that only the child pays for these libraries.
    from playground.models.hub import download
    from playground.models.importing import SOURCE_FILES, import_model

    try:
        files = download(offer, offer.files or SOURCE_FILES, staging / "hub", report)
        if not offer.files:
            import_model(offer, files, staging / offer.path.name, report)
        for name in offer.files:
            move_over(files[name].resolve(), staging / PurePosixPath(name).name)
    except OSError as error:
        raise _cannot_save(offer, error) from error
