"""The side list of scenes, and the words and settings of the one that is chosen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from PySide6.QtWidgets import QMenu

from playground.app.notices import Notices
from playground.app.store import Store
from playground.app.talk.editor import SceneEditor
from playground.document.scene import MAX_CAPTION, USUAL_CAPTION, Scene
from playground.errors import UserError
from playground.ui.components.staging import fill_panes
from playground.ui.style.sizing import SCENES_WIDTH
from playground.ui.style.theme import font, px
from playground.ui.style.wording import tip, tr
from playground.ui.talk.scene_list import SceneList
from playground.ui.widgets.basics import (
    SMALL,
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
from playground.ui.widgets.fields import LineField, NumberField
from playground.ui.widgets.text_editor import TextEditor

Value = TypeVar("Value")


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
        self.caption.edited.connect(self._set_caption)
        self.notes.edited.connect(
            partial(self._edit, lambda scene, text: replace(scene, notes=text))
        )
        for each in (self.caption, self.notes):
            each.refused.connect(notices.report)
        self.caption_note = label(
            tr("A caption this long takes room from the picture."),
            tone="danger",
            size=SMALL,
            wrap=True,
        )
        self.caption.setFixedHeight(px(64))
        self.notes.setFixedHeight(px(112))
        self.panes_button = menu_button(tr("Panes"), self._fill_panes, look="flat")
        self.panes_button.setToolTip(tip(tr("What the room sees of this scene")))
        self.steps = NumberField(tr("Presses of Page Down inside this scene"), (0, 1), 0, width=2)
        self.steps.edited.connect(
            partial(self._edit, lambda scene, n: replace(scene, steps=int(n)))
        )
        self._stepping = holder(
            row(label(tr("steps"), tone="muted", size=SMALL), self.steps, spacing=4)
        )
        settings = row(self.panes_button, None, self._stepping)
        self._details = holder(
            column(self.title, self.caption, self.caption_note, self.notes, settings, spacing=4)
        )
        advice = tr("Set up any workspace, then capture it. F5 presents the scenes in order.")
        self.tour_button = button(tr("Open the tour"), commands.open_tour, look="flat")
        self._empty = holder(
            column(
                label(advice, tone="muted", size=13, wrap=True), row(self.tour_button, None), None
            )
        )
        lists = column(self._empty, self.list)
        self.fill(
            row(heading(tr("Scenes")), None, self.more_button),
            row(self.capture_button, self.update_button, spacing=5),
            lists,
            self._details,
            grows=lists,
        )
        self.setFixedWidth(px(SCENES_WIDTH - 10))
        store.watch(self, lambda document: bool(document.talk.scenes), self._show_list)
        store.watch(self, lambda document: document.scene, self._show)

    def rename(self) -> None:
        self.title.setFocus()
        self.title.selectAll()

    def _edit(self, change: Callable[[Scene, Value], Scene], value: Value) -> None:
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

    def _fill_panes(self, menu: QMenu) -> None:
        if scene := self._store.document.scene:
            fill_panes(menu, scene.work, partial(self._editor.set_hidden_panes, scene))

    def _fill_more(self, menu: QMenu) -> None:
        editor, index = self._editor, self._store.document.index
        if index is not None:
            add_item(menu, tr("Capture as a reveal"), partial(editor.capture, "", as_reveal=True))
            add_item(menu, tr("Move up") + "\tCtrl+↑", partial(editor.move, index, index - 1))
            add_item(menu, tr("Move down") + "\tCtrl+↓", partial(editor.move, index, index + 1))
            add_item(menu, tr("Delete"), editor.delete)
            menu.addSeparator()
        add_item(menu, tr("Save"), self._commands.save)
        add_item(menu, tr("Check before the talk"), self._commands.check)

    def _show_list(self, has_scenes: bool) -> None:
        set_shown(self._empty, not has_scenes)
        set_shown(self.list, has_scenes)

    def _show(self, scene: Scene | None) -> None:
        set_shown(self._details, scene is not None)
        self.update_button.setEnabled(scene is not None)
        if scene:
            self.title.show_text(scene.title)
            self.caption.set_text(scene.caption)
            set_shown(self.caption_note, len(scene.caption) > USUAL_CAPTION)
            self.notes.set_text(scene.notes)
            self.steps.set_limits((0, scene.most_steps), 0)
            self.steps.set_value(scene.steps)
            set_shown(self._stepping, scene.most_steps > 0)
            self.panes_button.setEnabled(bool(scene.page.panes))
