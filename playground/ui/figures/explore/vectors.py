"""One token's vector or two as strips of colour, and the nearest tokens to each."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from playground.exploring.inside import Embedded
from playground.llama.vocabulary import Vocabulary
from playground.tokenizing.spelling import Spelling, spell
from playground.ui.figures.axis import AXIS_HEIGHT
from playground.ui.figures.figure import Drawing, Spot
from playground.ui.figures.strokes import (
    CENTRE,
    LEFT,
    RIGHT,
    draw_bar,
    width_of,
    write,
    write_fitted,
    write_token,
)
from playground.ui.style.theme import blended, colour, font, px
from playground.ui.style.wording import ellipsized, figure, tr

_TITLE, _LINE = 20, 17
_LEAST_STRIP, _MOST_STRIP, _LEAST_ROW, _MOST_ROW = 20, 44, 18, 28
_SHADES = 32


class VectorStrips(Drawing):
    """A spot's key is a neighbour's id."""

    def __init__(
        self, shown: Sequence[Embedded], vocabulary: Vocabulary, most_rows: int, size: QSize, /
    ) -> None:
        self._shown, self._vocabulary, self._width = shown, vocabulary, size.width()
        # A few numbers are far larger than the rest, and would leave those pale.
        numbers = np.abs(np.concatenate([each.values for each in shown]))
        self._deepest = float(np.quantile(numbers, 0.98)) or 1
        frame = len(shown) * px(_TITLE + 2) + px(2 * _LINE + 6)
        room = size.height() - frame - px(AXIS_HEIGHT)
        spare = (room - most_rows * px(_LEAST_ROW + 6)) // len(shown)
        self._strip_height = min(max(spare, px(_LEAST_STRIP)), px(_MOST_STRIP))
        self._top = frame + len(shown) * self._strip_height
        room -= len(shown) * self._strip_height
        self._count = max(1, min(room // px(_LEAST_ROW), most_rows))
        self._row = min(room / self._count, px(_MOST_ROW))
        self._column = (self._width + px(24)) / len(shown)

    def spots(self) -> list[Spot]:
        titles = [Spot(self._strip(at), self._title(each)) for at, each in enumerate(self._shown)]
        return [
            *titles,
            *(
                Spot(
                    box, f"{self._name(token).text}, {tr('cosine')} {figure(cosine, '.2f')}", token
                )
                for box, token, cosine in self._rows()
            ),
            *[Spot(QRectF(), self._between())] * (len(self._shown) > 1),
        ]

    def paint(self, painter: QPainter) -> None:
        for at, each in enumerate(self._shown):
            strip = self._strip(at)
            write_fitted(
                painter,
                QRectF(0, strip.y() - px(_TITLE), strip.width(), px(_TITLE)),
                LEFT,
                self._title(each),
                14,
                "text",
                bold=True,
            )
            self._paint_strip(painter, strip, each.values)
            head = QRectF(
                at * self._column, self._top - px(_LINE + 2), self._column - px(24), px(_LINE)
            )
            title = tr("Nearest to {token}, by cosine", token=self._name(each.token).text)
            write_fitted(painter, head, LEFT, title, 13, "muted")
            area = self._lane(QRectF(head.x(), self._top, head.width(), self._count * self._row))
            for value in (0, 0.5, 1):
                x = round(area.x() + area.width() * value)
                painter.fillRect(QRectF(x, area.y(), 1, area.height()), colour("line"))
                foot = QRectF(x - px(20), area.bottom(), px(40), px(AXIS_HEIGHT))
                write(painter, foot, CENTRE, figure(value, "g"), font(12), "muted")
        line = QRectF(0, self._strip(len(self._shown) - 1).bottom() + px(2), self._width, px(_LINE))
        self._paint_key(painter, line)
        write(painter, line, RIGHT, self._between(), font(13, bold=True), "text")
        for box, token, cosine in self._rows():
            lane = self._lane(box)
            write_token(
                painter,
                QRectF(box.x(), box.y(), lane.x() - box.x() - px(6), box.height()),
                self._name(token),
                "text",
            )
            draw_bar(
                painter,
                lane.adjusted(0, box.height() * 0.2, 0, -box.height() * 0.2),
                max(cosine, 0),
                "model",
            )
            write(painter, box, RIGHT, figure(cosine, ".2f"), font(13), "text")

    def _name(self, token: int) -> Spelling:
        return spell(self._vocabulary.piece(token))

    def _title(self, each: Embedded) -> str:
        return tr(
            "{token} is id {id}, and that row has {count:,} numbers",
            token=f"“{ellipsized(self._name(each.token).text, 24)}”",
            id=str(each.token),
            count=len(each.values),
        )

    def _between(self) -> str:
        first, *others = self._shown
        return "".join(tr("their cosine: {value:.2f}", value=first.cosine(each)) for each in others)

    def _strip(self, at: int) -> QRectF:
        top = at * (px(_TITLE + 2) + self._strip_height) + px(_TITLE)
        return QRectF(0, top, self._width, self._strip_height)

    def _lane(self, box: QRectF) -> QRectF:
        return box.adjusted(min(box.width() * 0.42, px(150)), 0, -px(40), 0)

    def _rows(self) -> Iterator[tuple[QRectF, int, float]]:
        for side, each in enumerate(self._shown):
            for at, (token, cosine) in enumerate(each.neighbours[: self._count]):
                box = QRectF(
                    side * self._column,
                    self._top + at * self._row,
                    self._column - px(24),
                    self._row,
                )
                yield box, token, cosine

    def _paint_strip(self, painter: QPainter, box: QRectF, values: NDArray[np.float32]) -> None:
        ramp = [
            colour(
                blended("surface", "series1" if step < 0 else "series2", abs(step) / _SHADES)
            ).rgb()
            for step in range(-_SHADES, _SHADES + 1)
        ]
        steps = np.clip(
            np.round(values.astype(np.float64) / self._deepest * _SHADES), -_SHADES, _SHADES
        ).astype(int)
        pixels = np.array(ramp, np.uint32)[steps + _SHADES].tobytes()
        painter.drawImage(box, QImage(pixels, len(values), 1, QImage.Format.Format_RGB32).copy())

    def _paint_key(self, painter: QPainter, line: QRectF) -> None:
        end = figure(self._deepest, ".2g")
        left = width_of(f"≤ −{end} ", font(12))
        write(painter, line, LEFT, f"≤ −{end}", font(12), "muted")
        key = QRectF(left, line.center().y() - px(4), px(50), px(8))
        self._paint_strip(
            painter, key, np.linspace(-self._deepest, self._deepest, 17, dtype=np.float32)
        )
        write(painter, line.translated(key.right() + px(4), 0), LEFT, f"≥ {end}", font(12), "muted")
