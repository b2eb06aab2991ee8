"""The chart of the step in focus, its draw, and "Why not…?"."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMenu, QStackedWidget

from playground.app.generating.inspector import Focus, Inspection, Inspector
from playground.app.generating.rolls import roll_counts, with_new_rolls
from playground.app.generating.runs import Runs
from playground.app.jobs import Worker
from playground.app.models.engines import EnginesInView
from playground.app.store import WorkPart
from playground.document.generate import GenerateState, Scale
from playground.errors import Phrase
from playground.models.model import TokenIds
from playground.ui.components.scene_in_view import scene_in_view
from playground.ui.figures.axis import Measure
from playground.ui.figures.chart.candidate_table import CandidateTable
from playground.ui.figures.chart.content import Content
from playground.ui.figures.chart.draw_strip import STRIP_HEIGHT, DrawStrip
from playground.ui.figures.chart.heading import ContextHeading
from playground.ui.figures.chart.rank_curve import RankCurve
from playground.ui.figures.chart.view import CandidateChart
from playground.ui.figures.credits import step_credit
from playground.ui.figures.figure_view import FigureView
from playground.ui.style.glossary import Term, define, meaning
from playground.ui.style.theme import font, px
from playground.ui.style.wording import explain, tr
from playground.ui.widgets.basics import (
    SMALL,
    Caption,
    Pane,
    add_item,
    button,
    column,
    heading,
    label,
    menu_button,
    restyle,
    row,
    set_shown,
)
from playground.ui.widgets.fields import LineField
from playground.ui.workspaces.generate.step_content import how_drawn, step_content
from playground.ui.workspaces.generate.why_not import likeliest_first, why_not

_PATIENCE_MS = 250
_SCALES: dict[Scale, Phrase] = {
    "probability": Phrase("Probability"),
    "log": Phrase("Log scale"),
    "logits": Phrase("Logits"),
    "arithmetic": Phrase("The arithmetic"),
    "flow": Phrase("The chain at a glance"),
    "tail": Phrase("The long tail"),
    "curve": Phrase("Rank curve"),
    "table": Phrase("Table"),
}
_TERMS = {"logits": (Term.LOGIT,), "arithmetic": (Term.LOGIT,), "flow": (Term.MASS, Term.CHAIN)}


class _Drawing(NamedTuple):
    shown: Inspection | None
    is_behind: bool
    scale: Scale
    stage_key: int | None
    asked: list[list[int]]
    rolls: Mapping[int, int]
    rests: Mapping[TokenIds, float]


class ChartPane(Pane):
    """The candidates of one step, in any of the chart's views."""

    def __init__(
        self,
        part: WorkPart[GenerateState],
        engines: EnginesInView,
        runs: Runs,
        inspector: Inspector,
        worker: Worker,
    ) -> None:
        super().__init__()
        self._part, self._engines, self._runs, self._inspector = part, engines, runs, inspector
        self.content: Content | None = None
        self._subject: object = None  # Of the last drawing: bars glide only within one step.
        self._rolls = roll_counts(self, part, inspector, worker)
        self._waiting = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._waiting.timeout.connect(self._show_message)

        self.context, self.place = ContextHeading(), label(tone="muted")
        self.subject = Caption(SMALL)
        self.whole_chain = button(
            tr("Whole chain"), lambda: part.show(replace(part.state, stage_key=None)), look="flat"
        )
        self.scale_button = menu_button("", self._fill_scales, look="flat")
        self.chart, self.table = CandidateChart(), CandidateTable()
        self._curve: RankCurve | None = None
        self.message = label(tone="muted", wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._views = QStackedWidget()
        for view in (self.message, self.chart, self.table):
            self._views.addWidget(view)
        for source in (self.chart, self.table):
            source.chosen.connect(lambda token: runs.branch([token]))
        self.number, self.strip = Caption(SMALL), FigureView(tr("The draw"))
        self.strip.setFixedHeight(px(STRIP_HEIGHT))
        self.roll_button = button(tr("Roll 1,000 times"), self.roll, look="flat")
        self.question = LineField(tr("Why not…?"))
        self.question.setFont(font())
        self.question.setMaxLength(2000)
        self.question.setPlaceholderText(tr("Why not…? Type any text"))
        self.question.textChanged.connect(self._ask)
        self.force_button = button(tr("Use it"), self._force, hint=tr("Branch with this text"))
        self.answer = label(size=13, wrap=True)
        self.answer.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.answer.setMinimumHeight(2 * self.answer.fontMetrics().lineSpacing())
        draw = column(
            row(heading(tr("The draw")), self.number, self.roll_button), self.strip, spacing=6
        )
        asking = column(row(self.question, self.force_button, spacing=6), self.answer, spacing=6)
        self.fill(
            row(self.context, self.place),
            row(self.subject, self.whole_chain, self.scale_button, spacing=0),
            self._views,
            draw,
            asking,
            grows=self._views,
        )
        self.setMinimumWidth(px(320))
        sources = (inspector.changed, inspector.rests.changed, self._rolls.changed)
        part.watch(self, lambda state: self._view_name(state.scale), self.scale_button.setText)
        part.watch(self, lambda state: state.question, self.question.show_text)
        progress = engines.slots[0].progressed
        part.watch(self, lambda _: self._reason(), self.message.setText, progress, *sources)
        part.watch(self, self._drawing, self._show, *sources)
        part.watch(self, self._heading, self._show_heading, *sources)

    @property
    def curve(self) -> RankCurve:
        """Built when first wanted, as it is slow to build."""
        if self._curve is None:
            self._curve = RankCurve()
            self._views.addWidget(self._curve)
        return self._curve

    def roll(self) -> None:
        self._runs.pause()
        self._part.show(with_new_rolls(self._part.state))

    def _ask(self, text: str) -> None:
        self._part.show(replace(self._part.state, question=text))

    def _force(self) -> None:
        if self.content and (asked := self._drawing(self._part.state).asked):
            self._runs.branch(asked[0])
            self.question.clear()

    def _set_scale(self, scale: Scale) -> None:
        self._part.show(replace(self._part.state, scale=scale))

    def _view_name(self, scale: Scale) -> str:
        """A chosen stage may draw its rule on another axis."""
        state = self._part.state
        has_card = any(stage.key == state.stage_key for stage in state.chain)
        return tr("Its rule") if has_card and scale == "probability" else tr(_SCALES[scale])

    def _fill_scales(self, menu: QMenu) -> None:
        for scale in _SCALES:
            is_on = scale == self._part.state.scale
            add_item(
                menu,
                self._view_name(scale),
                partial(self._set_scale, scale),
                is_on,
                meaning(*_TERMS.get(scale, ())),
            )

    def _drawing(self, state: GenerateState) -> _Drawing:
        shown, is_behind = self._inspector.shown, self._inspector.is_behind
        asked, rests = [], self._inspector.rests.value or {}
        if shown and state.question:
            asked = likeliest_first(state.asked_forms(shown.focus.engine.info), shown.trace, rests)
        return _Drawing(
            shown, is_behind, state.scale, state.stage_key, asked, self._rolls.value or {}, rests
        )

    def _show(self, drawing: _Drawing) -> None:
        if drawing.shown is None:
            self._show_message()
        elif not drawing.is_behind:
            self._waiting.stop()
            self._draw(drawing.shown, drawing)
        elif not self._waiting.isActive():
            self._waiting.start()

    def _draw(self, shown: Inspection, view: _Drawing) -> None:
        (focus, trace, as_written), step = shown, shown.focus.step
        glide, self._subject = self._subject == focus.subject, focus.subject
        content = step_content(shown, view.stage_key, view.rolls)
        stage = content.chosen_stage.stage if content.chosen_stage else None
        credit = step_credit(focus.engine, content.text_before, focus.chain, focus.seed)
        self.chart.credit = self.strip.credit = credit
        # While tokens come one after another, their charts share an axis.
        self.chart.axis.follow(
            None if self._runs.is_running else focus.subject, *scene_in_view(self._part)
        )
        self.content = content = self._with_answer(content, view)
        if view.scale in ("curve", "table"):
            widget = self.curve if view.scale == "curve" else self.table
            widget.show_content(content)
            if self._curve:
                self._curve.credit = credit
            self._views.setCurrentWidget(widget)
        else:
            self._views.setCurrentWidget(self.chart)
            self.chart.show_content(content, view.scale, glide=glide)
        set_shown(self.whole_chain, stage is not None and view.scale != "flow")
        if trace.is_approximate:
            self.subject.set_runs(
                (tr("≈ Approximate without the model"), font(SMALL, bold=True), "text")
            )
        elif stage and view.scale not in ("flow", "arithmetic"):
            self.subject.set_runs((tr(stage.kind.title), font(SMALL, bold=True), "text"))
        elif content.rolls:
            self.subject.set_text(tr("| marks how often the rolls fell there"))
        elif as_written:
            note = tr("  | marks the chance as generated") * (view.scale in ("probability", "log"))
            self.subject.set_runs(
                (tr("What if"), font(SMALL, bold=True), "accent"), (note, font(SMALL), "muted")
            )
        else:
            self.subject.set_text(tr("As generated") if step else tr("Not picked yet"))
        self._explain_terms(view.scale)
        self.strip.show_figure(partial(DrawStrip, content))
        self.roll_button.setEnabled(trace.pick is not None)
        self.number.set_text(how_drawn(content))

    def _explain_terms(self, scale: Scale) -> None:
        """Not on the chart itself, where a tooltip would cover the rows."""
        measure = self.chart.bars.measure if self.chart.bars else None
        shown = {
            Term.LOGIT: scale == "arithmetic" or measure is Measure.LOGITS,
            Term.BITS: measure is Measure.BITS,
            Term.MASS: scale == "flow",
            Term.CHAIN: True,
            Term.SPACE_MARK: True,
        }
        terms = [term for term, is_shown in shown.items() if is_shown]
        for widget in (self.subject, self.scale_button):
            define(widget, *terms)
        self.chart.setAccessibleDescription(meaning(*terms))
        # The first is the one that this view brings in.
        is_plain = terms[0] is Term.CHAIN
        if not self._part.state.question:
            self.answer.setText(
                tr("Click a candidate to branch from it.") if is_plain else meaning(terms[0])
            )

    def _with_answer(self, content: Content, view: _Drawing) -> Content:
        asked = view.asked
        restyle(self.answer, "tone", "" if asked else "muted")
        self.force_button.setEnabled(bool(asked))
        if not asked:
            return content
        self.answer.setText("\n".join(why_not(ids, content, view.rests) for ids in asked))
        return replace(content, asked=[ids[0] for ids in asked])

    def _heading(self, state: GenerateState) -> tuple[Focus, int] | None:
        shown = None if self._inspector.is_behind else self._inspector.shown
        return (shown.focus, len(state.output.path) if state.output else 0) if shown else None

    def _show_heading(self, heading: tuple[Focus, int] | None) -> None:
        if heading:
            focus, count = heading
            at = focus.step.depth + 1 if focus.step else 0
            place = tr("token {at:,} of {count:,}", at=at, count=count) if at else tr("next token")
            self.place.setText(place)
            self.context.show_context(focus.place, focus.engine.info.vocabulary)

    def _reason(self) -> str:
        if self._inspector.problem:
            return explain(self._inspector.problem)
        if self._engines.first or self._part.work.recording:
            return tr("The model is reading…")
        if self._engines.slots[0].wanted:
            return tr("The candidates for the next token will appear here when the model is ready.")
        return tr("Choose a model at the top left to see the candidates for the next token.")

    def _show_message(self) -> None:
        self._waiting.stop()
        self.content = self._subject = None
        self.chart.forget()
        self._views.setCurrentWidget(self.message)
        self.context.show_title(tr("Next token"))
        for caption in (self.subject, self.number):
            caption.set_text("")
        self.place.clear()
        self.answer.clear()
        self.strip.show_figure(None)
        self.whole_chain.hide()
        self.roll_button.setEnabled(False)
        self.force_button.setEnabled(False)
