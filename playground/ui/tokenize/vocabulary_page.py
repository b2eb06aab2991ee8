"""A browser of the whole vocabulary."""

from functools import partial

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QHeaderView, QLineEdit, QMenu, QTableView

from playground.errors import Phrase, UserError
from playground.scenes.document import Document
from playground.tokenizing.listing import Listing, TokenKind
from playground.tokenizing.spelling import hexadecimal, spell
from playground.ui.session import Session
from playground.ui.theme import font, px
from playground.ui.tokenizers.queries import Query
from playground.ui.widgets.basics import Caption, Choice, add_item, menu_button, row
from playground.ui.widgets.paged import Page
from playground.ui.words import explain, tr

Index = QModelIndex | QPersistentModelIndex
_COLUMNS = {
    Phrase("Id"): 90,
    Phrase("Token"): 380,
    Phrase("Length"): 80,
    Phrase("Kind"): 170,
    Phrase("Stored as"): 200,
    Phrase("Bytes"): 200,
}
_ROOT = QModelIndex()


def _kind_name(kind: TokenKind | None) -> str:
    return {
        None: tr("All kinds"),
        TokenKind.LETTERS: tr("Letters"),
        TokenKind.DIGITS: tr("Digits"),
        TokenKind.WHITE_SPACE: tr("White space"),
        TokenKind.SIGNS: tr("Signs"),
        TokenKind.PART_OF_A_CHARACTER: tr("Part of a character"),
        TokenKind.SPECIAL: tr("Special"),
    }[kind]


class Rows(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.listing: Listing | None = None
        self.places: NDArray[np.intp] = np.zeros(0, np.intp)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.places)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(_COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        is_title = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return tr(list(_COLUMNS)[section]) if is_title else None

    def data(self, index: Index, role: int = 0) -> object:
        if role or self.listing is None:  # Any but the display role.
            return None
        listing, place = self.listing, self.places[index.row()]
        match index.column():
            case 0:
                return str(listing.ids[place])
            case 1:
                return spell(listing.pieces[place]).text
            case 2:
                return str(listing.lengths[place])
            case 3:
                return _kind_name(TokenKind(listing.kinds[place]))
            case 4:
                return listing.stored[place].decode()
        return hexadecimal(listing.pieces[place])


class VocabularyPage(Page):
    has_side = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._query = Query(self, session, Listing, self._listed)
        self._kind: TokenKind | None = None
        self._order = 0
        self.search = QLineEdit(placeholderText=tr("Search by text or id"), maxLength=200)
        self.search.setAccessibleName(tr("Search the vocabulary"))
        self.search.textChanged.connect(self._search)
        self.search.textChanged.connect(lambda text: self.store.show(search=text))
        self.kind_button = menu_button(_kind_name(None), self._fill_kinds)
        self.order = Choice({0: tr("By id"), 1: tr("Longest"), -1: tr("Shortest")}, self._set_order)
        self.count = Caption()
        self.rows, self.table = Rows(), QTableView(showGrid=False, wordWrap=False)
        self.table.setModel(self.rows)
        self.table.setAccessibleName(tr("Vocabulary"))
        self.table.setFont(font(mono=True))
        self.table.setTabKeyNavigation(False)
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.verticalHeader().hide()
        self.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.table.verticalHeader().setDefaultSectionSize(px(26))
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        for column, width in enumerate(_COLUMNS.values()):
            self.table.setColumnWidth(column, px(width))
        self.fill(
            row(self.search, self.kind_button, self.order), self.table, self.count, grows=self.table
        )

    def refresh(self, document: Document) -> None:
        study = document.study
        if self.search.text() != document.view.search:
            self.search.setText(document.view.search)
        self._query.ask([study.tokenizer])
        if self._query.names != [study.tokenizer]:
            self.rows.listing = None
            self._search()
            self.count.set_text(tr("Reading the vocabulary…"))

    def _listed(self, results: list[Listing | UserError]) -> None:
        self.rows.listing = results[0] if isinstance(results[0], Listing) else None
        self._search()
        if isinstance(results[0], UserError):
            self.count.set_text(explain(results[0]))

    def _search(self) -> None:
        rows = self.rows
        self.order.set_chosen(self._order)
        self.kind_button.setText(_kind_name(self._kind))
        rows.beginResetModel()
        rows.places = (
            rows.listing.search(self.search.text(), self._kind, self._order)
            if rows.listing
            else rows.places[:0]
        )
        rows.endResetModel()
        if rows.listing:
            self.table.setColumnHidden(4, not rows.listing.stored.data)
            total = len(rows.listing.ids)
            self.count.set_text(
                tr(
                    "{count:,} of {total:,} tokens. Length is in bytes.",
                    count=len(rows.places),
                    total=total,
                )
            )

    def _set_order(self, order: int) -> None:
        self._order = order
        self._search()

    def _set_kind(self, kind: TokenKind | None) -> None:
        self._kind = kind
        self._search()

    def _fill_kinds(self, menu: QMenu) -> None:
        for kind in (None, *TokenKind):
            add_item(menu, _kind_name(kind), partial(self._set_kind, kind), kind is self._kind)
