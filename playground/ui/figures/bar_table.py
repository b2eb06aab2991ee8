"""Bars in rows, with a column for each series. All share one scale."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from playground.ui.figures.axis import AXIS_HEIGHT, Measure, Span, draw_axis
from playground.ui.figures.figure import Drawing, Spot
from playground.ui.figures.grouped_bars import Bar
from playground.ui.figures.strokes import LEFT, RIGHT, draw_bar, width_of, write, write_fitted
from playground.ui.style.theme import SERIES, font, px
from playground.ui.style.wording import tr

ROW_HEIGHT, HEAD_HEIGHT = 17, 18
_MOST_ROW = 34


class BarTable(Drawing):
    """With one series that has no name, each row has a colour of its own."""

    def __init__(
        self,
        names: Sequence[str],
        series: Sequence[str],
        rows: Sequence[Sequence[Bar]],
        size: QSize,
        /,
    ) -> None:
        self._series, self._width = series, size.width()
        self._top = px(HEAD_HEIGHT) * any(series)
        room = size.height() - self._top - px(AXIS_HEIGHT)
        count = max(1, min(len(rows), room // px(ROW_HEIGHT - 2)))
        self._rows = list(zip(names, rows, strict=True))[:count]
        if count < len(rows):
            self.left_out = tr("{count:,} of {total:,} rows fit", count=count, total=len(rows))
        self._row_height = min(room / count, px(_MOST_ROW))
        self._type_size = min(16, max(12, self._row_height / px(100) * 68))
        face = font(self._type_size)
        self._left = min(max(width_of(name, face) for name in names), self._width * 0.4) + px(10)
        self._column = (self._width - self._left) / len(series)
        bars = [bar for row in rows for bar in row]
        self._span = Span.holding(Measure.AMOUNT, (length for length, _ in bars))
        numbers = max(width_of(text, font(self._type_size, bold=True)) for _, text in bars)
        self._lane = max(1, self._column - numbers - px(12))

    def spots(self) -> list[Spot]:
        def words(name: str, bars: Sequence[Bar]) -> str:
            pairs = zip(self._series, bars, strict=True)
            return ", ".join((name, *(f"{title} {text}".strip() for title, (_, text) in pairs)))

        return [Spot(self._box(at), words(*row)) for at, row in enumerate(self._rows)]

    def paint(self, painter: QPainter) -> None:
        for place, title in enumerate(self._series):
            x = self._left + place * self._column
            area = QRectF(x, self._top, self._lane, len(self._rows) * self._row_height)
            draw_axis(painter, self._span, area)
            head = QRectF(x, 0, self._column - px(6), px(HEAD_HEIGHT))
            is_whole = all(
                width_of(each, font(12, bold=True)) <= head.width() for each in self._series
            )
            write_fitted(
                painter,
                head,
                LEFT,
                title if is_whole else title.partition(" (")[0],
                13,
                "text",
                bold=True,
            )
        for at, (name, bars) in enumerate(self._rows):
            box = self._box(at)
            label = QRectF(0, box.y(), self._left - px(8), box.height())
            write_fitted(painter, label, RIGHT, name, self._type_size, "text")
            for place, (length, text) in enumerate(bars):
                x, share = self._left + place * self._column, self._span.share(length)
                lane = QRectF(x, box.y() + box.height() * 0.15, self._lane, box.height() * 0.7)
                draw_bar(painter, lane, share, SERIES[(place if self._top else at) % len(SERIES)])
                after = lane.translated(self._lane * share + px(4), 0)
                write(painter, after, LEFT, text, font(self._type_size, bold=True), "text")

    def _box(self, at: int) -> QRectF:
        return QRectF(0, self._top + at * self._row_height, self._width, self._row_height)
