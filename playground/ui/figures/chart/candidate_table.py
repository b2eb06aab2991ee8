"""The chart as a table, which screen readers can read too."""

from PySide6.QtCore import QModelIndex, Signal

from playground.ui.figures.chart.content import Content
from playground.ui.style.theme import colour, font
from playground.ui.style.wording import count_in, fine_percent, tr
from playground.ui.widgets.table import Table

_ROWS = 30
NUMERIC = (0, 2, 3, 4)


def candidate_titles(content: Content) -> list[str]:
    return ["#", tr("token"), tr("id"), *content.columns]


def candidate_cells(content: Content, count: int) -> tuple[list[int], list[list[str]]]:
    """The leading tokens, and their rows with one more for the rest."""
    rows, rest = content.rows(count)
    cells = [
        [
            count_in(content.trace, row.rank),
            content.spelling(row.token).text + " ✓" * (row.token == content.pick),
            str(row.token),
            fine_percent(row.before.probability),
            tr(row.cut_by.kind.title) if row.cut_by else fine_percent(row.after.probability),
        ]
        for row in rows
    ]
    others = tr("{count:,} others", count=rest.size)
    cells.append(["", others, "", fine_percent(rest.before), fine_percent(rest.after)])
    return [row.token for row in rows], cells


class CandidateTable(Table):
    """The leading tokens with their ranks, ids and chances."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__(tr("Table of the candidates"), [""] * 5, numeric=NUMERIC, wide=1)
        self.setFont(font(13))
        self._tokens: list[int] = []
        self.activated.connect(self._activated)

    def show_content(self, content: Content) -> None:
        self._tokens, cells = candidate_cells(content, _ROWS)
        self.setHeaderLabels(candidate_titles(content))
        for item, token in zip(self.set_rows(cells), (*self._tokens, -1), strict=True):
            item.setFont(1, font(13, mono=token >= 0))
            item.setForeground(1, colour("pick" if token == content.pick else "text"))

    def _activated(self, index: QModelIndex) -> None:
        if index.row() < len(self._tokens):
            self.chosen.emit(self._tokens[index.row()])
