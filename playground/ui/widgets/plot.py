"""A pyqtgraph plot in the app's style, which the mouse does not pan or zoom."""

import pyqtgraph as pg

from playground.ui.theme import colour, font, px


class StillPlot(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self, name: str) -> None:
        super().__init__(background=colour("surface"), enableMenu=False)
        self.setAccessibleName(name)
        self.setMouseEnabled(x=False, y=False)
        self.hideButtons()
        for side in ("left", "bottom"):
            axis = self.getAxis(side)
            axis.enableAutoSIPrefix(False)
            axis.setPen(colour("edge"))
            axis.setTextPen(colour("muted"))
            axis.setStyle(tickFont=font(12), tickLength=px(3), maxTickLevel=0)
