"""Which costs more: guess which of two texts takes more tokens."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from playground.errors import UserError
from playground.scenes.document import Document, Game
from playground.tokenizing.tokens import Tokens
from playground.tokenizing.word_cuts import cut_each
from playground.ui.guess.large import big, big_field, verdict
from playground.ui.session import Session
from playground.ui.theme import font, px
from playground.ui.tokenizers.queries import Query
from playground.ui.widgets.basics import Caption, Choice, button, label, row
from playground.ui.widgets.paged import Page
from playground.ui.widgets.staging import backstage
from playground.ui.widgets.token_view import TokenView
from playground.ui.words import explain, token_count, tr

PAIRS = (
    (Game().first, Game().second),
    ("internationalization", "asdfg"),
    ("one million", "1000000"),
    ("THANK YOU VERY MUCH", "thank you very much"),
    ("🦙", "a woolly animal"),
)
_KEYS = {
    Qt.Key.Key_A.value: 1,
    Qt.Key.Key_B.value: -1,
    Qt.Key.Key_Equal.value: 0,
    Qt.Key.Key_S.value: 0,
}


class CostPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._query = Query(self, session, cut_each, self._answered)
        self._is_revealed = False
        self._result: list[Tokens] | UserError = []
        self._guess: int | None = None  # 1 for the first, -1 for the second, 0 for the same.
        self.fields = [big_field(name, 200) for name in (tr("Text A"), tr("Text B"))]
        self.views = [TokenView(tr("Its tokens"), big(24)) for _ in self.fields]
        self.counts = [Caption(big(24), right=True) for _ in self.fields]
        self.answers = Choice(
            {1: tr("A costs more"), 0: tr("The same"), -1: tr("B costs more")}, self.guess, ""
        )
        for each in self.answers.buttons.values():
            each.setFont(font(big(20)))
        self.verdict = verdict()
        parts = []
        for name, letter, field, view, count in zip(
            ("first", "second"), "AB", self.fields, self.views, self.counts, strict=True
        ):
            field.textEdited.connect(partial(self._set_text, name))
            field.returnPressed.connect(self.setFocus)
            count.setFixedWidth(px(150))
            parts += [row(label(letter, size=big(28)), field, count, spacing=14), row(view)]
        keys = label(
            tr("Press A, B, or = for the same. Enter gives another pair."), tone="muted", size=16
        )
        self.fill(
            *parts,
            self.verdict,
            row(None, self.answers, None),
            backstage(row(keys, None, button(tr("Another pair"), self._next))),
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def refresh(self, document: Document) -> None:
        texts = (document.game.first, document.game.second)
        for field, text in zip(self.fields, texts, strict=True):
            field.show_text(text)
        self._query.ask([document.game.tokenizer], texts)
        if self._is_revealed != (document.view.revealed == "cost"):
            self._is_revealed = not self._is_revealed
            self._guess = self._guess if self._is_revealed else None
            self._show()

    def guess(self, answer: int) -> None:
        self._guess = answer
        self.store.show(revealed="cost")
        self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _KEYS:
            self.guess(_KEYS[event.key()])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._is_revealed:
            self._next()
        else:
            super().keyPressEvent(event)

    def _set_text(self, name: str, text: str) -> None:
        self.store.edit_part("game", tr("Typing"), name, **{name: text})
        self.store.show(revealed="")

    def _next(self) -> None:
        pair = (self.store.document.game.first, self.store.document.game.second)
        first, second = PAIRS[(PAIRS.index(pair) + 1) % len(PAIRS) if pair in PAIRS else 0]
        self.store.edit_part("game", tr("Another pair"), first=first, second=second)
        self.store.show(revealed="")

    def _answered(self, results: list[list[Tokens] | UserError]) -> None:
        self._result, self._guess = results[0], None
        self._show()

    def _show(self) -> None:
        self.answers.set_chosen(self._guess)
        shown = self._result if isinstance(self._result, list) and self._is_revealed else []
        for place, (view, count) in enumerate(zip(self.views, self.counts, strict=True)):
            view.set_tokens(shown[place] if shown else Tokens())
            count.set_runs(
                (token_count(len(shown[place])) if shown else "?", font(big(24), bold=True), "text")
            )
        if not shown:
            problem = explain(self._result) if isinstance(self._result, UserError) else ""
            self.verdict.setText(problem or tr("Which takes more tokens?"))
            return
        truth = (len(shown[0]) > len(shown[1])) - (len(shown[0]) < len(shown[1]))
        opening = tr("Right.") if truth == self._guess else tr("No.")
        answer = f"{self.answers.buttons[truth].text()}."
        self.verdict.setText(answer if self._guess is None else f"{opening} {answer}")
