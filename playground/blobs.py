"""Bulky data in a document: compressed, and named by its hash so that it is kept once."""

import hashlib
import zlib
from pathlib import Path

from playground.errors import UserError, file_errors
from playground.folders import data_folder
from playground.text_files import write_atomically

MAX_UNPACKED = 200_000_000


class Blob:
    """Compressed bytes, equal when their hashes are."""

    def __init__(self, packed: bytes) -> None:
        self.packed = packed
        self.name = hashlib.sha256(packed).hexdigest()

    @staticmethod
    def of(data: bytes, *, quickly: bool = False) -> Blob:
        return Blob(zlib.compress(data, 1 if quickly else zlib.Z_DEFAULT_COMPRESSION))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Blob) and other.name == self.name

    def __hash__(self) -> int:
        return hash(self.name)

    def unpack(self, limit: int = MAX_UNPACKED) -> bytes:
        stream = zlib.decompressobj()
        try:
            data = stream.decompress(self.packed, limit + 1)
        except zlib.error as error:
            raise damaged() from error
        if not stream.eof or len(data) > limit:
            raise damaged()
        return data

    def file(self) -> Path:
        """For a library that reads only files."""
        path = data_folder() / "unpacked" / self.name
        if not path.exists():
            with file_errors("save", path):
                path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(path, self.unpack())
        return path


def damaged() -> UserError:
    return UserError("What was recorded with this scene is damaged.")
