"""The Tokenize workspace: a tokenizer, a text, and pages that look at them."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QCheckBox

from playground.ui.opening import is_model_file, open_text
from playground.ui.session import Session
from playground.ui.tokenize.ids_page import IdsPage
from playground.ui.tokenize.languages_page import LanguagesPage
from playground.ui.tokenize.pipeline_page import PipelinePage
from playground.ui.tokenize.side_by_side_page import SideBySidePage
from playground.ui.tokenize.text_pane import TextPane
from playground.ui.tokenize.tokens_page import TokensPage
from playground.ui.tokenize.vocabulary_page import VocabularyPage
from playground.ui.tokenizers.chooser import TokenizerButton
from playground.ui.widgets.basics import set_shown
from playground.ui.widgets.paged import Page, PagedWorkspace
from playground.ui.words import tip, tr


class TokenizeWorkspace(PagedWorkspace):
    def __init__(self, session: Session) -> None:
        text = TextPane(session)
        pages: dict[str, tuple[str, Callable[[Session], Page]]] = {
            "tokens": (tr("Tokens"), lambda _: TokensPage(session, text)),
            "pipeline": (tr("Pipeline"), PipelinePage),
            "side_by_side": (tr("Side by side"), SideBySidePage),
            "languages": (tr("Languages"), LanguagesPage),
            "ids": (tr("Ids to text"), IdsPage),
            "vocabulary": (tr("Vocabulary"), VocabularyPage),
        }
        super().__init__(session, "tokenize", pages, text)
        self.text = text
        self.tokenizer_button = TokenizerButton(session, "study")
        self.special = QCheckBox(tr("Markers are special"))
        self.special.setToolTip(
            tip(tr("Read a typed <|endoftext|> or [SEP] as its token, not as text"))
        )
        self.special.clicked.connect(
            lambda on: self.store.edit_part("study", tr("Switch markers"), special=on)
        )
        self.header.addWidget(self.special)
        self.header.addWidget(self.tokenizer_button)

    def status(self) -> str:
        return tr("Drop a text, a tokenizer.json, a SentencePiece .model or a GGUF on the window")

    def open(self, path: Path) -> bool:
        is_json = path.suffix.lower() == ".json" and "tokenizer" in path.name.lower()
        if is_json or is_model_file(path) or path.suffix.lower() == ".model":
            self.session.preferences.remember_tokenizer(str(path))
            self.tokenizer_button.choose(str(path))
            return True
        open_text(self.session, path, self.text.open)
        return True

    def show_header(self, page: str) -> None:
        self.special.setChecked(self.store.document.study.special)
        set_shown(self.special, self.page(page).has_side)
        set_shown(self.tokenizer_button, page != "languages")
