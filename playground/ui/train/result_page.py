"""What the pages that show a finished training have in common."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from playground.scenes.document import Document
from playground.tokenizing.tokenizer import Tokenizer
from playground.tokenizing.tokens import Tokens
from playground.training.record import Training
from playground.ui.train.lesson_pane import LessonPane
from playground.ui.widgets.basics import holder, label, set_shown
from playground.ui.widgets.chips import Look, rainbow
from playground.ui.widgets.paged import Page
from playground.ui.widgets.token_view import TokenView


def token_view(name: str, size: float, rows: int, *, show_ids: bool = True) -> TokenView:
    view = TokenView(name, size, show_ids=show_ids)
    view.fit_rows(rows)
    return view


def show_cut(
    view: TokenView,
    tokenizer: Tokenizer,
    text: str,
    look: Callable[[Tokens, int], Look] | None = None,
) -> None:
    tokens, spans = tokenizer.cut(text, special=True)
    # These tokenizers may drop spaces. An empty tag leaves a gap where one was.
    gaps = dict.fromkeys((np.flatnonzero(spans[1:, 0] > spans[:-1, 1]) + 1).tolist(), "")
    view.set_tokens(tokens, partial(look, tokens) if look else rainbow, gaps)


class ResultPage(Page):
    def __init__(self, lesson: LessonPane) -> None:
        super().__init__(lesson.session)
        self.lesson = lesson
        self.training: Training | None = None
        self._test = ""
        self._drawn: object = None
        self.message = label(tone="muted", size=16, wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        lesson.trainer.changed.connect(self._trained)

    def set_body(self, layout: QLayout) -> None:
        self._body = holder(layout)
        self.fill(self.message, self._body)

    def refresh(self, document: Document) -> None:
        training, is_new = self.lesson.training, self.lesson.training is not self.training
        self.training = training
        self.message.setText(self.lesson.problem)
        set_shown(self.message, training is None)
        set_shown(self._body, training is not None)
        view = document.view
        drawn = (document.lesson.test, view.training_step, view.kept, view.randomness)
        if training and (is_new or drawn != self._drawn):
            self._test, self._drawn = document.lesson.test, drawn
            self.draw(training, is_new)

    def redraw(self) -> None:
        if self.training:
            self.draw(self.training, False)

    def draw(self, training: Training, is_new: bool) -> None:
        raise NotImplementedError

    def _trained(self) -> None:
        if self.isVisible():
            self.refresh(self.store.document)
