"""A pyqtgraph plot in the app's style, which the mouse does not pan or zoom."""

from collections.abc import Sequence

import pyqtgraph as pg

from playground.ui.style.theme import SERIES, colour, font, px
from playground.ui.style.wording import figure
from playground.ui.widgets.basics import Caption, column


class Axis(pg.AxisItem):  # type: ignore[misc]
    """Writes its numbers with the locale's separators."""

    def tickStrings(self, values: list[float], scale: float, _spacing: float) -> list[str]:
        return [figure(value * scale, ",.10g") for value in values]


class StillPlot(pg.PlotWidget):  # type: ignore[misc]
    """The base of every plot that has axes."""

    def __init__(self, name: str) -> None:
        axes = {side: Axis(side) for side in ("left", "bottom")}
        super().__init__(background=colour("surface"), enableMenu=False, axisItems=axes)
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
