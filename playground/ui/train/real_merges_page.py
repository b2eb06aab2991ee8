"""How a real BPE vocabulary cuts a word, merge by merge."""

from functools import partial

from PySide6.QtCore import QSignalBlocker

from playground.errors import UserError
from playground.scenes.document import Document
from playground.tokenizing.tokens import Tokens
from playground.training.merge_replay import TIMED_CHARACTERS, Moment, Race, MergeReplay, race, replay
from playground.ui.session import Session
from playground.ui.theme import font, px
from playground.ui.tokenizers.chooser import TokenizerButton
from playground.ui.tokenizers.queries import Query
from playground.ui.train.result_page import token_view
from playground.ui.widgets.basics import Caption, button, heading, label, row
from playground.ui.widgets.chips import Look
from playground.ui.widgets.fields import LineField
from playground.ui.widgets.paged import Page
from playground.ui.widgets.staging import backstage
from playground.ui.widgets.table import Table
from playground.ui.words import explain, figure, quoted, tr


class RealMergesPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._replay = MergeReplay([], Tokens())
        self._replays, self._races = (
            Query(self, session, replay, self._replayed),
            Query(self, session, race, self._raced),
        )
        self.word = LineField(tr("Word"))
        self.word.setMaxLength(60)
        self.word.setFont(font(16, mono=True))
        self.word.textEdited.connect(self._set_word)
        self.pieces = token_view(tr("The word at this step"), 24, 2, show_ids=False)
        self.pieces.has_ids = False
        self.steps = Table(
            tr("Merges"), [tr("step"), tr("makes"), tr("rank")], numeric=(0, 2), wide=1
        )
        self.steps.setFont(font(mono=True))
        self.steps.setMaximumWidth(px(480))
        self.steps.itemSelectionChanged.connect(self._chosen)
        self.result = token_view(tr("The tokenizer's own ids"), 16, 2)
        self.timing = Caption()
        self.step_button = button(tr("Step"), partial(self._step, 1), look="primary")
        self.fill(
            row(
                self.word,
                TokenizerButton(session, "lesson"),
                button(tr("Back"), partial(self._step, -1)),
                self.step_button,
            ),
            self.pieces,
            self.steps,
            row(
                heading(tr("The tokenizer's own ids")),
                label(tr("The lowest rank is always joined first"), tone="muted"),
                None,
            ),
            self.result,
            backstage(self.timing),
            grows=self.steps,
        )

    def refresh(self, document: Document) -> None:
        lesson = document.lesson
        self.word.show_text(lesson.word)
        self._replays.ask([lesson.tokenizer], lesson.word)
        self._races.ask([lesson.tokenizer], lesson.corpus[:TIMED_CHARACTERS])
        self._show_moment()

    def _set_word(self, word: str) -> None:
        self.store.edit_part("lesson", tr("Typing"), "word", word=word)
        self.store.show(merge_step=0)

    def _chosen(self) -> None:
        self.store.show(merge_step=self.steps.current_row() or 0)

    def _replayed(self, results: list[MergeReplay | UserError]) -> None:
        self._replay = results[0] if isinstance(results[0], MergeReplay) else MergeReplay([], Tokens())
        self.pieces.placeholder = explain(results[0]) if isinstance(results[0], UserError) else ""
        with QSignalBlocker(self.steps):
            self.steps.set_rows([_cells(at, each) for at, each in enumerate(self._replay.moments)])
        self.result.set_tokens(self._replay.tokens)
        self._show_moment()

    def _step(self, by: int) -> None:
        if item := self.steps.topLevelItem((self.steps.current_row() or 0) + by):
            self.steps.setCurrentItem(item)

    def _show_moment(self) -> None:
        moments = self._replay.moments
        at = min(self.store.document.view.merge_step, len(moments) - 1)
        pieces, joined, _ = moments[at] if moments else Moment([])
        if item := self.steps.topLevelItem(at):
            with QSignalBlocker(self.steps):
                self.steps.setCurrentItem(item)
        self.pieces.set_tokens(
            Tokens.of_texts(pieces),
            lambda index: (
                Look("pick_soft", underlined=True) if index == joined else Look("template")
            ),
        )

    def _raced(self, results: list[Race | UserError]) -> None:
        if isinstance(result := results[0], UserError):
            self.timing.set_text(explain(result))
            return
        text = tr(
            "On {count:,} characters of your corpus: these steps in Python "
            "{python:,.2f} ms, the library in Rust {rust:,.2f} ms",
            count=result.characters,
            python=1000 * result.python_seconds,
            rust=1000 * result.rust_seconds,
        )
        self.timing.set_text(
            text + (tr("; same tokens") if result.agree else tr("; some tokens differ"))
        )


def _cells(at: int, moment: Moment) -> list[str]:
    if moment.joined is None or moment.rank is None:
        return [
            str(at),
            tr("a whole word, or an unknown one") if at else tr("the smallest units"),
            "",
        ]
    return [str(at), quoted(moment.pieces[moment.joined]), figure(moment.rank)]
