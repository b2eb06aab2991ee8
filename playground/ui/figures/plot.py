"""A pyqtgraph plot in the app's style, which the mouse does not pan or zoom."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Concatenate

import pyqtgraph as pg
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from playground.ui.figures.figure import Credit, Drawing, Figure
from playground.ui.style.theme import SERIES, colour, font, px
from playground.ui.style.wording import figure
from playground.ui.widgets.basics import Caption, column


class Axis(pg.AxisItem):  # type: ignore[misc]
    """Writes its numbers with the locale's separators."""

    def tickStrings(self, values: list[float], scale: float, _spacing: float) -> list[str]:
        return [figure(value * scale, ",.10g") for value in values]


class PlotDrawing(Drawing):
    """A plot built for one size and style, and never shown."""

    def __init__[Plot: StillPlot](
        self, make: Callable[[], Plot], fills: Iterable[Callable[[Plot], object]], size: QSize, /
    ) -> None:
        self._plot = plot = make()
        # Showing it lays it out. Inside another widget, it asks nothing of the window system.
        self._room = room = QWidget()
        room.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        plot.setParent(room)
        plot.resize(size)
        room.show()
        for fill in fills:
            fill(plot)
        room.hide()

    def paint(self, painter: QPainter) -> None:
        QWidget.render(self._plot, painter, QPoint(), renderFlags=QWidget.RenderFlag.DrawChildren)


def repeatable[Plot: "StillPlot", **Arguments](
    method: Callable[Concatenate[Plot, Arguments], None],
) -> Callable[Concatenate[Plot, Arguments], None]:
    """For a method that gives a plot its data. Its last call is made again on an exported copy."""

    def noted(plot: Plot, /, *arguments: Arguments.args, **keywords: Arguments.kwargs) -> None:
        plot.fills[method.__name__] = lambda copy: method(copy, *arguments, **keywords)
        method(plot, *arguments, **keywords)

    return noted


class StillPlot(pg.PlotWidget):  # type: ignore[misc]
    """The base of every plot that has two axes. A subclass is built from its name alone."""

    def __init__(self, name: str) -> None:
        axes = {side: Axis(side) for side in ("left", "bottom")}
        super().__init__(background=colour("surface"), enableMenu=False, axisItems=axes)
        self.credit, self.fills = Credit(), dict[str, Callable[[Any], None]]()
        self.setAccessibleName(name)
        self.setMouseEnabled(x=False, y=False)
        self.hideButtons()
        self.setAcceptDrops(False)  # A dropped file goes on to the window.
        for axis in axes.values():
            axis.enableAutoSIPrefix(False)
            axis.label.setFont(font(13))
            axis.setPen(colour("edge"))
            axis.setTextPen(colour("muted"))
            axis.setStyle(tickFont=font(12), tickLength=px(3), maxTickLevel=0)
        self.key = Caption()
        self.setLayout(column(self.key, None))

    @property
    def figure(self) -> Figure | None:
        make = partial(type(self), self.accessibleName())
        return partial(PlotDrawing, make, tuple(self.fills.values())) if self.fills else None

    @repeatable
    def show_key(self, names: Sequence[str]) -> None:
        """The series' colours. It lies inside the plot, so that an exported picture has it too."""
        pairs = zip(SERIES, names, strict=False)
        self.key.set_runs(
            *(
                run
                for ink, name in pairs
                for run in (("■ ", font(), ink), (f"{name}    ", font(), "text"))
            )
        )
        self.plotItem.layout.setContentsMargins(1, px(24), 1, 1)
