"""The candidates of one step, before and after a chain or one stage, with that stage's rule."""

import math
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen

from playground.sampling.rows import Row, Share
from playground.ui.figures import strokes
from playground.ui.figures.axis import AXIS_HEIGHT, Measure, Span, draw_axis
from playground.ui.figures.chart.content import Content, others
from playground.ui.figures.chart.lines import Group, Line, chart_lines, is_the_rest, skips
from playground.ui.figures.chart.marked_text import LINE_HEIGHT, draw_marked_text
from playground.ui.figures.chart.rules import Rule, rule_of
from playground.ui.figures.figure import Drawing, Spot
from playground.ui.figures.strokes import LEFT, RIGHT, write, write_fitted
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import figure, fine_percent, percent, tr

_HEAD, _LEAST_ROW, _MOST_ROW, _NUMBER = 18, 26, 34, 52
_MOST_ROWS = 24

Lengths = dict[int, tuple[float, float]]


class CandidateBars(Drawing):
    """Bars for chances. Logits and bits have no zero for a bar to start from, and get dots."""

    def __init__(
        self, content: Content, measure: Measure, least: Span | None, size: QSize, /
    ) -> None:
        """The axis covers `least` too, which is how it holds still."""
        self.content, self._size = content, size
        self.rule = rule = rule_of(content) if not content.rolls else _rolls(content)
        self.measure = rule.measure if measure is Measure.PROBABILITY else measure
        self._has_dots = self.measure in (Measure.LOGITS, Measure.BITS)
        self._lay_out()
        self.lines = chart_lines(content, self._row_count + 1, rule.tokens)
        self.rows = [line for line in self.lines if isinstance(line, Row)]
        drawn = self.rows if self._has_dots else self.lines
        self._shares = shares = {line.token: (line.before, line.after) for line in drawn}
        values = [
            self.measure.of(*share) for pair in shares.values() for share in pair if share.alive
        ]
        self.needed = Span.holding(self.measure, [*values, *self._rule_values()])
        self.hold(least)
        self.is_axis_new = False

    def hold(self, least: Span | None) -> None:
        self.span = self.needed.widened(least)
        # As shares of the axis. A view may set others, to let the bars glide.
        self.lengths: Lengths = {
            token: (self._length(before), self._length(after))
            for token, (before, after) in self._shares.items()
        }

    def spots(self) -> list[Spot]:
        return [
            Spot(self._row_box(at), self._spoken(line), line.token if line.token >= 0 else None)
            for at, line in enumerate(self.lines)
        ]

    def lane(self, index: int, top: float = 0.38, height: float = 0.54) -> QRectF:
        """Where a row's bar lies; by default, the one after the chain."""
        box = self._row_box(index)
        return QRectF(self._left, box.y() + top * box.height(), self._room, height * box.height())

    def cuts(self) -> list[tuple[int, int, str]]:
        """Each run of rows with one fate: its first row, the row after it, and its words."""
        runs, start, stage = [], 0, self.content.chosen_stage
        for fate, run in groupby(self._above_the_rest, self._fate):
            first, *more = run
            if fate and isinstance(first, Row):
                is_own = stage and first.cut_by == stage.stage and self.rule.at_cut
                runs.append((start, start + 1 + len(more), self.rule.at_cut if is_own else fate))
            start += 1 + len(more)
        return runs

    @property
    def _above_the_rest(self) -> list[Line]:
        return [line for line in self.lines if not is_the_rest(line)]

    def _fate(self, line: Line) -> str:
        return self.content.fate(line) if isinstance(line, Row) else ""

    def paint(self, painter: QPainter) -> None:
        area = QRectF(self._left, px(_HEAD), self._room, len(self.lines) * self._row_height)
        for index, line in enumerate(self.lines):
            self._paint_tint(painter, index, line)
        self._paint_band(painter, area)
        draw_axis(painter, self.span, area, is_new=self.is_axis_new)
        self._paint_head(painter)
        for index, line in enumerate(self.lines):
            if isinstance(line, Row):
                self._paint_row(painter, index, line)
            else:
                self._paint_group(painter, index, line)
        self._paint_cuts(painter)
        self._paint_foot(painter, area.bottom() + px(AXIS_HEIGHT + 3))

    def _lay_out(self) -> None:
        width, height, rule = self._size.width(), self._size.height(), self.rule
        self._is_narrow = is_narrow = width < px(560)
        # Fixed, so that the rows stay where they are while the sentence changes.
        self._sentence_height = px(16) * (1 + is_narrow) + px(3) if rule.sentence else 0
        self._text_height = px(LINE_HEIGHT) * (2 + is_narrow) if rule.marked_places else 0
        room = height - px(_HEAD + AXIS_HEIGHT) - self._sentence_height - self._text_height
        self._row_count = min(max(2, room // px(_LEAST_ROW) - 1), _MOST_ROWS)
        self._row_height = max(1, min(room / (self._row_count + 1), px(_MOST_ROW)))
        self._titles = self._column_titles()
        self._column_width = px(_NUMBER + 18 * (self.measure is Measure.LOG))
        self._left = min(round(width * 0.26), px(150)) + px(7)
        self._room = max(
            1, width - self._left - max(len(self._titles) * self._column_width, px(20)) - px(4)
        )

    def _column_titles(self) -> list[str]:
        before, after = self.content.columns
        if self.measure is Measure.LOGITS:
            return [before, after]
        return [] if self.content.model_only else [before, *filter(None, [self.rule.column])]

    def _rule_values(self) -> list[float]:
        marks = (
            [*(self.rule.band or ()), self.rule.mark] if self.rule.measure is self.measure else []
        )
        marks += [self._tick(row) for row in self.rows]
        return [each for each in marks if each is not None and math.isfinite(each)]

    def _length(self, share: Share) -> float:
        return self.span.share(self.measure.of(*share)) if share.alive else 0

    def _x(self, share: float) -> float:
        return self._left + self._room * share

    def _row_box(self, index: int) -> QRectF:
        top = px(_HEAD) + index * self._row_height
        return QRectF(0, top, self._size.width(), self._row_height)

    def _tick(self, row: Row) -> float | None:
        """Where the rolls fell, or where the bar stood when the token was generated."""
        content = self.content
        if self._has_dots or not row.after.alive or content.stage_key is not None:
            return None
        if content.rolls:
            return self.measure.of(content.rolls.get(row.token, 0) / sum(content.rolls.values()))
        then = content.as_written.final.probability(row.token) if content.as_written else 0
        return self.measure.of(then) if then else None

    def _chance(self, share: Share) -> str:
        words = fine_percent if self.measure is Measure.LOG else percent
        return words(max(share.probability, 1e-45) if share.alive else 0)

    def _cells(self, row: Row) -> list[str]:
        if self.measure is Measure.LOGITS:
            return [_logit(row.before), _logit(row.after)]
        if not row.before.alive:
            return ["0"]
        return [self._chance(row.before), self.rule.cell(row)]

    def _spoken(self, row: Line) -> str:
        if isinstance(row, Group):
            chances = self.content.chances(row.before.probability, row.after.probability)
            return f"{others(row.size)}, {chances}"
        cells = list(zip(self._titles, self._cells(row), strict=False))
        is_logits = self.measure is Measure.LOGITS
        extra = (
            f"{'logit ' * is_logits}{name} {text}" for name, text in cells[not is_logits :] if text
        )
        return ", ".join((self.content.spoken(row), *extra))

    def _paint_cells(
        self, painter: QPainter, box: QRectF, cells: list[str], size: float, *, strong: bool = False
    ) -> None:
        for index, text in enumerate(cells[: len(self._titles)]):
            right = box.right() - px(4) - (len(self._titles) - 1 - index) * self._column_width
            area = QRectF(right - self._column_width, box.y(), self._column_width, box.height())
            ink = "muted" if not index else "accent" if strong else "text"
            write_fitted(
                painter,
                area.adjusted(px(3), 0, 0, 0),
                RIGHT,
                text,
                size,
                ink,
                bold=strong and index > 0,
            )

    def _paint_head(self, painter: QPainter) -> None:
        head = QRectF(0, 0, self._size.width(), px(_HEAD - 2))
        self._paint_cells(painter, head, self._titles, 12)
        x = float(self._left)
        if self._has_dots:
            name = tr("logit") if self.measure is Measure.LOGITS else tr("bits")
            write(painter, QRectF(0, 0, x - px(7), head.height()), RIGHT, name, font(12), "muted")
        fills = ("model", "model" if self.content.model_only else "accent")
        for name, fill in zip(self.content.columns, fills, strict=True):
            if name:
                swatch = QRectF(x, head.center().y() - px(4), px(10), px(8))
                strokes.fill_round(painter, swatch, fill, 2)
                write(
                    painter, QRectF(x + px(14), 0, 1, head.height()), LEFT, name, font(12), "muted"
                )
                x += px(24) + strokes.width_of(name, font(12))
        if not self._is_narrow and any(self._tick(row) is not None for row in self.rows):
            name = "|  " + (tr("rolls") if self.content.rolls else tr("As generated").lower())
            write(painter, QRectF(x, 0, 1, head.height()), LEFT, name, font(12), "text")

    def _paint_tint(self, painter: QPainter, index: int, row: Line) -> None:
        content, box = self.content, self._row_box(index).adjusted(0.5, 0.5, -0.5, -0.5)
        if row.token == content.pick:
            strokes.fill_round(painter, box, "pick_tint", 6)
        if row.token == content.was or row.token in content.asked:
            style = Qt.PenStyle.DashLine if row.token == content.was else Qt.PenStyle.SolidLine
            painter.setPen(QPen(colour("muted"), 1, style))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box, px(6), px(6))

    def _paint_band(self, painter: QPainter, area: QRectF) -> None:
        if self.rule.measure is not self.measure:
            return
        if self.rule.band:
            low, high = (self._x(self.span.share(each)) for each in self.rule.band)
            band = QRectF(low - 1, area.y(), high - low + 2, area.height())
            painter.fillRect(band, colour("accent_tint"))
        edges = [each for each in self.rule.band or () if math.isfinite(each)]
        for value in (*edges, *([] if self.rule.mark is None else [self.rule.mark])):
            x, is_mark = self._x(self.span.share(value)), value == self.rule.mark
            ends = QPointF(x, area.top()), QPointF(x, area.bottom())
            strokes.draw_line(painter, *ends, "text" if is_mark else "accent", 1, dashed=is_mark)

    def _paint_row(self, painter: QPainter, index: int, row: Row) -> None:
        content, box = self.content, self._row_box(index)
        is_pick = row.token == content.pick
        name = QRectF(px(16 * is_pick), box.y(), self._left - px(7 + 16 * is_pick), box.height())
        ink = "text" if row.after.alive else "muted"
        strokes.write_token(painter, name, content.spelling(row.token), ink)
        if is_pick:
            mark = "✎" if content.is_forced else "✓"
            write(painter, box.adjusted(px(3), 0, 0, 0), LEFT, mark, font(13, bold=True), "pick")
        if index and skips(content, self.lines[index - 1], row):
            for step in (-1, 0, 1):
                at = QPointF(self._left - px(20) + step * px(5), box.y())
                strokes.draw_dot(painter, at, px(12) / 10, "muted")
        fill = "pick" if is_pick else "model" if content.model_only else "accent"
        if self._has_dots:
            self._paint_dots(painter, box.center().y(), row, fill)
        else:
            self._paint_bars(painter, index, row.token, fill, self._tick(row))
        is_last_kept = row.after.alive and not any(r.after.alive for r in self.lines[index + 1 :])
        is_changed = self.measure is Measure.LOGITS and row.before.logit != row.after.logit
        strong = (is_last_kept and bool(self.rule.at_cut)) or (is_changed and row.after.alive)
        self._paint_cells(painter, box, self._cells(row), 14, strong=strong)

    def _paint_dots(self, painter: QPainter, y: float, row: Row, fill: str) -> None:
        before, after = (QPointF(self._x(each), y) for each in self.lengths[row.token])
        if self.measure is Measure.BITS:
            after = before
        if row.before.alive and row.after.alive:
            strokes.draw_line(painter, before, after, fill, 2)
        if row.before.alive:
            strokes.draw_dot(painter, before, px(6), "model")
        if row.after.alive:
            strokes.draw_dot(painter, after, px(9) / 2, fill)

    def _paint_bars(
        self, painter: QPainter, index: int, token: int, fill: str, tick: float | None = None
    ) -> None:
        (before, after), lengths = self._shares[token], self.lengths[token]
        lane = self.lane(index, 0.2, 0.6) if self.content.model_only else self.lane(index)
        if before.alive and not self.content.model_only:
            strokes.draw_bar(painter, self.lane(index, 0.09, 0.22), lengths[0], "model")
        if not after.alive:
            return
        strokes.draw_bar(painter, lane, lengths[1], fill)
        text, face = self._chance(after), font(13, bold=True)
        x, width = self._x(lengths[1]) + px(4), strokes.width_of(text, face)
        if tick is not None:
            at = self._x(self.span.share(tick))
            painter.fillRect(QRectF(at - 1, lane.y() - 3, 2, lane.height() + 6), colour("text"))
            if (
                x - px(4) < at < x + width + px(2)
            ):  # Inside its bar, it is not taken for the tick's.
                x = math.inf if x - lane.x() > width + px(12) else at + px(4)
        is_inside = x + width > lane.right() + px(4)
        ink = "surface" if is_inside and fill in ("accent", "pick") else "text"
        area = QRectF(lane.x() + px(5) if is_inside else x, lane.y(), width, lane.height())
        write(painter, area, LEFT, text, face, ink)

    def _paint_group(self, painter: QPainter, index: int, group: Group) -> None:
        box, content = self._row_box(index), self.content
        if is_the_rest(group):
            painter.fillRect(QRectF(0, round(box.y()), box.width(), 1), colour("line"))
        name = QRectF(0, box.y(), self._left - px(7), box.height())
        write_fitted(painter, name, RIGHT, others(group.size), 13, "muted")
        if self.measure is not Measure.LOGITS:
            cells = [self._chance(group.before)]
            if content.rolls and group.after.alive:
                shown = sum(content.rolls.get(row.token, 0) for row in self.rows)
                cells.append(f"×{sum(content.rolls.values()) - shown}")
            self._paint_cells(painter, box, cells, 14)
        if not self._has_dots:
            self._paint_bars(
                painter, index, group.token, "model" if content.model_only else "accent"
            )

    def _paint_cuts(self, painter: QPainter) -> None:
        for start, end, words in self.cuts():
            for edge in (start, end):
                if 0 < edge < len(self._above_the_rest):
                    line = self._row_box(edge)
                    strokes.draw_line(
                        painter, line.topLeft(), line.topRight(), "accent", 1.5, dashed=True
                    )
            # Beside the line, in the lane that a token with no chance leaves empty.
            index = start or end - 1
            lane, length = self.lane(index), self.lengths[self.lines[index].token][0]
            align = RIGHT
            if self._has_dots:
                dot, align = self._x(length), LEFT if length > 0.5 else RIGHT
                lane = self.lane(index, 0.2, 0.6)
                lane.setRight(dot - px(9)) if length > 0.5 else lane.setLeft(dot + px(9))
                if self.rule.band:  # So that the band's edges do not run through the words.
                    width = min(strokes.width_of(words, font(12, bold=True)) + px(8), lane.width())
                    left = lane.x() if length > 0.5 else lane.right() - width
                    strokes.fill_round(
                        painter, QRectF(left, lane.y(), width, lane.height()), "surface"
                    )
            write_fitted(
                painter, lane.adjusted(px(3), 0, 0, 0), align, words, 12, "accent_dark", bold=True
            )

    def _paint_foot(self, painter: QPainter, top: float) -> None:
        width, content = self._size.width(), self.content
        area = QRectF(0, top, width, self._sentence_height)
        sentence = self.rule.sentence
        if content.chosen_stage and sentence and not self._is_narrow:
            sentence = f"{tr(content.chosen_stage.stage.kind.title)} · {sentence}"
        strokes.write_wrapped(painter, area, sentence, 12, "text")
        if self.rule.marked_places:
            marked = self.rule.marked_places({row.token for row in self.rows})
            area = QRectF(0, area.bottom() - px(3), width, self._text_height)
            draw_marked_text(painter, area, content.text_before, marked, content.vocabulary)


def _rolls(content: Content) -> Rule:
    return Rule(
        column=tr("rolls"), cell=lambda row: f"×{content.rolls.get(row.token, 0)}" * row.after.alive
    )


def _logit(share: Share) -> str:
    spec = ".2f" if abs(share.logit) < 100 else ".0f"
    return figure(share.logit, spec).replace("-", "−") if share.alive else "−∞"
