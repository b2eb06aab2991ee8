"""Two prompts with their differences marked, and the tokens whose chances moved most."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from playground.exploring.difference import Difference, Move, marked_words
from playground.llama.vocabulary import Vocabulary
from playground.tokenizing.spelling import spell
from playground.ui.figures.axis import AXIS_HEIGHT, Span, draw_axis
from playground.ui.figures.figure import Drawing, Spot
from playground.ui.figures.strokes import (
    LEFT,
    RIGHT,
    draw_dot,
    draw_line,
    fill_round,
    wrapped,
    write,
    write_fitted,
    write_token,
)
from playground.ui.figures.token_layout import text_width
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import figure, fine_percent, percent, tr

_HEAD, _ROW, _COLUMN, _FOOT = 18, 25, 58, 18
_INKS = ("accent", "series1")


class MarkedPrompts(Drawing):
    """What they share is shortened until each fits on a line. Spots' keys are the sides."""

    def __init__(self, texts: Sequence[str], most_size: float, size: QSize, /) -> None:
        self._width, self._line = size.width(), size.height() / 2
        whole = [
            [(text.replace("\n", "↵"), is_own) for text, is_own in side]
            for side in marked_words(*texts)
        ]
        sizes = range(int(min(most_size, self._line * 100 / px(100) / 1.5)), 11, -1)
        tries = (*((each, 999) for each in sizes), *((13, n) for n in (80, 50, 30, 16, 8)), (12, 4))
        for self._type, longest in tries:
            self._sides = [
                [
                    (_shortened(text, longest * (1 + 2 * own), at == 0), own)
                    for at, (text, own) in enumerate(side)
                ]
                for side in whole
            ]
            if max(map(self._length, self._sides)) <= self._width:
                return
        self.left_out = tr("Some rows are cut short")
        for side in self._sides:
            while self._length(side) > self._width:
                side.pop(0)

    def spots(self) -> list[Spot]:
        return [
            Spot(
                QRectF(0, at * self._line, self._width, self._line),
                f"{'AB'[at]}: " + "".join(text for text, _ in side),
                at,
            )
            for at, side in enumerate(self._sides)
        ]

    def paint(self, painter: QPainter) -> None:
        for at, side in enumerate(self._sides):
            box = QRectF(0, at * self._line + px(1), px(20), self._line - px(2))
            write(painter, box, LEFT, "AB"[at], font(self._type, bold=True), _INKS[at])
            for text, is_own in side:
                box = QRectF(box.right(), box.y(), text_width(text, self._type), box.height())
                if is_own:
                    fill_round(
                        painter, box.adjusted(-px(2), 0, px(2), 0), ("token0", "token3")[at], 4
                    )
                    painter.fillRect(
                        QRectF(box.x(), box.bottom() - px(2), box.width(), px(1)), colour("text")
                    )
                write(
                    painter,
                    box,
                    LEFT,
                    text,
                    font(self._type, mono=True),
                    "text" if is_own else "muted",
                )

    def _length(self, side: Sequence[tuple[str, bool]]) -> float:
        return px(22) + sum(text_width(text, self._type) for text, _ in side)


def _shortened(text: str, longest: int, is_first: bool) -> str:
    if len(text) <= longest:
        return text
    return "…" + text[-longest:] if is_first else f"{text[: longest // 2]}…{text[-longest // 2 :]}"


class MoveChart(Drawing):
    """A dot for A and a square for B, on one axis."""

    def __init__(self, difference: Difference, vocabulary: Vocabulary, size: QSize, /) -> None:
        self._width = size.width()
        self._sentence = wrapped(_in_words(difference.moved), font(13, bold=True), size.width())
        room = size.height() - px(_HEAD + AXIS_HEIGHT) - len(self._sentence) * px(_FOOT)
        count = max(1, room // px(_ROW) - 1)
        self._moves, self._row = difference.moves[:count], min(room / (count + 1), px(_ROW + 8))
        self._names = [spell(vocabulary.piece(each.token)) for each in self._moves]
        self._span = Span.up_to(max((max(each[1:]) for each in self._moves), default=1))
        self._left = min(self._width * 0.24, px(140))
        self._lane = self._width - self._left - 3 * px(_COLUMN) - px(12)

    def spots(self) -> list[Spot]:
        rows = (
            Spot(self._box(at), "{}, A {}, B {}, B ÷ A {}".format(name.text, *_cells(move)))
            for at, (name, move) in enumerate(zip(self._names, self._moves, strict=True))
        )
        return [*rows, Spot(QRectF(), " ".join(self._sentence))]

    def paint(self, painter: QPainter) -> None:
        count = len(self._moves)
        area = QRectF(self._left, px(_HEAD), self._lane, count * self._row)
        head = QRectF(0, 0, self._width, px(_HEAD - 2))
        if count:
            self._paint_cells(painter, head, ("● A", "■ B", "B ÷ A"), (*_INKS, "muted"), 12)
            draw_axis(painter, self._span, area)
        for at, (name, move) in enumerate(zip(self._names, self._moves, strict=True)):
            box = self._box(at)
            write_token(
                painter, QRectF(0, box.y(), self._left - px(10), box.height()), name, "text"
            )
            a, b = (
                QPointF(self._left + self._lane * self._span.share(p), box.center().y())
                for p in move[1:]
            )
            draw_line(painter, a, b, "model", 2)
            fill_round(painter, QRectF(b.x() - px(6), b.y() - px(6), px(12), px(12)), _INKS[1], 2)
            draw_dot(painter, a, px(5.5), _INKS[0])
            self._paint_cells(painter, box, _cells(move), ("muted", "muted", "text"), 14)
        rest = self._box(count).translated(0, px(AXIS_HEIGHT))
        if count:
            left = (
                percent(max(0, round(1 - sum(m[side] for m in self._moves), 6))) for side in (1, 2)
            )
            write_fitted(
                painter,
                QRectF(0, rest.y(), self._left - px(10), rest.height()),
                RIGHT,
                tr("all others"),
                13,
                "muted",
            )
            self._paint_cells(painter, rest, list(left), ("muted", "muted"), 14)
        for at, line in enumerate(self._sentence):
            foot = QRectF(0, rest.bottom() + at * px(_FOOT), self._width, px(_FOOT))
            write(painter, foot, LEFT, line, font(13, bold=True), "text")

    def _box(self, at: int) -> QRectF:
        return QRectF(0, px(_HEAD) + at * self._row, self._width, self._row)

    def _paint_cells(
        self, painter: QPainter, box: QRectF, cells: Sequence[str], inks: Sequence[str], size: float
    ) -> None:
        for at, (cell, ink) in enumerate(zip(cells, inks, strict=True)):
            area = QRectF(self._width - (3 - at) * px(_COLUMN), box.y(), px(_COLUMN), box.height())
            write_fitted(painter, area, RIGHT, cell, size, ink, bold=ink != "muted")


def _in_words(moved: float) -> str:
    if not moved:
        return tr("A and B give every token the same chance.")
    return tr(
        "From A to B, {share} of the probability has moved to other tokens.",
        share=fine_percent(moved),
    )


def _cells(move: Move) -> tuple[str, str, str]:
    _, a, b = move
    if not (a and b):
        return percent(a), percent(b), "× 0" if a else "∞"
    times = b / a
    spec = ".0f" if times >= 100 else ".3f" if times < 0.01 else ".2f" if times < 1.1 else ".1f"
    ratio = (
        ">999"
        if times > 999
        else f"<{figure(0.001)}"
        if times < 0.001
        else f"× {figure(times, spec)}"
    )
    return percent(a), percent(b), ratio
