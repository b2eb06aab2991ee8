"""A browser of the whole vocabulary."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QHeaderView, QLineEdit, QMenu, QTableView

from playground.app.store import WorkPart
from playground.app.tokenizers import Tokenizers, only_result
from playground.document.tokenize import SortOrder, TokenizeState
from playground.errors import Phrase, UserError
from playground.tokenizing.listing import Listing, TokenKind
from playground.tokenizing.spelling import hexadecimal, spell
from playground.ui.style.theme import font, px
from playground.ui.style.wording import explain, tr
from playground.ui.widgets.basics import Caption, Choice, Pane, add_item, menu_button, row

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


def kind_name(kind: TokenKind | None) -> str:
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
    """The tokens that a search has found, spelled only as they come into sight."""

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
                return kind_name(TokenKind(listing.kinds[place]))
            case 4:
                return listing.stored[place].decode()
        return hexadecimal(listing.pieces[place])


class _Search(NamedTuple):
    listing: Listing | UserError | None
    text: str
    kind: TokenKind | None
    order: SortOrder


class VocabularyPage(Pane):
    """Every token, searched by its text or its id."""

    def __init__(self, part: WorkPart[TokenizeState], tokenizers: Tokenizers) -> None:
        super().__init__()
        self._part = part
        listings = tokenizers.derived(self, part, lambda s: [s.tokenizer], Listing, lambda _: ())
        self.search = QLineEdit(placeholderText=tr("Search by text or id"), maxLength=200)
        self.search.setAccessibleName(tr("Search the vocabulary"))
        self.search.textChanged.connect(lambda text: part.show(replace(part.state, search=text)))
        self.kind_button = menu_button(kind_name(None), self._fill_kinds)
        self.order = Choice[SortOrder](
            {0: tr("By id"), 1: tr("Longest"), -1: tr("Shortest")}, self._set_order
        )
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
        part.watch(
            self,
            lambda s: _Search(only_result(listings.current), s.search, s.kind, s.order),
            self._show,
            listings.changed,
        )

    def _show(self, search: _Search) -> None:
        result, text, kind, order = search
        listing, rows = result if isinstance(result, Listing) else None, self.rows
        if self.search.text() != text:
            self.search.setText(text)
        self.order.set_chosen(order)
        self.kind_button.setText(kind_name(kind))
        rows.beginResetModel()
        rows.listing = listing
        rows.places = listing.search(text, kind, order) if listing else rows.places[:0]
        rows.endResetModel()
        if listing:
            self.table.setColumnHidden(4, not listing.stored.data)
            counts = {"count": len(rows.places), "total": len(listing.ids)}
            self.count.set_text(tr("{count:,} of {total:,} tokens. Length is in bytes.", **counts))
        elif isinstance(result, UserError):
            self.count.set_text(explain(result))
        else:
            self.count.set_text(tr("Reading the vocabulary…"))

    def _set_order(self, order: SortOrder) -> None:
        self._part.show(replace(self._part.state, order=order))

    def _set_kind(self, kind: TokenKind | None) -> None:
        self._part.show(replace(self._part.state, kind=kind))

    def _fill_kinds(self, menu: QMenu) -> None:
        for kind in (None, *TokenKind):
            is_on = kind is self._part.state.kind
            add_item(menu, kind_name(kind), partial(self._set_kind, kind), is_on)
