"""What else could it have written?"""

import math
from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize

from playground.app.generating.runs import Runs
from playground.app.jobs import Worker
from playground.app.models.engines import EnginesInView
from playground.app.store import WorkPart
from playground.document.explore import MOST_DEPTH, MOST_WIDTH, ExploreState, Grown, grown
from playground.document.generate import GENERATE, GenerateState
from playground.document.table import on_page
from playground.exploring.futures import PER_CLICK, Futures
from playground.ui.figures.explore.futures import TREE_TYPE, FuturesTree, Outline, outline_of
from playground.ui.style.wording import fine_percent, tr
from playground.ui.widgets.basics import (
    SMALL,
    Caption,
    Choice,
    button,
    heading,
    label,
    row,
    set_shown,
)
from playground.ui.widgets.fields import NumberField, ValueSlider
from playground.ui.workspaces.explore.page import ExplorePage, asking_credit

PRUNING = (0, 0.1)
_LEAST_ROWS = MOST_WIDTH + 2  # With the heading, and the row for the rest.
_EVERYTHING = QSize(1 << 20, 1 << 20)


def futures_note(tree: Futures, state: ExploreState) -> str:
    if tree.lacks_model:
        return tr("The recording ends here.")
    if state.search_step:
        return tr(
            "Beam search, step {step} of {steps}: it keeps the {count} likeliest paths.",
            step=min(state.search_step, len(tree.search)),
            steps=len(tree.search),
            count=state.width,
        )
    if tree.best.log_chance <= tree.greedy.log_chance:
        return tr("Here beam search finds nothing likelier than the greedy path.")
    times = math.exp(min(tree.best.log_chance - tree.greedy.log_chance, 30))
    if times < 1.1:
        return tr("Beam search finds a path that is only just likelier than the greedy one.")
    return tr(
        "Beam search finds a path {times:,.1f} times as likely as the greedy one.", times=times
    )


def pruning_in_words(least: float) -> str:
    return (
        tr("Hides paths under {share}", share=fine_percent(least)) if least else tr("Hides nothing")
    )


class FuturesPage(ExplorePage[Grown]):
    """The tree, which a click grows and a drag moves."""

    def __init__(
        self, part: WorkPart[ExploreState], engines: EnginesInView, worker: Worker, runs: Runs
    ) -> None:
        super().__init__(tr("Tree of futures"), part, engines, worker, grown)
        self._runs, self._outline = runs, Outline((), {}, {})
        self.source = Choice({False: tr("The model"), True: tr("The chain")}, self._set_source)
        self.length = NumberField(tr("Length"), (1, MOST_DEPTH), 0, width=2)
        self.length.edited.connect(lambda n: self._edit(replace(part.state, depth=int(n)), "depth"))
        self.beams = NumberField(tr("Beams"), (1, MOST_WIDTH), 0, width=2)
        self.beams.edited.connect(lambda n: self._edit(replace(part.state, width=int(n)), "width"))
        self.pruning = ValueSlider(tr("Prune"), PRUNING, 4, curved=True)
        self.pruning.moved.connect(lambda least: part.show(replace(part.state, least=least)))
        self.pruning.in_words = pruning_in_words
        self.pruned, self.note = Caption(SMALL), Caption(tone="text")
        self.back_button = button("‹", partial(self._step, -1))
        self.back_button.setAccessibleName(tr("Backward"))
        self.search_button = button(tr("Step through the search"), partial(self._step, 1))
        self.open_button = button(tr("Open in Generate"), self._open)
        tokens, beams = (label(each, tone="muted") for each in (tr("tokens"), tr("beams")))
        top = row(
            self.source,
            self.length,
            tokens,
            self.beams,
            beams,
            heading(tr("Prune")),
            self.pruning,
            self.pruned,
        )
        hint = label(
            tr("Click a token to choose its path and grow it further. Drag to move the tree."),
            tone="muted",
            size=SMALL,
        )
        foot = row(self.note, self.back_button, self.search_button, self.open_button)
        self.fill(top, self.result, foot, hint, grows=self.result)
        part.watch(self, lambda state: state, self._show_state)

    def show_facts(self, facts: Grown) -> None:
        state, vocabulary = self.part.state, facts.asking.vocabulary
        self._outline = outline = outline_of(
            facts.futures, state.least, state.search_step, state.chosen
        )
        figure = partial(FuturesTree, outline, vocabulary, state.chosen, (TREE_TYPE,))
        chain = self.part.work.of(GenerateState).chain if state.under_chain else ()
        self.view.credit = asking_credit(facts.asking, chain)
        with self.view.own_style():
            whole = figure(_EVERYTHING)
        # Untouched, it shows the paths that fit, so that the marked ones are in sight.
        added = PER_CLICK * len(state.clicks) * whole.pitch
        height = max(self.result.height() + added if added else 0, _LEAST_ROWS * whole.pitch)
        self.view.setMinimumSize(whole.needed.width(), min(whole.needed.height(), height))
        self.view.show_figure(figure)
        self.note.set_text(futures_note(facts.futures, state))
        self.open_button.setEnabled(state.chosen in facts.futures.nodes)

    def choose(self, _facts: Grown, key: int) -> None:
        self.part.edit(
            tr("Grow the tree"), self.part.state.with_click(self._outline.paths[key].ids)
        )

    def _show_state(self, state: ExploreState) -> None:
        self.source.set_chosen(state.under_chain)
        self.length.set_value(state.depth)
        self.beams.set_value(state.width)
        self.pruning.set_value(state.least)
        self.pruning.setEnabled(not state.search_step)
        self.pruned.set_text(pruning_in_words(0 if state.search_step else state.least))
        set_shown(self.back_button, bool(state.search_step))
        is_last = state.search_step >= state.depth
        text = tr("The whole tree") if is_last else tr("Next step")
        self.search_button.setText(text if state.search_step else tr("Step through the search"))
        self.draw()

    def _edit(self, state: ExploreState, gesture: Hashable = None) -> None:
        self.part.edit(tr("Change the tree"), state, gesture)

    def _set_source(self, under_chain: bool) -> None:
        self._edit(replace(self.part.state, under_chain=under_chain))

    def _step(self, by: int) -> None:
        state = self.part.state
        step = min(state.search_step, state.depth) + by
        self.part.show(replace(state, search_step=step if 0 < step <= state.depth else 0))

    def _open(self) -> None:
        if (facts := self.result.facts) and (path := self.part.state.chosen) in facts.futures.nodes:
            self.part.edit_work(tr("Open in Generate"), on_page(self.part.work, GENERATE))
            self._runs.branch_at(facts.asking.engine, facts.asking.place, path)
