"""Talking to the Hugging Face hub. Imported only by child processes."""

import errno
import io
import logging
import threading
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from huggingface_hub import HfApi, RepoFile, constants, errors, hf_hub_download
from huggingface_hub import try_to_load_from_cache as cached_file
from tqdm import tqdm

from playground.errors import UserError
from playground.models.catalogue import Offer
from playground.models.progress import Phase, Progress

constants.HF_HUB_DISABLE_TELEMETRY = True
# Xet keeps a cache and logs of its own, outside the folder that we clean up.
constants.HF_HUB_DISABLE_XET = True
# The default of 10 MB would leave the bar still for long on a slow line.
constants.DOWNLOAD_CHUNK_SIZE = 1 << 18
logging.getLogger("huggingface_hub").setLevel(logging.CRITICAL)
# Its default lock is a semaphore, which a killed process would leak.
tqdm.set_lock(threading.RLock())
warnings.filterwarnings("ignore", module="huggingface_hub")

_REFUSALS = (401, 403, 404)


def list_files(repository: str, revision: str | None) -> dict[str, int]:
    """Each file's size."""
    with _explained(repository):
        entries = HfApi().list_repo_tree(repository, recursive=True, revision=revision)
        return {entry.path: entry.size for entry in entries if isinstance(entry, RepoFile)}


def download(
    offer: Offer, names: Sequence[str], folder: Path, report: Callable[[Progress], None]
) -> dict[str, Path]:
    """An import's sources may come from the user's own hub cache, which is never written."""
    paths: dict[str, Path] = {}
    started = time.monotonic()

    class Reporter(tqdm):  # type: ignore[type-arg]
        def __init__(self, *args: Any, **options: Any) -> None:
            options.update(file=io.StringIO(), disable=False)
            super().__init__(*args, **options)

        def display(self, *_args: Any, **_options: Any) -> None:
            done = self.n + sum(path.stat().st_size for path in paths.values())
            speed = done / max(time.monotonic() - started, 1e-3)
            report(Progress(Phase.DOWNLOADING, min(1.0, done / max(offer.size, 1)), speed))

    for name in names:
        path = None if offer.files else cached_file(offer.id, name)
        if not isinstance(path, str):
            with _explained(offer.name):
                path = hf_hub_download(
                    offer.id, name, revision=offer.revision, cache_dir=folder, tqdm_class=Reporter
                )
        paths[name] = Path(path)
    return paths


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except errors.GatedRepoError as error:
        raise UserError(
            "{name} is gated: accept its terms on the hub, and set HF_TOKEN to your token.",
            name=name,
        ) from error
    except (
        errors.RepositoryNotFoundError,
        errors.RevisionNotFoundError,
        errors.RemoteEntryNotFoundError,
    ) as error:
        raise _not_there(name) from error
    except Exception as error:  # The client and its HTTP library share no base class.
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EFBIG, errno.EACCES):
            raise
        cause = error.__cause__ or error
        # A mirror or a proxy answers without the headers that the client goes by.
        for each in (error, cause):
            if isinstance(each, errors.HfHubHTTPError) and each.response.status_code in _REFUSALS:
                raise _not_there(name) from error
        raise UserError(
            "Could not get {name} from the hub. Check the connection and try again. ({why})",
            name=name,
            why=(str(cause).strip() or type(cause).__name__).splitlines()[0],
        ) from error


def _not_there(name: str) -> UserError:
    return UserError("The hub has no {name}, or it is private.", name=name)
