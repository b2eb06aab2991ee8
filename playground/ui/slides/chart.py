"""The chart of the candidates on a slide, in any of its views."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QRect, QRectF, QSize

from playground.document.generate import Scale
from playground.ui.figures.chart.bars import CandidateBars
from playground.ui.figures.chart.candidate_table import NUMERIC, candidate_cells, candidate_titles
from playground.ui.figures.chart.content import Content
from playground.ui.figures.chart.rank_curve import RankCurve
from playground.ui.figures.chart.view import MEASURES, OTHER_VIEWS
from playground.ui.figures.figure import Credit, Drawing, Figure
from playground.ui.figures.plot import PlotDrawing
from playground.ui.slides.controls import Control
from playground.ui.slides.grid import Grid
from playground.ui.slides.layout import Plate, fitted
from playground.ui.style.theme import px
from playground.ui.style.wording import tr

_HEIGHTS, _UPRIGHT_HEIGHTS = (118, 235), (260, 290)


def chart_part(
    content: Content,
    credit: Credit,
    view: Scale = "probability",
    on_choice: Callable[[int], Control] | None = None,
) -> Plate:
    figure: Figure
    name = tr("Chart of the candidates")
    if view == "curve":
        name = tr("Probability of every token by rank")
        figure = partial(PlotDrawing, RankCurve, [lambda plot: plot.show_content(content)])
    elif view == "table":
        name, figure, on_choice = tr("Table of the candidates"), partial(_table, content), None
    elif view in OTHER_VIEWS:
        figure = partial(OTHER_VIEWS[view], content)
    else:
        figure = partial(CandidateBars, content, MEASURES[view], None)
    return Plate(name, figure, _HEIGHTS, credit, on_choice, upright_heights=_UPRIGHT_HEIGHTS)


def _table(content: Content, size: QSize) -> Drawing:
    """With as many rows as fit above the one for the rest."""
    count = max(1, size.height() // px(21) - 2)
    _, cells = candidate_cells(content, count)
    grid = Grid("", candidate_titles(content), cells, numeric=NUMERIC, wide=1, sizes=(12, 16))
    return fitted(grid, QRectF(QRect(QPoint(), size)))[0].drawing
