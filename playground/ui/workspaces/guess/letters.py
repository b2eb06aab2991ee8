"""A word in large letters, to be cut between them."""

from functools import partial

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from playground.tokenizing.word_cuts import WordCuts
from playground.ui.figures.cut_word import CutWord
from playground.ui.figures.figure_view import FigureView
from playground.ui.style.theme import colour, px
from playground.ui.style.wording import tr

_MOST_SIZE = 96


class Letters(FigureView):
    """Shows the room's cuts, and the real ones as they are revealed."""

    toggled = Signal(int)  # The place between two letters.
    submitted = Signal()

    def __init__(self) -> None:
        super().__init__(tr("The word to cut"))
        self.cuts: WordCuts | None = None
        self.guess = self.revealed = frozenset[int]()
        self._cursor = 1
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumHeight(px(200))

    @property
    def word(self) -> CutWord | None:
        return self.drawing if isinstance(self.drawing, CutWord) else None

    def show_word(
        self, cuts: WordCuts | None, guess: frozenset[int], revealed: frozenset[int]
    ) -> None:
        if cuts is not self.cuts:
            self._cursor = 1
        self.cuts, self.guess, self.revealed = cuts, guess, revealed
        figure = partial(CutWord, cuts, guess, revealed, _MOST_SIZE) if cuts and cuts.word else None
        self.show_figure(figure)

    def paint_figure(self, painter: QPainter) -> None:
        super().paint_figure(painter)
        if self.word and (self.hasFocus() or self.underMouse()):
            tip = QPointF(self.word.gaps[self._cursor], self.word.top - px(14))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("accent"))
            painter.drawPolygon(
                [tip, tip - QPointF(px(12), px(18)), tip - QPointF(-px(12), px(18))]
            )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.word:
            gaps, x = self.word.gaps, event.position().x()
            self._move(min(range(len(gaps)), key=lambda at: abs(gaps[at] - x)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.mouseMoveEvent(event)
            self._toggle()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if direction := {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}.get(event.key()):
            self._move(self._cursor + direction)
        elif event.key() == Qt.Key.Key_Space:
            self._toggle()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.submitted.emit()
        else:
            event.ignore()

    @property
    def _length(self) -> int:
        return len(self.cuts.word) if self.cuts else 0

    def _move(self, to: int) -> None:
        self._cursor = max(1, min(to, self._length - 1))
        self.viewport().update()

    def _toggle(self) -> None:
        if self._length > 1:
            self.toggled.emit(self._cursor)
