"""The live chart: a view of one step's figures, whose bars glide and whose axis holds still."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEasingCurve, QSize, QVariantAnimation

from playground.sampling.rows import Row
from playground.ui.figures.axis import Measure
from playground.ui.figures.chart.arithmetic import Arithmetic
from playground.ui.figures.chart.bars import CandidateBars, Lengths
from playground.ui.figures.chart.content import Content
from playground.ui.figures.chart.flow import ChainFlow
from playground.ui.figures.chart.held_axis import HeldAxis
from playground.ui.figures.chart.long_tail import LongTail
from playground.ui.figures.figure import Drawing, Figure
from playground.ui.figures.figure_view import FigureView
from playground.ui.style.theme import has_motion, px
from playground.ui.style.wording import tr

_GLIDE_MS = 140
MEASURES = {"probability": Measure.PROBABILITY, "log": Measure.LOG, "logits": Measure.LOGITS}
OTHER_VIEWS: dict[str, Callable[[Content, QSize], Drawing]] = {
    "arithmetic": Arithmetic,
    "flow": ChainFlow,
    "tail": LongTail,
}


class CandidateChart(FigureView):
    """`chosen` gives a token."""

    def __init__(
        self, *, clickable: bool = True, zoom: float = 1, axis: HeldAxis | None = None
    ) -> None:
        super().__init__(tr("Chart of the candidates"), clickable=clickable, zoom=zoom)
        self.content: Content | None = None
        self.axis = axis or HeldAxis(self)
        self.axis.changed.connect(self._take_axis)
        self._origins: Lengths = {}
        self._glide = QVariantAnimation(self, startValue=0.15, endValue=1.0, duration=_GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._glide.valueChanged.connect(self._place_bars)
        self.setMinimumSize(px(290), px(150))

    @property
    def bars(self) -> CandidateBars | None:
        return self.drawing if isinstance(self.drawing, CandidateBars) else None

    @property
    def rows(self) -> list[Row]:
        return self.drawing.rows if isinstance(self.drawing, CandidateBars | Arithmetic) else []

    def show_content(
        self, content: Content, view: str = "probability", *, glide: bool = False
    ) -> None:
        old, self.content = self.bars, content
        self._glide.stop()
        if view in OTHER_VIEWS:
            self.show_figure(partial(OTHER_VIEWS[view], content))
            return
        self.show_figure(partial(self._bars, content, MEASURES[view]))
        if glide and has_motion() and old and self.bars and old.measure is self.bars.measure:
            self._origins = old.lengths
            self._glide.start()
            self._place_bars(0.15)

    def show_figure(self, figure: Figure | None) -> None:
        super().show_figure(figure)
        if self.bars:
            self.axis.hold(id(self), self.bars.needed)
            self._take_axis()

    def forget(self) -> None:
        self._glide.stop()
        self.content = None
        self.show_figure(None)

    def _bars(self, content: Content, measure: Measure, size: QSize) -> CandidateBars:
        """An export gets the axis that is on screen, too."""
        return CandidateBars(content, measure, self.axis.span, size)

    def _take_axis(self) -> None:
        if bars := self.bars:
            bars.hold(self.axis.span)
            bars.is_axis_new = self.axis.is_new
            self.viewport().update()

    def _place_bars(self, progress: float) -> None:
        if bars := self.bars:
            bars.hold(self.axis.span)
            for token, (before, after) in bars.lengths.items():
                a, b = self._origins.get(token, (before, after))
                bars.lengths[token] = a + (before - a) * progress, b + (after - b) * progress
            self.viewport().update()
