"""The training, step by step, forwards and back."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QSlider

from playground.errors import Phrase
from playground.tokenizing.spelling import spell
from playground.tokenizing.stored_pieces import from_byte_level, from_sentencepiece
from playground.tokenizing.tokens import Tokens
from playground.training.corpus import with_plain_line_ends
from playground.training.record import Training
from playground.ui.theme import colour, font, on_stage, px
from playground.ui.train.curves import Curves
from playground.ui.train.lesson_pane import LessonPane
from playground.ui.train.result_page import ResultPage, show_cut, token_view
from playground.ui.widgets.basics import SMALL, Caption, button, column, heading, row
from playground.ui.widgets.chips import Look, rainbow
from playground.ui.widgets.staging import backstage, staged
from playground.ui.widgets.table import Table
from playground.ui.widgets.token_view import TokenView
from playground.ui.words import figure, tr

_CORPUS_CHARACTERS = 1500
_STEP_MS = 800
_SCORES = {"bpe": Phrase("count"), "wordpiece": Phrase("count ÷ parts"), "unigram": Phrase("loss")}


class ReplayPage(ResultPage):
    def __init__(self, lesson: LessonPane) -> None:
        super().__init__(lesson)
        self._player = QTimer(self, interval=_STEP_MS)
        self._player.timeout.connect(self._tick)
        self.play_button = button("", self.toggle, look="primary")
        self.play_button.setMinimumWidth(px(84))
        self.back_button = button(tr("Back"), lambda: self.step(-1))
        self.step_button = button(tr("Step"), lambda: self.step(1))
        self.scrubber = QSlider(Qt.Orientation.Horizontal)
        self.scrubber.setAccessibleName(tr("Step of the training"))
        self.scrubber.valueChanged.connect(lambda at: self.store.show(training_step=at))
        self.scrubber.sliderPressed.connect(self._player.stop)
        self.story, self.size_note = Caption(16), Caption(SMALL)
        self.leaders = Table(tr("Leading candidates"), ["", ""], numeric=(1,))
        self.leaders.setFont(font(17 if on_stage() else 13, mono=True))
        self.leaders.setFixedWidth(px(250 if on_stage() else 290))
        self.leaders.setMinimumHeight(px(120))
        self.leaders.setSelectionMode(Table.SelectionMode.NoSelection)
        self.corpus = TokenView(tr("The corpus"), 23 if on_stage() else 19, show_ids=False)
        if on_stage():
            self.corpus.fit_rows(2)
        self.test = token_view(tr("The test sentence"), 19 if on_stage() else 16, 2)
        self.vocabulary = TokenView(tr("The vocabulary"), 17 if on_stage() else 14)
        self.vocabulary.placement.breaks_lines = False
        self.curves = Curves()
        self.curves.setFixedWidth(self.leaders.width())
        left = column(self.leaders, staged(self.store, "curve", self.curves))
        left.setStretch(0, 6)
        left.setStretch(1, 5)
        vocabulary = column(
            row(heading(tr("The vocabulary")), self.size_note), self.vocabulary, spacing=4
        )
        right = column(
            heading(tr("The corpus")),
            self.corpus,
            staged(
                self.store, "test", column(heading(tr("The test sentence")), self.test, spacing=4)
            ),
            staged(self.store, "vocabulary", vocabulary),
            spacing=4,
        )
        if on_stage():
            right.setStretch(3, 1000)
            right.addStretch(1)
        else:
            right.setStretch(1, 1)
            right.setStretch(3, 1)
        transport = row(
            self.play_button, self.back_button, self.step_button, backstage(self.scrubber)
        )
        self.set_body(
            column(
                row(self.story, transport) if on_stage() else column(transport, self.story),
                row(left, right, spacing=18),
            )
        )

    def toggle(self) -> None:
        if self._player.isActive():
            self._player.stop()
        else:
            self._player.start()
            if self.scrubber.value() == self.scrubber.maximum():
                self.scrubber.setValue(0)
        self.redraw()

    def step(self, by: int) -> None:
        self._player.stop()
        self.scrubber.setValue(self.scrubber.value() + by)

    def draw(self, training: Training, is_new: bool) -> None:
        last = len(training.steps) - 1
        if is_new:
            self._player.stop()
            self.curves.show_trainings([training])
        with QSignalBlocker(self.scrubber):
            self.scrubber.setRange(0, last)
            self.scrubber.setValue(self.store.document.view.training_step)
        at = self.scrubber.value()
        self.play_button.setText(tr("Pause") if self._player.isActive() else "▶ " + tr("Play"))
        self.back_button.setEnabled(at > 0)
        self.step_button.setEnabled(at < last)
        step, tokenizer = training.steps[at], training.opened(at)
        is_wordpiece = training.recipe.algorithm == "wordpiece"
        opening = with_plain_line_ends(self.lesson.trainer.corpus[:_CORPUS_CHARACTERS])
        newest = step.size - 1 if at and step.model is None else None
        look = partial(_look, newest, newest is not None)
        show_cut(
            self.corpus,
            training.opened(at, by_merges=True) if is_wordpiece else tokenizer,
            opening,
            look,
        )
        show_cut(self.test, tokenizer, self._test, look)
        listed = Tokens.of_all(tokenizer, step.size, range(len(training.recipe.reserved)))
        self.vocabulary.set_tokens(listed, partial(_look, newest, True, listed))
        self.vocabulary.select(newest)
        self.size_note.set_text(
            tr("{size:,} tokens; the corpus takes {count:,}", size=step.size, count=step.tokens)
        )
        self.curves.mark(step)
        self._show_choice(training, at)

    def _show_choice(self, training: Training, at: int) -> None:
        step, algorithm = training.steps[at], training.recipe.algorithm
        to_bytes = from_byte_level if training.recipe.is_byte_level else from_sentencepiece
        # Before the first step, the candidates for it.
        leaders = training.steps[min(max(at, 1), len(training.steps) - 1)].leaders
        names = [
            " + ".join(spell(to_bytes(piece)).text for piece in each.pieces) for each in leaders
        ]
        scores = [
            figure(each.score, ",.0f") if algorithm == "bpe" else figure(each.score, ".3g")
            for each in leaders
        ]
        self.leaders.setHeaderLabels(
            [tr("missed least") if step.model else tr("pair"), tr(_SCORES[algorithm])]
        )
        for place, item in enumerate(self.leaders.set_rows(list(zip(names, scores, strict=True)))):
            is_chosen = at > 0 and place == 0 and step.model is None
            item.setText(0, "✓ " * is_chosen + names[place])
            item.setForeground(0, colour("pick" if is_chosen else "text"))
        if at == 0:
            text = (
                tr("It begins with many substrings.")
                if step.model
                else tr("It begins with the alphabet.")
            )
        elif step.model:
            text = tr(
                "Drops the {count:,} pieces that are missed least.",
                count=training.steps[at - 1].size - step.size,
            )
        else:
            text = tr("Joins {pair}.", pair=names[0])
        counter = tr("Step {at:,} of {last:,}  ", at=at, last=len(training.steps) - 1)
        self.story.set_runs((counter, font(16), "muted"), (text, font(16, bold=True), "text"))

    def _tick(self) -> None:
        if self.scrubber.value() >= self.scrubber.maximum() - 1 or not self.isVisible():
            self._player.stop()
        self.scrubber.setValue(self.scrubber.value() + 1)
        self.play_button.setText(tr("Pause") if self._player.isActive() else "▶ " + tr("Play"))


def _look(newest: int | None, is_plain: bool, tokens: Tokens, index: int) -> Look:
    if tokens.ids[index] == newest:
        return Look("pick_soft", underlined=True)
    return Look("template") if is_plain else rainbow(index)
