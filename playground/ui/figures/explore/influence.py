"""A prompt's words, each with the target's chance when it is left out."""

import math
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from playground.exploring.omissions import Influence
from playground.ui.figures.axis import Span, draw_upright_axis
from playground.ui.figures.explore.chip_rows import ChipType, Preface, chip_rows
from playground.ui.figures.figure import Drawing, Spot
from playground.ui.figures.strokes import (
    RIGHT,
    draw_line,
    fill_round,
    fill_tinted,
    write,
)
from playground.ui.figures.token_layout import text_width
from playground.ui.style.theme import font, px
from playground.ui.style.wording import ellipsized, log_percent, tr

_TYPES = [ChipType(each, max(12, each * 0.8)) for each in (22, 19, 16, 14, 12)]
_LEAST_BARS = 70
_STRONGEST = math.log(16)  # A change by this factor has the deepest colour.


class WordBars(Drawing):
    """Words that fit on one row get bars too. A spot's key is the word's place."""

    def __init__(self, influence: Influence, target: str, size: QSize, /) -> None:
        self._influence, self._size = influence, size
        whole = log_percent(influence.target.log_chance)
        method = (
            tr(
                "{target} has a chance of {share}. "
                "Under each sentence is that chance with the sentence left out.",
                target=target,
                share=whole,
            )
            if influence.by_sentences
            else tr(
                "{target} has a chance of {share}. "
                "Under each word is that chance with the word left out.",
                target=target,
                share=whole,
            )
        )
        self._preface = Preface(method, size.width())
        self._top = self._preface.height
        longest = 46 if influence.by_sentences else 24
        self._words = [ellipsized(" ".join(each.text.split()), longest) for each in influence.parts]
        self._axis = px(40 if influence.target.log_chance > math.log(0.005) else 68)
        self._boxes: dict[int, QRectF] = {}
        self._type = _TYPES[0]
        self._has_bars = self._lay_out_bars()
        self.needed_height = self._top + px(_LEAST_BARS) + self._type.row_height
        if not self._has_bars:
            self._type, self._boxes, self.needed_height = chip_rows(
                _TYPES, self._widths, self._top, size
            )
        if len(self._boxes) < len(self._words):
            self.left_out = tr("Only the last {count} fit", count=len(self._boxes))

    def spots(self) -> list[Spot]:
        return [
            Spot(
                box, tr("without {word}: {share}", word=self._words[at], share=self._chance(at)), at
            )
            for at, box in self._boxes.items()
        ]

    def paint(self, painter: QPainter) -> None:
        self._preface.paint(painter)
        if self._has_bars:
            self._paint_bars(painter)
        for at, box in self._boxes.items():
            width = text_width(self._words[at], self._type.word) + px(8)
            chip = QRectF(box.center().x() - width / 2, box.y(), width, self._type.chip_height)
            change = self._change(at)
            strength = abs(change) / _STRONGEST
            fill_tinted(painter, chip, "series1" if change < 0 else "series2", strength)
            self._type.write(
                painter, box, self._words[at], self._label(at), is_strong=strength > 0.5
            )

    def _chance(self, at: int) -> str:
        if at not in self._influence.without:
            return "…"
        return "–" if (chance := self._influence.without[at]) is None else log_percent(chance)

    def _label(self, at: int) -> str:
        """Without bars, an arrow says which way it went."""
        change = self._change(at)
        arrow = "" if self._has_bars or abs(change) < math.log(2) else "↓" if change < 0 else "↑"
        return arrow + self._chance(at)

    def _change(self, at: int) -> float:
        chance = self._influence.without.get(at)
        return 0 if chance is None else chance - self._influence.target.log_chance

    def _widths(self, sizes: ChipType) -> list[float]:
        """With room for a usual figure, so that little moves as results arrive."""
        least = text_width("↓00.0%", sizes.figure, False)
        return [
            max(
                text_width(word, sizes.word) + px(8),
                text_width(f"↓{self._chance(at)}", sizes.figure, False),
                least,
            )
            for at, word in enumerate(self._words)
        ]

    def _lay_out_bars(self) -> bool:
        room = self._size.width() - self._axis
        for self._type in _TYPES:
            widths, height = self._widths(self._type), self._type.row_height
            top, spare = self._size.height() - height, (room - sum(widths)) / len(widths)
            if spare >= px(2) and top - self._top >= px(_LEAST_BARS):
                lefts = accumulate((each + spare for each in widths), initial=self._axis)
                places = enumerate(zip(lefts, widths, strict=False))
                self._boxes = {
                    at: QRectF(x, top, width + spare, height) for at, (x, width) in places
                }
                return True
        return False

    def _paint_bars(self, painter: QPainter) -> None:
        whole = math.exp(self._influence.target.log_chance)
        known = {
            at: math.exp(each) for at, each in self._influence.without.items() if each is not None
        }
        span = Span.up_to(max((whole, *known.values())))
        area = QRectF(self._axis, self._top + px(8), self._size.width() - self._axis, 0)
        area.setBottom(self._size.height() - self._type.row_height - px(5))

        def y(chance: float) -> float:
            return area.bottom() - area.height() * span.share(chance)

        draw_upright_axis(painter, span, area, self._axis)
        for at, chance in known.items():
            box, height = self._boxes[at], max(area.bottom() - y(chance), 1.5)
            width = min(area.width() / len(self._boxes) * 0.55, px(60), box.width() * 0.9)
            fill_round(
                painter,
                QRectF(box.center().x() - width / 2, area.bottom() - height, width, height),
                "model",
            )
        draw_line(
            painter,
            QPointF(area.x(), y(whole)),
            QPointF(area.right(), y(whole)),
            "text",
            1.5,
            dashed=True,
        )
        beside = QRectF(
            area.x(),
            y(whole) + (px(1) if span.share(whole) > 0.93 else -px(17)),
            area.width(),
            px(16),
        )
        write(painter, beside, RIGHT, tr("with every word"), font(12, bold=True), "text")
