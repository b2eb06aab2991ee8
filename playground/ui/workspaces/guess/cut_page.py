"""Cut the word: guess where a tokenizer cuts it."""

from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QCheckBox

from playground.app.guessing import with_cut_toggled, with_next_word, with_word
from playground.app.store import WorkPart
from playground.app.tokenizers import Tokenizers, only_result
from playground.document.guess import GuessState
from playground.errors import UserError
from playground.tokenizing.tokens import Tokens
from playground.tokenizing.word_cuts import WordCuts, word_cuts
from playground.ui.figures.token_view import TokenView
from playground.ui.style.wording import explain, tr
from playground.ui.widgets.basics import Pane, button, label, row, set_shown
from playground.ui.workspaces.guess.large import big_field, verdict
from playground.ui.workspaces.guess.letters import Letters

_SLOW_MS = 900


class CutPage(Pane):
    """The room's cuts beside the real ones."""

    def __init__(self, part: WorkPart[GuessState], tokenizers: Tokenizers) -> None:
        super().__init__()
        self._part = part
        self._cuts = tokenizers.derived(
            self, part, lambda state: [state.tokenizer], word_cuts, lambda state: (state.word,)
        )
        self._slow = QTimer(self, interval=_SLOW_MS)
        self._slow.timeout.connect(self._reveal_more)
        self.word, self.letters, self.verdict = big_field(tr("Word"), 24), Letters(), verdict()
        self.word.textEdited.connect(self._set_word)
        self.word.returnPressed.connect(self.letters.setFocus)
        self.letters.submitted.connect(self.reveal)
        self.letters.toggled.connect(lambda at: part.show(with_cut_toggled(part.state, at)))
        self.slowly = QCheckBox(tr("Slowly"))
        self.reveal_button = button("", self.reveal, look="primary")
        self.real = TokenView(tr("The real tokens"), 30)
        self.real.fit_rows(2)
        policy = self.real.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.real.setSizePolicy(policy)
        keys = label(
            tr("Click between letters, or use ← → and Space. Enter reveals."), tone="muted", size=16
        )
        self.fill(
            row(self.word, self.slowly, self.reveal_button, spacing=14),
            self.letters,
            self.verdict,
            self.real,
            keys,
            grows=self.letters,
        )
        self.setFocusProxy(self.letters)
        part.watch(self, lambda state: state.word, self.word.show_text)
        part.watch(self, self._round, lambda shown: self._show(*shown), self._cuts.changed)

    def reveal(self) -> None:
        """Once revealed, it goes on to the next word."""
        state = self._part.state
        if state.is_revealed:
            self._part.edit(tr("Change the word"), with_next_word(state))
        elif self.letters.cuts and self.slowly.isChecked() and not self._slow.isActive():
            self._slow.start()
            self._reveal_more()
        elif self.letters.cuts:
            self._part.show(replace(state, is_revealed=True))

    def hideEvent(self, _event: QHideEvent) -> None:
        if self._slow.isActive():
            self._slow.stop()
            self.letters.show_word(self.letters.cuts, self.letters.guess, frozenset())

    def _set_word(self, word: str) -> None:
        self._part.edit(tr("Change the word"), with_word(self._part.state, word), "word")

    def _reveal_more(self) -> None:
        letters = self.letters
        if hidden := letters.cuts.cuts - letters.revealed if letters.cuts else None:
            letters.show_word(letters.cuts, letters.guess, letters.revealed | {min(hidden)})
        else:
            self._part.show(replace(self._part.state, is_revealed=True))

    def _round(
        self, state: GuessState
    ) -> tuple[WordCuts | UserError | None, tuple[int, ...], bool]:
        is_revealed = state.is_revealed and self._cuts.current is not None
        return only_result(self._cuts.latest), state.cuts, is_revealed

    def _show(
        self, result: WordCuts | UserError | None, guessed: tuple[int, ...], is_revealed: bool
    ) -> None:
        self._slow.stop()
        cuts = result if isinstance(result, WordCuts) else None
        guess = frozenset(at for at in guessed if cuts and 0 < at < len(cuts.word))
        self.letters.show_word(cuts, guess, cuts.cuts if cuts and is_revealed else frozenset())
        self.reveal_button.setText(tr("Next word") if is_revealed else tr("Reveal"))
        set_shown(self.real, is_revealed)
        self.real.set_tokens(cuts.cutting.tokens if cuts else Tokens())
        if not (cuts and is_revealed):
            problem = explain(result) if isinstance(result, UserError) else ""
            self.verdict.setText(problem or tr("Where does the tokenizer cut it?"))
            return
        self.verdict.setText(cut_verdict(cuts, guess))


def cut_verdict(cuts: WordCuts, guess: frozenset[int]) -> str:
    found, missed, extra = cuts.score(guess)
    text = tr(
        "{found} of {real} cuts found, {extra} too many.",
        found=found,
        real=found + missed,
        extra=extra,
    )
    inside = tr(" It also cuts inside a letter's bytes.") * bool(cuts.inside_letters)
    return (text if missed or extra else tr("Exactly right.")) + inside
