"""Which file a talk belongs to, and how that file last looked. Undo never touches this."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

from playground.document.scene import Talk
from playground.errors import UserError, file_errors


class ChangedOnDisk(UserError):
    """Saving would overwrite what someone else has put in the file."""


@dataclass(frozen=True)
class TalkFile:
    """A talk's place on disk."""

    path: bytes = b""  # A file's name need not be valid Unicode.
    revision: str = ""  # The talk's, when it was opened or saved.
    checksum: str = ""  # The file's, at that time.

    @property
    def location(self) -> Path | None:
        return Path(os.fsdecode(self.path)) if self.path else None

    def holds(self, talk: Talk) -> bool:
        return talk.revision == self.revision


def checksum(path: Path) -> str | None:
    """None when there is no such file."""
    with file_errors("read", path):
        if not path.is_file():
            return None
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
