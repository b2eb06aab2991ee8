"""The corpus's tokens against the size of the vocabulary."""

from collections.abc import Sequence

import pyqtgraph as pg

from playground.training.recipe import ALGORITHMS
from playground.training.record import Training, TrainingStep
from playground.ui.figures.plot import StillPlot, repeatable
from playground.ui.style.theme import SERIES, colour, px
from playground.ui.style.wording import tr


class Curves(StillPlot):
    """A line for each algorithm."""

    def __init__(self, name: str = "") -> None:
        super().__init__(name or tr("Tokens in the corpus against the size of the vocabulary"))
        self.setLabels(left=tr("tokens in the corpus"), bottom=tr("vocabulary size"))
        pens = (pg.mkPen(colour(ink), width=2) for ink in SERIES)
        self.lines = {
            name: self.plot(pen=pen, antialias=True)
            for name, pen in zip(ALGORITHMS, pens, strict=False)
        }
        self._dot = self.plot(
            symbol="o", symbolBrush=colour("pick"), symbolPen=None, symbolSize=px(11)
        )

    @repeatable
    def show_trainings(self, trainings: Sequence[Training]) -> None:
        steps = {each.recipe.algorithm: each.steps for each in trainings}
        if len(steps) > 1:
            self.show_key(list(ALGORITHMS.values()))
        for name, line in self.lines.items():
            every = steps.get(name, [])
            shown = every[:-1][:: 1 + len(every) // 200] + every[-1:]
            line.setData([step.size for step in shown], [step.tokens for step in shown])

    @repeatable
    def mark(self, step: TrainingStep) -> None:
        self._dot.setData([step.size], [step.tokens])
