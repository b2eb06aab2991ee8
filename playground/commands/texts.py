"""The text that a command is given."""

import sys
from pathlib import Path

from playground.text_files import read_text, read_text_file


def given_text(path: Path | None, encoding: str | None) -> str:
    """From standard input if there is no file."""
    file = (
        read_text_file(path, encoding)
        if path
        else read_text(sys.stdin.buffer, "The input", encoding)
    )
    if file.guess:
        print(file.guess, "--encoding names another.", file=sys.stderr)
    return file.text
