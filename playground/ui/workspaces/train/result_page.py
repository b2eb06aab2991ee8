"""What the pages that show a finished training have in common."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from playground.app.derived import Derived
from playground.app.store import WorkPart
from playground.app.training import Trained
from playground.app.training_cuts import Cut
from playground.document.train import TrainState
from playground.errors import UserError, unexpected
from playground.tokenizing.tokens import Tokens
from playground.ui.figures.chips import Look, rainbow
from playground.ui.figures.token_view import TokenView
from playground.ui.style.wording import explain, tr
from playground.ui.widgets.basics import Pane, holder, label, set_shown


def token_view(name: str, size: float, rows: int, *, show_ids: bool = True) -> TokenView:
    view = TokenView(name, size, show_ids=show_ids)
    view.fit_rows(rows)
    return view


def show_cut(view: TokenView, cut: Cut, look: Callable[[Tokens, int], Look] | None = None) -> None:
    # An empty tag leaves a gap where a space was.
    gaps = dict.fromkeys(cut.after_gaps, "")
    view.set_tokens(cut.tokens, partial(look, cut.tokens) if look else rainbow, gaps)


def training_problem(trained: Trained) -> UserError | None:
    if (answer := trained.finished) is None:
        return None
    if answer.value is None:
        return unexpected(answer.problem) if answer.problem else None
    return next((each for each in answer.value.results if isinstance(each, UserError)), None)


class ResultPage(Pane):
    """A message, until there is a training to show."""

    def show_results(
        self, body: QLayout, part: WorkPart[TrainState], trained: Trained, result: Derived[Any, Any]
    ) -> None:
        self.message = label(tone="muted", size=16, wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._body = holder(body)
        self.fill(self.message, self._body)

        def message(_state: TrainState) -> str:
            if problem := training_problem(trained):
                return explain(problem)
            return "" if result.asked and result.latest else tr("Training…")

        part.watch(self, message, self._show_message, trained.changed, result.changed)

    def _show_message(self, text: str) -> None:
        self.message.setText(text)
        set_shown(self.message, bool(text))
        set_shown(self._body, not text)
