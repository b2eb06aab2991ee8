"""Menus of tokenizers."""

import os
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from playground.app.jobs import LatestJob
from playground.app.models.loader import is_model_file
from playground.app.models.slot import ModelSlot
from playground.app.preferences import Preferences
from playground.app.store import WorkPart
from playground.app.tokenizers import Tokenizers
from playground.document.work import State
from playground.errors import UserError
from playground.tokenizing.families import PATTERN_MARK, PATTERNS, PatternWanted, split_pattern
from playground.tokenizing.tiktoken_adapter import ALL_ENCODINGS
from playground.ui.style.glossary import Term, define
from playground.ui.style.tokenizer_titles import (
    FROM_THE_HUB,
    model_of,
    other_models,
    tokenizer_title,
)
from playground.ui.style.wording import no_mnemonic, tr
from playground.ui.widgets.basics import add_item, live_menu
from playground.ui.widgets.dialogs import ask_file, ask_folder, ask_text

_SAYS_NOTHING = ("tokenizer.json", "tokenizer.model", "main", "tree", "blob", "resolve")

Choose = Callable[[str], object]


def short_name(name: str, longest: int = 40) -> str:
    if (title := tokenizer_title(name)) != name:
        return title if len(title) <= longest else model_of(name)
    place, pattern = split_pattern(name)
    path = Path(place.partition("?")[0] if "://" in place else place)
    # The names that every maker uses say less than their folder's.
    while path.name in _SAYS_NOTHING and path.parent.name:
        path = path.parent
    return (f"{path.name} ({pattern})" if pattern in PATTERNS else path.name)[:longest]


def _also_used_by(encoding: str) -> str:
    models = other_models(encoding)
    return models and tr("also {models}", models=models)


class TokenizerMenu:
    """Lists the built-in tokenizers, the loaded model's, and those that the user has opened."""

    def __init__(self, slot: ModelSlot, preferences: Preferences, tokenizers: Tokenizers) -> None:
        self._slot, self._preferences, self._tokenizers = slot, preferences, tokenizers

    def add(self, owner: QWidget, choose: Choose, name: str) -> None:
        """Asks for the pattern of a file that has none."""

        def use(problem: UserError | None) -> None:
            if isinstance(problem, PatternWanted):
                _ask_pattern(owner, name, partial(self.add, owner, choose))
            else:
                self._preferences.remember_tokenizer(name)
                choose(name)

        if os.path.exists(name := name.strip()) and not is_model_file(Path(name)):
            try_out = partial(self._tokenizers.try_out, name, {})
            job = LatestJob[UserError | None](
                owner, self._tokenizers.worker, use, lambda _: use(None)
            )
            job.start(lambda request: [try_out(request.cancel)])
        elif name:
            use(None)

    def fill(self, menu: QMenu, chosen: Collection[str], choose: Choose) -> None:
        model = {str(self._slot.path): tr("the loaded model")} if self._slot.path else {}
        groups = [
            {name: _also_used_by(name) for name in ALL_ENCODINGS},
            {name: tr("from Hugging Face") for name in FROM_THE_HUB},
            model | {"characters": tr("baseline"), "words": tr("baseline")},
        ]
        listed = {name for group in groups for name in group}
        own = (*self._preferences.tokenizers(), *chosen)
        groups.append({name: "" for name in own if name not in listed})
        for group in groups:
            for name, note in group.items():
                text = f"{short_name(name)}\t{note}"
                add_item(menu, text, partial(choose, name), name in chosen, name)
            menu.addSeparator()
        owner, title = menu.parentWidget(), tr("Another tokenizer")
        assert owner
        add = partial(self.add, owner, choose)
        kinds = tr("Tokenizers") + " (*.gguf *.json *.model *.tiktoken *vocab*.txt *merges*.txt)"
        question = tr("An OpenAI model, such as gpt-4, or a Hugging Face link or id:")
        add_item(menu, tr("By name or link…"), partial(ask_text, owner, title, question, add))
        add_item(menu, tr("From a file…"), partial(ask_file, owner, title, kinds, add))
        add_item(menu, tr("From a folder…"), partial(ask_folder, owner, title, add))


def _ask_pattern(owner: QWidget, name: str, use: Choose) -> None:
    question = tr(
        "This file does not say how a text is split into words, which changes the tokens.\n"
        "Choose whose rule it was trained with, or type its regular expression:"
    )
    ask_text(
        owner,
        tr("Another tokenizer"),
        question,
        lambda pattern: use(name + PATTERN_MARK + pattern.strip()),
        list(PATTERNS),
    )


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
