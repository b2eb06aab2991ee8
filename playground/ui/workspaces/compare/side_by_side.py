"""Two runs next to each other, with the first token at which they part."""

from functools import partial

from playground.app.chains import SECOND_CHAIN
from playground.app.comparing import PairOfRuns
from playground.app.derived import Watch
from playground.app.models.engines import EnginesInView
from playground.app.store import WorkPart
from playground.document.compare import CompareState
from playground.document.generate import GenerateState
from playground.sampling.trace import Trace
from playground.ui.components.chain.pane import ChainPane
from playground.ui.components.workspace_view import WorkspaceView
from playground.ui.figures.chart.held_axis import HeldAxis
from playground.ui.style.theme import px
from playground.ui.style.wording import quoted, tr
from playground.ui.widgets.basics import button, label, row
from playground.ui.workspaces.compare.second_model import SecondModelButton
from playground.ui.workspaces.compare.side_pane import SidePane


class SideBySide(WorkspaceView):
    """Each side's chain, output and chart."""

    def __init__(
        self,
        part: WorkPart[GenerateState],
        own: WorkPart[CompareState],
        engines: EnginesInView,
        pair: PairOfRuns,
        chains: tuple[ChainPane, ChainPane],
        model: SecondModelButton,
    ) -> None:
        super().__init__()
        pair.setParent(self)
        self._part, self.pair, self.chains, self.model = part, pair, chains, model
        first_model = label(tone="muted")
        axis = HeldAxis(self)
        self.panes = (
            SidePane(own, pair, 0, first_model, axis),
            SidePane(own, pair, 1, model, axis),
        )
        self.copy_button = button(
            tr("Copy A"), self._copy_chain, look="flat", hint=tr("Give B the same chain as A")
        )
        chains[1].header.insertWidget(2, self.copy_button)
        layout = row(chains[0], *self.panes, chains[1], spacing=8)
        for index in (1, 2):
            layout.setStretch(index, 1)
        self.setLayout(layout)
        for side, chain in enumerate(chains):
            chain.setFixedWidth(px(272))
            Watch(self, partial(self._trace, side), chain.editor.show_trace, pair.changed)
        Watch(
            self,
            lambda: engines.first.info.summary.name[:32] if engines.first else "",
            first_model.setText,
            engines.changed,
        )
        pair.changed.connect(self.status_changed)

    def status(self) -> str:
        first, second = self.pair.paths
        if (fork := self.pair.fork) is not None:
            a, b = quoted(first[fork].piece), quoted(second[fork].piece)
            return tr(
                "They part at token {at:,}: A writes {a} and B writes {b}", at=fork + 1, a=a, b=b
            )
        if self.pair.is_running:
            return tr("Generating")
        count = min(len(first), len(second))
        return tr("Both write the same {count:,} tokens", count=count) if count else ""

    def _trace(self, side: int) -> Trace | None:
        return answer.value if (answer := self.pair.traced(side)) else None

    def _copy_chain(self) -> None:
        copied = SECOND_CHAIN.write(self._part.work, self._part.state.chain)
        self._part.edit_work(tr("Copy a chain"), copied)
