"""The words and numbers around the chart's bars."""

from collections.abc import Callable
from typing import NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPen

from playground.sampling.rows import Rest, Row, Share
from playground.tokenizing.spelling import Spelling, Stretch
from playground.ui.figures.chart.content import Content
from playground.ui.figures.chips import draw_spelling
from playground.ui.figures.token_layout import spelled_width, text_width
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import figure, fine_percent, percent, tr

_TOKEN_SIZE = 15
_MOST_ROWS = 24
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class Geometry(NamedTuple):
    """Where the chart's rows and columns lie."""

    width: int = 0
    rows: int = 0
    row_height: float = 0
    axis_height: int = 0

    @staticmethod
    def fit(width: int, height: int, has_axis: bool) -> "Geometry":
        axis_height = px(20) * has_axis
        room = height - px(18) - px(26) - axis_height
        rows = min(max(3, room // px(26)), _MOST_ROWS)
        return Geometry(width, rows, min(room / rows, px(34)), axis_height)

    @property
    def label_width(self) -> int:
        return min(round(self.width * 0.29), px(190))

    @property
    def number_width(self) -> int:
        return px(74 if self.axis_height else 60)

    def row_box(self, index: int) -> QRectF:
        return QRectF(0, px(18) + index * self.row_height, self.width, self.row_height)

    def bar_area(self, rows: int) -> QRectF:
        left = self.label_width + px(8)
        width = self.width - left - 2 * self.number_width - px(6)
        return QRectF(left, px(18), width, rows * self.row_height)


class _Layer(pg.GraphicsObject):  # type: ignore[misc]
    def __init__(self, bounds: Callable[[], QRectF], draw: Callable[[QPainter], None]) -> None:
        super().__init__()
        self._bounds, self._draw = bounds, draw

    def boundingRect(self) -> QRectF:
        return self._bounds()

    def paint(self, painter: QPainter, *_options: object) -> None:
        self._draw(painter)


class RowLabels(pg.GraphicsObject):  # type: ignore[misc]
    """Paints each row's token, fate and numbers."""

    def __init__(self) -> None:
        super().__init__()
        self.geometry = Geometry()
        self.pointed: int | None = None
        self._content: Content | None = None
        self.tints = _Layer(self.boundingRect, self._paint_tints)

    def show_rows(
        self,
        content: Content,
        rows: list[Row],
        rest: Rest,
        geometry: Geometry,
        mode: str,
        share_of_room: Callable[[Share], float],
    ) -> None:
        self.prepareGeometryChange()
        self.tints.prepareGeometryChange()
        self._content, self._rows, self._rest = content, rows, rest
        self.geometry, self._mode, self._share_of_room = geometry, mode, share_of_room
        self.update()

    def boundingRect(self) -> QRectF:
        return QRectF(
            0, 0, self.geometry.width, self.geometry.row_box(self.geometry.rows + 3).top()
        )

    def paint(self, painter: QPainter, *_options: object) -> None:
        if not (content := self._content):
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        head = QRectF(0, 0, self.geometry.width, px(16))
        before, after = content.columns
        self._numbers(
            painter, head, (before, font(12), "muted"), (after, font(12, bold=True), "accent")
        )
        for index, row in enumerate(self._rows):
            self._paint_row(painter, content, index, row)
        foot = self.geometry.row_box(len(self._rows)).translated(0, self.geometry.axis_height + 1)
        foot.setHeight(px(25))
        painter.fillRect(QRectF(0, round(foot.top()), foot.width(), 1), colour("line"))
        others = (
            tr("1 other token")
            if self._rest.size == 1
            else tr("{count:,} other tokens", count=self._rest.size)
        )
        if content.rolls:
            shown = sum(content.rolls.get(row.token, 0) for row in self._rows)
            others += f"  ×{sum(content.rolls.values()) - shown}"
        _write(painter, foot.adjusted(px(6), 0, 0, 0), _LEFT, others, font(), "muted")
        if self._mode != "logits":
            self._numbers(
                painter,
                foot,
                (percent(self._rest.before), font(), "muted"),
                (percent(self._rest.after), font(bold=True), "muted"),
            )

    def _paint_tints(self, painter: QPainter) -> None:
        if not (content := self._content):
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for index, row in enumerate(self._rows):
            outlines = {content.asked: Qt.PenStyle.SolidLine, content.was: Qt.PenStyle.DashLine}
            fill = (
                "accent_tint"
                if index == self.pointed
                else "pick_tint" * (row.token == content.pick)
            )
            if fill or row.token in outlines:
                painter.setPen(QPen(colour("muted"), 1, outlines.get(row.token, Qt.PenStyle.NoPen)))
                painter.setBrush(colour(fill or "surface"))
                box = self.geometry.row_box(index).adjusted(0.5, 0.5, -0.5, -0.5)
                painter.drawRoundedRect(box, px(6), px(6))

    def _paint_row(self, painter: QPainter, content: Content, index: int, row: Row) -> None:
        box, bars = self.geometry.row_box(index), self.geometry.bar_area(1)
        is_pick = row.token == content.pick
        room = self.geometry.label_width - px(18 if is_pick else 2)
        spelling, size = _fitted(content.spelling(row.token), room)
        at = QPointF(
            self.geometry.label_width - spelled_width(spelling, size), box.center().y() + px(5)
        )
        draw_spelling(painter, at, spelling, size, "text" if row.after.alive else "muted", "muted")
        if is_pick:
            mark = "✎" if content.is_forced else "✓"
            _write(painter, box.adjusted(px(4), 0, 0, 0), _LEFT, mark, font(13, bold=True), "pick")
        lane = QRectF(bars.x(), box.y() + 0.38 * box.height(), bars.width(), 0.52 * box.height())
        self._paint_overlays(painter, content, row, lane)
        self._numbers(
            painter,
            box,
            (self._figure(row.before), font(), "muted"),
            (
                self._figure(row.after),
                font(bold=row.after.alive),
                "text" if row.after.alive else "muted",
            ),
        )

    def _paint_overlays(self, painter: QPainter, content: Content, row: Row, lane: QRectF) -> None:
        def x_of(probability: float) -> float:
            return lane.x() + lane.width() * self._share_of_room(Share(probability, 0))

        def tick(x: float) -> None:
            painter.fillRect(QRectF(x - 1, lane.y() - 3, 2, lane.height() + 6), colour("text"))

        if fate := content.fate(row):
            _write(painter, lane.adjusted(0, -2, px(20), 2), _LEFT, fate, font(12), "muted")
        elif content.rolls and self._mode != "logits":
            count = content.rolls.get(row.token, 0)
            x = x_of(count / sum(content.rolls.values()))
            tick(x)
            area = QRectF(
                max(x, x_of(row.after.probability)) + px(5), lane.y() - 2, px(50), lane.height() + 4
            )
            _write(painter, area, _LEFT, f"×{count}", font(12), "text")
        if content.as_written and not content.rolls and content.stage_key is None:
            then = content.as_written.final.probability(row.token)
            if then and self._mode != "logits" and not fate:
                tick(x_of(then))

    def _figure(self, share: Share) -> str:
        if self._mode == "logits":
            return (
                figure(share.logit, ".2f" if abs(share.logit) < 1000 else ".0f")
                if share.alive
                else "−∞"
            )
        if share.alive and self._mode == "log":
            return fine_percent(max(share.probability, 1e-45))
        return percent(max(share.probability, 1e-45) if share.alive else 0)

    def _numbers(self, painter: QPainter, box: QRectF, *cells: tuple[str, QFont, str]) -> None:
        shown = cells[1:] if self._content and self._content.model_only else cells
        for from_right, (text, face, ink) in enumerate(reversed(shown)):
            area = box.adjusted(0, 0, -px(6) - from_right * self.geometry.number_width, 0)
            _write(painter, area, _RIGHT, text, face, ink)


def _write(
    painter: QPainter, area: QRectF, align: Qt.AlignmentFlag, text: str, face: QFont, ink: str
) -> None:
    painter.setFont(face)
    painter.setPen(colour(ink))
    painter.drawText(area, align, text)


def _fitted(spelling: Spelling, room: int) -> tuple[Spelling, float]:
    """A long token is set smaller first, and only then cut."""
    text = spelling.text
    for size in (_TOKEN_SIZE, 13, 11):
        if text_width(text, size) <= room:
            return spelling, size
    while len(text) > 1 and text_width(text + "…", size) > room:
        text = text[:-1]
    return Spelling((Stretch(text + "…", False),), ""), size
