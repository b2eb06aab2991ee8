"""Each running copy saves to a slot of its own, and a new copy takes over the latest free one."""

import itertools
import os
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from filelock import FileLock, Timeout

from playground.document.scene import Document, Talk
from playground.errors import UserError, reason
from playground.folders import data_folder
from playground.storage import codec
from playground.storage.blob_store import BlobStore
from playground.storage.migrations import autosave_from_2
from playground.storage.scenes_file import check_scenes
from playground.storage.talk_file import TalkFile
from playground.text_files import write_atomically

VERSION = 3


@dataclass(frozen=True)
class Snapshot:
    """All that comes back after a restart."""

    document: Document = field(default_factory=Document)
    file: TalkFile = field(default_factory=TalkFile)
    version: int = VERSION

    def __post_init__(self) -> None:
        check_scenes(self.document.talk.scenes)
        codec.check_work(self.document.own)
        codec.check_work(self.document.scratch or self.document.own)

    @property
    def has_unsaved_talk(self) -> bool:
        return bool(self.document.talk.scenes) and not self.file.holds(self.document.talk)


class Slot:
    """One copy's autosave, locked for as long as it is open. Raises Timeout if another has it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(path.with_suffix(".lock"), thread_local=False)
        self._lock.acquire(blocking=False)
        self._blobs, self._encoder = BlobStore(path.with_suffix(".blobs")), codec.Encoder()

    def read(self) -> Snapshot:
        if not self.path.exists():
            return Snapshot()
        data = self.path.read_bytes()
        return codec.decode(data, self._blobs.read, Snapshot, VERSION, {2: autosave_from_2})

    def write(self, snapshot: Snapshot) -> None:
        data, blobs, _ = self._encoder.encode(snapshot)
        with self._blobs.changing_to(blobs):
            write_atomically(self.path, data)

    def set_aside(self) -> Path:
        kept = self.path.replace(self.path.with_suffix(f".{time.time_ns()}.damaged"))
        with suppress(FileNotFoundError):
            self._blobs.path.replace(f"{kept}.blobs")
        self._blobs = BlobStore(self._blobs.path)
        return kept

    def close(self) -> None:
        self._lock.release()


class Autosave:
    """This copy's slot, and the talks that other copies have left in theirs."""

    def __init__(self) -> None:
        self.restored = Snapshot()
        self.problem: UserError | None = None  # With the last session.
        self._folder = data_folder() / "autosave"
        self._slot: Slot | None = None
        # Without a slot, the first save tries again and says why it cannot.
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            self._slot = next(filter(self._restore, self._free(self._used())), None)
            self._slot = self._slot or self._new_slot()

    def save(self, snapshot: Snapshot) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._slot = self._slot or self._new_slot()
            self._slot.write(snapshot)
        except OSError as error:
            raise UserError(
                "Your work cannot be saved in {folder}: {why}.",
                folder=self._folder,
                why=reason(error),
            ) from error

    def left_talks(self) -> Iterator[tuple[Path, Snapshot]]:
        """The slots that no copy has open, and whose scenes are not all in a file."""
        with suppress(OSError):
            for slot in self._free(self._used()):
                with closing(slot), suppress(OSError, UserError):
                    snapshot = slot.read()
                    slot.close()
                    if snapshot.has_unsaved_talk:
                        yield slot.path, snapshot

    def forget_left_talk(self, path: Path, talk: Talk) -> None:
        """That slot keeps its work, and its place in the order."""
        with suppress(OSError, UserError), closing(Slot(path)) as slot:
            snapshot, status = slot.read(), path.stat()
            if snapshot.document.talk.revision == talk.revision:
                slot.write(Snapshot(replace(snapshot.document, talk=Talk(), selected=None)))
                os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))

    def close(self) -> None:
        if self._slot:
            with suppress(OSError):  # The copy that ends last is the one that comes back.
                os.utime(self._slot.path)
            self._slot.close()
            self._slot = None

    def _used(self) -> list[Path]:
        return sorted(self._folder.glob("*.json"), key=os.path.getmtime, reverse=True)

    def _new_slot(self) -> Slot:
        paths = (self._folder / f"{number}.json" for number in itertools.count(1))
        return next(self._free(path for path in paths if not path.exists()))

    def _free(self, paths: Iterator[Path] | list[Path]) -> Iterator[Slot]:
        for path in paths:
            if not (self._slot and self._slot.path == path):
                with suppress(Timeout):
                    yield Slot(path)

    def _restore(self, slot: Slot) -> bool:
        for draft in self._folder.glob(f"{slot.path.name}.*.draft"):
            draft.unlink()
        try:
            self.restored = slot.read()
        except (UserError, OSError) as error:
            is_left = isinstance(error, codec.NewerFormat | OSError)
            self.problem = UserError(
                "The last session could not be opened. {why} It is kept as {path}.",
                why=f"{reason(error)}." if isinstance(error, OSError) else error,
                path=slot.path if is_left else slot.set_aside(),
            )
            if is_left:
                slot.close()
                return False
        return True
