"""Generate, laid out for a room."""

from typing import NamedTuple

from PySide6.QtWidgets import QGridLayout

from playground.app.generating.inspector import Focus, Inspector
from playground.app.generating.runs import Runs
from playground.app.models.engines import EnginesInView
from playground.app.store import WorkPart
from playground.document.generate import GenerateState
from playground.document.table import hidden_panes
from playground.generation.tree import Output
from playground.ui.components.chain.pane import ChainPane
from playground.ui.components.staging import staged
from playground.ui.components.workspace_view import WorkspaceView
from playground.ui.style.theme import px
from playground.ui.widgets.basics import column, holder, set_shown
from playground.ui.workspaces.generate.branches import BranchTree
from playground.ui.workspaces.generate.chart_pane import ChartPane
from playground.ui.workspaces.generate.prompt_pane import PromptPane
from playground.ui.workspaces.generate.story_view import StoryView
from playground.ui.workspaces.generate.transport import Transport
from playground.ui.workspaces.generate.what_if import WhatIf

_SIDE_WIDTH = 272
_CARDS_UNDER_THE_STORY = 3


class _Arrangement(NamedTuple):
    has_branches: bool
    has_side: bool
    has_chart: bool
    is_tall: bool  # A long chain takes the whole height, so that none of it is out of sight.


class GenerateSlide(WorkspaceView):
    """The story so far, the chart and the chain."""

    def __init__(
        self,
        part: WorkPart[GenerateState],
        engines: EnginesInView,
        runs: Runs,
        inspector: Inspector,
        panes: tuple[ChainPane, PromptPane, ChartPane],
    ) -> None:
        super().__init__()
        self._part, self._runs = part, runs
        self.chain, self.prompt, self.chart = panes
        self.story = StoryView()
        self.transport, self.branches = Transport(part, engines, runs), BranchTree()
        self.story.chosen.connect(runs.look_at)
        self.branches.chosen.connect(runs.switch_path)
        side = column(
            staged(part, "branches", self.branches), staged(part, "chain", self.chain), None
        )
        side.setStretch(1, 1000)
        self._side = holder(side)
        self._side.setFixedWidth(px(_SIDE_WIDTH))
        self._grid = grid = QGridLayout()
        grid.setHorizontalSpacing(px(34))
        grid.setVerticalSpacing(px(4))
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(staged(part, "chart", self.chart), 1, 0)
        grid.setColumnStretch(0, 1)
        grid.setRowStretch(1, 1)
        self._above, self._below = (
            staged(part, "output", self.story),
            WhatIf(part, runs, inspector),
        )
        self._place_side(is_tall=False)
        layout = column(
            staged(part, "prompt", self.prompt),
            grid,
            staged(part, "controls", self.transport),
            spacing=4,
        )
        layout.setStretch(0, 700)
        self._column = layout
        self.setLayout(layout)
        part.watch(
            self, lambda _: (inspector.focus, runs.output), self._show_story, inspector.changed
        )
        part.watch(self, self._arrangement, self._arrange, engines.changed)

    def _show_story(self, story: tuple[Focus | None, Output | None]) -> None:
        focus, output = story
        if focus:
            self.story.show_focus(focus, output)
        if output and output.others:
            self.branches.show_output(output)

    def _arrangement(self, state: GenerateState) -> _Arrangement:
        hidden, output = hidden_panes(self._part.work), self._runs.output
        has_branches = bool(output and output.others and "branches" not in hidden)
        has_chain, cards = "chain" not in hidden, len(state.chain) - ("picker" in hidden)
        is_tall = has_chain and cards > _CARDS_UNDER_THE_STORY
        return _Arrangement(has_branches, has_branches or has_chain, "chart" not in hidden, is_tall)

    def _arrange(self, wanted: _Arrangement) -> None:
        set_shown(self.branches, wanted.has_branches)
        set_shown(self._side, wanted.has_side)
        self._column.setStretch(1, 1000 if wanted.has_side or wanted.has_chart else 1)
        self._place_side(is_tall=wanted.is_tall)

    def _place_side(self, *, is_tall: bool) -> None:
        columns = 1 if is_tall else 2
        self._grid.addWidget(self._above, 0, 0, 1, columns)
        self._grid.addWidget(self._below, 2, 0, 1, columns)
        self._grid.addWidget(self._side, *((0, 1, 3, 1) if is_tall else (1, 1, 1, 1)))
