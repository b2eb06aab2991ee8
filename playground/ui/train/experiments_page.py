"""Two things to try on a finished vocabulary: making it smaller, and cutting at random."""

from random import Random

from playground.errors import UserError
from playground.tokenizing.tokens import Tokens
from playground.training.record import Training
from playground.training.rolls import roll_cuts, smoothing
from playground.ui.theme import px
from playground.ui.train.lesson_pane import LessonPane
from playground.ui.train.result_page import ResultPage, show_cut, token_view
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
from playground.ui.words import explain, fine_percent, token_count, tr

ROLLS = 5
_CORPUS_CHARACTERS = 400


class ExperimentsPage(ResultPage):
    def __init__(self, lesson: LessonPane) -> None:
        super().__init__(lesson)
        self._seed = 0
        self.kept = ValueSlider(tr("Tokens to keep"), (0, 1), 4, curved=False)
        self.kept.moved.connect(lambda share: self.store.show(kept=share))
        self.amount = ValueSlider(tr("Randomness"), (0, 1), 2, curved=False)
        self.amount.moved.connect(lambda amount: self.store.show(randomness=amount))
        self.kept_note, self.amount_note = Caption(right=True), Caption(right=True)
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
        self.set_body(column(SnugArea(holder(content)), None))

    def draw(self, training: Training, is_new: bool) -> None:
        kept, amount = self.store.document.view.kept, self.store.document.view.randomness
        self.kept.set_value(kept)
        self.amount.set_value(amount)
        total = len(training.by_frequency)
        keep = round(kept * total)
        self.kept_note.set_text(tr("{keep:,} of {total:,} learned tokens", keep=keep, total=total))
        opening = " ".join(self.lesson.trainer.corpus[:_CORPUS_CHARACTERS].split())
        smaller = training.opened(keep=keep)
        show_cut(self.cut_corpus, smaller, opening)
        show_cut(self.cut_test, smaller, self._test)
        is_unigram = training.recipe.algorithm == "unigram"
        name = (
            tr("smoothing {value:.3f}", value=smoothing(amount))
            if is_unigram
            else tr("dropout {value:.2f}", value=amount)
        )
        self.amount_note.set_text(name)
        try:
            rolls = roll_cuts(training, self._test, amount, Random(self._seed), ROLLS)
        except UserError as error:
            rolls, self.rolls[0][1].placeholder = [], explain(error)
        for place, (note, view) in enumerate(self.rolls):
            tokens, starts, probability = rolls[place] if rolls else (Tokens(), [], None)
            set_shown(view, bool(rolls) or place == 0)
            view.set_tokens(tokens, tags=dict.fromkeys(starts[1:], ""))
            chance = "" if probability is None else f" · {fine_percent(probability)}"
            note.set_text(token_count(len(tokens)) + chance if rolls else "")

    def _roll_again(self) -> None:
        self._seed += 1
        self.redraw()
