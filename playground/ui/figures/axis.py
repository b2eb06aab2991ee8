"""What an axis measures, how far it reaches, and how it is drawn."""

import math
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from playground.ui.figures.strokes import CENTRE, RIGHT, fill_round, width_of, write, write_fitted
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import figure, log_percent

AXIS_HEIGHT = 18
_LOG_FLOOR = -12


class Measure(Enum):
    """What lies along an axis."""

    PROBABILITY = auto()
    LOG = auto()  # Probability, in powers of ten.
    LOGITS = auto()
    BITS = auto()
    AMOUNT = auto()  # A count or a ratio.

    def of(self, probability: float, logit: float = 0) -> float:
        if self is Measure.LOG:
            return math.log10(max(probability, 10.0**_LOG_FLOOR))
        if self is Measure.BITS:
            return -math.log2(max(probability, 1e-45))
        return logit if self is Measure.LOGITS else probability


class Span(NamedTuple):
    """An axis from its low end to its high one."""

    measure: Measure
    low: float
    high: float

    @staticmethod
    def holding(measure: Measure, values: Iterable[float]) -> Span:
        """It ends on round numbers, so that most changes of the values leave it alone."""
        listed = list(values) or [0.0]
        least, most = min(listed), max(listed)
        if measure is Measure.PROBABILITY:
            return Span(measure, 0, min(max(math.ceil(most * 5 - 1e-6), 2) / 5, 1))
        if measure is Measure.LOG:
            return Span(measure, min(2 * math.floor(least / 2 - 0.1), -2), 0)
        if measure is Measure.AMOUNT:
            return Span(measure, 0, max(math.ceil(most), 1))
        step = _round_step(max(most - least, 8) / 4)
        low = math.floor(least / step - 0.1) * step if measure is Measure.LOGITS else 0
        return Span(measure, low, math.ceil(most / step + 0.1) * step)

    @staticmethod
    def up_to(chance: float) -> Span:
        """For chances that may all be small."""
        step = _round_step(max(chance, 1e-30) / 4)
        return Span(Measure.PROBABILITY, 0, min(max(math.ceil(chance / step), 1) * step, 1))

    @property
    def length(self) -> float:
        return self.high - self.low

    def widened(self, other: Span | None) -> Span:
        if other is None or other.measure is not self.measure:
            return self
        return Span(self.measure, min(self.low, other.low), max(self.high, other.high))

    def share(self, value: float) -> float:
        return min(max((value - self.low) / self.length, 0), 1)

    def ticks(self, width: float) -> list[tuple[float, str]]:
        room = width_of(max(map(self._label, (self.low, self.high)), key=len), font(12)) + px(9)
        least = self.length * room / max(width, room)
        if self.measure is Measure.PROBABILITY and self.high < 0.4:
            step = _round_step(max(least, self.high / 5))
        elif self.measure is Measure.PROBABILITY:
            steps = (0.1, 0.2, self.high / 2, self.high)
            step = next(each for each in steps if each >= least - 1e-9)
        else:
            step = _round_step(max(least, 1))
        first, last = math.ceil(self.low / step - 1e-6), math.floor(self.high / step + 1e-6)
        return [(at * step, self._label(at * step)) for at in range(first, last + 1)]

    def _label(self, value: float) -> str:
        if self.measure is Measure.PROBABILITY:
            is_tiny = 0 < value < 0.999e-6
            return log_percent(math.log(value)) if is_tiny else figure(100 * value, ".3g") + "%"
        if self.measure is Measure.LOG:
            return figure(10.0 ** (value + 2), "g") + "%"
        return figure(value, ".4g").replace("-", "−")


WHOLE = Span(Measure.PROBABILITY, 0, 1)


def _round_step(least: float) -> float:
    power = math.pow(10, math.floor(math.log10(least)))
    return next(power * each for each in (1, 2, 5, 10) if power * each >= least)


def draw_axis(painter: QPainter, span: Span, area: QRectF, *, is_new: bool = False) -> None:
    """Lines through `area`, and their numbers under it. An axis that `is_new` is lit up."""
    top, height = area.bottom() + px(2), px(AXIS_HEIGHT - 2)
    if is_new:
        fill_round(
            painter, QRectF(area.x() - px(14), top, area.width() + px(32), height), "highlight"
        )
    for value, text in span.ticks(area.width()):
        foot = QPointF(round(area.x() + area.width() * span.share(value)), top)
        painter.fillRect(QRectF(foot.x(), area.y(), 1, area.height() + px(2)), colour("line"))
        label = QRectF(foot.x() - px(40), top, px(80), height)
        write(painter, label, CENTRE, text, font(12), "text" if is_new else "muted")


def draw_upright_axis(painter: QPainter, span: Span, area: QRectF, label_width: float) -> None:
    """Lines across `area`, and their numbers to the left of it."""
    for value, text in span.ticks(area.height() * 1.6):
        y = area.bottom() - area.height() * span.share(value)
        painter.fillRect(QRectF(area.x(), round(y), area.width(), 1), colour("line"))
        label = QRectF(area.x() - label_width, y - px(8), label_width - px(3), px(16))
        write_fitted(painter, label, RIGHT, text, 12, "muted")
