"""The generated tokens, the controls of a run, and what could have been instead."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from playground.app.generating.inspector import Inspector
from playground.app.generating.runs import Runs
from playground.app.models.engines import EnginesInView
from playground.app.store import WorkPart
from playground.document.generate import GenerateState
from playground.generation.tree import Output
from playground.ui.figures.credits import output_credit
from playground.ui.figures.figure_view import FigureView
from playground.ui.figures.output_tokens import OutputTokens
from playground.ui.figures.uncertainty import UncertaintyBars
from playground.ui.style.glossary import Term, define
from playground.ui.style.theme import font, px
from playground.ui.style.wording import token_count, tr
from playground.ui.widgets.basics import (
    SMALL,
    Caption,
    Choice,
    Pane,
    button,
    column,
    heading,
    holder,
    label,
    row,
    set_shown,
)
from playground.ui.workspaces.generate.branches import BranchTree
from playground.ui.workspaces.generate.first_steps import where_to_begin
from playground.ui.workspaces.generate.limits import LimitsMenu
from playground.ui.workspaces.generate.transport import Transport
from playground.ui.workspaces.generate.what_if import WhatIf


class OutputPane(Pane):
    """The output as tokens or as text, with its uncertainty or its branches below."""

    def __init__(
        self,
        part: WorkPart[GenerateState],
        engines: EnginesInView,
        runs: Runs,
        inspector: Inspector,
    ) -> None:
        super().__init__()
        self._part, self._engines, self._runs, self._inspector = part, engines, runs, inspector
        self.transport = Transport(part, engines, runs)
        self.form = Choice({False: tr("Tokens"), True: tr("Text")}, self._set_plain)
        self.legend = Caption(SMALL, right=True)
        self.limits_button = button("", look="flat")
        self.limits_button.setProperty("menu", True)
        self.limits = LimitsMenu(part, self.limits_button)
        self.limits_button.setMenu(self.limits)
        self.tokens = OutputTokens(tr("Output"))
        self.tokens.chosen.connect(runs.look_at)
        self.text = QPlainTextEdit(readOnly=True)
        self.text.setFont(font(17))
        self.text.setUndoRedoEnabled(False)
        self.text.setAccessibleName(tr("Output as text"))
        self.what_if = WhatIf(part, runs, inspector)
        self.footer = Choice({False: tr("Uncertainty at each step"), True: ""}, self._set_footer)
        self.bits = Caption(right=True)
        define(self.bits, Term.BITS)
        self.uncertainty = FigureView(tr("Uncertainty at each step"), clickable=True)
        self.uncertainty.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The tokens take the keys.
        self.uncertainty.setFixedHeight(px(54))
        entropy = tr("The model's entropy. At n bits it is as unsure as among 2ⁿ equals.")
        define(self.uncertainty, Term.BITS, lead=entropy)
        self.uncertainty.chosen.connect(runs.look_at)
        self.branches = BranchTree()
        self.branches.chosen.connect(runs.switch_path)
        self._foot = holder(
            column(row(self.footer, self.bits), self.uncertainty, self.branches, spacing=4)
        )
        self.sample_note = label(tone="muted", size=SMALL, wrap=True)
        body = holder(column(self.tokens, self.text, self.sample_note))
        header = row(heading(tr("Output")), self.form, self.legend, self.limits_button, spacing=6)
        self.fill(self.transport, header, body, self.what_if, self._foot, grows=body)
        sources = (engines.changed, runs.changed)
        part.watch(self, self._limits_text, self.limits_button.setText)
        part.watch(self, self._sample_note, self._show_sample_note)
        part.watch(self, self._legend, self.legend.set_text, *sources)
        part.watch(self, self._body, self._show_body, *sources)
        part.watch(self, self._selection, self._show_selection, inspector.changed)

    def _set_plain(self, plain: bool) -> None:
        self._part.show(replace(self._part.state, shows_plain_text=plain))

    def _set_footer(self, branches: bool) -> None:
        self._part.show(replace(self._part.state, shows_branches=branches))

    def _limits_text(self, state: GenerateState) -> str:
        stops = " " + tr("or a stop") if state.stop_strings else ""
        return tr("up to {tokens}", tokens=token_count(state.limit)) + stops

    def _legend(self, state: GenerateState) -> str:
        if state.output and self._engines.first and not self._runs.output:
            return tr("written by {name}", name=state.output.tree.model_name)
        return (
            tr("more orange = less likely") if state.output and not state.shows_plain_text else ""
        )

    def _sample_note(self, state: GenerateState) -> str:
        # A sample's first token comes from the prompt's own logits, and has no lane.
        steps = state.output.path[1:2] if state.output else ()
        if not (steps and (lane := steps[0].lane)):
            return ""
        return tr(
            "From sample {number} of a batch of {count}. Generate writes alone, so the same seed "
            "may give another text.",
            number=lane.number + 1,
            count=lane.batch.lanes,
        )

    def _show_sample_note(self, text: str) -> None:
        self.sample_note.setText(text)
        set_shown(self.sample_note, bool(text))

    def _body(self, state: GenerateState) -> tuple[Output | None, bool, bool, str]:
        own, runs = self._runs.output, self._runs
        is_still = not runs.is_running or runs.is_stepping
        offers_next = bool(own and own.head and runs.can_go_on and is_still)
        return state.output, state.shows_plain_text, offers_next, self._advice()

    def _show_body(self, body: tuple[Output | None, bool, bool, str]) -> None:
        output, plain, offers_next, advice = body
        self.form.set_chosen(plain)
        writer = self._engines.first if self._runs.output else None
        self.tokens.credit = self.uncertainty.credit = output_credit(writer, output)
        self.tokens.placeholder = advice
        self.text.setPlaceholderText(advice)
        set_shown(self.tokens, not plain)
        set_shown(self.text, plain)
        if plain:
            self._show_text(output)
        else:
            self.tokens.show_output(output, offers_next=offers_next)

    def _selection(self, state: GenerateState) -> tuple[Output | None, int | None, bool]:
        focus = self._inspector.focus if self._runs.output else None
        return state.output, len(focus.place.before) if focus else None, state.shows_branches

    def _show_selection(self, selection: tuple[Output | None, int | None, bool]) -> None:
        output, selected, wants_branches = selection
        self.tokens.select(selected)
        steps = output.path[selected:][:1] if output and selected is not None else ()
        self.bits.set_text("".join(tr("{bits:.1f} bits here", bits=s.entropy) for s in steps))
        self._show_foot(output, selected, wants_branches)

    def _advice(self) -> str:
        if self._runs.is_running:
            return tr("The model is reading the prompt…")
        if self._engines.first:
            return where_to_begin(self._part.state.chain)
        return tr("The model's tokens will appear here once a model is loaded.")

    def _show_text(self, output: Output | None) -> None:
        text = output.text if output else ""
        old = self.text.document().toRawText().replace("\u2029", "\n")
        if text.startswith(old):
            self.text.moveCursor(QTextCursor.MoveOperation.End)
            self.text.insertPlainText(text[len(old) :])
        else:
            self.text.setPlainText(text)

    def _show_foot(self, output: Output | None, selected: int | None, wants_branches: bool) -> None:
        set_shown(self._foot, bool(output and (output.head or output.others)))
        count = output.path_count if output and output.others else 0
        branches = wants_branches and count > 0
        self.footer.buttons[True].setText(tr("Branches ({count})", count=count))
        set_shown(self.footer.buttons[True], count > 0)
        self.footer.set_chosen(branches if count else None)
        set_shown(self.uncertainty, not branches)
        set_shown(self.branches, branches)
        if output and branches:
            self.branches.show_output(output)
        else:
            self.uncertainty.show_figure(
                partial(UncertaintyBars, output.path if output else (), selected)
            )
