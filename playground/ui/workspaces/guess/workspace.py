"""The Guess workspace: three games for a room."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidget, QWidget

from playground.app.application import Application
from playground.app.store import Store
from playground.document import guess
from playground.document.guess import GuessState
from playground.document.page import Page
from playground.ui.components.paged import PagedWorkspace
from playground.ui.components.tokenizer_chooser import TokenizerButton, TokenizerMenu
from playground.ui.widgets.basics import set_shown
from playground.ui.workspaces.guess.cost_page import CostPage
from playground.ui.workspaces.guess.cut_page import CutPage
from playground.ui.workspaces.guess.next_page import NextPage


def build(app: Application) -> GuessWorkspace:
    part = app.store.part(GuessState)
    makers = {
        guess.CUT_THE_WORD: lambda: CutPage(part.on(guess.CUT_THE_WORD), app.tokenizers),
        guess.WHICH_COSTS_MORE: lambda: CostPage(part.on(guess.WHICH_COSTS_MORE), app.tokenizers),
        guess.NEXT_TOKEN: lambda: NextPage(
            part.on(guess.NEXT_TOKEN), app.engines, app.workers.model, app.notices
        ),
    }
    chooser = TokenizerButton(
        TokenizerMenu(app.loader.first, app.preferences, app.tokenizers),
        part,
        lambda state: state.tokenizer,
        lambda state, name: replace(state, tokenizer=name, cuts=(), is_revealed=False),
    )
    return GuessWorkspace(app.store, makers, chooser)


class GuessWorkspace(PagedWorkspace):
    """Gives the keys to the game in view."""

    def __init__(
        self, store: Store, makers: Mapping[Page[Any], Callable[[], QWidget]], chooser: QWidget
    ) -> None:
        super().__init__(store, makers)
        self.tokenizer_button = chooser
        self.header.addWidget(chooser)

    def showEvent(self, _event: QShowEvent) -> None:
        self._focus()

    def show_page(self, page: Page[Any]) -> None:
        set_shown(self.tokenizer_button, page is not guess.NEXT_TOKEN)
        self._focus()

    def _focus(self) -> None:
        """Not from the list of scenes, whose keys go through the talk."""
        is_in_list = isinstance(self.window().focusWidget(), QListWidget)
        if (game := self.pages.currentWidget()) and not is_in_list:
            game.setFocus()
