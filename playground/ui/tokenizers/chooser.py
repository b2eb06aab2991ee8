"""Menus of tokenizers."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton

from playground.tokenizing.tiktoken_adapter import ALL_ENCODINGS
from playground.ui.session import Session
from playground.ui.widgets.basics import add_item, live_menu, menu_button
from playground.ui.widgets.dialogs import ask_file, ask_text
from playground.ui.words import no_mnemonic, tr

MOST_COMPARED = 6
_USED_BY = {
    "r50k_base": "GPT-2, GPT-3",
    "p50k_base": "Codex",
    "cl100k_base": "GPT-4",
    "o200k_base": "GPT-4o",
    "o200k_harmony": "gpt-oss",
}
_FROM_THE_HUB = {"google-bert/bert-base-uncased": "WordPiece", "google-t5/t5-small": "Unigram"}


def short_name(name: str) -> str:
    path = Path(name)
    return (path.parent.name if path.name == "tokenizer.json" else path.name)[:40]


def fill_tokenizers(
    menu: QMenu, session: Session, chosen: Collection[str], choose: Callable[[str], object]
) -> None:
    engine, owner = session.model.live, menu.parentWidget()
    model = {str(engine.info.summary.path): tr("the loaded model")} if engine else {}
    groups = [
        {name: _USED_BY.get(name, "") for name in ALL_ENCODINGS},
        model | _FROM_THE_HUB,
        {"characters": tr("baseline"), "words": tr("baseline")},
    ]
    listed = {name for group in groups for name in group}
    groups.append(
        {name: "" for name in (*session.preferences.tokenizers(), *chosen) if name not in listed}
    )
    for group in groups:
        for name, note in group.items():
            add_item(
                menu, f"{short_name(name)}\t{note}", partial(choose, name), name in chosen, name
            )
        menu.addSeparator()

    def remember(name: str) -> None:
        if name := name.strip():
            session.preferences.remember_tokenizer(name)
            choose(name)

    title, kinds = tr("Another tokenizer"), tr("Tokenizers (*.gguf *.json *.model)")
    question = tr("An OpenAI model, such as gpt-4, or a Hugging Face id, as owner/name:")
    add_item(
        menu,
        tr("By model name or Hugging Face id…"),
        partial(ask_text, owner, title, question, remember),
    )
    add_item(menu, tr("From a file…"), partial(ask_file, owner, title, kinds, remember))


class TokenizerButton(QPushButton):
    """Shows and sets the tokenizer of one part of the document."""

    def __init__(self, session: Session, part: str) -> None:
        super().__init__()
        self._session, self._part = session, part
        self.setProperty("menu", True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(tr("Tokenizer"))
        self.setMenu(
            live_menu(
                QMenu(self), lambda menu: fill_tokenizers(menu, session, [self._name], self.choose)
            )
        )
        session.store.changed.connect(self._refresh)
        self._refresh()

    @property
    def _name(self) -> str:
        return str(getattr(self._session.store.document, self._part).tokenizer)

    def choose(self, name: str) -> None:
        self._session.store.edit_part(self._part, tr("Choose a tokenizer"), tokenizer=name)

    def _refresh(self) -> None:
        self.setText(no_mnemonic(short_name(self._name)))


def compared_button(session: Session) -> QPushButton:
    store = session.store

    def toggle(name: str) -> None:
        old = store.document.study.compared
        new = tuple(each for each in old if each != name) if name in old else (*old, name)
        store.edit_part("study", tr("Choose the tokenizers"), compared=new[-MOST_COMPARED:] or old)

    return menu_button(
        tr("Tokenizers"),
        lambda menu: fill_tokenizers(menu, session, store.document.study.compared, toggle),
    )
