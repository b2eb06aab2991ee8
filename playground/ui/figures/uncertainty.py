"""A bar for the entropy of the model's distribution at each step."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from playground.generation.tree import Step
from playground.ui.style.theme import colour, px
from playground.ui.style.wording import tip, tr

_LEAST_BITS = 8.0
_LEAST_SLOTS = 28


class UncertaintyBars(QWidget):
    """A click on a bar chooses its step."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._path: Sequence[Step] = ()
        self._selected: int | None = None
        self.setAccessibleName(tr("Uncertainty at each step"))
        self.setToolTip(
            tip(tr("The model's entropy. At n bits it is as unsure as among 2ⁿ equals."))
        )
        self.setFixedHeight(px(46))

    def show_steps(self, path: Sequence[Step], selected: int | None) -> None:
        self._path, self._selected = path, selected
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        shown, slot = self._window()
        most = max(_LEAST_BITS, *(self._path[index].entropy for index in shown), 0)
        with QPainter(self) as painter:
            painter.fillRect(0, self.height() - 1, self.width(), 1, colour("line"))
            for index in shown:
                height = max(1, round(self.height() * self._path[index].entropy / most))
                box = QRectF(
                    round((index - shown.start) * slot),
                    self.height() - height,
                    int(slot * 0.85),
                    height,
                )
                painter.fillRect(box, colour("accent" if index == self._selected else "model"))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        shown, slot = self._window()
        index = shown.start + int(event.position().x() / slot)
        if event.button() == Qt.MouseButton.LeftButton and index in shown:
            self.chosen.emit(index)

    def _window(self) -> tuple[range, float]:
        """The steps that fit, around the selected one, and the width of each."""
        count = min(len(self._path), max(1, self.width() // px(4)))
        centre = len(self._path) if self._selected is None else self._selected
        start = max(0, min(centre - count // 2, len(self._path) - count))
        return range(start, start + count), self.width() / max(count, _LEAST_SLOTS)
