"""A word in large letters, to be cut between them."""

from itertools import accumulate, pairwise

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from playground.tokenizing.spelling import spell
from playground.tokenizing.word_cuts import WordCuts
from playground.ui.figures.token_layout import text_width
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import tr
from playground.ui.workspaces.guess.large import big

_MOST_SIZE = 96
_CENTRE = Qt.AlignmentFlag.AlignCenter


class Letters(QWidget):
    """Shows the room's cuts, and the real ones as they are revealed."""

    toggled = Signal(int)  # The place between two letters.
    submitted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.cuts: WordCuts | None = None
        self.guess = frozenset[int]()
        self.revealed = frozenset[int]()
        self._cursor = 1
        self.setAccessibleName(tr("The word to cut"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumHeight(px(big(200)))

    def show_word(
        self, cuts: WordCuts | None, guess: frozenset[int], revealed: frozenset[int]
    ) -> None:
        if cuts is not self.cuts:
            self._cursor = 1
        self.cuts, self.guess, self.revealed = cuts, guess, revealed
        self.update()

    def pieces(self) -> list[tuple[int, int]]:
        return list(pairwise([0, *sorted(self.guess), len(self.cuts.word)])) if self.cuts else []

    def gaps(self) -> tuple[list[float], float]:
        """The x of each place between letters, with both ends, and the letters' size."""
        widths = [text_width(letter, 100) + px(26) for letter in self._letters()]
        scale = min(big(_MOST_SIZE) / 100, self.width() * 0.96 / max(sum(widths), 1))
        left = (self.width() - sum(widths) * scale) / 2
        return [left + x * scale for x in accumulate(widths, initial=0)], max(6, round(100 * scale))

    def paintEvent(self, _event: QPaintEvent) -> None:
        if not (self.cuts and self.cuts.word):
            return
        xs, size = self.gaps()
        top, height = (self.height() - px(size * 1.35 + 30)) / 2, px(size * 1.35)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for start, end in self.pieces():
                token = self.cuts.ids.get((start, end))
                box = QRectF(xs[start] + px(4), top, xs[end] - xs[start] - px(8), height)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour("amber" if token is None else "accent_tint"))
                painter.drawRoundedRect(box, px(12), px(12))
                text = (
                    str(token)
                    if token is not None
                    else tr("not a token")
                    if end - start > 1
                    else "✗"
                )
                painter.setFont(font(min(22, size / 3), mono=token is not None))
                painter.setPen(colour("text"))
                painter.drawText(
                    QRectF(box.x() - 40, box.bottom(), box.width() + 80, px(36)), _CENTRE, text
                )
            painter.setFont(font(size, mono=True))
            for letter, (left, right) in zip(self._letters(), pairwise(xs), strict=True):
                painter.drawText(QRectF(left, top, right - left, height), _CENTRE, letter)
            for at in self.revealed:
                painter.fillRect(
                    QRectF(xs[at] - px(3), top - px(12), px(6), height + px(18)), colour("pick")
                )
            if self.hasFocus() or self.underMouse():
                tip = QPointF(xs[min(self._cursor, len(xs) - 1)], top - px(14))
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour("accent"))
                painter.drawPolygon(
                    QPolygonF([tip, tip - QPointF(px(12), px(18)), tip - QPointF(-px(12), px(18))])
                )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        xs, _ = self.gaps()
        self._move(min(range(len(xs)), key=lambda at: abs(xs[at] - event.position().x())))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        self._toggle()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if direction := {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}.get(event.key()):
            self._move(self._cursor + direction)
        elif event.key() == Qt.Key.Key_Space:
            self._toggle()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.submitted.emit()
        else:
            super().keyPressEvent(event)

    def _letters(self) -> list[str]:
        return [spell(letter.encode()).text for letter in self.cuts.word] if self.cuts else []

    def _move(self, to: int) -> None:
        self._cursor = max(1, min(to, len(self._letters()) - 1))
        self.update()

    def _toggle(self) -> None:
        if len(self._letters()) > 1:
            self.toggled.emit(self._cursor)
