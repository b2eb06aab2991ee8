"""The leading tokens as columns on a plain scale, which is how a long tail looks."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from playground.sampling.rows import Row, pools
from playground.ui.figures.axis import AXIS_HEIGHT, Span, draw_upright_axis
from playground.ui.figures.chart.content import Content
from playground.ui.figures.figure import Drawing, Spot
from playground.ui.figures.strokes import CENTRE, LEFT, RIGHT, draw_line, wrapped, write
from playground.ui.figures.token_layout import text_width
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import ellipsized, figure, fine_percent, percent, tr

_COLUMNS = 100
_NAMED = (1, 2, 3, 5, 10, 25, 50, 75)  # Places, of those that have room for their names.
_NUMBERED = (1, 25, 50, 75, 100)
_CORNER_SHARE = 0.6  # Of the width, for the sentence.
_AXIS_WIDTH, _LINE, _TYPE = 40, 20, 14


class LongTail(Drawing):
    """A few columns are named, and a sentence stands for all that have none."""

    def __init__(self, content: Content, size: QSize, /) -> None:
        self._content = content
        before, _ = pools(content.trace, content.stage_key)
        self._rows, self._rest = content.rows(_COLUMNS, before.leaders(_COLUMNS))
        self._area = QRectF(0, 0, size.width(), size.height()).adjusted(
            px(_AXIS_WIDTH), px(_LINE / 2), -px(12), -px(AXIS_HEIGHT)
        )
        self._pitch = self._area.width() / max(len(self._rows), 1)
        self._span = Span.up_to(max(map(_tallest, self._rows), default=1))
        width = self._area.width() * _CORNER_SHARE
        self._lines = [
            (line, not at)
            for at, sentence in enumerate(self._sentences())
            for line in wrapped(sentence, font(_TYPE, bold=not at), width)
        ]
        self._corner = QRectF(0, 0, width, len(self._lines) * px(_LINE))
        self._corner.moveTopRight(self._area.topRight() + QPointF(0, 2))
        self._names = list(self._placed_names())

    def spots(self) -> list[Spot]:
        named = (Spot(box, self._content.spoken(self._rows[at])) for at, box, _ in self._names)
        return [*named, Spot(QRectF(), " ".join(self._sentences()))]

    def paint(self, painter: QPainter) -> None:
        area, is_alone = self._area, self._content.model_only
        draw_upright_axis(painter, self._span, area, px(_AXIS_WIDTH))
        width = self._pitch * (0.85 if is_alone else 0.45)
        for at, row in enumerate(self._rows):
            sides = [(row.before, "model"), *[(row.after, "accent")] * (not is_alone)]
            for side, (share, ink) in enumerate(sides):
                height = max(area.height() * self._span.share(share.probability), px(1))
                column = QRectF(self._left(at) + side * width, 0, width, height * share.alive)
                column.moveBottom(area.bottom())
                painter.fillRect(column, colour(ink))
        for place in _NUMBERED:
            if place <= len(self._rows):
                x = self._left(place - 0.5) - px(20)
                box = QRectF(x, area.bottom(), px(40), px(AXIS_HEIGHT))
                write(painter, box, CENTRE, figure(self._rows[place - 1].rank), font(12), "muted")
        between = QRectF(area.x(), area.bottom(), area.width() / 4, px(AXIS_HEIGHT))
        write(painter, between, CENTRE, tr("rank"), font(12), "muted")
        for at, box, text in self._names:
            row = self._rows[at]
            top = QPointF(self._left(at + 0.45), self._top(row))
            if box.bottom() < top.y():
                draw_line(painter, top, QPointF(top.x(), box.center().y()), "muted", 1)
            # The figure is that of the taller column, and has its colour.
            is_chains = not is_alone and row.after.probability > row.before.probability
            ink = "accent_dark" if is_chains else "text"
            write(painter, box, LEFT, text, font(_TYPE, mono=True), ink)
        for at, (line, is_bold) in enumerate(self._lines):
            box = self._corner.translated(0, at * px(_LINE))
            box.setHeight(px(_LINE))
            write(painter, box, RIGHT, line, font(_TYPE, bold=is_bold), "text")

    def _sentences(self) -> list[str]:
        if not self._rest.size:
            return []
        before, after = self._rest.before, self._rest.after
        shares = (
            percent(before) if self._content.model_only else self._content.chances(before, after)
        )
        return [
            tr("The tail goes on for {count:,} more tokens", count=self._rest.size) + " →",
            tr("Together: {share}", share=shares),
        ]

    def _left(self, at: float) -> float:
        return self._area.x() + at * self._pitch

    def _top(self, row: Row) -> float:
        return self._area.bottom() - self._area.height() * self._span.share(_tallest(row))

    def _placed_names(self) -> Iterator[tuple[int, QRectF, str]]:
        """Each stands above the columns to its right, and clear of the names before it."""
        taken = [self._corner]
        for at in (place - 1 for place in _NAMED if place <= len(self._rows)):
            row = self._rows[at]
            name = ellipsized(self._content.spelling(row.token).text, 14)
            text = f"{name} {fine_percent(_tallest(row))}"
            box = QRectF(self._left(at + 1) + px(2), 0, text_width(text, _TYPE), px(_LINE))
            lowest = min(map(self._top, self._rows[at + 1 :]), default=self._area.bottom())
            box.moveBottom(min(self._top(row) + px(_LINE / 2), lowest - px(4)))
            box.moveTop(max(box.top(), 0))
            if box.right() <= self._area.right() and not any(map(box.intersects, taken)):
                taken.append(box)
                yield at, box, text


def _tallest(row: Row) -> float:
    return max(row.before.probability, row.after.probability)
