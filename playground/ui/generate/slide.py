"""Generate, laid out for a room."""

from PySide6.QtWidgets import QGridLayout

from playground.ui.generate.branches import BranchTree
from playground.ui.generate.chart_pane import ChartPane
from playground.ui.generate.focus import current_focus, own_output
from playground.ui.generate.inspector import Inspector
from playground.ui.generate.prompt_pane import PromptPane
from playground.ui.generate.runs import Runs
from playground.ui.generate.story_view import StoryView
from playground.ui.generate.traced_chain import TracedChain
from playground.ui.generate.transport import Transport
from playground.ui.generate.what_if import WhatIf
from playground.ui.session import Session
from playground.ui.theme import px
from playground.ui.widgets.basics import column, holder, set_shown
from playground.ui.widgets.staging import staged
from playground.ui.widgets.workspace import Workspace

_SIDE_WIDTH = 272
_CARDS_UNDER_THE_STORY = 3


class GenerateSlide(Workspace):
    def __init__(self, session: Session, inspector: Inspector, runs: Runs) -> None:
        super().__init__()
        self._session, store = session, session.store
        self.prompt, self.story = PromptPane(session), StoryView()
        self.chart, self.chain = (
            ChartPane(session, runs, inspector),
            TracedChain(session, inspector),
        )
        self.transport, self.branches = Transport(session, runs), BranchTree()
        self.story.chosen.connect(runs.look_at)
        self.branches.chosen.connect(runs.switch_path)
        side = column(
            staged(store, "branches", self.branches), staged(store, "chain", self.chain), None
        )
        side.setStretch(1, 1000)
        self._side = holder(side)
        self._side.setFixedWidth(px(_SIDE_WIDTH))
        self._grid = grid = QGridLayout()
        grid.setHorizontalSpacing(px(34))
        grid.setVerticalSpacing(px(4))
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(staged(store, "chart", self.chart), 1, 0)
        grid.setColumnStretch(0, 1)
        grid.setRowStretch(1, 1)
        self._above, self._below = (
            staged(store, "output", self.story),
            WhatIf(session, runs, inspector),
        )
        self._is_tall: bool | None = None
        self._place_side(is_tall=False)
        layout = column(
            staged(store, "prompt", self.prompt),
            grid,
            staged(store, "controls", self.transport),
            spacing=4,
        )
        layout.setStretch(0, 700)
        self._column = layout
        self.setLayout(layout)
        for signal in (store.changed, session.reader.changed, session.model.changed):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        view, output = self._session.store.document.view, own_output(self._session)
        if view.workspace != "generate":
            return
        if focus := current_focus(self._session):
            self.story.show_focus(focus, output)
        has_branches = bool(output and output.others and "branches" not in view.hidden)
        set_shown(self.branches, has_branches)
        if output and has_branches:
            self.branches.show_output(output)
        has_side = has_branches or "chain" not in view.hidden
        set_shown(self._side, has_side)
        self._column.setStretch(1, 1000 if has_side or "chart" not in view.hidden else 1)
        cards = len(self._session.store.document.chain) - ("picker" in view.hidden)
        self._place_side(is_tall=cards > _CARDS_UNDER_THE_STORY and "chain" not in view.hidden)

    def _place_side(self, is_tall: bool) -> None:
        """A long chain takes the whole height, so that none of it is out of sight."""
        if is_tall != self._is_tall:
            self._is_tall, columns = is_tall, 1 if is_tall else 2
            self._grid.addWidget(self._above, 0, 0, 1, columns)
            self._grid.addWidget(self._below, 2, 0, 1, columns)
            self._grid.addWidget(self._side, *((0, 1, 3, 1) if is_tall else (1, 1, 1, 1)))
