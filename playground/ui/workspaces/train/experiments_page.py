"""Two things to try on a finished vocabulary: making it smaller, and cutting at random."""

from dataclasses import replace

from playground.app.jobs import Worker
from playground.app.store import WorkPart
from playground.app.training import Trained
from playground.app.training_cuts import ROLLS, Experiment, experiment, from_training
from playground.document.train import TrainState
from playground.errors import UserError
from playground.sampling.draws import new_seed
from playground.tokenizing.tokens import Tokens
from playground.ui.style.theme import px
from playground.ui.style.wording import explain, tr
from playground.ui.widgets.basics import (
    Caption,
    SnugArea,
    button,
    column,
    heading,
    holder,
    row,
    set_shown,
)
from playground.ui.widgets.fields import ValueSlider
from playground.ui.workspaces.train.descriptions import (
    kept_in_words,
    randomness_in_words,
    roll_in_words,
)
from playground.ui.workspaces.train.result_page import ResultPage, show_cut, token_view


class ExperimentsPage(ResultPage):
    """Two sliders, and the cuts that they give."""

    def __init__(self, part: WorkPart[TrainState], trained: Trained, worker: Worker) -> None:
        super().__init__()
        self._part = part
        result = from_training(
            self,
            part,
            trained,
            worker,
            lambda s: (s.test, s.kept, s.randomness, s.roll_seed),
            experiment,
        )
        self.kept = ValueSlider(tr("Tokens to keep"), (0, 1), 4, curved=False)
        self.kept.moved.connect(lambda share: part.show(replace(part.state, kept=share)))
        self.amount = ValueSlider(tr("Randomness"), (0, 1), 2, curved=False)
        self.amount.moved.connect(lambda amount: part.show(replace(part.state, randomness=amount)))
        self.kept_note, self.amount_note = Caption(right=True), Caption(right=True)
        self.kept.in_words = lambda _: self.kept_note.text()
        self.amount.in_words = lambda _: self.amount_note.text()
        self.cut_corpus = token_view(tr("The corpus"), 15, 2, show_ids=False)
        self.cut_test = token_view(tr("The test sentence"), 15, 2)
        self.roll_button = button(tr("Roll again"), self._roll_again)
        self.rolls = [
            (Caption(right=True), token_view(tr("Another cut"), 15, 2, show_ids=False))
            for _ in range(ROLLS)
        ]
        for note, _ in self.rolls:
            note.setFixedWidth(px(170))
        content = column(
            row(heading(tr("Keep only the commonest")), self.kept, self.kept_note),
            self.cut_corpus,
            self.cut_test,
            row(heading(tr("Roll other cuts")), self.amount, self.amount_note, self.roll_button),
            *(row(view, note) for note, view in self.rolls),
        )
        self.show_results(column(SnugArea(holder(content)), None), part, trained, result)
        part.watch(self, lambda state: state.kept, self.kept.set_value)
        part.watch(self, lambda state: state.randomness, self.amount.set_value)
        part.watch(self, lambda _: result.latest_value, self._show, result.changed)

    def _show(self, result: Experiment | None) -> None:
        if result is None:
            return
        self.kept_note.set_text(kept_in_words(result))
        show_cut(self.cut_corpus, result.corpus)
        show_cut(self.cut_test, result.test)
        self.amount_note.set_text(randomness_in_words(result))
        rolls = [] if isinstance(result.rolls, UserError) else result.rolls
        if isinstance(result.rolls, UserError):
            self.rolls[0][1].placeholder = explain(result.rolls)
        for place, (note, view) in enumerate(self.rolls):
            tokens, starts, probability = rolls[place] if rolls else (Tokens(), [], None)
            set_shown(view, bool(rolls) or place == 0)
            view.set_tokens(tokens, tags=dict.fromkeys(starts[1:], ""))
            note.set_text(roll_in_words(tokens, probability) if rolls else "")

    def _roll_again(self) -> None:
        self._part.show(replace(self._part.state, roll_seed=new_seed()))
