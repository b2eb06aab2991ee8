"""The Tokenize workspace: a tokenizer, a text, and pages that look at them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QCheckBox, QWidget

from playground.app.application import Application
from playground.app.models.loader import is_model_file
from playground.app.notices import Notices
from playground.app.store import Store
from playground.document import tokenize
from playground.document.page import Page
from playground.document.tokenize import TokenizeState
from playground.tokenizing.tokenizer_files import is_tokenizer
from playground.ui.components.paged import PagedWorkspace
from playground.ui.components.text_opening import open_text
from playground.ui.components.tokenizer_chooser import TokenizerMenu
from playground.ui.style.wording import tip, tr
from playground.ui.widgets.basics import set_shown
from playground.ui.workspaces.tokenize.choosers import tokenizer_button
from playground.ui.workspaces.tokenize.ids_page import IdsPage
from playground.ui.workspaces.tokenize.languages_page import LanguagesPage
from playground.ui.workspaces.tokenize.pipeline_page import PipelinePage
from playground.ui.workspaces.tokenize.side_by_side_page import SideBySidePage
from playground.ui.workspaces.tokenize.text_pane import TextPane
from playground.ui.workspaces.tokenize.tokens_page import TokensPage
from playground.ui.workspaces.tokenize.vocabulary_page import VocabularyPage

_BESIDE_THE_TEXT = (tokenize.TOKENS, tokenize.PIPELINE, tokenize.SIDE_BY_SIDE)


def build(app: Application) -> TokenizeWorkspace:
    part, tokenizers, notices = app.store.part(TokenizeState), app.tokenizers, app.notices
    menu = TokenizerMenu(app.loader.first, app.preferences, app.tokenizers)
    text = TextPane(part.on(*_BESIDE_THE_TEXT), tokenizers, notices)
    text.file_wanted.connect(app.file_wanted)
    makers = {
        tokenize.TOKENS: lambda: TokensPage(part.on(tokenize.TOKENS), tokenizers, text),
        tokenize.PIPELINE: lambda: PipelinePage(part.on(tokenize.PIPELINE), tokenizers),
        tokenize.SIDE_BY_SIDE: lambda: SideBySidePage(
            part.on(tokenize.SIDE_BY_SIDE), tokenizers, menu
        ),
        tokenize.LANGUAGES: lambda: LanguagesPage(
            part.on(tokenize.LANGUAGES), tokenizers, menu, notices
        ),
        tokenize.IDS: lambda: IdsPage(part.on(tokenize.IDS), tokenizers, notices),
        tokenize.VOCABULARY: lambda: VocabularyPage(part.on(tokenize.VOCABULARY), tokenizers),
    }
    return TokenizeWorkspace(app.store, makers, text, menu, notices)


class TokenizeWorkspace(PagedWorkspace):
    """Takes a dropped text or tokenizer."""

    def __init__(
        self,
        store: Store,
        makers: Mapping[Page[Any], Callable[[], QWidget]],
        text: TextPane,
        menu: TokenizerMenu,
        notices: Notices,
    ) -> None:
        super().__init__(store, makers, text, _BESIDE_THE_TEXT)
        part = store.part(TokenizeState)
        self.text, self._menu, self._notices = text, menu, notices
        self.tokenizer_button = tokenizer_button(menu, part)
        self.special = QCheckBox(tr("Markers are special"))
        self.special.setToolTip(
            tip(tr("Read a typed <|endoftext|> or [SEP] as its token, not as text"))
        )
        self.special.clicked.connect(
            lambda on: part.edit(tr("Switch markers"), replace(part.state, special=on))
        )
        self.header.addWidget(self.special)
        self.header.addWidget(self.tokenizer_button)
        part.watch(self, lambda state: state.special, self.special.setChecked)

    def status(self) -> str:
        return tr("Drop a text, a GGUF, or a tokenizer's file or folder on the window")

    def open(self, path: Path) -> bool:
        if is_model_file(path) or is_tokenizer(path):
            self._menu.add(self, self.tokenizer_button.choose, str(path))
        else:
            open_text(path, self._notices, self.text.open)
        return True

    def show_page(self, page: Page[Any]) -> None:
        super().show_page(page)
        set_shown(self.special, page in _BESIDE_THE_TEXT)
        set_shown(self.tokenizer_button, page is not tokenize.LANGUAGES)
