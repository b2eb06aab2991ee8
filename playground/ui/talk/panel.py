"""The side list of scenes, and the words and settings of the one that is chosen."""

from collections.abc import Callable
from functools import partial
from textwrap import shorten

from PySide6.QtCore import QModelIndex, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMenu

from playground.scenes.document import Scene
from playground.scenes.order import numbers
from playground.scenes.showing import longest_walk
from playground.ui.core import Core
from playground.ui.looks import SCENES_WIDTH
from playground.ui.theme import colour, font, px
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
from playground.ui.widgets.staging import fill_panes
from playground.ui.widgets.text_editor import TextEditor
from playground.ui.words import tip, tr


class SceneList(QListWidget):
    def __init__(self, core: Core, rename: Callable[[], object]) -> None:
        super().__init__()
        self._scenes, self._rename = core.scenes, rename
        self._listed: object = None
        self.setObjectName("scenes")
        self.setAccessibleName(tr("Scenes"))
        self.setFont(font(13))
        self.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWordWrap(True)
        self.setMinimumHeight(px(60))
        # Not on the press, which may begin a drag, nor on a mere visit of the focus.
        self.clicked.connect(self._chosen)
        self.model().rowsMoved.connect(self._dropped)

    def refresh(self) -> None:
        scenes = self._scenes.all
        texts = [
            f"↳ {shorten(scene.caption[:99] or scene.title, 44, placeholder='…')}"
            if at and scene.is_reveal
            else f"{number}  {scene.title}"
            for at, (number, scene) in enumerate(zip(numbers(scenes), scenes, strict=True))
        ]
        with QSignalBlocker(self):
            if texts != self._listed:
                self._listed = texts
                while self.count() > len(texts):
                    self.takeItem(len(texts))
                for at, text in enumerate(texts):
                    item = self.item(at) or QListWidgetItem(self)
                    item.setText(text[:200])
                    item.setForeground(colour("muted" if text.startswith("↳") else "text"))
            if (index := self._scenes.index) is None:
                self.setCurrentRow(-1)
            elif not (index == self.currentRow() and self.selectedItems()):
                self.setCurrentRow(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        direction = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}.get(event.key())
        moving = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        index = self._scenes.index
        if direction and event.modifiers() & moving:
            if index is not None:
                self._scenes.move(index, index + direction)
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._scenes.delete()
        elif event.key() == Qt.Key.Key_F2:
            self._rename()
        else:
            before = self.currentRow()
            super().keyPressEvent(event)
            if self.currentRow() != before or event.key() == Qt.Key.Key_Return:
                self._chosen(self.currentIndex())

    def _chosen(self, index: QModelIndex) -> None:
        if index.isValid():
            self._scenes.show(index.row())
            self.setFocus()

    def _dropped(
        self, _from: QModelIndex, first: int, _last: int, _to: QModelIndex, before: int
    ) -> None:
        self._listed = None
        move = partial(self._scenes.move, first, before - (before > first))
        QTimer.singleShot(0, self, move)

    def startDrag(self, actions: Qt.DropAction) -> None:
        super().startDrag(actions)
        # The press has marked another scene than the one that is shown.
        QTimer.singleShot(0, self, self.refresh)


class ScenesPanel(Pane):
    def __init__(self, core: Core) -> None:
        super().__init__()
        self._core, self._store, self._scenes = core, core.store, core.scenes
        self._drawn: object = None
        self.list = SceneList(core, self.rename)
        self.capture_button = button(
            tr("+ Capture"),
            self._scenes.capture,
            look="tight",
            hint=tr("Keep what is on screen as a new scene"),
        )
        self.update_button = button(
            tr("Update"),
            self._scenes.update,
            look="tight",
            hint=tr("Put what is on screen into this scene"),
        )
        self.more_button = menu_button(tr("More"), self._fill_more, look="flat")
        self.title = LineField(tr("Title"))
        self.title.setFont(font(13, bold=True))
        self.title.setPlaceholderText(tr("Title"))
        self.title.setMaxLength(200)
        self.title.textEdited.connect(partial(self._edit, "title"))
        self.caption = TextEditor(tr("Caption"), most_lines=3, size=13)
        self.caption.setPlaceholderText(tr("A line under the title"))
        self.notes = TextEditor(tr("Speaker's notes"), most_lines=4, size=13)
        self.notes.setPlaceholderText(tr("Speaker's notes"))
        for name, editor in (("caption", self.caption), ("notes", self.notes)):
            editor.edited.connect(partial(self._edit, name))
            editor.refused.connect(core.session.failed)
        self.caption.setFixedHeight(px(64))
        self.notes.setFixedHeight(px(112))
        self.panes_button = menu_button(tr("Panes"), self._fill_panes, look="flat")
        self.panes_button.setToolTip(tip(tr("What the room sees of this scene")))
        self.walk = NumberField(tr("Presses of Page Down inside this scene"), (0, 1), 0, width=2)
        self.walk.edited.connect(lambda presses: self._edit("walk", int(presses)))
        self._walking = holder(
            row(label(tr("steps"), tone="muted", size=SMALL), self.walk, spacing=4)
        )
        settings = row(self.panes_button, None, self._walking)
        self._details = holder(column(self.title, self.caption, self.notes, settings, spacing=4))
        advice = tr("Set up any workspace, then capture it. F5 presents the scenes in order.")
        self.tour_button = button(tr("Open the tour"), core.files.open_tour, look="flat")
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
        self._store.changed.connect(self._refresh)
        self._scenes.captured.connect(self.rename)
        self._refresh()

    def rename(self) -> None:
        self.title.setFocus()
        self.title.selectAll()

    def _edit(self, name: str, value: object) -> None:
        if scene := self._store.document.scene:
            self._scenes.edit(scene.key, name, **{name: value})

    def _fill_panes(self, menu: QMenu) -> None:
        if scene := self._store.document.scene:
            fill_panes(menu, scene.state.view, partial(self._scenes.set_hidden, scene))

    def _fill_more(self, menu: QMenu) -> None:
        scenes, index = self._scenes, self._scenes.index
        if index is not None:
            add_item(menu, tr("Capture as a reveal"), partial(scenes.capture, as_reveal=True))
            add_item(menu, tr("Move up") + "\tCtrl+↑", partial(scenes.move, index, index - 1))
            add_item(menu, tr("Move down") + "\tCtrl+↓", partial(scenes.move, index, index + 1))
            add_item(menu, tr("Delete"), scenes.delete)
            menu.addSeparator()
        add_item(menu, tr("Save"), self._core.files.save)
        add_item(menu, tr("Check before the talk"), self._core.files.check)

    def _refresh(self) -> None:
        document = self._store.document
        if (drawn := (document.talk.revision, document.scene_key)) == self._drawn:
            return
        self._drawn, scene = drawn, document.scene
        set_shown(self._empty, not self._scenes.all)
        set_shown(self.list, bool(self._scenes.all))
        set_shown(self._details, scene is not None)
        self.update_button.setEnabled(scene is not None)
        self.list.refresh()
        if scene:
            self._show(scene)

    def _show(self, scene: Scene) -> None:
        self.title.show_text(scene.title)
        self.caption.set_text(scene.caption)
        self.notes.set_text(scene.notes)
        self.walk.set_limits((0, longest_walk(scene.state)), 0)
        self.walk.set_value(scene.walk)
        set_shown(self._walking, longest_walk(scene.state) > 0)
        self.panes_button.setEnabled(scene.state.view.workspace != "guess")
