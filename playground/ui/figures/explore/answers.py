"""Whole answers: each one's tokens, their product, and its share among those typed."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from playground.errors import UserError
from playground.exploring.answers import Scored, shares
from playground.llama.vocabulary import Vocabulary
from playground.ui.figures.axis import AXIS_HEIGHT, WHOLE, draw_axis
from playground.ui.figures.explore.chance_chips import ChanceChip
from playground.ui.figures.figure import Drawing, Spot
from playground.ui.figures.strokes import LEFT, RIGHT, draw_bar, width_of, write, write_fitted
from playground.ui.style.theme import font, px
from playground.ui.style.wording import ellipsized, explain, log_percent, percent, tr

_HEAD, _COLUMN, _GAP = 18, 66, 3
_SIZES = (20, 18, 16, 14, 13, 12)


class AnswerRows(Drawing):
    """A spot's key is the answer's place."""

    def __init__(
        self, rows: Sequence[tuple[str, Scored | UserError]], vocabulary: Vocabulary, size: QSize, /
    ) -> None:
        self._rows, self._width = rows, size.width()
        scores = [each for _, each in rows if isinstance(each, Scored)]
        self._shares = dict(zip(scores, shares(scores), strict=True))
        self._chips = [
            [ChanceChip.of(vocabulary.piece(t), own) for t, own in zip(*each, strict=True)]
            if isinstance(each, Scored)
            else []
            for _, each in rows
        ]
        self._lane = min(max(self._width * 0.22, px(84)), px(220))
        self._room = self._width - self._lane - 2 * px(_COLUMN) - px(14)
        height = size.height() - px(_HEAD + AXIS_HEIGHT)
        # The largest type with which nothing wraps, or else the smallest.
        for self._size in _SIZES:
            self._lines = [self._wrapped(chips) for chips in self._chips]
            if self._height() <= height and (
                self._size <= 14 or all(len(each) == 1 for each in self._lines)
            ):
                break
        else:
            most = max(map(len, self._lines), default=1)
            while most > 1 and self._height() > height:
                most -= 1
                self._lines = [each[:most] for each in self._lines]
                self.left_out = tr("Some rows are cut short")
            while self._lines and self._height() > height:
                self._lines.pop()
                self.left_out = tr(
                    "{count:,} of {total:,} rows fit", count=len(self._lines), total=len(rows)
                )

    def spots(self) -> list[Spot]:
        def words(at: int) -> str:
            text, scored = self._rows[at]
            if isinstance(scored, UserError):
                return f"{text}: {explain(scored)}"
            tokens = " × ".join(f"{chip.spelling.text} {chip.chance}" for chip in self._chips[at])
            cells = zip(self._titles(), self._cells(scored), strict=True)
            return ", ".join((tokens, *(f"{title} {cell}" for title, cell in cells)))

        return [Spot(box, words(at), at) for at, box in enumerate(self._boxes())]

    def paint(self, painter: QPainter) -> None:
        left = self._width - self._lane
        area = QRectF(left, px(_HEAD), self._lane - px(18), self._height())
        draw_axis(painter, WHOLE, area)
        self._paint_cells(painter, QRectF(0, 0, 0, px(_HEAD - 2)), self._titles()[:2], "muted")
        write_fitted(
            painter,
            QRectF(left, 0, self._lane, px(_HEAD - 2)),
            LEFT,
            self._titles()[2],
            12,
            "muted",
        )
        for at, box in enumerate(self._boxes()):
            text, scored = self._rows[at]
            if isinstance(scored, UserError):
                write_fitted(
                    painter, box, LEFT, f"{ellipsized(text, 16)} {explain(scored)}", 13, "danger"
                )
                continue
            self._paint_chips(painter, box.y(), at)
            line = QRectF(0, box.y(), 0, self._line)
            *cells, share = self._cells(scored)
            self._paint_cells(painter, line, cells, "text")
            lane = QRectF(left, line.y() + line.height() * 0.15, area.width(), line.height() * 0.7)
            draw_bar(painter, lane, self._shares[scored], "model")
            face = font(min(self._size, 14), bold=True)
            after = lane.width() * self._shares[scored] + px(4)
            is_inside = after + width_of(share, face) > self._lane
            write(
                painter,
                lane.translated(px(4) if is_inside else after, 0),
                LEFT,
                share,
                face,
                "text",
            )

    @property
    def _line(self) -> int:
        return px(self._size * 1.6)

    def _height(self) -> float:
        return sum(
            len(each) * (self._line + px(_GAP)) + px(self._size - 11) for each in self._lines
        )

    def _boxes(self) -> Iterator[QRectF]:
        top = px(_HEAD)
        for lines in self._lines:
            height = len(lines) * (self._line + px(_GAP))
            yield QRectF(0, top, self._width, height - px(_GAP))
            top += height + px(self._size - 11)

    def _wrapped(self, chips: Sequence[ChanceChip]) -> list[list[ChanceChip]]:
        lines: list[list[ChanceChip]] = [[]]
        x = 0.0
        for chip in chips:
            if x and x + chip.width(self._size) > self._room:
                lines.append([])
                x = 0
            lines[-1].append(chip)
            x += chip.width(self._size) + px(_GAP)
        return lines

    def _titles(self) -> list[str]:
        return [tr("whole"), tr("per token"), tr("share of these")]

    def _cells(self, scored: Scored) -> list[str]:
        mean = scored.log_chance / len(scored.ids)
        return [log_percent(scored.log_chance), log_percent(mean), percent(self._shares[scored])]

    def _paint_cells(self, painter: QPainter, line: QRectF, cells: Sequence[str], ink: str) -> None:
        for at, cell in enumerate(cells):
            area = QRectF(self._room + at * px(_COLUMN), line.y(), px(_COLUMN), line.height())
            size = 12 if ink == "muted" else min(self._size, 14)
            write_fitted(painter, area, RIGHT, cell, size, ink, bold=ink == "text" and not at)

    def _paint_chips(self, painter: QPainter, top: float, at: int) -> None:
        box = QRectF()
        for number, line in enumerate(self._lines[at]):
            x = 0.0
            for chip in line:
                box = QRectF(
                    x, top + number * (self._line + px(_GAP)), chip.width(self._size), self._line
                )
                chip.paint(painter, box, self._size, "template")
                x = box.right() + px(_GAP)
        if sum(map(len, self._lines[at])) < len(self._chips[at]):
            write(painter, box.translated(box.width(), 0), LEFT, "…", font(12), "text")
