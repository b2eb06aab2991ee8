"""Opening a text file for a workspace, and reading it again in another encoding."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from playground.app.notices import Notice, Notices
from playground.errors import Phrase, UserError
from playground.text_files import TextFile, decode, read_file
from playground.ui.style.wording import tr
from playground.ui.widgets.dialogs import ask_text

_USUAL_ENCODINGS = (
    *("UTF-8", "UTF-16LE", "UTF-16BE", "Windows-1252", "MacRoman", "Windows-1250", "Windows-1251"),
    *("KOI8-R", "Windows-1253", "Windows-1254", "Windows-1255", "Windows-1256", "GB18030", "Big5"),
    *("Shift_JIS", "EUC-JP", "CP949"),
)

type Use = Callable[[TextFile], object]


def open_text(path: Path, notices: Notices, use: Use) -> None:
    def show(file: TextFile, *, is_chosen: bool) -> None:
        notices.clear()
        use(file)
        said = Phrase("Read {name} as {encoding}", name=file.name, encoding=file.encoding.upper())
        if file.guess or is_chosen:
            notices.tell(Notice([file.guess or said], actions(file)))
        else:
            notices.announce(said)

    def read_again(file: TextFile, encoding: str) -> None:
        try:
            show(decode(file.data, file.name, encoding.strip()), is_chosen=True)
        except UserError as error:
            refuse(file, error)

    def refuse(file: TextFile, error: UserError) -> None:
        offers = actions(file)
        if "byte" in error.values:  # Such as UTF-8 with one stray byte.
            anyway = partial(read_marked, file, str(error.values["encoding"]))
            offers = {Phrase("Read it anyway"): anyway, **offers}
        notices.report(error, offers)

    def read_marked(file: TextFile, encoding: str) -> None:
        text = file.data.decode(encoding, "replace").removeprefix("\ufeff")
        said = UserError("What is not valid {encoding} is shown as �.", encoding=encoding)
        show(file._replace(text=text, encoding=encoding, guess=said), is_chosen=True)

    def actions(file: TextFile) -> dict[Phrase, Callable[[], object]]:
        return {Phrase("Another encoding…"): partial(_ask, partial(read_again, file))}

    try:
        unread = TextFile(path.name, read_file(path), "", "")
    except UserError as error:
        notices.report(error)
        return
    try:
        show(decode(unread.data, path.name), is_chosen=False)
    except UserError as error:
        refuse(unread, error)


def _ask(use: Callable[[str], object]) -> None:
    ask_text(QApplication.activeWindow(), tr("Encoding"), tr("Read it as:"), use, _USUAL_ENCODINGS)
