"""Each running copy saves to a slot of its own, and a new copy takes over the latest free one."""

import itertools
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from playground.errors import UserError, reason
from playground.folders import data_folder
from playground.scenes import codec
from playground.scenes.blob_store import BlobStore
from playground.scenes.document import Document
from playground.text_files import write_atomically


class Autosave:
    def __init__(self) -> None:
        self.document = Document()
        self.problem: UserError | None = None
        self._folder = data_folder() / "autosave"
        self._path: Path | None = None
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._path = next(filter(self._claim, self._slots()))
        except OSError as error:
            self.problem = self._cannot_save(error)

    def save(self, document: Document) -> None:
        try:
            if self._path:
                data, blobs = codec.encode(document)
                with self._blobs.changing_to(blobs):
                    write_atomically(self._path, data)
        except OSError as error:
            raise self._cannot_save(error) from error

    def note_loading(self, model: Path | None) -> None:
        """Leave a mark while a model loads, so that a crash there is not repeated."""
        with suppress(OSError):
            if self._path:
                self._path.with_suffix(".loading").write_bytes(os.fsencode(model or ""))

    def interrupted_load(self) -> Path | None:
        with suppress(OSError):
            if self._path and (name := self._path.with_suffix(".loading").read_bytes()):
                return Path(os.fsdecode(name))
        return None

    def close(self) -> None:
        if self._path:
            self._lock.release()
            self._path = None

    def _slots(self) -> Iterator[Path]:
        yield from sorted(self._folder.glob("*.json"), key=os.path.getmtime, reverse=True)
        yield from (self._folder / f"{number}.json" for number in itertools.count(1))

    def _claim(self, path: Path) -> bool:
        self._lock = FileLock(path.with_suffix(".lock"), thread_local=False)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            return False
        for draft in self._folder.glob(f"{path.name}.*.draft"):
            draft.unlink()
        self._blobs = BlobStore(path.with_suffix(".blobs"))
        try:
            if path.exists():
                self.document = codec.decode(path.read_bytes(), self._blobs.read)
        except UserError as error:
            is_newer = isinstance(error, codec.NewerFormat)
            kept = path if is_newer else self._set_aside(path)
            self.problem = UserError(
                "The last session could not be opened. {why} It is kept as {path}.",
                why=error,
                path=kept,
            )
            if is_newer:
                self._lock.release()
                return False
        return True

    def _set_aside(self, path: Path) -> Path:
        kept = path.replace(path.with_suffix(f".{time.time_ns()}.damaged"))
        with suppress(FileNotFoundError):
            self._blobs.path.replace(f"{kept}.blobs")
        self._blobs = BlobStore(self._blobs.path)
        return kept

    def _cannot_save(self, error: OSError) -> UserError:
        return UserError(
            "Your work cannot be saved in {folder}: {why}.", folder=self._folder, why=reason(error)
        )
