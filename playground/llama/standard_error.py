"""Catches what llama.cpp prints past its log. For a child process, whose errors go nowhere else."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

_FILE_BYTES = 48  # Of a FILE in msvcrt.dll, which keeps stdin, stdout and stderr in a row.


@contextmanager
def printed_errors() -> Iterator[list[str]]:
    """The lines are there once the block has ended."""
    lines: list[str] = []
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        _send_to(str(file := Path(folder, "errors")))
        try:
            yield lines
        finally:
            _send_to(os.devnull)
            lines += file.read_bytes().decode(errors="ignore").splitlines()


def _send_to(path: str) -> None:
    with open(path, "ab") as file:
        os.dup2(file.fileno(), 2)
    if sys.platform == "win32":
        # MinGW's llama.cpp has another C runtime than Python, with a stderr of its own.
        runtime = ctypes.CDLL("msvcrt")
        streams = ctypes.CFUNCTYPE(ctypes.c_void_p)(("__iob_func", runtime))()
        runtime._wfreopen(path, "ab", ctypes.c_void_p(streams + 2 * _FILE_BYTES))
