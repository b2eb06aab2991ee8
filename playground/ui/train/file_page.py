"""The trained tokenizer as a standard tokenizer.json."""

from pathlib import Path

from PySide6.QtWidgets import QPlainTextEdit

from playground.errors import UserError
from playground.text_files import save_file
from playground.training.record import Training
from playground.ui.theme import font
from playground.ui.train.lesson_pane import LessonPane
from playground.ui.train.result_page import ResultPage
from playground.ui.widgets.basics import Caption, button, column, row
from playground.ui.widgets.dialogs import ask_where_to_save
from playground.ui.words import tr

_SHOWN_CHARACTERS = 60_000


class FilePage(ResultPage):
    def __init__(self, lesson: LessonPane) -> None:
        super().__init__(lesson)
        self._json, self._saved = "", ""
        self.text = QPlainTextEdit(readOnly=True)
        self.text.setAccessibleName(tr("The tokenizer's configuration"))
        self.text.setFont(font(13, mono=True))
        self.note = Caption()
        self.use_button = button(tr("Use in Tokenize"), self._use)
        self.set_body(
            column(
                row(button(tr("Save as…"), self._ask, look="primary"), self.use_button, self.note),
                self.text,
            )
        )

    def draw(self, training: Training, is_new: bool) -> None:
        if is_new:
            self._json, self._saved = training.tokenizer().to_str(pretty=True), ""
            more = "\n" + tr("[…] The saved file has all of it.") * (
                len(self._json) > _SHOWN_CHARACTERS
            )
            self.text.setPlainText(self._json[:_SHOWN_CHARACTERS] + more)
        self.use_button.setEnabled(bool(self._saved))
        saved = tr("Saved as {name}", name=Path(self._saved).name)
        self.note.set_text(
            saved if self._saved else tr("Save it to use it here or in other programs")
        )

    def save(self, name: str) -> None:
        try:
            save_file(Path(name), self._json.encode())
        except UserError as error:
            self.session.failed.emit(error)
        else:
            self._saved = name
            self.session.preferences.remember_tokenizer(name)
            self.redraw()

    def _use(self) -> None:
        self.store.edit_part("study", tr("Choose a tokenizer"), tokenizer=self._saved)
        self.store.show_page("tokenize", "tokens")

    def _ask(self) -> None:
        ask_where_to_save(self, tr("Save the tokenizer"), "tokenizer.json", self.save)
