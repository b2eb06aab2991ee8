"""One text under several tokenizers."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from playground.errors import UserError
from playground.scenes.document import Document
from playground.tokenizing.cutting import Cutting, Mark, cut_text, disputed
from playground.tokenizing.tokens import Tokens
from playground.ui.session import Session
from playground.ui.theme import font, px
from playground.ui.tokenize.grouped_bars import GroupedBars
from playground.ui.tokenize.marked_tokens import show_cutting
from playground.ui.tokenizers.chooser import MOST_COMPARED, compared_button, short_name
from playground.ui.tokenizers.queries import Query
from playground.ui.widgets.basics import SMALL, Caption, SnugArea, column, holder, row, set_shown
from playground.ui.widgets.chips import Look, rainbow
from playground.ui.widgets.paged import Page
from playground.ui.widgets.staging import staged
from playground.ui.widgets.token_view import TokenView
from playground.ui.words import explain, figure, token_count, tr


class SideBySidePage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._query = Query(self, session, cut_text, self._show)
        self.chooser = compared_button(session)
        self.rows = [
            (Caption(), TokenView(tr("Tokens"), 14, show_ids=False)) for _ in range(MOST_COMPARED)
        ]
        for title, view in self.rows:
            view.fit_rows(4)
            title.hide()
            view.hide()
        legend = Caption(SMALL)
        legend.set_text(tr("Coloured, with a corner: another tokenizer cuts this part differently"))
        self.chart = GroupedBars(tr("Tokens under each tokenizer"))
        self.chart.setFixedHeight(px(140))
        views = holder(column(*(part for pair in self.rows for part in pair), spacing=3))
        self.fill(
            row(self.chooser, legend),
            SnugArea(views),
            None,
            staged(self.store, "curve", self.chart),
        )

    def refresh(self, document: Document) -> None:
        study = document.study
        self._query.ask(study.compared[:MOST_COMPARED], study.text, study.special, False)

    def _show(self, results: list[Cutting | UserError]) -> None:
        names = [short_name(name) for name in self._query.names]
        differences = iter(disputed([each for each in results if isinstance(each, Cutting)]))
        for place, (title, view) in enumerate(self.rows):
            set_shown(title, place < len(results))
            set_shown(view, place < len(results))
        for name, result, (title, view) in zip(names, results, self.rows, strict=False):
            facts = ""
            if isinstance(result, Cutting):
                unknown = result.count(Mark.UNKNOWN)
                facts = token_count(len(result.tokens)) + tr(
                    ", {count:,} unknown", count=unknown
                ) * bool(unknown)
                view.placeholder = ""
                show_cutting(
                    view, result, self._query.arguments[0], partial(_look, next(differences))
                )
            else:
                view.placeholder = explain(result)
                view.set_tokens(Tokens())
            title.set_runs((name, font(bold=True), "text"), (f"   {facts}", font(), "muted"))
        counts = [len(each.tokens) if isinstance(each, Cutting) else None for each in results]
        bars = [[(count or 0, "–" if count is None else figure(count))] for count in counts]
        self.chart.show_groups([name[: 90 // len(names)] for name in names], bars)


def _look(differs: NDArray[np.bool_], index: int) -> Look:
    return rainbow(index)._replace(fork=True) if differs[index] else Look("template")
