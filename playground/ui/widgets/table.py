"""A list with columns, in the app's style."""

from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from playground.ui.style.glossary import Term, meaning
from playground.ui.style.theme import px
from playground.ui.style.wording import tip

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Table(QTreeWidget):
    """Rows of texts, with one column that takes the spare width."""

    def __init__(
        self, name: str, titles: Sequence[str], numeric: Collection[int] = (), wide: int = 0
    ) -> None:
        super().__init__()
        self._numeric, self._wide = numeric, wide
        self.setAccessibleName(name)
        self.setHeaderLabels(list(titles))
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(wide, QHeaderView.ResizeMode.Stretch)
        for column in numeric:
            self.headerItem().setTextAlignment(column, _RIGHT)

    def define_columns(self, terms: Mapping[int, Term]) -> None:
        header, role = self.headerItem(), Qt.ItemDataRole.AccessibleDescriptionRole
        for column, term in terms.items():
            header.setToolTip(column, tip(meaning(term)))
            header.setData(column, role, meaning(term))

    def set_rows(self, rows: Sequence[Sequence[str]]) -> list[QTreeWidgetItem]:
        """Reuses the items, so that the selection and the scroll position stay."""
        while self.topLevelItemCount() > len(rows):
            self.takeTopLevelItem(len(rows))
        items = []
        for index, cells in enumerate(rows):
            item = self.topLevelItem(index)
            if item is None:
                item = QTreeWidgetItem(self)
                for column in self._numeric:
                    item.setTextAlignment(column, _RIGHT)
            # Otherwise each cell would have all the columns measured again.
            with QSignalBlocker(self.model()):
                for column, text in enumerate(cells):
                    item.setText(column, text)
            items.append(item)
        if rows:
            corner = self.model().index(len(rows) - 1, self.columnCount() - 1)
            self.model().dataChanged.emit(self.model().index(0, 0), corner)
        self._fit_rows()
        return items

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()

    def _fit_rows(self) -> None:
        """A tree view wraps text, but does not make its rows any higher for that."""
        width = self.columnWidth(self._wide) - px(18)
        for index in range(0 if self.uniformRowHeights() else self.topLevelItemCount()):
            if item := self.topLevelItem(index):
                text = item.text(self._wide)
                box = self.fontMetrics().boundingRect(
                    0, 0, width, 0, Qt.TextFlag.TextWordWrap, text
                )
                item.setSizeHint(self._wide, QSize(width, box.height() + px(12)))

    def current_row(self) -> int | None:
        chosen = self.selectedItems()
        return self.indexOfTopLevelItem(chosen[0]) if chosen else None
