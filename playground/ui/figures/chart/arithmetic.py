"""From logits to chances, column by column, so that a student can check it on a calculator."""

import math

import numpy as np
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from playground.errors import Phrase
from playground.sampling.rows import Row, leading_rows
from playground.sampling.trace import Pool, StageTrace
from playground.ui.figures import strokes
from playground.ui.figures.axis import AXIS_HEIGHT, WHOLE, draw_axis
from playground.ui.figures.chart.content import Content, others
from playground.ui.figures.figure import Drawing, Spot
from playground.ui.figures.strokes import RIGHT, write_fitted
from playground.ui.style.theme import colour, px
from playground.ui.style.wording import count_in, figure, number, percent, tr

_HEAD, _LEAST_ROW, _MOST_ROW = 22, 24, 34
_MOST_ROWS = 16
_NAME, _COLUMN, _LEAST_BARS = 120, 72, 110
_CALCULATOR = Phrase("exp is eˣ on a calculator. Rounding may move a last digit.")


class Arithmetic(Drawing):
    """The work of the chosen temperature, or else the chain's last, or else of none."""

    def __init__(self, content: Content, size: QSize, /) -> None:
        self._content, self._size, trace = content, size, content.trace
        heated = [
            each
            for each in trace.stages
            if each.stage.enabled and each.stage.kind.listed_as == "temperature"
        ]
        traced = next(
            (e for e in heated if e is content.chosen_stage), heated[-1] if heated else None
        )
        before = traced.before if traced else trace.model
        self.temperature = _temperature(traced) if traced else 1.0
        self.sentence = self._explained(traced)
        self._foot = strokes.wrapped_height(self.sentence, size.width(), 12) + px(4)
        self._foot = max(self._foot, px(16) * (2 if size.width() > px(560) else 3) + px(4))
        room = size.height() - px(_HEAD) - self._foot
        count = min(max(2, int(room // px(_LEAST_ROW)) - 2), _MOST_ROWS)
        self._row_height = max(1, min(room / (count + 2), px(_MOST_ROW)))
        # The chances are llama.cpp's own; only the columns that lead to them are worked out here.
        self.rows, self.rest = leading_rows(
            trace, (before, traced.after if traced else before), count
        )
        self._top = float(before.logits.max())
        self.total = float(self._weights(before).sum(dtype=np.float64))

    def table(self) -> list[list[str]]:
        """The head, the tokens, all the others, and the sum."""
        by = "÷ " + number(round(self.temperature, 3), 2)
        head = ["", tr("logit"), tr("− top"), by, "exp", tr("÷ sum")]
        lines = [self._line(row) for row in self.rows]
        left = max(0.0, self.total - sum(self._weight(row) for row in self.rows))
        rest = [others(self.rest.size), "", "", "", _fixed(left, 3), percent(self.rest.after)]
        return [head, *lines, rest, ["", "", "", tr("sum"), _fixed(self.total, 3), "100%"]]

    def spots(self) -> list[Spot]:
        head, *lines = self.table()
        keys = [*(row.token for row in self.rows), None, None]
        return [
            Spot(
                self._row_box(index),
                ", ".join(f"{a} {b}".strip() for a, b in zip(head, line, strict=True) if b),
                key,
            )
            for index, (line, key) in enumerate(zip(lines, keys, strict=True))
        ]

    def paint(self, painter: QPainter) -> None:
        width, (head, *lines) = self._size.width(), self.table()
        has_bars = width >= px(_NAME + 5 * _COLUMN + _LEAST_BARS)
        name = px(_NAME) if has_bars else width * 0.24
        column = px(_COLUMN) if has_bars else (width - name) / 5
        right = name + 5 * column
        bars = QRectF(
            right + px(18), px(_HEAD), width - right - px(38), (len(lines) - 1) * self._row_height
        )
        if has_bars and self._row_height >= px(AXIS_HEIGHT):
            draw_axis(painter, WHOLE, bars)

        def write_line(
            box: QRectF, cells: list[str], size: float, inks: list[str], bold: tuple[int, ...]
        ) -> None:
            for at, (text, ink) in enumerate(zip(cells[1:], inks, strict=True)):
                area = QRectF(name + at * column + px(3), box.y(), column - px(5), box.height())
                write_fitted(painter, area, RIGHT, text, size, ink, bold=at in bold)

        write_line(
            QRectF(0, 0, width, px(_HEAD - 2)),
            head,
            13,
            ["muted", "muted", "accent", "muted", "muted"],
            (2,),
        )
        shares = [*(row.after.probability for row in self.rows), self.rest.after]
        for index, line in enumerate(lines):
            box, is_token = self._row_box(index), index < len(self.rows)
            label = QRectF(0, box.y(), name, box.height())
            if is_token:
                strokes.write_token(
                    painter, label, self._content.spelling(self.rows[index].token), "text"
                )
            else:
                write_fitted(painter, label, RIGHT, line[0], 13, "muted")
            inks = ["text"] * 5 if is_token else ["muted"] * 3 + ["text"] * 2
            write_line(box, line, 14, inks, (4,) if index < len(shares) else (3, 4))
            if has_bars and index < len(shares) and shares[index]:
                lane = QRectF(
                    bars.x(), box.y() + box.height() * 0.22, bars.width(), box.height() * 0.56
                )
                strokes.draw_bar(painter, lane, shares[index], "accent")
        painter.fillRect(QRectF(right - 2 * column, box.y(), 2 * column, px(1)), colour("muted"))
        area = QRectF(0, box.bottom() + px(4), width, self._foot)
        strokes.write_wrapped(painter, area, self.sentence, 12, "muted")

    def _row_box(self, index: int) -> QRectF:
        return QRectF(0, px(_HEAD) + index * self._row_height, self._size.width(), self._row_height)

    def _weights(self, pool: Pool) -> np.ndarray:
        below = pool.logits - np.float32(self._top)
        return np.exp(below / np.float32(self.temperature)) if self.temperature else below == 0

    def _scaled(self, row: Row) -> float:
        below = row.before.logit - self._top
        return below / self.temperature if self.temperature else -math.inf if below else 0.0

    def _weight(self, row: Row) -> float:
        return math.exp(self._scaled(row))

    def _line(self, row: Row) -> list[str]:
        return [
            self._content.spelling(row.token).text,
            *(
                _fixed(each, 3)
                for each in (row.before.logit, row.before.logit - self._top, self._scaled(row))
            ),
            _fixed(self._weight(row), 3),
            percent(max(row.after.probability, 1e-45) if row.after.alive else 0),
        ]

    def _explained(self, traced: StageTrace | None) -> str:
        trace = self._content.trace
        if traced is None:
            which = tr("The model's own chances: this chain has no temperature.")
        elif not self.temperature:
            which = tr("Nothing can be divided by 0, so the top token takes all.")
        else:
            which = tr(
                "Of the tokens that reach {stage}: {count}.",
                stage=tr(traced.stage.kind.title),
                count=count_in(trace, len(traced.before)),
            )
        return f"{which} {tr(_CALCULATOR)}"


def _temperature(traced: StageTrace) -> float:
    """A dynamic one is read off what it did to the logits."""
    before, after = traced.before.logits, traced.after.logits
    if len(traced.stage.numbers) == 1 or not np.ptp(before):
        return traced.stage.numbers[0]
    if len(after) < len(before):
        return 0.0
    return float(np.ptp(before)) / max(float(np.ptp(after.astype(np.float64))), 1e-30)


def _fixed(value: float, decimals: int) -> str:
    if math.isinf(value):
        return "−∞"
    decimals = decimals if abs(value) < 100 else 1 if abs(value) < 1000 else 0
    return figure(round(value, decimals) + 0.0, f".{decimals}f").replace("-", "−")
