"""The chart of the step in focus, its draw, and "Why not…?"."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMenu, QStackedWidget

from playground.errors import Phrase
from playground.sampling.draws import new_seed, roll
from playground.sampling.rows import describe
from playground.sampling.stage_texts import unescape
from playground.ui.chart.bars import CandidateChart
from playground.ui.chart.candidate_table import CandidateTable
from playground.ui.chart.content import Content
from playground.ui.chart.draw_strip import DrawStrip
from playground.ui.chart.heading import ContextHeading
from playground.ui.chart.rank_curve import RankCurve
from playground.ui.generate.inspector import Inspection, Inspector
from playground.ui.generate.runs import Runs
from playground.ui.generate.why_not import why_not
from playground.ui.session import Session
from playground.ui.theme import font, on_stage, px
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
from playground.ui.widgets.staging import backstage, staged
from playground.ui.words import explain, tr

ROLLS = 1000
_ROLLED_TOKENS = 200
_PATIENCE_MS = 250
_SCALES = {
    "probability": Phrase("Probability"),
    "log": Phrase("Log scale"),
    "logits": Phrase("Logits"),
    "curve": Phrase("Rank curve"),
    "table": Phrase("Table"),
}


class ChartPane(Pane):
    def __init__(self, session: Session, runs: Runs, inspector: Inspector) -> None:
        super().__init__()
        self._session, self._store, self._runs, self._inspector = (
            session,
            session.store,
            runs,
            inspector,
        )
        self.content: Content | None = None
        self._drawn: tuple[object, ...] = ()
        self._inspection: Inspection | None = None
        self._rolls: Mapping[int, int] = {}
        self._asked: list[int] = []
        self._waiting = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._waiting.timeout.connect(self._show_waiting)

        self.context, self.place = ContextHeading(), label(tone="muted")
        self.subject = Caption(SMALL)
        self.whole_chain = button(
            tr("Whole chain"), partial(self._store.show, stage_key=None), look="flat"
        )
        self.scale_button = menu_button("", self._fill_scales, look="flat")
        self.chart, self.table = CandidateChart(zoom=1.3 if on_stage() else 1), CandidateTable()
        self._curve: RankCurve | None = None
        self.message = label(tone="muted", wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._views = QStackedWidget()
        for view in (self.message, self.chart, self.table):
            self._views.addWidget(view)
        for source in (self.chart, self.table):
            source.chosen.connect(lambda token: runs.branch([token]))
        self.number, self.strip = Caption(SMALL), DrawStrip()
        self.roll_button = button(tr("Roll 1,000 times"), self.roll, look="flat")
        self.question = LineField(tr("Why not…?"))
        self.question.setFont(font())
        self.question.setMaxLength(2000)
        self.question.setPlaceholderText(tr("Why not…? Type any text"))
        self.question.textChanged.connect(self._ask)
        self.question.returnPressed.connect(self._force)
        self.force_button = button(tr("Use it"), self._force, hint=tr("Branch with this text"))
        self.answer = label(size=13, wrap=True)
        self.answer.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.answer.setMinimumHeight((2 - on_stage()) * self.answer.fontMetrics().lineSpacing())
        draw = column(
            row(heading(tr("The draw")), self.number, self.roll_button), self.strip, spacing=6
        )
        asking = column(row(self.question, self.force_button, spacing=6), self.answer, spacing=6)
        self.fill(
            backstage(row(self.context, self.place)),
            row(self.subject, self.whole_chain, self.scale_button, spacing=0),
            self._views,
            staged(self._store, "draw", draw),
            staged(self._store, "why_not", asking),
            grows=self._views,
        )
        self.setMinimumWidth(px(340))
        for signal in (inspector.changed, self._store.changed, session.model.progressed):
            signal.connect(self._refresh)
        self._refresh()

    @property
    def curve(self) -> RankCurve:
        """Built when first wanted, as it is slow to build."""
        if self._curve is None:
            self._curve = RankCurve()
            self._views.addWidget(self._curve)
        return self._curve

    def roll(self) -> None:
        if not self.content or self.content.trace.pick is None:
            return
        self._runs.pause()
        pool = self.content.trace.final
        tokens = list(
            dict.fromkeys([*(row.token for row in self.chart.rows), *pool.leaders(_ROLLED_TOKENS)])
        )
        chances = [row.after.probability for row in describe(self.content.trace, tokens)]
        others = max(0.0, 1 - sum(chances)) if len(pool) > _ROLLED_TOKENS else 0.0
        self._rolls = dict(
            zip([*tokens, -1], roll([*chances, others], ROLLS, new_seed()), strict=True)
        )
        self._store.show(scale="probability", stage_key=None)
        self._refresh()

    def _ask(self, text: str) -> None:
        self._store.show(question=text)

    def _force(self) -> None:
        if self._asked:
            self._runs.branch(self._asked)
            self.question.clear()

    def _fill_scales(self, menu: QMenu) -> None:
        for scale, name in _SCALES.items():
            is_on = scale == self._store.document.view.scale
            add_item(menu, tr(name), partial(self._store.show, scale=scale), is_on)

    def _refresh(self) -> None:
        view, shown = self._store.document.view, self._inspector.shown
        self.scale_button.setText(tr(_SCALES[view.scale]))
        self.question.show_text(view.question)
        if not self._inspector.is_behind:
            self._waiting.stop()
        elif shown and not self._waiting.isActive():
            self._waiting.start()
        if shown is None:
            self._show_message(self._reason())
            return
        previous, self._inspection = self._inspection, shown
        if shown is not previous:
            self._rolls = {}
        drawn = (shown, view.scale, view.stage_key, self.question.text(), self._rolls)
        is_new = not self._drawn or shown is not self._drawn[0] or drawn[1:] != self._drawn[1:]
        if is_new and not self._inspector.is_behind:
            self._drawn = drawn
            self._draw(shown, glide=bool(previous and previous.focus.place == shown.focus.place))
        if not self._inspector.is_behind:
            self._show_heading(shown)

    def _draw(self, shown: Inspection, glide: bool) -> None:
        view, (focus, trace, recorded) = self._store.document.view, shown
        step = focus.step
        stages = {each.stage.key: each.stage for each in trace.stages}
        stage = stages.get(view.stage_key or 0)
        content = Content(
            trace,
            focus.engine.info.vocabulary,
            pick=None if step is None else trace.pick if recorded else step.token,
            was=step.token if step and recorded else None,
            recorded=recorded,
            stage_key=stage.key if stage else None,
            rolls=self._rolls if stage is None else {},
            is_forced=bool(step and step.forced and not recorded),
        )
        self.content = content = self._with_answer(content)
        if view.scale in ("curve", "table"):
            widget = self.curve if view.scale == "curve" else self.table
            widget.show_content(content)
            self._views.setCurrentWidget(widget)
        else:
            self._views.setCurrentWidget(self.chart)
            self.chart.show_content(content, view.scale, glide=glide)
        set_shown(self.whole_chain, stage is not None)
        if stage:
            self.subject.set_text(tr("Into and out of {stage}", stage=tr(stage.kind.title)))
        elif content.rolls:
            self.subject.set_text(tr("| marks how often the rolls fell there"))
        elif recorded:
            note = tr("  | marks the chance as generated") * (view.scale in ("probability", "log"))
            self.subject.set_runs(
                (tr("What if"), font(SMALL, bold=True), "accent"), (note, font(SMALL), "muted")
            )
        else:
            self.subject.set_text(tr("As generated") if step else tr("Not picked yet"))
        self.strip.show_content(content)
        self.roll_button.setEnabled(trace.pick is not None)
        if content.is_forced:
            self.number.set_text(tr("you forced this token"))
        elif content.pick is not None and trace.random_number is not None:
            self.number.set_text(tr("fell at {number:.4f}", number=trace.random_number - 0.00005))
        else:
            self.number.set_text("")

    def _with_answer(self, content: Content) -> Content:
        self._asked = content.vocabulary.encode_continuation(unescape(self.question.text()))
        restyle(self.answer, "tone", "" if self._asked else "muted")
        self.force_button.setEnabled(bool(self._asked))
        if not self._asked:
            self.answer.setText(tr("Click a candidate to branch from it."))
            return content
        self.answer.setText(why_not(self._asked, content))
        return replace(content, asked=self._asked[0])

    def _show_heading(self, shown: Inspection) -> None:
        focus, output = shown.focus, self._store.document.output
        if focus.step and output:
            self.place.setText(
                tr("token {at:,} of {count:,}", at=focus.step.depth + 1, count=len(output.path))
            )
        else:
            self.place.setText(tr("next token"))
        self.context.show_context(focus.prompt, focus.before, focus.engine.info.vocabulary)

    def _reason(self) -> str:
        if self._inspector.problem:
            return explain(self._inspector.problem)
        if self._session.model.engine or self._session.model.recording:
            return tr("The model is reading…")
        if self._session.model.wanted:
            return tr("The candidates for the next token will appear here when the model is ready.")
        return tr("Choose a model at the top left to see the candidates for the next token.")

    def _show_waiting(self) -> None:
        self._show_message(self._reason())

    def _show_message(self, text: str) -> None:
        self.content = self._inspection = None
        self.chart.forget()
        self._drawn, self._asked = (), []
        self.message.setText(text)
        self._views.setCurrentWidget(self.message)
        self.context.show_title(tr("Next token"))
        for caption in (self.subject, self.number):
            caption.set_text("")
        self.place.clear()
        self.answer.clear()
        self.strip.show_content(None)
        self.whole_chain.hide()
        self.roll_button.setEnabled(False)
        self.force_button.setEnabled(False)
