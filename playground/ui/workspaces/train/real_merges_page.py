"""How a real BPE vocabulary cuts a word, merge by merge."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker

from playground.app.store import WorkPart
from playground.app.tokenizers import Tokenizers, only_result
from playground.document.train import TrainState
from playground.errors import UserError
from playground.tokenizing.tokens import Tokens
from playground.training.merge_replay import (
    TIMED_CHARACTERS,
    MergeReplay,
    Moment,
    Race,
    race,
    replay,
)
from playground.ui.components.tokenizer_chooser import TokenizerButton, TokenizerMenu
from playground.ui.style.theme import font, px
from playground.ui.style.wording import explain, tr
from playground.ui.widgets.basics import Caption, Pane, button, heading, label, row
from playground.ui.widgets.fields import LineField
from playground.ui.widgets.table import Table
from playground.ui.workspaces.train.descriptions import joined_look, merge_cells
from playground.ui.workspaces.train.result_page import token_view


class RealMergesPage(Pane):
    """A word's merges as a table, and the word at the chosen one."""

    def __init__(
        self, part: WorkPart[TrainState], tokenizers: Tokenizers, menu: TokenizerMenu
    ) -> None:
        super().__init__()
        self._part = part
        replays = tokenizers.derived(
            self, part, lambda s: [s.tokenizer], replay, lambda s: (s.word,)
        )
        races = tokenizers.derived(
            self, part, lambda s: [s.tokenizer], race, lambda s: (s.corpus[:TIMED_CHARACTERS],)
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
                TokenizerButton(
                    menu, part, lambda s: s.tokenizer, lambda s, name: replace(s, tokenizer=name)
                ),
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
            self.timing,
            grows=self.steps,
        )
        part.watch(self, lambda state: state.word, self.word.show_text)
        part.watch(self, lambda _: only_result(replays.latest), self._show_merges, replays.changed)
        part.watch(
            self,
            lambda state: (only_result(replays.latest), state.merge_step),
            lambda shown: self._show_moment(*shown),
            replays.changed,
        )
        part.watch(self, lambda _: only_result(races.latest), self._show_race, races.changed)

    def _set_word(self, word: str) -> None:
        self._part.edit(tr("Typing"), replace(self._part.state, word=word, merge_step=0), "word")

    def _chosen(self) -> None:
        self._part.show(replace(self._part.state, merge_step=self.steps.current_row() or 0))

    def _show_merges(self, result: MergeReplay | UserError | None) -> None:
        moments, tokens = result if isinstance(result, MergeReplay) else ([], Tokens())
        self.pieces.placeholder = explain(result) if isinstance(result, UserError) else ""
        with QSignalBlocker(self.steps):
            self.steps.set_rows([merge_cells(at, each) for at, each in enumerate(moments)])
        self.result.set_tokens(tokens)

    def _step(self, by: int) -> None:
        if item := self.steps.topLevelItem((self.steps.current_row() or 0) + by):
            self.steps.setCurrentItem(item)

    def _show_moment(self, result: MergeReplay | UserError | None, step: int) -> None:
        moments = result.moments if isinstance(result, MergeReplay) else []
        at = min(step, len(moments) - 1)
        pieces, joined, _ = moments[at] if moments else Moment([])
        if item := self.steps.topLevelItem(at):
            with QSignalBlocker(self.steps):
                self.steps.setCurrentItem(item)
        self.pieces.set_tokens(Tokens.of_texts(pieces), partial(joined_look, joined))

    def _show_race(self, result: Race | UserError | None) -> None:
        if not isinstance(result, Race):
            self.timing.set_text(explain(result) if result else "")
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
