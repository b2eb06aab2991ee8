"""A word in large letters, with a room's cuts and the real ones."""

from collections.abc import Collection
from itertools import accumulate, pairwise

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from playground.tokenizing.spelling import spell
from playground.tokenizing.word_cuts import WordCuts
from playground.ui.figures.figure import Drawing, Spot
from playground.ui.figures.strokes import CENTRE, fill_round, write
from playground.ui.figures.token_layout import text_width
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import tr


class CutWord(Drawing):
    """Each guessed piece has its id under it, or says that it is no token."""

    def __init__(
        self,
        cuts: WordCuts,
        guess: Collection[int],
        revealed: Collection[int],
        most_size: float,
        size: QSize,
        /,
    ) -> None:
        self._cuts, self._revealed = cuts, revealed
        self.pieces = list(pairwise([0, *sorted(guess), len(cuts.word)]))
        self._letters = [spell(letter.encode()).text for letter in cuts.word]
        widths = [text_width(letter, 100) + px(26) for letter in self._letters]
        scale = min(most_size / 100, size.width() * 0.96 / max(sum(widths), 1))
        left = (size.width() - sum(widths) * scale) / 2
        # The x of each place between letters, with both ends.
        self.gaps = [left + x * scale for x in accumulate(widths, initial=0)]
        self._type_size = type_size = max(6, round(100 * scale))
        self.top, self._height = (
            (size.height() - px(type_size * 1.35 + 30)) / 2,
            px(type_size * 1.35),
        )

    def gap_box(self, at: int) -> QRectF:
        """From the middle of the letter before to that of the one after."""
        left, right = ((self.gaps[at] + self.gaps[at + side]) / 2 for side in (-1, 1))
        return QRectF(left, self.top, right - left, self._height)

    def spots(self) -> list[Spot]:
        return [
            Spot(
                self._box(start, end),
                f"{''.join(self._letters[start:end])}, {self._note(start, end)}",
            )
            for start, end in self.pieces
        ]

    def paint(self, painter: QPainter) -> None:
        size = self._type_size
        for piece in self.pieces:
            box, is_token = self._box(*piece).adjusted(px(4), 0, -px(4), 0), piece in self._cuts.ids
            fill_round(painter, box, "accent_tint" if is_token else "amber", 12)
            below = QRectF(box.x(), box.bottom(), box.width(), px(36))
            write(
                painter,
                below,
                CENTRE,
                self._note(*piece),
                font(min(22, size / 3), mono=is_token),
                "text",
            )
        for at, letter in enumerate(self._letters):
            write(painter, self._box(at, at + 1), CENTRE, letter, font(size, mono=True), "text")
        for at in self._revealed:
            line = QRectF(self.gaps[at] - px(3), self.top - px(12), px(6), self._height + px(18))
            painter.fillRect(line, colour("pick"))

    def _box(self, start: int, end: int) -> QRectF:
        return QRectF(self.gaps[start], self.top, self.gaps[end] - self.gaps[start], self._height)

    def _note(self, start: int, end: int) -> str:
        if (token := self._cuts.ids.get((start, end))) is not None:
            return str(token)
        return tr("not a token") if end - start > 1 else "✗"
