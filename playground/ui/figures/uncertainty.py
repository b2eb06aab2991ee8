"""A bar for the entropy of the model's distribution at each step."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from playground.generation.tree import Step
from playground.tokenizing.spelling import spell
from playground.ui.figures.figure import Drawing, Spot
from playground.ui.figures.strokes import RIGHT, write
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import tr

_LEAST_SLOTS = 28
_AXIS_WIDTH = 44


class UncertaintyBars(Drawing):
    """The steps that fit, around the selected one. A spot's key is its step."""

    def __init__(self, path: Sequence[Step], selected: int | None, size: QSize, /) -> None:
        self._path, self._selected = path, selected
        self._area = QRectF(0, 0, size.width(), size.height()).adjusted(
            px(_AXIS_WIDTH), px(7), 0, -px(6)
        )
        count = min(len(path), max(1, int(self._area.width()) // px(4)))
        centre = len(path) if selected is None else selected
        start = max(0, min(centre - count // 2, len(path) - count))
        self._shown = range(start, start + count)
        self._slot = self._area.width() / max(count, _LEAST_SLOTS)
        # Of the whole path, so that moving along it leaves the axis alone.
        self._most = 4 * max(3, math.ceil(max((step.entropy for step in path), default=0) / 4))

    def spots(self) -> list[Spot]:
        return [
            Spot(
                self._column(index),
                f"{spell(self._path[index].piece).text}, "
                + tr("{bits:.1f} bits here", bits=self._path[index].entropy),
                index,
            )
            for index in self._shown
        ]

    def paint(self, painter: QPainter) -> None:
        area = self._area
        step = self._most if area.height() < px(100) else 2
        for bits in range(0, self._most + 1, step):
            y = round(area.bottom() - area.height() * bits / self._most)
            painter.fillRect(QRectF(area.x(), y, area.width(), 1), colour("line"))
            text = tr("{count} bits", count=bits) if bits == self._most else str(bits)
            write(
                painter,
                QRectF(0, y - px(7), area.x() - px(4), px(14)),
                RIGHT,
                text,
                font(12),
                "muted",
            )
        for index in self._shown:
            column = self._column(index)
            height = max(1, round(area.height() * self._path[index].entropy / self._most))
            box = QRectF(
                round(column.x()), round(area.bottom()) - height, int(self._slot * 0.85), height
            )
            painter.fillRect(box, colour("accent" if index == self._selected else "model"))

    def _column(self, index: int) -> QRectF:
        left = self._area.x() + (index - self._shown.start) * self._slot
        return QRectF(left, self._area.y(), self._slot, self._area.height())
