"""The whole chain at a glance: the model's mass flows down, and each stage cuts some away."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from playground.sampling.trace import Effect, Pool
from playground.ui.figures import strokes
from playground.ui.figures.axis import AXIS_HEIGHT, WHOLE, draw_axis
from playground.ui.figures.chart.content import Content
from playground.ui.figures.figure import Drawing, Spot
from playground.ui.figures.strokes import CENTRE, RIGHT, write, write_fitted
from playground.ui.figures.token_layout import text_width
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import count_in, percent, tr

_TOKENS = 6
_BAR, _MOST_PITCH, _LOST = 20, 96, 54


class Level(NamedTuple):
    """What is left after one stage: a width for each named token, and one for all the others."""

    title: str
    tokens: str  # How many.
    widths: list[float]
    note: str = ""  # What happened on the way here.
    lost: str = ""  # The share that was cut.


class ChainFlow(Drawing):
    """Every bar is in the model's own probability, except the last, which has the draw's."""

    def __init__(self, content: Content, size: QSize, /) -> None:
        self._content, self._size, trace = content, size, content.trace
        named = [*trace.model.leaders(_TOKENS - 2), *trace.final.leaders(3), content.pick]
        tokens = {token for token in named if token is not None}
        self.tokens = sorted(tokens, key=lambda token: -trace.model.logits[token])
        self.levels = [self._level(tr("Model"), trace.model)]
        for traced in trace.stages:
            is_cut = len(traced.after) < len(traced.before)
            if traced.stage.enabled and (is_cut or traced.effect is not Effect.PICKED):
                lost = percent(max(trace.mass(traced.before) - trace.mass(traced.after), 1e-9))
                other = tr("reshapes") if traced.effect is Effect.RESHAPED else tr("cuts nothing")
                note = tr("cuts {share}", share=lost) if is_cut else other
                level = self._level(tr(traced.stage.kind.title), traced.after)
                self.levels.append(level._replace(note=note, lost=lost * is_cut))
        self._has_draw = trace.pick is not None
        if self._has_draw:
            chances = [trace.final.probability(token) for token in self.tokens]
            title = tr(trace.stages[-1].stage.kind.title)
            count = count_in(trace, len(trace.final))
            self.levels.append(Level(title, count, [*chances, max(0, 1 - sum(chances))]))
        self._sentence = tr(
            "Grey is the model's own probability that is still in play. Blue is the chance in the "
            "draw, and only there does reshaping show."
        )
        self._left = min(round(size.width() * 0.27), px(150)) + px(7)
        self._room = max(1, size.width() - self._left - px(_LOST + 2))
        foot = px(AXIS_HEIGHT + 5) + strokes.wrapped_height(self._sentence, size.width(), 12)
        room, gaps = max(1, size.height() - foot - px(6)), max(1, len(self.levels) - 1)
        self._bar = min(px(_BAR), room / (2 * len(self.levels)))
        self._pitch = min((room - self._bar) / gaps, px(_MOST_PITCH))

    def spots(self) -> list[Spot]:
        return [
            Spot(
                QRectF(0, self._top(index), self._size.width(), self._bar),
                ", ".join(filter(None, (level.title, level.note, self._standing(index)))),
            )
            for index, level in enumerate(self.levels)
        ]

    def paint(self, painter: QPainter) -> None:
        bottom = self._top(len(self.levels) - 1) + self._bar
        draw_axis(painter, WHOLE, QRectF(self._left, px(6), self._room, bottom - px(4)))
        for index in range(1, len(self.levels)):
            self._paint_streams(painter, index)
        for index in range(len(self.levels)):
            self._paint_level(painter, index)
        area = QRectF(0, bottom + px(AXIS_HEIGHT + 6), self._size.width(), px(80))
        strokes.write_wrapped(painter, area, self._sentence, 12, "muted")

    def _level(self, title: str, pool: Pool) -> Level:
        trace = self._content.trace
        places = zip(self.tokens, pool.find(self.tokens), strict=True)
        widths = [float(trace.model.probabilities[t]) if at >= 0 else 0.0 for t, at in places]
        rest = max(0.0, trace.mass(pool) - sum(widths))
        return Level(title, count_in(trace, len(pool)), [*widths, rest])

    def _is_draw(self, index: int) -> bool:
        return self._has_draw and index == len(self.levels) - 1

    def _standing(self, index: int) -> str:
        level = self.levels[index]
        return (
            tr("{count} left", count=level.tokens)
            if index
            else tr("all {count}", count=level.tokens)
        )

    def _top(self, index: int) -> float:
        return px(6) + index * self._pitch

    def _edges(self, index: int) -> list[tuple[float, float]]:
        ends = accumulate(self.levels[index].widths, initial=0.0)
        return list(pairwise(self._left + self._room * each for each in ends))

    def _paint_level(self, painter: QPainter, index: int) -> None:
        level, top, is_draw = self.levels[index], self._top(index), self._is_draw(index)
        label = QRectF(0, top, self._left - px(7), self._bar)
        has_two_lines = self._pitch >= px(34)
        if has_two_lines:
            below = label.translated(0, px(11))
            words = level.note if level.note and not level.lost else self._standing(index)
            write_fitted(painter, below, RIGHT, words, 12, "muted")
        label.translate(0, -px(4) * has_two_lines)
        write_fitted(painter, label, RIGHT, level.title, 13, "text", bold=True)
        if level.lost:
            area = QRectF(self._size.width() - px(_LOST), top, px(_LOST), self._bar)
            write_fitted(painter, area, RIGHT, f"−{level.lost}", 13, "text", bold=True)
        for token, (left, right) in zip((*self.tokens, None), self._edges(index), strict=True):
            if right > left:
                is_pick = token is not None and token == self._content.pick
                fill = "model_soft" if not is_draw else "pick" if is_pick else "accent"
                box = QRectF(left, top, max(right - left - 1, 1), self._bar)
                strokes.fill_round(painter, box, fill, 2)
                text = tr("others") if token is None else self._content.spelling(token).text
                is_token = token is not None
                if text_width(text, 12, is_token) < box.width() - 2 and self._bar >= px(14):
                    ink = "surface" if is_draw else "text"
                    write(painter, box, CENTRE, text, font(12, mono=is_token), ink)

    def _paint_streams(self, painter: QPainter, index: int) -> None:
        top, bottom = self._top(index - 1) + self._bar, self._top(index)
        is_draw = self._is_draw(index)
        painter.setPen(Qt.PenStyle.NoPen)
        for (left, right), (start, end) in zip(
            self._edges(index - 1), self._edges(index), strict=True
        ):
            kept = right if is_draw and end > start else min(right, left + end - start)
            if end > start:
                painter.setBrush(colour("accent_soft" if is_draw else "template"))
                painter.drawPath(_stream((left, kept - 1), (start, end - 1), top, bottom))
            if right - kept > 0.3:
                fading, clear = QLinearGradient(0, top, 0, bottom), QColor(colour("disabled"))
                clear.setAlpha(0)
                fading.setColorAt(0, colour("disabled"))
                fading.setColorAt(0.9, clear)
                painter.setBrush(fading)
                painter.drawPath(
                    _stream((kept, right - 1), (kept + px(14), right + px(14)), top, bottom)
                )


def _stream(
    above: tuple[float, float], below: tuple[float, float], top: float, bottom: float
) -> QPainterPath:
    middle = (top + bottom) / 2
    path = QPainterPath(QPointF(above[0], top))
    path.cubicTo(above[0], middle, below[0], middle, below[0], bottom)
    path.lineTo(max(below), bottom)
    path.cubicTo(max(below), middle, max(above), middle, max(above), top)
    return path
