"""The Tokenize workspace: a tokenizer, a text, and pages that look at them."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QMenu, QStackedWidget

from playground.errors import UserError
from playground.text_files import read_text_file
from playground.ui.opening import is_model_file
from playground.ui.session import Session
from playground.ui.tokenize.chooser import fill_tokenizers, short_name
from playground.ui.tokenize.ids_page import IdsPage
from playground.ui.tokenize.languages_page import LanguagesPage
from playground.ui.tokenize.page import Page
from playground.ui.tokenize.pipeline_page import PipelinePage
from playground.ui.tokenize.queries import edit_study
from playground.ui.tokenize.side_by_side_page import SideBySidePage
from playground.ui.tokenize.text_pane import TextPane
from playground.ui.tokenize.tokens_page import TokensPage
from playground.ui.tokenize.vocabulary_page import VocabularyPage
from playground.ui.widgets.basics import Choice, Pane, column, menu_button, row, set_shown
from playground.ui.widgets.workspace import Workspace, splitter
from playground.ui.words import no_mnemonic, tip, tr


class TokenizeWorkspace(Workspace):
    def __init__(self, session: Session, browse: Callable[[], object]) -> None:
        super().__init__()
        self._session = session
        self._store = store = session.store
        self.text = TextPane(session, browse)
        self._makers: dict[str, tuple[str, Callable[[Session], Page]]] = {
            "tokens": (tr("Tokens"), lambda _: TokensPage(session, self.text)),
            "pipeline": (tr("Pipeline"), PipelinePage),
            "side_by_side": (tr("Side by side"), SideBySidePage),
            "languages": (tr("Languages"), LanguagesPage),
            "ids": (tr("Ids to text"), IdsPage),
            "vocabulary": (tr("Vocabulary"), VocabularyPage),
        }
        self._made: dict[str, Page] = {}
        titles = {name: title for name, (title, _) in self._makers.items()}
        self.tabs = Choice(titles, lambda name: store.show(study_page=name), "tab")
        self.tokenizer_button = menu_button("", self._fill_tokenizers)
        self.tokenizer_button.setAccessibleName(tr("Tokenizer"))
        self.special = QCheckBox(tr("Markers are special"))
        self.special.setToolTip(
            tip(tr("Read a typed <|endoftext|> or [SEP] as its token, not as text"))
        )
        self.special.clicked.connect(lambda on: edit_study(store, tr("Switch markers"), special=on))
        top = Pane()
        top.fill(row(self.tabs, None, self.special, self.tokenizer_button, spacing=14))
        self._pages = QStackedWidget()
        layout = column(
            top, splitter(Qt.Orientation.Horizontal, (self.text, 30), (self._pages, 70))
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)
        store.changed.connect(self._refresh)
        # Building the page as well would keep the window waiting.
        QTimer.singleShot(10, self, self._refresh)

    def status(self) -> str:
        return tr("Drop a text, a tokenizer.json, a SentencePiece .model or a GGUF on the window")

    def page(self, name: str) -> Page:
        if name not in self._made:
            self._made[name] = self._makers[name][1](self._session)
            self._pages.addWidget(self._made[name])
        return self._made[name]

    def open(self, path: Path) -> None:
        is_json = path.suffix.lower() == ".json" and "tokenizer" in path.name.lower()
        if is_json or is_model_file(path) or path.suffix.lower() == ".model":
            self._session.preferences.remember_tokenizer(str(path))
            self._choose(str(path))
            return
        try:
            self.text.open(read_text_file(path))
        except UserError as error:
            self._session.failed.emit(error)

    def _choose(self, name: str) -> None:
        edit_study(self._store, tr("Choose a tokenizer"), tokenizer=name)

    def _fill_tokenizers(self, menu: QMenu) -> None:
        fill_tokenizers(menu, self._session, [self._store.document.study.tokenizer], self._choose)

    def _refresh(self) -> None:
        study, view = self._store.document.study, self._store.document.view
        if view.workspace != "tokenize":
            return
        name = view.study_page if view.study_page in self._makers else "tokens"
        page = self.page(name)
        self.tabs.set_chosen(name)
        self.tokenizer_button.setText(no_mnemonic(short_name(study.tokenizer)))
        self.special.setChecked(study.special)
        self._pages.setCurrentWidget(page)
        set_shown(self.text, page.shows_text)
        set_shown(self.special, page.shows_text)
        set_shown(self.tokenizer_button, name != "languages")
        if page.shows_text:
            self.text.refresh(study)
        page.refresh(study)
