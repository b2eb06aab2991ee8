"""Every token of the vocabulary by rank, on log scales, with each stage's cut marked."""

import math

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtCore import Qt

from playground.sampling.rows import pools
from playground.sampling.trace import Pool
from playground.ui.figures.chart.content import Content
from playground.ui.figures.plot import StillPlot, repeatable
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import count_in, figure, tr

_POINTS = 400
_LOWEST_EXPONENT = -12


def _curve(pool: Pool) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Enough of the ranks to draw the whole curve, as base-10 logarithms."""
    if not len(pool):
        return np.empty(0), np.empty(0)
    ranks = np.geomspace(1, len(pool), _POINTS).round().astype(int)
    ordered = np.sort(pool.logits)[::-1]
    # From the logits, since the tail's probabilities may round to zero.
    below_leader = (ordered[ranks - 1] - ordered[0]) / math.log(10)
    return np.log10(ranks), below_leader + math.log10(pool.probabilities.max())


class RankCurve(StillPlot):
    """A curve for what went in, and one for what came out."""

    def __init__(self, name: str = "") -> None:
        super().__init__(name or tr("Probability of every token by rank"))
        self.getAxis("left").setWidth(px(66))
        self.getAxis("left").setTicks(
            [[(e, figure(10.0 ** (e + 2), "g") + "%") for e in range(0, -13, -2)]]
        )
        self.getAxis("bottom").setTicks([[(e, figure(10**e)) for e in range(7)]])
        self.getAxis("bottom").setLabel(tr("rank"))
        self.before = self.plot(pen=pg.mkPen(colour("disabled"), width=px(2)), antialias=True)
        self.after = self.plot(pen=pg.mkPen(colour("accent"), width=px(3)), antialias=True)
        self._names = [self._text(ink, (0, 1)) for ink in ("muted", "accent")]
        self.cuts: list[tuple[pg.InfiniteLine, pg.TextItem]] = []

    @repeatable
    def show_content(self, content: Content) -> None:
        before, after = pools(content.trace, content.stage_key)
        x, y = _curve(before)
        self.before.setData(x, y)
        self.after.setData(*_curve(after), symbol="o" if len(after) == 1 else None)
        right = math.log10(len(content.trace.model))
        bottom = max(_LOWEST_EXPONENT, min(-4, math.floor(y.min(initial=0))))
        self.setRange(xRange=(-0.05, right), yRange=(bottom, 0.2), padding=0.02)
        for line, (item, name) in enumerate(zip(self._names, content.columns, strict=True)):
            item.setText(f"— {name}")
            item.setPos(0, bottom * (0.94 + 0.06 * line))
        cuts = [each for each in content.trace.stages if 0 < len(each.after) < len(each.before)]
        while len(self.cuts) < len(cuts):
            line = pg.InfiniteLine(
                pen=pg.mkPen(colour("muted"), width=px(1), style=Qt.PenStyle.DashLine)
            )
            self.addItem(line)
            self.cuts.append((line, self._text("text", (0, 0))))
        for index, (line, text) in enumerate(self.cuts):
            line.setVisible(index < len(cuts))
            text.setVisible(index < len(cuts))
            if index < len(cuts):
                kept, stage = len(cuts[index].after), tr(cuts[index].stage.kind.title)
                line.setPos(math.log10(kept))
                text.setText(
                    tr("{stage} keeps {count}", stage=stage, count=count_in(content.trace, kept))
                )
                text.setAnchor((float(math.log10(kept) > right / 2), 0))
                text.setPos(math.log10(kept), bottom * (0.55 + 0.07 * (index % 5)))

    def _text(self, ink: str, anchor: tuple[int, int]) -> pg.TextItem:
        item = pg.TextItem(color=colour(ink), anchor=anchor, fill=colour("surface"))
        item.setFont(font(12))
        item.setZValue(1)
        self.addItem(item, ignoreBounds=True)
        return item
