"""Every scene at once, to jump to any."""

import math

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from playground.app.store import Store
from playground.document.order import numbers
from playground.ui.slides.field import ENTER
from playground.ui.style.theme import font, px
from playground.ui.style.wording import ellipsized, tr
from playground.ui.talk.thumbnails import Thumbnails, thumbnail_icon

_TITLE_LINES = 2


class Overview(QListWidget):
    """`chosen` gives a scene's number."""

    chosen = Signal(int)

    def __init__(self, store: Store, thumbnails: Thumbnails) -> None:
        super().__init__()
        self._store, self._thumbnails = store, thumbnails
        self.setObjectName("overview")
        self.setAccessibleName(tr("Overview"))
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setWordWrap(True)
        self.setFont(font(14))
        self.clicked.connect(lambda index: self.chosen.emit(index.row() + 1))
        thumbnails.changed.connect(self._show_pictures)

    def showEvent(self, _event: QShowEvent) -> None:
        document = self._store.document
        scenes, counted = document.talk.scenes, numbers(document.talk.scenes)
        self.clear()
        for number in dict.fromkeys(counted):
            scene = scenes[counted.index(number)]
            item = QListWidgetItem(f"{number}  {ellipsized(scene.title, 200)}", self)
            item.setData(Qt.ItemDataRole.UserRole, scene.key)
        self._fit()
        if document.index is not None:
            self.setCurrentRow(counted[document.index] - 1)
        self._thumbnails.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER, Qt.Key.Key_Space):
            self.chosen.emit(self.currentRow() + 1)
        else:
            super().keyPressEvent(event)

    def _fit(self) -> None:
        """The fewest columns with which all are in sight, up to six."""
        shape, text = self._thumbnails.slide_size, _TITLE_LINES * self.fontMetrics().lineSpacing()
        for columns in range(2, 7):
            width = (self.width() - px(24)) // columns
            picture = shape * ((width - px(20)) / shape.width())
            cell = QSize(width, picture.height() + text + px(18))
            if math.ceil(self.count() / columns) * cell.height() <= self.height():
                break
        self.setIconSize(picture)
        self.setGridSize(cell)
        for row in range(self.count()):
            self.item(row).setSizeHint(cell - QSize(px(6), px(6)))
        self._show_pictures()

    def _show_pictures(self) -> None:
        for item in map(self.item, range(self.count())):
            thumbnail = self._thumbnails.by_key.get(item.data(Qt.ItemDataRole.UserRole))
            item.setIcon(thumbnail_icon(thumbnail, self.iconSize()))
