"""One side's output, and its chart at the step being compared."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QWidget

from playground.generation.tree import Stop
from playground.ui.chart.bars import CandidateChart
from playground.ui.chart.content import Content
from playground.ui.chart.heading import ContextHeading
from playground.ui.compare.pair import Side
from playground.ui.store import Store
from playground.ui.theme import on_stage, px
from playground.ui.widgets.basics import SMALL, Caption, Pane, column, heading, label, row
from playground.ui.widgets.output_tokens import show_output
from playground.ui.widgets.staging import backstage, staged
from playground.ui.widgets.token_view import TokenView
from playground.ui.words import chain_in_brief, explain, tr, why_stopped


class SidePane(Pane):
    def __init__(self, store: Store, letter: str, side: Side, model: QWidget) -> None:
        super().__init__()
        self._side = side
        self._drawn: object = None
        self.tokens = TokenView(tr("Output {letter}", letter=letter), 15, show_ids=False)
        if on_stage():
            self.tokens.placement.breaks_lines = False
            self.tokens.setMinimumHeight(3 * self.tokens.placement.row_height)
        else:
            self.tokens.setFixedHeight(5 * self.tokens.placement.row_height + px(2))
        self.chain = Caption(13, tone="text")
        self.ending = Caption(SMALL)
        self.context, self.place = ContextHeading(), label(tone="muted")
        self.chart = CandidateChart(clickable=False)
        self.message = label(tone="muted", wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._views = QStackedWidget()
        self._views.addWidget(self.message)
        self._views.addWidget(self.chart)
        model.setFixedHeight(px(24))
        top = row(
            heading(letter), *((self.chain, backstage(model)) if on_stage() else (model, None))
        )
        chart = staged(
            store, "charts", column(row(self.context, self.place), self._views, spacing=6)
        )
        self.fill(top, self.tokens, backstage(self.ending), chart, grows=chart)

    def refresh(self, fork: int | None) -> None:
        side, output = self._side, self._side.output
        show_output(self.tokens, output, marked=fork)
        if on_stage() and side.order:
            self.chain.set_text(chain_in_brief(side.order.settings.chain))
        ending = output.ending if output else None
        self.ending.set_text(
            why_stopped(ending) if ending and ending.reason is not Stop.LENGTH else ""
        )
        if not (side.traced and side.order):
            waiting = tr("The model is reading…") if side.order else tr("Load a model to compare.")
            self.message.setText(explain(side.problem) if side.problem else waiting)
            self._views.setCurrentWidget(self.message)
            self.context.show_title("")
            self.place.clear()
        elif output and side.traced is not self._drawn:
            self._drawn = at, trace = side.traced
            vocabulary = side.order.engine.info.vocabulary
            self.tokens.select(at)
            self.context.show_context(output.tree.prompt, output.path[:at], vocabulary)
            self.place.setText(tr("token {at:,}", at=at + 1))
            self._views.setCurrentWidget(self.chart)
            self.chart.show_content(Content(trace, vocabulary, trace.pick), glide=True)
