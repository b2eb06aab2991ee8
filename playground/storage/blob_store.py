"""The autosave's blobs, in SQLite, so that a small edit does not write them all again."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

from playground.blobs import Blob


class BlobStore:
    """One slot's blobs, by name."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._names: set[str] = set()  # Known to be stored.

    def read(self, name: str) -> bytes:
        try:
            with self._database() as database:
                (packed,) = database.execute("SELECT packed FROM blobs WHERE name = ?", [name])
        except OSError as error:
            raise ValueError(error) from error
        self._names.add(name)
        return bytes(packed[0])

    @contextmanager
    def changing_to(self, blobs: Mapping[str, Blob]) -> Iterator[None]:
        """The old and the new are both there during the block, so a crash in it loses neither."""
        if not self.path.exists():
            self._names = set()  # Someone has cleaned the folder.
        has_changed = blobs.keys() != self._names
        if has_changed:
            with self._database() as database:
                new = ((name, blobs[name].packed) for name in blobs.keys() - self._names)
                database.executemany("REPLACE INTO blobs VALUES (?, ?)", new)
        yield
        if has_changed:
            self._names = set(blobs)
            with self._database() as database:
                stored = database.execute("SELECT name FROM blobs").fetchall()
                unused = (each for each in stored if each[0] not in blobs)
                database.executemany("DELETE FROM blobs WHERE name = ?", unused)

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path)) as database, database:
                database.execute("PRAGMA auto_vacuum = FULL")
                database.execute("CREATE TABLE IF NOT EXISTS blobs (name PRIMARY KEY, packed)")
                yield database
        except sqlite3.Error as error:
            raise OSError(error) from error
