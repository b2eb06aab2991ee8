"""The Guess workspace: three games for a room."""

from collections.abc import Callable

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidget

from playground.ui.guess.cost_page import CostPage
from playground.ui.guess.cut_page import CutPage
from playground.ui.guess.next_page import NextPage
from playground.ui.session import Session
from playground.ui.theme import on_stage
from playground.ui.tokenizers.chooser import TokenizerButton
from playground.ui.widgets.basics import set_shown
from playground.ui.widgets.paged import Page, PagedWorkspace
from playground.ui.words import tr


class GuessWorkspace(PagedWorkspace):
    def __init__(self, session: Session) -> None:
        pages: dict[str, tuple[str, Callable[[Session], Page]]] = {
            "cut": (tr("Cut the word"), CutPage),
            "cost": (tr("Which costs more"), CostPage),
            "next": (tr("The next token"), NextPage),
        }
        super().__init__(session, "guess", pages)
        self.tokenizer_button = TokenizerButton(session, "game")
        self.header.addWidget(self.tokenizer_button)
        self._shown = ""

    def showEvent(self, _event: QShowEvent) -> None:
        if self._shown:
            self._focus()

    def show_header(self, page: str) -> None:
        set_shown(self.tokenizer_button, page != "next")
        if page != self._shown:
            self._shown = page
            self._focus()

    def _focus(self) -> None:
        """Not from the list of scenes, nor on stage, where a field would take the keys."""
        if not (on_stage() or isinstance(self.window().focusWidget(), QListWidget)):
            self.page(self._shown).setFocus()
