"""One side's output, and its chart at the step being compared."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit, QStackedWidget, QWidget

from playground.app.comparing import PairOfRuns, StepToTrace
from playground.app.derived import Answer
from playground.app.store import WorkPart
from playground.document.compare import CompareState
from playground.generation.engine import ids_before
from playground.generation.tree import Output, Stop
from playground.sampling.trace import Trace
from playground.ui.components.scene_in_view import scene_in_view
from playground.ui.figures.chart.content import Content
from playground.ui.figures.chart.heading import ContextHeading
from playground.ui.figures.chart.held_axis import HeldAxis
from playground.ui.figures.chart.view import CandidateChart
from playground.ui.figures.credits import output_credit, step_credit
from playground.ui.figures.output_tokens import OutputTokens
from playground.ui.style.theme import font, px
from playground.ui.style.wording import explain, tr, why_stopped
from playground.ui.widgets.basics import (
    SMALL,
    Caption,
    Choice,
    Pane,
    column,
    heading,
    label,
    row,
    set_shown,
)


class SidePane(Pane):
    """Side A or side B."""

    def __init__(
        self,
        part: WorkPart[CompareState],
        pair: PairOfRuns,
        side: int,
        model: QWidget,
        axis: HeldAxis,
    ) -> None:
        super().__init__()
        self._part, self._pair, self._side, letter = part, pair, side, "AB"[side]
        self.tokens = OutputTokens(tr("Output {letter}", letter=letter), 15, show_ids=False)
        self.text = QPlainTextEdit(readOnly=True)
        self.text.setFont(font(17))
        self.text.setAccessibleName(tr("Output {letter}", letter=letter))
        for view in (self.tokens, self.text):
            view.setFixedHeight(4 * self.tokens.placement.row_height + px(2))
        self.form = Choice({False: tr("Tokens"), True: tr("Text")}, self._set_plain)
        self.ending = Caption(SMALL)
        self.context, self.place = ContextHeading(), label(tone="muted")
        self.chart = CandidateChart(clickable=False, axis=axis)
        self.chart.setMinimumWidth(px(205))  # Beside the list of scenes on a small screen.
        self.message = label(tone="muted", wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._views = QStackedWidget()
        self._views.addWidget(self.message)
        self._views.addWidget(self.chart)
        model.setFixedHeight(px(24))
        top = row(heading(letter), model, None)
        chart = column(row(self.context, self.place), self._views, spacing=6)
        self.fill(top, self.tokens, self.text, row(self.ending, self.form), chart, grows=chart)
        self.tokens.chosen.connect(pair.look_at)
        run = pair.runs[side]
        part.watch(
            self,
            lambda s: (run.value, pair.fork, s.shows_plain_text),
            self._show_output,
            pair.changed,
        )
        part.watch(self, lambda _: self._reason(), self.message.setText, pair.changed)
        part.watch(self, lambda _: pair.traced(side), self._show_trace, pair.changed)

    def _set_plain(self, plain: bool) -> None:
        self._part.show(replace(self._part.state, shows_plain_text=plain))

    def _reason(self) -> str:
        if problem := self._pair.problem(self._side):
            return explain(problem)
        has_model = self._pair.runs[self._side].asked
        return tr("The model is reading…") if has_model else tr("Load a model to compare.")

    def _show_output(self, shown: tuple[Output | None, int | None, bool]) -> None:
        (output, fork, plain), run = shown, self._pair.runs[self._side].asked
        self.form.set_chosen(plain)
        set_shown(self.tokens, not plain)
        set_shown(self.text, plain)
        self.text.setPlainText(output.text if output and plain else "")
        self.tokens.credit = output_credit(run.engine if run else None, output)
        self.tokens.show_output(output, marked=fork)
        ending = output.ending if output else None
        is_worth_saying = ending and ending.reason is not Stop.LENGTH
        self.ending.set_text(why_stopped(ending) if ending and is_worth_saying else "")

    def _show_trace(self, answer: Answer[StepToTrace, Trace] | None) -> None:
        if not (answer and (trace := answer.value)):
            self._views.setCurrentWidget(self.message)
            self.context.show_title("")
            self.place.clear()
            return
        (run, place), at = answer.inputs, len(answer.inputs.place.before)
        vocabulary = run.engine.info.vocabulary
        self.tokens.select(at)
        self.context.show_context(place, vocabulary)
        self.place.setText(
            tr("token {at:,}", at=at + 1) + tr(", approximate") * trace.is_approximate
        )
        self._views.setCurrentWidget(self.chart)
        self.chart.credit = step_credit(run.engine, ids_before(place), *run.settings[:2])
        self.chart.axis.follow(run.prompt, *scene_in_view(self._part))
        self.chart.show_content(Content(trace, vocabulary, trace.pick), glide=True)
