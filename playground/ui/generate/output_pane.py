"""The generated tokens, the controls of a run, and what could have been instead."""

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from playground.generation.tree import Output
from playground.ui.generate.branches import BranchTree
from playground.ui.generate.focus import can_go_on, current_focus, own_output
from playground.ui.generate.inspector import Inspector
from playground.ui.generate.limits import LimitsMenu
from playground.ui.generate.runs import Runs
from playground.ui.generate.transport import Transport
from playground.ui.generate.uncertainty import UncertaintyBars
from playground.ui.generate.what_if import WhatIf
from playground.ui.session import Session
from playground.ui.theme import font
from playground.ui.widgets.basics import (
    SMALL,
    Caption,
    Choice,
    Pane,
    button,
    column,
    heading,
    holder,
    row,
    set_shown,
)
from playground.ui.widgets.output_tokens import show_output
from playground.ui.widgets.token_view import TokenView
from playground.ui.words import token_count, tr


class OutputPane(Pane):
    def __init__(self, session: Session, runs: Runs, inspector: Inspector) -> None:
        super().__init__()
        self._session, self._store, self._runs = session, session.store, runs
        self._drawn: object = self
        self._wants_branches = False
        self.transport = Transport(session, runs)
        self.form = Choice({False: tr("Tokens"), True: tr("Text")}, self._set_plain)
        self.legend = Caption(SMALL, right=True)
        self.limits_button = button("", look="flat")
        self.limits_button.setProperty("menu", True)
        self.limits = LimitsMenu(self._store, self.limits_button)
        self.limits_button.setMenu(self.limits)
        self.tokens = TokenView(tr("Output"))
        self.tokens.chosen.connect(runs.look_at)
        self.text = QPlainTextEdit(readOnly=True)
        self.text.setFont(font(17))
        self.text.setUndoRedoEnabled(False)
        self.text.setAccessibleName(tr("Output as text"))
        self.what_if = WhatIf(session, runs, inspector)
        self.footer = Choice({False: tr("Uncertainty at each step"), True: ""}, self._set_footer)
        self.bits = Caption(right=True)
        self.uncertainty = UncertaintyBars()
        self.uncertainty.chosen.connect(runs.look_at)
        self.branches = BranchTree()
        self.branches.chosen.connect(runs.switch_path)
        self._foot = holder(
            column(row(self.footer, self.bits), self.uncertainty, self.branches, spacing=4)
        )
        body = holder(column(self.tokens, self.text))
        header = row(heading(tr("Output")), self.form, self.legend, self.limits_button, spacing=6)
        self.fill(self.transport, header, body, self.what_if, self._foot, grows=body)
        for signal in (self._store.changed, session.model.changed, runs.changed):
            signal.connect(self._refresh)
        self._refresh()

    def _set_plain(self, plain: bool) -> None:
        self._store.show(plain_output=plain)

    def _set_footer(self, branches: bool) -> None:
        self._wants_branches = branches
        self._refresh()

    def _refresh(self) -> None:
        document, engine = self._store.document, self._session.model.engine
        output, own, plain = document.output, own_output(self._session), document.view.plain_output
        self.form.set_chosen(plain)
        stops = " " + tr("or a stop") if document.stop_strings else ""
        self.limits_button.setText(tr("up to {tokens}", tokens=token_count(document.limit)) + stops)
        if output and engine and not own:
            self.legend.set_text(tr("written by {name}", name=output.tree.model_name))
        else:
            self.legend.set_text(tr("more orange = less likely") if output and not plain else "")
        self.tokens.placeholder = self._advice()
        self.text.setPlaceholderText(self._advice())
        set_shown(self.tokens, not plain)
        set_shown(self.text, plain)
        offers_next = bool(own and own.head and engine and can_go_on(own, engine))
        offers_next &= not self._runs.is_running or self._runs.is_stepping
        if (drawn := (output, plain, offers_next, self._advice())) != self._drawn:
            self._drawn = drawn
            if plain:
                self._show_text(output)
            else:
                show_output(self.tokens, output, offers_next=offers_next)
        focus = current_focus(self._session) if own else None
        selected = len(focus.before) if focus else None
        self.tokens.select(selected)
        self.bits.set_text(
            tr("{bits:.1f} bits here", bits=focus.step.entropy) if focus and focus.step else ""
        )
        self._show_foot(output, selected)

    def _advice(self) -> str:
        if self._runs.is_running:
            return tr("The model is reading the prompt…")
        if self._session.model.engine:
            return tr(
                "Press Generate to let the model go on from the prompt, or Step for one token."
            )
        return tr("The model's tokens will appear here once a model is loaded.")

    def _show_text(self, output: Output | None) -> None:
        text = output.text if output else ""
        old = self.text.document().toRawText().replace("\u2029", "\n")
        if text.startswith(old):
            self.text.moveCursor(QTextCursor.MoveOperation.End)
            self.text.insertPlainText(text[len(old) :])
        else:
            self.text.setPlainText(text)

    def _show_foot(self, output: Output | None, selected: int | None) -> None:
        set_shown(self._foot, bool(output and (output.head or output.others)))
        count = output.path_count if output and output.others else 0
        branches = self._wants_branches and count > 0
        self.footer.buttons[True].setText(tr("Branches ({count})", count=count))
        set_shown(self.footer.buttons[True], count > 0)
        self.footer.set_chosen(branches if count else None)
        set_shown(self.uncertainty, not branches)
        set_shown(self.branches, branches)
        if output and branches:
            self.branches.show_output(output)
        else:
            self.uncertainty.show_steps(output.path if output else (), selected)
