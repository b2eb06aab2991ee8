"""Opening a text file for a workspace."""

from collections.abc import Callable
from pathlib import Path

from playground.app.notices import Notices
from playground.errors import Phrase, UserError
from playground.text_files import TextFile, read_text_file


def open_text(path: Path, notices: Notices, use: Callable[[TextFile], object]) -> None:
    try:
        file = read_text_file(path)
    except UserError as error:
        notices.report(error)
        return
    use(file)
    text = Phrase("Read {name} as {encoding}", name=file.name, encoding=file.encoding.upper())
    notices.announce(text)
