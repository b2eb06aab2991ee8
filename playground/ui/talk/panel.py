"""The side list of scenes, and the words and settings of the one that is chosen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QMenu

from playground.app.notices import Notices
from playground.app.store import Store
from playground.app.talk.editor import SceneEditor
from playground.document.scene import MAX_CAPTION, Scene
from playground.errors import UserError
from playground.ui.style.theme import font, px
from playground.ui.style.wording import tr
from playground.ui.talk.scene_list import SceneList
from playground.ui.widgets.basics import (
    Pane,
    add_item,
    button,
    column,
    heading,
    holder,
    label,
    menu_button,
    row,
    set_shown,
)
from playground.ui.widgets.fields import LineField
from playground.ui.widgets.keys import key_name
from playground.ui.widgets.text_editor import TextEditor

LIST_WIDTH = 205


def _with_caption(scene: Scene, text: str) -> Scene:
    return replace(scene, caption=text)


class TalkCommands(NamedTuple):
    """What the panel offers besides editing scenes."""

    open_tour: Callable[[], object]
    save: Callable[[], object]
    check: Callable[[], object]


class ScenesPanel(Pane):
    """The list, with the chosen scene's fields under it."""

    def __init__(
        self,
        store: Store,
        editor: SceneEditor,
        scenes: SceneList,
        commands: TalkCommands,
        notices: Notices,
    ) -> None:
        super().__init__()
        self._store, self._editor, self._commands, self._notices = store, editor, commands, notices
        self.list = scenes
        scenes.rename_wanted.connect(self.rename)
        self.capture_button = button(
            tr("+ Capture"),
            partial(editor.capture, tr("Untitled")),
            look="tight",
            hint=tr("Keep what is on screen as a new scene"),
        )
        self.update_button = button(
            tr("Update"),
            editor.update,
            look="tight",
            hint=tr("Put what is on screen into this scene"),
        )
        self.text_button = button(
            tr("+ Text"),
            partial(editor.add_text, tr("Untitled")),
            look="tight",
            hint=tr("A slide of text, with a picture or a link"),
        )
        self.duplicate_button = button(tr("Duplicate"), editor.duplicate, look="tight")
        self.more_button = menu_button(tr("More"), self._fill_more, look="flat")
        self.title = LineField(tr("Title"))
        self.title.setFont(font(13, bold=True))
        self.title.setPlaceholderText(tr("Title"))
        self.title.setMaxLength(200)
        self.title.textEdited.connect(
            partial(self._edit, lambda scene, text: replace(scene, title=text))
        )
        self.caption = TextEditor(tr("Caption"), most_lines=3, size=13)
        self.caption.setPlaceholderText(tr("A line under the title"))
        self.notes = TextEditor(tr("Speaker's notes"), most_lines=4, size=13)
        self.notes.setPlaceholderText(tr("Speaker's notes"))
        self.title.returnPressed.connect(self.caption.setFocus)
        self.caption.edited.connect(self._set_caption)
        self.notes.edited.connect(
            partial(self._edit, lambda scene, text: replace(scene, notes=text))
        )
        for each in (self.caption, self.notes):
            each.refused.connect(notices.report)
        self.caption.setFixedHeight(px(64))
        self.notes.setFixedHeight(px(84))
        self._details = holder(
            column(
                row(self.update_button, self.duplicate_button, spacing=5),
                self.title,
                self.caption,
                self.notes,
                spacing=4,
            )
        )
        advice = tr(
            "Set up any workspace, then capture it. {key} presents the scenes in order.",
            key=key_name("F5"),
        )
        self.tour_button = button(tr("Open the tour"), commands.open_tour, look="flat")
        self._empty = holder(
            column(
                label(advice, tone="muted", size=13, wrap=True), row(self.tour_button, None), None
            )
        )
        lists = column(self._empty, self.list)
        self.fill(
            row(heading(tr("Scenes")), None, self.more_button),
            row(self.capture_button, self.text_button, spacing=5),
            lists,
            self._details,
            grows=lists,
        )
        self.setMinimumWidth(px(LIST_WIDTH))
        store.watch(self, lambda document: bool(document.talk.scenes), self._show_list)
        store.watch(self, lambda document: document.scene, self._show)

    def rename(self) -> None:
        self.title.setFocus()
        self.title.selectAll()

    def _edit[Value](self, change: Callable[[Scene, Value], Scene], value: Value) -> None:
        if scene := self._store.document.scene:
            self._editor.edit(change(scene, value), gesture=change)

    def _set_caption(self, text: str) -> None:
        scene = self._store.document.scene
        if scene and len(text) > max(MAX_CAPTION, len(scene.caption)):
            self.caption.set_text(scene.caption)
            limit = UserError(
                "A caption takes at most {limit:,} characters. The notes take more.",
                limit=MAX_CAPTION,
            )
            self._notices.report(limit)
        else:
            self._edit(_with_caption, text)

    def _fill_more(self, menu: QMenu) -> None:
        editor, index = self._editor, self._store.document.index
        if index is not None:
            add_item(menu, tr("Capture as a reveal"), partial(editor.capture, "", as_reveal=True))
            add_item(
                menu,
                tr("Move up") + f"\t{key_name('Ctrl+Up')}",
                partial(editor.move, index, index - 1),
            )
            add_item(
                menu,
                tr("Move down") + f"\t{key_name('Ctrl+Down')}",
                partial(editor.move, index, index + 1),
            )
            add_item(menu, tr("Delete"), editor.delete)
            menu.addSeparator()
        add_item(menu, tr("Save"), self._commands.save)
        add_item(menu, tr("Check before the talk"), self._commands.check)

    def _show_list(self, has_scenes: bool) -> None:
        set_shown(self._empty, not has_scenes)
        set_shown(self.list, has_scenes)

    def _show(self, scene: Scene | None) -> None:
        set_shown(self._details, scene is not None)
        if scene:
            self.title.show_text(scene.title)
            self.caption.set_text(scene.caption)
            self.notes.set_text(scene.notes)
