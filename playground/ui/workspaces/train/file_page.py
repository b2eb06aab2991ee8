"""The trained tokenizer as a standard tokenizer.json."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QPlainTextEdit

from playground.app.jobs import Worker
from playground.app.notices import Notices
from playground.app.store import Store
from playground.app.training import Trained
from playground.app.training_cuts import from_training, tokenizer_json
from playground.document.tokenize import TOKENS, TokenizeState
from playground.document.train import FILE, TrainState
from playground.errors import UserError
from playground.text_files import save_file
from playground.ui.style.theme import font
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import Caption, button, column, row
from playground.ui.widgets.dialogs import ask_where_to_save
from playground.ui.workspaces.train.result_page import ResultPage

_SHOWN_CHARACTERS = 60_000


class FilePage(ResultPage):
    """Shows the file, saves it, and hands it to Tokenize."""

    def __init__(
        self,
        store: Store,
        trained: Trained,
        worker: Worker,
        remember: Callable[[str], object],
        notices: Notices,
    ) -> None:
        super().__init__()
        self._store, self._remember, self._notices = store, remember, notices
        part = store.part(TrainState, FILE)
        self._json = from_training(self, part, trained, worker, lambda _: None, tokenizer_json)
        self._saved_as = ""
        self.text = QPlainTextEdit(readOnly=True)
        self.text.setAccessibleName(tr("The tokenizer's configuration"))
        self.text.setFont(font(13, mono=True))
        self.note = Caption()
        self.use_button = button(tr("Use in Tokenize"), self._use)
        save_button = button(tr("Save as…"), self._ask, look="primary")
        body = column(row(save_button, self.use_button, self.note), self.text)
        self.show_results(body, part, trained, self._json)
        part.watch(self, lambda _: self._json.value or "", self._show, self._json.changed)

    def save(self, name: str) -> None:
        if not (answer := self._json.latest) or answer.value is None:
            return
        try:
            save_file(Path(name), answer.value.encode())
        except UserError as error:
            self._notices.report(error)
        else:
            self._remember(name)
            self._show_saved(name)

    def _show(self, text: str) -> None:
        more = "\n" + tr("[…] The saved file has all of it.") * (len(text) > _SHOWN_CHARACTERS)
        self.text.setPlainText(text[:_SHOWN_CHARACTERS] + more)
        self._show_saved("")

    def _show_saved(self, name: str) -> None:
        self._saved_as = name
        self.use_button.setEnabled(bool(name))
        saved = tr("Saved as {name}", name=Path(name).name)
        self.note.set_text(saved if name else tr("Save it to use it here or in other programs"))

    def _use(self) -> None:
        self._store.open_page(TOKENS)
        part = self._store.part(TokenizeState)
        part.edit(tr("Choose a tokenizer"), replace(part.state, tokenizer=self._saved_as))

    def _ask(self) -> None:
        ask_where_to_save(self, tr("Save the tokenizer"), "tokenizer.json", self.save)
