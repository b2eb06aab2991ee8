"""Cut the word: guess where a tokenizer cuts it."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox

from playground.errors import UserError
from playground.scenes.document import Document
from playground.tokenizing.word_cuts import WordCuts, word_cuts
from playground.ui.guess.large import big, big_field, verdict
from playground.ui.guess.letters import Letters
from playground.ui.session import Session
from playground.ui.theme import on_stage
from playground.ui.tokenizers.queries import Query
from playground.ui.widgets.basics import button, label, row
from playground.ui.widgets.paged import Page
from playground.ui.widgets.staging import backstage
from playground.ui.widgets.token_view import TokenView
from playground.ui.words import explain, token_count, tr

WORDS = (
    "strawberry",
    " strawberry",
    "açaí",
    "unbelievably",
    "murciélago",
    "1234567",
    "Supercalifragilistic",
)
_SLOW_MS = 900


class CutPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._query = Query(self, session, word_cuts, self._answered)
        self._is_revealed = False
        self._slow = QTimer(self, interval=_SLOW_MS)
        self._slow.timeout.connect(self._reveal_more)
        self.word, self.letters, self.verdict = big_field(tr("Word"), 24), Letters(), verdict()
        self.word.textEdited.connect(self._set_word)
        self.word.returnPressed.connect(self.letters.setFocus)
        self.letters.submitted.connect(self.reveal)
        self.letters.changed.connect(self._show)
        self.slowly = QCheckBox(tr("Slowly"))
        self.reveal_button = button("", self.reveal, look="primary")
        self.real = TokenView(tr("The real tokens"), big(30))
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
            backstage(keys),
            grows=self.letters,
        )
        self.setFocusProxy(self.letters)

    def refresh(self, document: Document) -> None:
        self.word.show_text(document.game.word)
        self._query.ask([document.game.tokenizer], document.game.word)
        self._follow_view()

    def reveal(self) -> None:
        """Once revealed, it goes on to the next word."""
        if self._is_revealed:
            word = self.store.document.game.word
            self._set_word(WORDS[(WORDS.index(word) + 1) % len(WORDS) if word in WORDS else 0])
        elif self.letters.cuts and self.slowly.isChecked() and not self._slow.isActive():
            self._slow.start()
            self._reveal_more()
        elif self.letters.cuts:
            self.letters.revealed = self.letters.cuts.cuts
            self._reveal_more()

    def _set_word(self, word: str) -> None:
        self.store.edit_part("game", tr("Change the word"), "word", word=word)
        self.store.show(revealed="")

    def _follow_view(self) -> None:
        cuts = self.letters.cuts
        is_fresh = cuts is not None and cuts.word == self.store.document.game.word
        is_revealed = is_fresh and self.store.document.view.revealed == "cut"
        if cuts and is_revealed != self._is_revealed:
            self._slow.stop()
            self._is_revealed = is_revealed
            self.letters.revealed = cuts.cuts if is_revealed else frozenset()
            self.letters.update()
            self._show()

    def _answered(self, results: list[WordCuts | UserError]) -> None:
        self._slow.stop()
        self._is_revealed = False
        self.letters.set_word(results[0] if isinstance(results[0], WordCuts) else None)
        self._show()
        self._follow_view()
        if isinstance(results[0], UserError):
            self.verdict.setText(explain(results[0]))

    def _reveal_more(self) -> None:
        letters = self.letters
        if hidden := letters.cuts.cuts - letters.revealed if letters.cuts else None:
            letters.revealed |= {min(hidden)}
        else:
            self._slow.stop()
            self.store.show(revealed="cut")
        letters.update()
        self._show()

    def _show(self) -> None:
        cuts = self.letters.cuts
        self.reveal_button.setText(tr("Next word") if self._is_revealed else tr("Reveal"))
        self.real.setVisible(self._is_revealed)
        if cuts:
            self.real.set_tokens(cuts.cutting.tokens)
        if not (cuts and self._is_revealed):
            self.verdict.setText(tr("Where does the tokenizer cut it?"))
            return
        found, missed, extra = cuts.score(self.letters.guess)
        if on_stage() and not self.letters.guess:
            self.verdict.setText(token_count(len(cuts.cutting.tokens)))
            return
        text = tr(
            "{found} of {real} cuts found, {extra} too many.",
            found=found,
            real=found + missed,
            extra=extra,
        )
        inside = tr(" It also cuts inside a letter's bytes.") * bool(cuts.inside_letters)
        self.verdict.setText((text if missed or extra else tr("Exactly right.")) + inside)
