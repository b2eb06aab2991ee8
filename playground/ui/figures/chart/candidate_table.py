"""The chart as a table, which screen readers can read too."""

from PySide6.QtCore import QModelIndex, Signal

from playground.ui.figures.chart.content import Content
from playground.ui.style.theme import colour, font
from playground.ui.style.wording import count_in, fine_percent, tr
from playground.ui.widgets.table import Table

_ROWS = 30


class CandidateTable(Table):
    """The leading tokens with their ranks, ids and chances."""

    chosen = Signal(int)

    def __init__(self) -> None:
        titles = ["#", tr("token"), tr("id"), tr("model"), tr("chain")]
        super().__init__(tr("Table of the candidates"), titles, numeric=(0, 2, 3, 4), wide=1)
        self.setFont(font(13))
        self._tokens: list[int] = []
        self.activated.connect(self._activated)

    def show_content(self, content: Content) -> None:
        rows, rest = content.rows(_ROWS)
        self._tokens = [row.token for row in rows]
        for column, title in enumerate(content.columns, 3):
            self.headerItem().setText(column, title)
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
        for item, token in zip(self.set_rows(cells), (*self._tokens, -1), strict=True):
            item.setFont(1, font(13, mono=token >= 0))
            item.setForeground(1, colour("pick" if token == content.pick else "text"))

    def _activated(self, index: QModelIndex) -> None:
        if index.row() < len(self._tokens):
            self.chosen.emit(self._tokens[index.row()])
