"""The line over a chart that says which step it shows."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent

from playground.generation.engine import Place
from playground.llama.vocabulary import Vocabulary
from playground.tokenizing.spelling import spell_all
from playground.ui.figures.token_layout import text_width
from playground.ui.style.theme import font
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import Caption

_TOKENS = 24


def text_before(
    ids: Sequence[int], vocabulary: Vocabulary, most: int = _TOKENS
) -> tuple[str, bool]:
    """The end of their text, and whether that is all of it."""
    # A tail that begins inside a character would show stray bytes.
    data = vocabulary.decode(ids[-most:]).lstrip(bytes(range(0x80, 0xC0)))
    return spell_all(data), len(ids) <= most


def fitted_tail(tail: str, is_whole: bool, room: float, size: float) -> str:
    room -= text_width("…", size)
    text = tail[-int(max(1, room / text_width("0", size))) :]
    while len(text) > 1 and text_width(text, size) > room:
        text = text[1:]
    if text == tail and is_whole:
        return text
    # From the start of a word, where that loses little.
    return "…" + text[text.find(" ", 0, len(text) // 2) + 1 :]


class ContextHeading(Caption):
    """Shows as much of the text before a step as fits."""

    def __init__(self) -> None:
        super().__init__()
        self._tail = ""
        self._is_whole = True

    def show_context(self, place: Place, vocabulary: Vocabulary) -> None:
        prompt, steps, _ = place
        ids = [*prompt[-_TOKENS - 1 :], *(step.token for step in steps[-_TOKENS:])]
        self._tail, self._is_whole = text_before(ids, vocabulary)
        self._fit()

    def show_title(self, title: str) -> None:
        self._tail = ""
        self.set_runs((title, font(bold=True), "text"))

    def resizeEvent(self, _event: QResizeEvent) -> None:
        if self._tail:
            self._fit()

    def _fit(self) -> None:
        lead = tr("After") + "\u2002"
        room = self.width() - text_width(lead, 15, False)
        text = fitted_tail(self._tail, self._is_whole, room, 14)
        self.set_runs((lead, font(bold=True), "text"), (text, font(mono=True), "text"))
