"""Which parts of a workspace are shown when presenting. Off stage, all of them are."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from playground.errors import Phrase
from playground.scenes.document import View
from playground.ui.store import Store
from playground.ui.theme import on_stage
from playground.ui.widgets.basics import add_item, column, holder, set_shown
from playground.ui.words import tr

Part = TypeVar("Part", bound=QWidget | QLayout)

PANES: dict[str, dict[str, str]] = {
    "generate": {
        "prompt": Phrase("The prompt and its tokens"),
        "output": Phrase("Output"),
        "chart": Phrase("Chart of the candidates"),
        "draw": Phrase("The draw"),
        "why_not": Phrase("Why not…?"),
        "chain": Phrase("Sampler chain"),
        "picker": Phrase("The pick and the seed"),
        "branches": Phrase("Branches"),
        "controls": Phrase("Buttons"),
    },
    "compare": {
        "charts": Phrase("Charts"),
        "chains": Phrase("Chains"),
        "controls": Phrase("Buttons"),
    },
    "tokenize": {
        "text": Phrase("Text"),
        "figures": Phrase("Counts"),
        "letters": Phrase("Letters to find"),
        "tokens": Phrase("Tokens"),
        "forms": Phrase("Other forms of a word"),
        "curve": Phrase("Chart"),
    },
    "train": {
        "lesson": Phrase("The corpus and the recipe"),
        "test": Phrase("The test sentence"),
        "vocabulary": Phrase("The vocabulary"),
        "curve": Phrase("Chart"),
    },
    "guess": {},
}


class _Optional(QWidget):
    def __init__(self, store: Store, name: str, part: QWidget | QLayout) -> None:
        super().__init__()
        self._store, self._name = store, name
        self.setLayout(column(part))
        if name in store.document.view.hidden:
            self.hide()
        store.changed.connect(self._refresh)

    def _refresh(self) -> None:
        set_shown(self, self._name not in self._store.document.view.hidden)


def staged(store: Store, name: str, part: Part) -> Part | QWidget:
    """On stage, it is there unless the scene hides the pane of this name."""
    return _Optional(store, name, part) if on_stage() else part


def backstage(part: Part) -> Part | QWidget:
    if not on_stage():
        return part
    cover = holder(column(part))
    cover.hide()
    return cover


def fill_panes(menu: QMenu, view: View, hide: Callable[[tuple[str, ...]], object]) -> None:
    for name, title in PANES[view.workspace].items():
        toggled = tuple(sorted({*view.hidden} ^ {name}))
        add_item(menu, tr(title), partial(hide, toggled), name not in view.hidden)
