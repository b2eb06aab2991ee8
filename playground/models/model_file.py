"""A model's files on the disk: telling them apart, and noticing that one has changed."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from playground.errors import UserError, file_errors
from playground.models.summary import shards

_SAMPLED_BYTES = 1 << 16
_SAMPLES = 16

Stamp = tuple[int, int, int]


class FileChanged(UserError):
    """The weights that are mapped into memory may no longer be the ones that were loaded."""


def fingerprint(path: Path) -> str:
    """Tells models apart wherever their files are, without reading gigabytes."""
    digest = hashlib.sha256()
    for shard in shards(path):
        with shard.open("rb") as file:
            for index in range(_SAMPLES):
                file.seek(shard.stat().st_size * index // _SAMPLES)
                digest.update(file.read(_SAMPLED_BYTES))
    return digest.hexdigest()[:24]


def stamps(path: Path) -> list[Stamp]:
    """Empty if a file is gone."""
    with suppress(OSError):
        return [_stamp(shard.stat()) for shard in shards(path)]
    return []


def _stamp(status: os.stat_result) -> Stamp:
    return status.st_ino, status.st_size, status.st_mtime_ns


class OpenFiles:
    """Watches the very files that were opened. One that is renamed or replaced still serves."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with file_errors("read", path):
            self._descriptors = [
                os.open(each, os.O_RDONLY) for each in shards(path) if each.exists()
            ]
        self.stamps = self._now()

    def check_content(self) -> None:
        """A copy over a mapped file changes the weights, and need not crash."""
        self._compare(self._now())

    def check_names(self) -> None:
        """Until all is read, the names too must lead to the same files."""
        self._compare(stamps(self._path))

    def _now(self) -> list[Stamp]:
        with suppress(OSError):
            return [_stamp(os.fstat(each)) for each in self._descriptors]
        return []

    def _compare(self, now: list[Stamp]) -> None:
        if now != self.stamps:
            raise FileChanged("{name} changed while it was being read.", name=self._path.name)
