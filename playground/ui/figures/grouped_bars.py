"""Bars in groups, each with its figure."""

from collections.abc import Sequence

import pyqtgraph as pg

from playground.ui.figures.plot import StillPlot, repeatable
from playground.ui.style.theme import SERIES, colour, font, px

Bar = tuple[float, str]  # Its height and its label.


class GroupedBars(StillPlot):
    """A bar chart with a name under each group."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.labels: list[list[str]] = []
        self.getAxis("left").setWidth(px(44))
        axis = self.getAxis("bottom")
        axis.setTextPen(colour("text"))
        axis.setStyle(
            tickFont=font(), tickLength=0, tickTextOffset=px(6), hideOverlappingLabels=False
        )
        axis.setHeight(px(28))
        self._bars = pg.BarGraphItem(x=[0], height=[0], width=1, pen=pg.mkPen(None))
        self.addItem(self._bars)
        self._texts: list[pg.TextItem] = []

    @repeatable
    def show_groups(self, names: Sequence[str], groups: Sequence[Sequence[Bar]]) -> None:
        """A bar's colour is that of its place in its group; a lone one's, that of its group."""
        self.labels = [[text for _, text in group] for group in groups]
        each = max(map(len, groups), default=1)
        width = (0.84 if each > 1 else 0.5) / max(each, 1)
        bars = [
            (
                at + (place - (each - 1) / 2) * width,
                height,
                text,
                SERIES[(place if each > 1 else at) % len(SERIES)],
            )
            for at, group in enumerate(groups)
            for place, (height, text) in enumerate(group)
        ]
        xs, heights, texts, fills = zip(*bars or [(0, 0, "", "surface")], strict=True)
        self._bars.setOpts(
            x=xs, height=heights, width=width * 0.92, brushes=list(map(colour, fills))
        )
        while len(self._texts) < len(bars):
            self._texts.append(pg.TextItem(color=colour("text"), anchor=(0.5, 0.9)))
            self.addItem(self._texts[-1], ignoreBounds=True)
        for index, item in enumerate(self._texts):
            item.setVisible(index < len(bars))
            if index < len(bars):
                item.setFont(font(14 if len(bars) <= 27 else 11, bold=len(bars) <= 27))
                item.setText(texts[index])
                item.setPos(xs[index], heights[index])
        self.getAxis("bottom").setTicks([list(enumerate(names))])
        headroom = 1 + px(26) / max(self.height() - px(78 if self.key.text() else 54), px(40))
        self.setRange(
            xRange=(-0.5, len(names) - 0.5), yRange=(0, max(*heights, 1) * headroom), padding=0
        )
