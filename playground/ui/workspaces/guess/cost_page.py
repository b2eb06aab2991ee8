"""Which costs more: guess which of two texts takes more tokens."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from playground.app.guessing import dearer, with_next_pair, with_pair
from playground.app.store import WorkPart
from playground.app.tokenizers import Tokenizers, only_result
from playground.document.guess import Dearer, GuessState
from playground.errors import UserError
from playground.tokenizing.tokens import Tokens
from playground.tokenizing.word_cuts import cut_each
from playground.ui.figures.token_view import TokenView
from playground.ui.style.theme import font, px
from playground.ui.style.wording import explain, token_count, tr
from playground.ui.widgets.basics import Caption, Choice, Pane, button, label, row
from playground.ui.workspaces.guess.large import big_field, verdict

_KEYS: dict[int, Dearer] = {
    Qt.Key.Key_A.value: "first",
    Qt.Key.Key_B.value: "second",
    Qt.Key.Key_Equal.value: "same",
    Qt.Key.Key_S.value: "same",
}


class CostPage(Pane):
    """Two texts, and their tokens once the room has answered."""

    def __init__(self, part: WorkPart[GuessState], tokenizers: Tokenizers) -> None:
        super().__init__()
        self._part = part
        self._cuts = tokenizers.derived(
            self, part, lambda s: [s.tokenizer], cut_each, lambda s: ((s.first, s.second),)
        )
        self.fields = [big_field(name, 200) for name in (tr("Text A"), tr("Text B"))]
        self.views = [TokenView(tr("Its tokens"), 24) for _ in self.fields]
        self.counts = [Caption(24, right=True) for _ in self.fields]
        self.answers = Choice[Dearer](
            cost_answers(),
            self.guess,
            "",
        )
        for each in self.answers.buttons.values():
            each.setFont(font(20))
        self.verdict = verdict()
        parts = []
        for letter, field, view, count in zip(
            "AB", self.fields, self.views, self.counts, strict=True
        ):
            field.textEdited.connect(self._typed)
            field.returnPressed.connect(self.setFocus)
            count.setFixedWidth(px(150))
            parts += [row(label(letter, size=28), field, count, spacing=14), row(view)]
        keys = label(
            tr("Press A, B, or = for the same. Enter gives another pair."), tone="muted", size=16
        )
        self.fill(
            *parts,
            self.verdict,
            row(None, self.answers, None),
            row(keys, None, button(tr("Another pair"), self._next)),
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        part.watch(self, lambda state: state.first, self.fields[0].show_text)
        part.watch(self, lambda state: state.second, self.fields[1].show_text)
        part.watch(
            self,
            lambda state: (only_result(self._cuts.current), state.is_revealed, state.dearer),
            lambda shown: self._show(*shown),
            self._cuts.changed,
        )

    def guess(self, answer: Dearer) -> None:
        self._part.show(replace(self._part.state, dearer=answer, is_revealed=True))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _KEYS:
            self.guess(_KEYS[event.key()])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._part.state.is_revealed:
            self._next()
        else:
            super().keyPressEvent(event)

    def _typed(self) -> None:
        first, second = (field.text() for field in self.fields)
        self._part.edit(tr("Typing"), with_pair(self._part.state, first, second), "pair")

    def _next(self) -> None:
        self._part.edit(tr("Another pair"), with_next_pair(self._part.state))

    def _show(
        self, result: list[Tokens] | UserError | None, is_revealed: bool, guess: Dearer | None
    ) -> None:
        self.answers.set_chosen(guess if is_revealed else None)
        shown = result if isinstance(result, list) and is_revealed else []
        for place, (view, count) in enumerate(zip(self.views, self.counts, strict=True)):
            view.set_tokens(shown[place] if shown else Tokens())
            count.set_runs(
                (token_count(len(shown[place])) if shown else "?", font(24, bold=True), "text")
            )
        if not shown:
            problem = explain(result) if isinstance(result, UserError) else ""
            self.verdict.setText(problem or tr("Which takes more tokens?"))
            return
        self.verdict.setText(cost_verdict(shown, guess))


def cost_answers() -> dict[Dearer, str]:
    return {"first": tr("A costs more"), "same": tr("The same"), "second": tr("B costs more")}


def cost_verdict(both: Sequence[Tokens], guess: Dearer | None) -> str:
    truth = dearer(*both)
    opening, answer = tr("Right.") if truth == guess else tr("No."), f"{cost_answers()[truth]}."
    return answer if guess is None else f"{opening} {answer}"
