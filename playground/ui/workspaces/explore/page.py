"""What the pages of Explore have in common."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from threading import Event

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent

from playground.app.jobs import Worker
from playground.app.models.engines import EnginesInView
from playground.app.store import WorkPart
from playground.document.explore import Asking, ExploreState
from playground.document.work import Work
from playground.generation.engine import Engine, ids_before
from playground.sampling.chain import Chain
from playground.ui.components.worked_out import WorkedOut
from playground.ui.figures.credits import step_credit
from playground.ui.figures.explore.attention import AttendedText
from playground.ui.figures.explore.influence import WordBars
from playground.ui.figures.figure import Credit
from playground.ui.style.theme import px
from playground.ui.widgets.basics import Pane


def asking_credit(asking: Asking, chain: Chain = ()) -> Credit:
    return step_credit(asking.engine, ids_before(asking.place), chain[:-1])


class ExplorePage[Facts](Pane):
    """Some controls, and a figure that follows them."""

    def __init__(
        self,
        name: str,
        part: WorkPart[ExploreState],
        engines: EnginesInView,
        worker: Worker,
        work_out: Callable[[Work, Engine, Event], Iterable[Facts]],
    ) -> None:
        super().__init__()
        self.part = part

        def inputs(state: ExploreState) -> tuple[Work, Engine] | None:
            # These only change how the same results are drawn.
            asked = replace(
                state,
                least=0,
                search_step=0,
                chosen=(),
                layers_shown=0,
                layer_count=0,
                layer=0,
                head=0,
            )
            return (part.work.with_states(asked), engines.first) if engines.first else None

        self.result = WorkedOut[tuple[Work, Engine], Facts](
            name,
            worker,
            part.inputs(inputs),
            lambda asked, cancel: work_out(*asked, cancel),
            part.changed,
            engines.changed,
        )
        self.view = self.result.view
        self.result.shown.connect(self.draw)
        self.view.chosen.connect(self._chosen)

    def draw(self) -> None:
        if (facts := self.result.facts) is not None:
            self.show_facts(facts)

    def show_facts(self, facts: Facts) -> None:
        raise NotImplementedError

    def choose(self, facts: Facts, key: int) -> None:
        """A spot with this key was clicked."""

    def show_scrolling(self, figure: Callable[[QSize], WordBars | AttendedText]) -> None:
        with self.view.own_style():
            # The area may not be laid out yet, but the stack that holds it is.
            room = self.result.size() - QSize(px(12), 0)
            needed = figure(room).needed_height
        self.view.setMinimumHeight(needed if needed > room.height() else 0)
        self.view.show_figure(figure)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.draw()

    def _chosen(self, key: int) -> None:
        if (facts := self.result.facts) is not None:
            self.choose(facts, key)
