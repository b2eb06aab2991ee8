"""Guess the next token: the chart stays hidden until the guesses are in."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget

from playground.generation.engine import Engine
from playground.models.prompt import Prompt
from playground.models.reading import read_prompt
from playground.sampling.chain import make_chain
from playground.sampling.trace import Trace
from playground.scenes.document import Document
from playground.tokenizing.spelling import spell
from playground.ui.chart.bars import CandidateChart
from playground.ui.chart.content import Content
from playground.ui.guess.large import big, big_field, verdict
from playground.ui.session import Session
from playground.ui.theme import font
from playground.ui.widgets.basics import button, column, label, row
from playground.ui.widgets.paged import Page
from playground.ui.widgets.staging import backstage
from playground.ui.widgets.table import Table
from playground.ui.words import count_in, explain, fine_percent, tr
from playground.ui.worker import Channel, Request


class NextPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._trace: Trace | None = None
        self._asked: object = None
        self._problem = ""
        self._drawn: object = None
        self._channel = Channel[Trace](self, session.model_worker, self._traced, self._failed)
        self.prompt = big_field(tr("Prompt"), 2000)
        self.prompt.textEdited.connect(self._set_prompt)
        self.entry = big_field(tr("A guess"), 40)
        self.entry.setPlaceholderText(tr("Type a guess, then Enter"))
        self.entry.returnPressed.connect(self._enter)
        self.table = Table(
            tr("Guesses"), [tr("guess"), tr("rank"), tr("probability")], numeric=(1, 2)
        )
        self.table.setFont(font(big(24)))
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.cover, self.chart = verdict(), CandidateChart(zoom=big(1.5))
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
        self.fill(self.prompt, halves, row(backstage(keys), None, self.reveal_button))
        self.setFocusProxy(self.entry)
        session.model.changed.connect(self._model_changed)

    def refresh(self, document: Document) -> None:
        engine, text = self.session.model.engine, document.game.prompt
        self.prompt.show_text(text)
        if (engine, text) != self._asked:
            self._asked, self._trace = (engine, text), None
            self._problem = "" if engine else tr("Load a model to play this.")
            self._channel.cancel()
            if engine:
                self._channel.start(partial(_trace, engine, text))
        if (drawn := (self._asked, self._is_revealed, document.view.guesses)) != self._drawn:
            self._drawn = drawn
            self._show()

    @property
    def guesses(self) -> tuple[str, ...]:
        return self.store.document.view.guesses

    @property
    def _is_revealed(self) -> bool:
        return self.store.document.view.revealed == "next"

    def reveal(self) -> None:
        if self._is_revealed and self._trace:
            self._go_on(self._trace.model.leaders(1)[0])
        elif self._trace:
            self.store.show(revealed="next")

    def _model_changed(self) -> None:
        if self.isVisible():
            self.refresh(self.store.document)

    def _enter(self) -> None:
        if self.entry.text():
            self.store.show(guesses=(*self.guesses, self.entry.text()))
            self.entry.clear()
        else:
            self.reveal()

    def _set_prompt(self, text: str) -> None:
        self.store.edit_part("game", tr("Typing"), "prompt", prompt=text)
        self.store.show(revealed="", guesses=())

    def _go_on(self, token: int) -> None:
        if engine := self.session.model.engine:
            text = engine.info.vocabulary.piece(token).decode(errors="ignore")
            if not text:
                self.session.announced.emit(
                    tr("That token is only part of a character. Click another.")
                )
            self.store.edit_part("game", tr("Go on"), prompt=self.store.document.game.prompt + text)
            if text:
                self.store.show(revealed="", guesses=())

    def _traced(self, trace: Trace) -> None:
        self._trace = trace
        self._show()

    def _failed(self, error: Exception) -> None:
        self._problem = explain(error)
        self.session.offer_model(error)
        self._show()

    def _show(self) -> None:
        engine, trace = self.session.model.engine, self._trace if self._is_revealed else None
        self.reveal_button.setText(tr("Go on") if trace else tr("Reveal"))
        self.reveal_button.setEnabled(self._trace is not None)
        self.cover.setText(self._problem or tr("What comes next?"))
        self._views.setCurrentWidget(self.chart if trace else self.cover)
        if trace and engine:
            (leader,) = trace.model.leaders(1)
            self.chart.show_content(Content(trace, engine.info.vocabulary, leader, model_only=True))
            self.table.set_rows([_judged(guess, trace, engine) for guess in self.guesses])
        else:
            self.table.set_rows([[guess, "?", "?"] for guess in self.guesses])


def _trace(engine: Engine, text: str, request: Request[Trace]) -> Iterator[Trace]:
    ids = tuple(read_prompt(Prompt(text=text), engine.info.vocabulary).tokens.ids)
    yield engine.inspect(ids, (), None, make_chain([]), 0, request.cancel)


def _judged(guess: str, trace: Trace, engine: Engine) -> list[str]:
    """People do not say the space before a word, so a guess is tried with it and without."""
    vocabulary = engine.info.vocabulary
    forms = [
        ids
        for text in (f" {guess.strip()}", guess)
        if (ids := vocabulary.encode_continuation(text))
    ]
    if not forms:
        return [guess, "–", "–"]
    ids = max(forms, key=lambda each: (len(each) == 1, trace.model.logits[each[0]]))
    name = spell(vocabulary.piece(ids[0])).text + tr(" (its first token)") * (len(ids) > 1)
    return [
        name,
        count_in(trace, trace.rank(ids[0])),
        fine_percent(trace.model.probability(ids[0])),
    ]
