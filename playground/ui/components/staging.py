"""Which parts of a workspace are shown when presenting. Off stage, all of them are."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from playground.app.store import WorkPart
from playground.document.table import hidden_panes, page_in_view
from playground.document.work import Work
from playground.ui.style.theme import on_stage
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import add_item, column, holder, set_shown

Content = TypeVar("Content", bound=QWidget | QLayout)


class _Optional(QWidget):
    def __init__(self, part: WorkPart[Any], name: str, content: QWidget | QLayout) -> None:
        super().__init__()
        self.setLayout(column(content))
        part.watch(self, lambda _: name not in hidden_panes(part.work), partial(set_shown, self))


def staged(part: WorkPart[Any], name: str, content: Content) -> Content | QWidget:
    """On stage, it is there unless the scene hides the pane of this name."""
    return _Optional(part, name, content) if on_stage() else content


def scene_in_view(part: WorkPart[Any]) -> tuple[int | None, bool]:
    """Its key, and whether Page Down shows more than one picture of it."""
    scenes = part.scene_with_reveals
    return (scenes[0].key, len(scenes) > 1 or scenes[0].steps > 0) if scenes else (None, False)


def backstage(content: Content) -> Content | QWidget:
    if not on_stage():
        return content
    cover = holder(column(content))
    cover.hide()
    return cover


def fill_panes(menu: QMenu, work: Work, hide: Callable[[frozenset[str]], object]) -> None:
    hidden = hidden_panes(work)
    for name, title in page_in_view(work).panes.items():
        add_item(menu, tr(title), partial(hide, hidden ^ {name}), name not in hidden)
