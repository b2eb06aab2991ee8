"""Menus of tokenizers."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton

from playground.app.models.slot import ModelSlot
from playground.app.preferences import Preferences
from playground.app.store import WorkPart
from playground.document.work import State
from playground.tokenizing.tiktoken_adapter import ALL_ENCODINGS
from playground.ui.style.glossary import Term, define
from playground.ui.style.tokenizer_titles import model_of, other_models, tokenizer_title
from playground.ui.style.wording import no_mnemonic, tr
from playground.ui.widgets.basics import add_item, live_menu
from playground.ui.widgets.dialogs import ask_file, ask_text

_FROM_THE_HUB = {"google-bert/bert-base-uncased": "WordPiece", "google-t5/t5-small": "Unigram"}

Choose = Callable[[str], object]


def short_name(name: str, longest: int = 40) -> str:
    path, title = Path(name), tokenizer_title(name)
    if title != name:
        return title if len(title) <= longest else model_of(name)
    return (path.parent.name if path.name == "tokenizer.json" else path.name)[:longest]


def _also_used_by(encoding: str) -> str:
    models = other_models(encoding)
    return models and tr("also {models}", models=models)


class TokenizerMenu:
    """Lists the built-in tokenizers, the loaded model's, and those that the user has opened."""

    def __init__(self, slot: ModelSlot, preferences: Preferences) -> None:
        self._slot, self._preferences = slot, preferences

    def add(self, choose: Choose, name: str) -> None:
        if name := name.strip():
            self._preferences.remember_tokenizer(name)
            choose(name)

    def fill(self, menu: QMenu, chosen: Collection[str], choose: Choose) -> None:
        model = {str(self._slot.path): tr("the loaded model")} if self._slot.path else {}
        groups = [
            {name: _also_used_by(name) for name in ALL_ENCODINGS},
            model | _FROM_THE_HUB,
            {"characters": tr("baseline"), "words": tr("baseline")},
        ]
        listed = {name for group in groups for name in group}
        own = (*self._preferences.tokenizers(), *chosen)
        groups.append({name: "" for name in own if name not in listed})
        for group in groups:
            for name, note in group.items():
                text = f"{short_name(name)}\t{note}"
                add_item(menu, text, partial(choose, name), name in chosen, name)
            menu.addSeparator()
        owner, add = menu.parentWidget(), partial(self.add, choose)
        title, kinds = tr("Another tokenizer"), tr("Tokenizers (*.gguf *.json *.model)")
        question = tr("An OpenAI model, such as gpt-4, or a Hugging Face id, as owner/name:")
        ask = partial(ask_text, owner, title, question, add)
        add_item(menu, tr("By model name or Hugging Face id…"), ask)
        add_item(menu, tr("From a file…"), partial(ask_file, owner, title, kinds, add))


class TokenizerButton[S: State](QPushButton):
    """Shows and sets the tokenizer of one workspace."""

    def __init__(
        self,
        menu: TokenizerMenu,
        part: WorkPart[S],
        read: Callable[[S], str],
        write: Callable[[S, str], S],
    ) -> None:
        super().__init__()
        self._part, self._write = part, write
        self.setProperty("menu", True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(tr("Tokenizer"))
        define(self, Term.TOKENIZER)
        self.setMenu(
            live_menu(QMenu(self), lambda m: menu.fill(m, [read(part.state)], self.choose))
        )
        part.watch(self, read, lambda name: self.setText(no_mnemonic(short_name(name))))

    def choose(self, name: str) -> None:
        self._part.edit(tr("Choose a tokenizer"), self._write(self._part.state, name))
