"""The buttons that choose Tokenize's one tokenizer, and those that it compares."""

from dataclasses import replace

from PySide6.QtWidgets import QPushButton

from playground.app.store import WorkPart
from playground.document.tokenize import MOST_COMPARED, TokenizeState
from playground.ui.components.tokenizer_chooser import TokenizerButton, TokenizerMenu
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import menu_button


def tokenizer_button(
    menu: TokenizerMenu, part: WorkPart[TokenizeState]
) -> TokenizerButton[TokenizeState]:
    return TokenizerButton(
        menu,
        part,
        lambda state: state.tokenizer,
        lambda state, name: replace(state, tokenizer=name),
    )


def compared_button(menu: TokenizerMenu, part: WorkPart[TokenizeState]) -> QPushButton:
    def toggle(name: str) -> None:
        old = part.state.compared
        new = tuple(each for each in old if each != name) if name in old else (*old, name)
        state = replace(part.state, compared=new[-MOST_COMPARED:] or old)
        part.edit(tr("Choose the tokenizers"), state)

    return menu_button(
        tr("Tokenizers"), lambda each: menu.fill(each, part.state.compared, toggle), stays_open=True
    )
