"""One text under several tokenizers."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from playground.app.derived import Answer
from playground.app.store import WorkPart
from playground.app.tokenizers import Query, Tokenizers
from playground.document.tokenize import MOST_COMPARED, TokenizeState
from playground.errors import UserError
from playground.tokenizing.cutting import Cutting, Mark, cut_text, disputed
from playground.tokenizing.tokens import Tokens
from playground.ui.components.tokenizer_chooser import TokenizerMenu, short_name
from playground.ui.figures.chips import Look, rainbow
from playground.ui.figures.figure import Credit
from playground.ui.figures.grouped_bars import Bar, GroupedBars
from playground.ui.figures.token_view import TokenView
from playground.ui.style.theme import font, px
from playground.ui.style.wording import explain, figure, token_count, tr
from playground.ui.widgets.basics import (
    SMALL,
    Caption,
    Pane,
    SnugArea,
    column,
    holder,
    row,
    set_shown,
)
from playground.ui.workspaces.tokenize.choosers import compared_button
from playground.ui.workspaces.tokenize.marked_tokens import show_cutting

Cuttings = Answer[Query[tuple[str, bool, bool]], list[Cutting | UserError]]


class SideBySidePage(Pane):
    """A row of tokens for each tokenizer, and a chart of their counts."""

    def __init__(
        self, part: WorkPart[TokenizeState], tokenizers: Tokenizers, menu: TokenizerMenu
    ) -> None:
        super().__init__()
        cuttings = tokenizers.derived(
            self,
            part,
            lambda state: state.compared[:MOST_COMPARED],
            cut_text,
            lambda state: (state.text, state.special, False),
        )
        self.chooser = compared_button(menu, part)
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
            self.chart,
        )
        part.watch(self, lambda _: cuttings.latest, self._show, cuttings.changed)

    def _show(self, answer: Cuttings | None) -> None:
        if not (answer and (results := answer.value)):
            return
        names = [short_name(name) for name in answer.inputs.names]
        differences = iter(disputed([each for each in results if isinstance(each, Cutting)]))
        for place, (title, view) in enumerate(self.rows):
            set_shown(title, place < len(results))
            set_shown(view, place < len(results))
        for name, result, (title, view) in zip(names, results, self.rows, strict=False):
            facts, view.credit = "", Credit(facts=name)
            if isinstance(result, Cutting):
                facts = count_with_unknown(result)
                view.placeholder = ""
                show_cutting(
                    view,
                    result,
                    answer.inputs.arguments[0],
                    partial(disputed_look, next(differences)),
                )
            else:
                view.placeholder = explain(result)
                view.set_tokens(Tokens())
            title.set_runs((name, font(bold=True), "text"), (f"   {facts}", font(), "muted"))
        bars = count_bars(results)
        room = 90 // len(names)
        self.chart.show_groups([short_name(name, room) for name in answer.inputs.names], bars)


def count_with_unknown(cutting: Cutting) -> str:
    unknown = cutting.count(Mark.UNKNOWN)
    return token_count(len(cutting.tokens)) + tr(", {count:,} unknown", count=unknown) * bool(
        unknown
    )


def count_bars(results: Sequence[Cutting | UserError]) -> list[list[Bar]]:
    counts = (len(each.tokens) if isinstance(each, Cutting) else None for each in results)
    return [[(count or 0, "–" if count is None else figure(count))] for count in counts]


def disputed_look(differs: NDArray[np.bool_], index: int) -> Look:
    return rainbow(index)._replace(fork=True) if differs[index] else Look("template")
