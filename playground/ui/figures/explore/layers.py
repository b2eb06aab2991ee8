"""Each layer's best guess, and how one token's chance grows from layer to layer."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from playground.llama.vocabulary import Vocabulary
from playground.models.insides import LayerGuess
from playground.tokenizing.spelling import Spelling, spell
from playground.ui.figures.axis import AXIS_HEIGHT, Span, draw_axis
from playground.ui.figures.figure import Drawing, Spot
from playground.ui.figures.strokes import (
    LEFT,
    RIGHT,
    draw_bar,
    fill_round,
    width_of,
    write,
    write_fitted,
)
from playground.ui.style.theme import blended, font, px
from playground.ui.style.wording import log_percent, percent, tr

_HEAD, _LEAST_ROW, _MOST_ROW, _LEAST_PANEL, _GAP = 18, 16, 28, 230, 20


def is_withheld(guesses: Sequence[LayerGuess], token: int, shown: int) -> bool:
    """Whether naming the followed token would give away what is still to be revealed."""
    bests = [each.top[0][0] for each in guesses]
    return token == bests[-1] and token not in bests[: shown or None]


class LayerRows(Drawing):
    """Many layers go in panels side by side. A spot's key is the guessed token."""

    def __init__(
        self,
        guesses: Sequence[LayerGuess],
        token: int,
        shown: int,
        vocabulary: Vocabulary,
        size: QSize,
        /,
    ) -> None:
        """Only the first `shown` are filled in, or all with 0. The axis has room for all."""
        self._guesses, self._token, self._vocabulary = guesses, token, vocabulary
        self._shown = shown or len(guesses)
        room = size.height() - px(_HEAD + AXIS_HEIGHT)
        most_rows = max(1, room // px(_LEAST_ROW))
        panels = max(1, min(math.ceil(len(guesses) / most_rows), size.width() // px(_LEAST_PANEL)))
        # Counted from the last, which must be there.
        stride = math.ceil(len(guesses) / (panels * most_rows))
        self._layers = list(range(len(guesses))[::-stride][::-1])
        if stride > 1:
            self.left_out = tr(
                "{count:,} of {total:,} rows fit", count=len(self._layers), total=len(guesses)
            )
        self._per_panel = math.ceil(len(self._layers) / panels)
        self._row = min(room / self._per_panel, px(_MOST_ROW))
        self._panel = (size.width() + px(_GAP)) / panels - px(_GAP)
        self._type = min(15, max(12, round(self._row * 100 / px(100) * 0.72)))
        self._span = Span.up_to(math.exp(max(each.chosen for each in guesses)))

    def spots(self) -> list[Spot]:
        def words(layer: int) -> str:
            guess = self._guesses[layer]
            return tr(
                "layer {layer}: {guess} {share}; {token} {chance}",
                layer=layer + 1,
                guess=self._name(guess.top[0][0]).text,
                share=log_percent(guess.top[0][1]),
                token=self._name(self._token).text,
                chance=log_percent(guess.chosen),
            )

        places = ((at, layer) for at, layer in enumerate(self._layers) if layer < self._shown)
        return [
            Spot(self._box(at), words(layer), self._guesses[layer].top[0][0])
            for at, layer in places
        ]

    def paint(self, painter: QPainter) -> None:
        for first in range(0, len(self._layers), self._per_panel):
            box = self._box(first)
            lane = self._lane(box)
            draw_axis(
                painter,
                self._span,
                QRectF(lane.x(), box.y(), lane.width(), self._per_panel * self._row),
            )
            head = QRectF(box.x(), 0, lane.x() - box.x() - px(6), px(_HEAD - 2))
            write_fitted(painter, head, LEFT, tr("layer, and its best guess"), 12, "muted")
            write_fitted(
                painter,
                QRectF(lane.x(), 0, box.right() - lane.x(), head.height()),
                LEFT,
                self._title(),
                13,
                "pick",
                bold=True,
            )
        for at, layer in enumerate(self._layers):
            self._paint_row(painter, self._box(at), layer)

    def _title(self) -> str:
        if is_withheld(self._guesses, self._token, self._shown):
            return tr("chance of the last layer's guess")
        return tr("chance of {token}", token=self._name(self._token).text)

    def _name(self, token: int) -> Spelling:
        return spell(self._vocabulary.piece(token))

    def _box(self, at: int) -> QRectF:
        panel, row = divmod(at, self._per_panel)
        return QRectF(
            panel * (self._panel + px(_GAP)), px(_HEAD) + row * self._row, self._panel, self._row
        )

    def _lane(self, box: QRectF) -> QRectF:
        return box.adjusted(min(box.width() * 0.6, px(330)), 0, -px(16), 0)

    def _paint_row(self, painter: QPainter, box: QRectF, layer: int) -> None:
        face, lane = font(self._type), self._lane(box)
        write(
            painter,
            QRectF(box.x(), box.y(), px(20), box.height()),
            RIGHT,
            str(layer + 1),
            face,
            "muted",
        )
        cell = QRectF(box.x() + px(26), box.y() + 1, lane.x() - box.x() - px(38), box.height() - 2)
        (best, own), chosen = self._guesses[layer].top[0], math.exp(self._guesses[layer].chosen)
        is_shown = layer < self._shown
        is_it = is_shown and best == self._token
        fill_round(painter, cell, "pick_tint" if is_it else "template" if is_shown else "sunken")
        if not is_shown:
            return
        inner, share = cell.adjusted(px(4), 0, -px(4), 0), percent(math.exp(own))
        write(painter, inner, RIGHT, share, face, "mark")
        mono = font(self._type, mono=True)
        room = inner.width() - width_of(share, face) - px(3)
        name = QFontMetricsF(mono).elidedText(
            self._name(best).text, Qt.TextElideMode.ElideRight, room
        )
        write(painter, inner, LEFT, name, mono, "pick" if is_it else "text")
        length = self._span.share(chosen)
        bar = lane.adjusted(0, box.height() * 0.16, 0, -box.height() * 0.16)
        draw_bar(painter, bar, length, blended("surface", "pick", 0.5))
        if chosen >= 0.001:
            text, after = percent(chosen), lane.width() * length + px(4)
            is_inside = lane.x() + after + width_of(text, face) > box.right()
            write(
                painter, lane.translated(px(4) if is_inside else after, 0), LEFT, text, face, "text"
            )
