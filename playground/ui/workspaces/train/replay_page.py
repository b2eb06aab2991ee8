"""The training, step by step, forwards and back."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QSlider

from playground.app.jobs import Worker
from playground.app.store import WorkPart
from playground.app.training import Trained
from playground.app.training_cuts import TrainingMoment, from_training, moment
from playground.document.train import TrainState
from playground.training.record import Training
from playground.ui.figures.curves import Curves
from playground.ui.figures.token_view import TokenView
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import SMALL, Caption, button, column, heading, row
from playground.ui.widgets.table import Table
from playground.ui.workspaces.train.descriptions import (
    newest_look,
    newest_token,
    size_in_words,
    step_in_words,
)
from playground.ui.workspaces.train.result_page import ResultPage, show_cut, token_view

_STEP_MS = 800


class ReplayPage(ResultPage):
    """The leading pairs, the corpus and the vocabulary after one step."""

    def __init__(self, part: WorkPart[TrainState], trained: Trained, worker: Worker) -> None:
        super().__init__()
        self.moments = moments = from_training(
            self, part, trained, worker, lambda state: (state.test, state.training_step), moment
        )
        self._player = QTimer(self, interval=_STEP_MS)
        self._player.timeout.connect(self._tick)
        self.play_button = button("", self.toggle, look="primary")
        self.play_button.setMinimumWidth(px(84))
        self.back_button = button(tr("Back"), lambda: self.step(-1))
        self.step_button = button(tr("Step"), lambda: self.step(1))
        self.scrubber = QSlider(Qt.Orientation.Horizontal)
        self.scrubber.setAccessibleName(tr("Step of the training"))
        self.scrubber.valueChanged.connect(
            lambda at: part.show(replace(part.state, training_step=at))
        )
        self.scrubber.sliderPressed.connect(partial(self._play, False))
        self.story, self.size_note = Caption(16), Caption(SMALL)
        self.leaders = Table(tr("Leading candidates"), ["", ""], numeric=(1,))
        self.leaders.setFont(font(13, mono=True))
        self.leaders.setFixedWidth(px(290))
        self.leaders.setMinimumHeight(px(120))
        self.leaders.setSelectionMode(Table.SelectionMode.NoSelection)
        self.corpus = TokenView(tr("The corpus"), 19, show_ids=False)
        self.test = token_view(tr("The test sentence"), 16, 2)
        self.vocabulary = TokenView(tr("The vocabulary"), 14)
        self.vocabulary.placement.breaks_lines = False
        self.curves = Curves()
        self.curves.setFixedWidth(self.leaders.width())
        left = column(self.leaders, self.curves)
        left.setStretch(0, 6)
        left.setStretch(1, 5)
        vocabulary = column(
            row(heading(tr("The vocabulary")), self.size_note), self.vocabulary, spacing=4
        )
        right = column(
            heading(tr("The corpus")),
            self.corpus,
            column(heading(tr("The test sentence")), self.test, spacing=4),
            vocabulary,
            spacing=4,
        )
        right.setStretch(1, 1)
        right.setStretch(3, 1)
        transport = row(self.play_button, self.back_button, self.step_button, self.scrubber)
        top = column(transport, self.story)
        self.show_results(column(top, row(left, right, spacing=18)), part, trained, moments)

        def training() -> Training | None:
            return moments.asked[0].sound[0] if moments.asked else None

        part.watch(self, lambda _: training(), self._show_training, moments.changed)
        part.watch(
            self,
            lambda s: (training(), s.training_step),
            lambda b: self._show_step(b[1]),
            moments.changed,
        )
        part.watch(self, lambda _: moments.latest_value, self._show, moments.changed)

    def toggle(self) -> None:
        self._play(not self._player.isActive())
        if self._player.isActive() and self.scrubber.value() == self.scrubber.maximum():
            self.scrubber.setValue(0)

    def step(self, by: int) -> None:
        self._play(False)
        self.scrubber.setValue(self.scrubber.value() + by)

    def _play(self, is_playing: bool) -> None:
        if is_playing:
            self._player.start()
        else:
            self._player.stop()
        self.play_button.setText(tr("Pause") if is_playing else "▶ " + tr("Play"))

    def _show_training(self, training: Training | None) -> None:
        self._play(False)
        if training:
            self.curves.show_trainings([training])
            with QSignalBlocker(self.scrubber):
                self.scrubber.setRange(0, len(training.steps) - 1)

    def _show_step(self, wanted: int) -> None:
        with QSignalBlocker(self.scrubber):
            self.scrubber.setValue(wanted)
        self.back_button.setEnabled(self.scrubber.value() > 0)
        self.step_button.setEnabled(self.scrubber.value() < self.scrubber.maximum())

    def _show(self, shown: TrainingMoment | None) -> None:
        if shown is None:
            return
        training, at, corpus, test, listed = shown
        step = training.steps[at]
        newest = newest_token(training, at)
        look = partial(newest_look, newest, newest is not None)
        show_cut(self.corpus, corpus, look)
        show_cut(self.test, test, look)
        self.vocabulary.set_tokens(listed, partial(newest_look, newest, True, listed))
        self.vocabulary.select(newest)
        self.size_note.set_text(size_in_words(step))
        self.curves.mark(step)
        self._show_choice(training, at)

    def _show_choice(self, training: Training, at: int) -> None:
        titles, rows, chosen, counter, deed = step_in_words(training, at)
        self.leaders.setHeaderLabels(titles)
        for place, item in enumerate(self.leaders.set_rows(rows)):
            item.setForeground(0, colour("pick" if place == chosen else "text"))
        self.story.set_runs((counter, font(16), "muted"), (deed, font(16, bold=True), "text"))

    def _tick(self) -> None:
        if self.isVisible():
            self.scrubber.setValue(self.scrubber.value() + 1)
        if self.scrubber.value() == self.scrubber.maximum() or not self.isVisible():
            self._play(False)
