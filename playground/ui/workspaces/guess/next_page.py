"""Guess the next token: the chart stays hidden until the guesses are in."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget

from playground.app.guessing import next_token_answer, score, with_prompt
from playground.app.jobs import Worker
from playground.app.models.engines import EnginesInView
from playground.app.notices import Notices
from playground.app.store import WorkPart
from playground.document.guess import GuessState, NextTokenFacts
from playground.errors import Phrase
from playground.llama.vocabulary import Vocabulary
from playground.tokenizing.spelling import spell
from playground.ui.components.scene_in_view import scene_in_view
from playground.ui.figures.chart.content import Content
from playground.ui.figures.chart.view import CandidateChart
from playground.ui.figures.figure import Credit
from playground.ui.style.theme import font
from playground.ui.style.wording import (
    count_in,
    explain,
    log_percent,
    token_count,
    tr,
)
from playground.ui.widgets.basics import Pane, button, column, label, row
from playground.ui.widgets.table import Table
from playground.ui.workspaces.guess.large import big_field, verdict


class NextPage(Pane):
    """The guesses, and the model's own chart."""

    def __init__(
        self, part: WorkPart[GuessState], engines: EnginesInView, worker: Worker, notices: Notices
    ) -> None:
        super().__init__()
        self._part, self._notices = part, notices
        self._answer = next_token_answer(self, part, engines, worker)
        self.prompt = big_field(tr("Prompt"), 2000)
        self.prompt.textEdited.connect(self._set_prompt)
        self.entry = big_field(tr("A guess"), 40)
        self.entry.setPlaceholderText(tr("Type a guess, then Enter"))
        self.entry.returnPressed.connect(self._enter)
        self.table = Table(tr("Guesses"), guess_titles(), numeric=(1, 2))
        self.table.setFont(font(24))
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.cover, self.chart = verdict(), CandidateChart(zoom=1.5)
        self.chart.chosen.connect(self._go_on)
        self._views = QStackedWidget()
        self._views.addWidget(self.cover)
        self._views.addWidget(self.chart)
        self.reveal_button = button("", self.reveal, look="primary")
        keys = label(
            tr("Enter with no guess reveals; again, it goes on with the likeliest token."),
            tone="muted",
            size=16,
        )
        halves = row(column(self.entry, self.table), self._views, spacing=24)
        halves.setStretch(0, 1)
        halves.setStretch(1, 1)
        self.fill(self.prompt, halves, row(keys, None, self.reveal_button))
        self.setFocusProxy(self.entry)
        part.watch(self, lambda state: state.prompt, self.prompt.show_text)
        part.watch(self, lambda _: self._question(), self.cover.setText, self._answer.changed)
        part.watch(
            self,
            lambda state: (self._known(), state.is_revealed, state.guesses),
            lambda shown: self._show(*shown),
            self._answer.changed,
        )

    def reveal(self) -> None:
        if known := self._known():
            if self._part.state.is_revealed:
                self._go_on(known[0].trace.model.leaders(1)[0])
            else:
                self._part.show(replace(self._part.state, is_revealed=True))

    def _known(self) -> tuple[NextTokenFacts, Vocabulary] | None:
        """Another guess asks again, and the last answer serves meanwhile."""
        answer, asked = self._answer.latest, self._answer.asked
        if answer and answer.value and asked and answer.inputs[:2] == asked[:2]:
            return answer.value, asked.engine.info.vocabulary
        return None

    def _question(self) -> str:
        if problem := self._answer.problem:
            return explain(problem)
        return tr("What comes next?") if self._answer.asked else tr("Load a model to play this.")

    def _enter(self) -> None:
        if guess := self.entry.text():
            state = self._part.state
            self._part.edit(tr("Add a guess"), replace(state, guesses=(*state.guesses, guess)))
            self.entry.clear()
        else:
            self.reveal()

    def _set_prompt(self, text: str) -> None:
        self._part.edit(tr("Typing"), with_prompt(self._part.state, text), "prompt")

    def _go_on(self, token: int) -> None:
        if not (known := self._known()):
            return
        if text := known[1].piece(token).decode(errors="ignore"):
            state = self._part.state
            self._part.edit(tr("Go on"), with_prompt(state, state.prompt + text))
        else:
            self._notices.announce(Phrase("That token is only part of a character. Click another."))

    def _show(
        self,
        known: tuple[NextTokenFacts, Vocabulary] | None,
        is_revealed: bool,
        guesses: Sequence[str],
    ) -> None:
        self.reveal_button.setText(tr("Go on") if known and is_revealed else tr("Reveal"))
        self.reveal_button.setEnabled(known is not None)
        self._views.setCurrentWidget(self.chart if known and is_revealed else self.cover)
        if known and is_revealed:
            facts, vocabulary = known
            trace = facts.trace
            (leader,) = trace.model.leaders(1)
            self.chart.credit = Credit(self._part.state.prompt.replace("\n", "↵"))
            self.chart.axis.follow(trace.model, scene_in_view(self._part)[0], has_reveals=False)
            self.chart.show_content(Content(trace, vocabulary, leader, model_only=True))
            self.table.set_rows([guess_cells(guess, facts, vocabulary) for guess in guesses])
        else:
            self.table.set_rows([[guess, "?", "?"] for guess in guesses])


def guess_titles() -> list[str]:
    return [tr("guess"), tr("rank"), tr("probability")]


def guess_cells(guess: str, facts: NextTokenFacts, vocabulary: Vocabulary) -> list[str]:
    """Only a single token has a rank."""
    if (scored := score(guess, facts, vocabulary)) is None:
        return [guess, "–", "–"]
    (first, *more), trace = scored.ids, facts.trace
    rank = token_count(len(scored.ids)) if more else count_in(trace, trace.rank(first))
    chance = "≤ " * scored.is_bound + log_percent(scored.log_chance)
    return [spell(vocabulary.decode(scored.ids)).text, rank, chance]
