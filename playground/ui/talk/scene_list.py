"""The scenes in order, to be chosen, dragged and deleted."""

from functools import partial
from textwrap import shorten

from PySide6.QtCore import QModelIndex, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from playground.app.store import Store
from playground.app.talk.editor import SceneEditor
from playground.app.talk.recorder import SceneRecorder
from playground.app.talk.viewer import SceneViewer
from playground.document.order import numbers
from playground.document.scene import Scene
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import ellipsized, tr


class SceneList(QListWidget):
    """A row for each scene and reveal."""

    rename_wanted = Signal()

    def __init__(
        self, store: Store, viewer: SceneViewer, editor: SceneEditor, recorder: SceneRecorder
    ) -> None:
        super().__init__()
        self._store, self._viewer, self._editor, self._recorder = store, viewer, editor, recorder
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
        store.watch(
            self,
            lambda document: (document.talk.revision, document.index, dict(recorder.percents)),
            lambda _: self._show(),
            recorder.progressed,
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        direction = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}.get(event.key())
        moving = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        index = self._store.document.index
        if direction and event.modifiers() & moving:
            if index is not None:
                self._editor.move(index, index + direction)
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._editor.delete()
        elif event.key() == Qt.Key.Key_F2:
            self.rename_wanted.emit()
        else:
            before = self.currentRow()
            super().keyPressEvent(event)
            if self.currentRow() != before or event.key() == Qt.Key.Key_Return:
                self._chosen(self.currentIndex())

    def startDrag(self, actions: Qt.DropAction) -> None:
        super().startDrag(actions)
        # The press has marked another scene than the chosen one.
        QTimer.singleShot(0, self, self._show)

    def _show(self) -> None:
        scenes, index = self._store.document.talk.scenes, self._store.document.index
        with QSignalBlocker(self):
            while self.count() > len(scenes):
                self.takeItem(len(scenes))
            for at, (number, scene) in enumerate(zip(numbers(scenes), scenes, strict=True)):
                item, is_reveal = self.item(at) or QListWidgetItem(self), at and scene.is_reveal
                text = f"{number}  {ellipsized(scene.title, 200)}"
                if is_reveal:
                    text = f"↳ {shorten(scene.caption[:99] or scene.title, 44, placeholder='…')}"
                item.setText(text + self._recording_note(scene))
                item.setForeground(colour("muted" if is_reveal else "text"))
            if index is None:
                self.setCurrentRow(-1)
            elif not (index == self.currentRow() and self.selectedItems()):
                self.setCurrentRow(index)

    def _recording_note(self, scene: Scene) -> str:
        if scene.unrecorded is None:
            return ""
        if (done := self._recorder.percents.get(scene.unrecorded)) is None:
            return "\n" + tr("not recorded yet")
        return "\n" + tr("recording, {share:.0%}", share=done / 100)

    def _chosen(self, index: QModelIndex) -> None:
        if index.isValid():
            self._viewer.show(index.row())
            self.setFocus()

    def _dropped(
        self, _from: QModelIndex, first: int, _last: int, _to: QModelIndex, before: int
    ) -> None:
        QTimer.singleShot(0, self, partial(self._editor.move, first, before - (before > first)))
        # Also where the move is refused.
        QTimer.singleShot(0, self, self._show)
