"""The scenes in order, to be chosen, dragged and deleted."""

from functools import partial
from textwrap import shorten

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QRectF,
    QSignalBlocker,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter, QPixmap, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from playground.app.store import Store
from playground.app.talk.editor import SceneEditor
from playground.app.talk.recorder import SceneRecorder
from playground.app.talk.viewer import SceneViewer
from playground.document.order import numbers
from playground.document.scene import Scene
from playground.ui.figures.strokes import LEFT, fill_round, wrapped, write
from playground.ui.slides.slide import WIDE
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import ellipsized, tip, tr
from playground.ui.talk.thumbnails import Thumbnails

_KEY = Qt.ItemDataRole.UserRole
_MARGIN, _PICTURE_SHARE = 4, 0.42


class _SceneRow(QStyledItemDelegate):
    """A picture that grows with the list, beside a title that is never cut."""

    def __init__(self, scenes: SceneList) -> None:
        super().__init__(scenes)
        self._list = scenes

    def sizeHint(
        self, _option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        picture, lines = self._parts(index)
        text = len(lines) * self._list.fontMetrics().lineSpacing()
        return QSize(1, max(picture.height(), text) + 2 * px(_MARGIN))

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        painter.save()
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        if option.state & QStyle.StateFlag.State_Selected:
            fill_round(
                painter,
                QRectF(option.rect),
                "accent_soft" if self._list.hasFocus() else "accent_tint",
                6,
            )
        size, lines = self._parts(index)
        box = QRect(option.rect.topLeft() + QPoint(px(_MARGIN), px(_MARGIN)), size)
        if picture := self._list.picture_of(index):
            whole = size * self._list.devicePixelRatioF()
            painter.drawPixmap(
                box, picture.scaled(whole, mode=Qt.TransformationMode.SmoothTransformation)
            )
        else:
            painter.fillRect(box, colour("template"))
        step = self._list.fontMetrics().lineSpacing()
        for at, (line, ink) in enumerate(lines):
            area = QRectF(box.right() + px(7), box.y() + at * step, option.rect.width(), step)
            write(painter, area, LEFT, line, self._list.font(), ink)
        painter.restore()

    def _parts(
        self, index: QModelIndex | QPersistentModelIndex
    ) -> tuple[QSize, list[tuple[str, str]]]:
        # Always less the bar. Narrower rows are shorter, so the bar could come and go for ever.
        bar = self._list.verticalScrollBar().sizeHint().width()
        width = self._list.maximumViewportSize().width() - bar - 2 * px(_MARGIN)
        shape = picture.size() if (picture := self._list.picture_of(index)) else WIDE
        size = shape * (width * _PICTURE_SHARE / shape.width())
        warning = "⚠ " + tr("Not all of it fits") if index.data(Qt.ItemDataRole.ToolTipRole) else ""
        ink = "muted" if index.data().startswith("↳") else "text"
        return size, [
            (line, tone)
            for text, tone in ((index.data(), ink), (warning, "danger"))
            for line in wrapped(text, self._list.font(), width - size.width() - px(7))
        ]


class SceneList(QListWidget):
    """A row for each scene and reveal."""

    rename_wanted = Signal()

    def __init__(
        self,
        store: Store,
        viewer: SceneViewer,
        editor: SceneEditor,
        recorder: SceneRecorder,
        thumbnails: Thumbnails,
    ) -> None:
        super().__init__()
        self._store, self._viewer, self._editor, self._recorder = store, viewer, editor, recorder
        self._thumbnails = thumbnails
        self.setObjectName("scenes")
        self.setAccessibleName(tr("Scenes"))
        self.setFont(font(12.5))
        self.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_SceneRow(self))
        thumbnails.changed.connect(self._show_pictures)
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

    def showEvent(self, _event: QShowEvent) -> None:
        self._thumbnails.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
        self.scrollTo(self.currentIndex())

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
                item.setData(_KEY, scene.key)
            if index is None:
                self.setCurrentRow(-1)
            elif not (index == self.currentRow() and self.selectedItems()):
                self.setCurrentRow(index)
        self._show_pictures()
        if self.isVisible():
            self._thumbnails.refresh()

    def _show_pictures(self) -> None:
        for item in map(self.item, range(self.count())):
            thumbnail = self._thumbnails.by_key.get(item.data(_KEY))
            omissions = thumbnail.omissions if thumbnail else []
            warning = "\n".join((tr("Not all of it fits"), *omissions)) * bool(omissions)
            item.setToolTip(warning and tip(warning))
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, warning)
        self.scheduleDelayedItemsLayout()

    def picture_of(self, index: QModelIndex | QPersistentModelIndex) -> QPixmap | None:
        thumbnail = self._thumbnails.by_key.get(index.data(_KEY))
        return thumbnail.picture if thumbnail else None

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
