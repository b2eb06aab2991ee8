"""The line over a chart that says which step it shows."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent

from playground.generation.tree import Step
from playground.llama.vocabulary import Vocabulary
from playground.tokenizing.spelling import spell_all
from playground.ui.theme import font
from playground.ui.widgets.basics import Caption
from playground.ui.widgets.token_layout import text_width
from playground.ui.words import tr

_TOKENS = 16


class ContextHeading(Caption):
    def __init__(self) -> None:
        super().__init__()
        self._tail = ""
        self._is_whole = True

    def show_context(
        self, prompt: Sequence[int], steps: Sequence[Step], vocabulary: Vocabulary
    ) -> None:
        ids = [*prompt[-_TOKENS:], *(step.token for step in steps[-_TOKENS:])][-_TOKENS:]
        # A tail that begins inside a character would show stray bytes.
        self._tail = spell_all(vocabulary.decode(ids).lstrip(bytes(range(0x80, 0xC0))))
        self._is_whole = len(prompt) + len(steps) <= _TOKENS
        self._fit()

    def show_title(self, title: str) -> None:
        self._tail = ""
        self.set_runs((title, font(bold=True), "text"))

    def resizeEvent(self, _event: QResizeEvent) -> None:
        if self._tail:
            self._fit()

    def _fit(self) -> None:
        lead = tr("After") + " "
        room = self.width() - text_width(lead, 15, False) - text_width("…", 14)
        text = self._tail[-int(max(1, room / text_width("0", 14))) :]
        while len(text) > 1 and text_width(text, 14) > room:
            text = text[1:]
        if text != self._tail or not self._is_whole:
            # From the start of a word, where that loses little.
            cut = text.find(" ", 0, len(text) // 2)
            text = "…" + text[cut + 1 :]
        self.set_runs((lead, font(bold=True), "text"), (text, font(mono=True), "text"))
