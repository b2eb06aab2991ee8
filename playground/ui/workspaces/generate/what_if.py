"""Sets what was generated beside what the chain would pick now."""

from functools import partial

from PySide6.QtCore import QTimer

from playground.app.generating.inspector import Inspection, Inspector
from playground.app.generating.runs import Runs
from playground.app.store import WorkPart
from playground.document.generate import GenerateState
from playground.ui.style.glossary import Term, define
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import button, label, set_shown
from playground.ui.widgets.notice import Strip
from playground.ui.workspaces.generate.step_content import what_if_sentence


class WhatIf(Strip):
    """Shown while the chain differs from the one that wrote the step on the chart."""

    def __init__(self, part: WorkPart[GenerateState], runs: Runs, inspector: Inspector) -> None:
        super().__init__()
        self.message = label(size=13, wrap=True)
        self.message.setMinimumHeight(2 * self.message.fontMetrics().lineSpacing())
        self.restore = button(tr("Restore"), runs.restore_chain)
        hint = tr("Put back the chain and seed that wrote this token")
        define(self.restore, Term.SEED, lead=hint)
        define(self.message, Term.CHAIN)
        self.go_on = button(
            tr("Continue from here"), runs.branch, hint=tr("Write a new branch. The old one stays.")
        )
        self.line.addWidget(self.message, 1)
        self.line.addWidget(self.restore)
        self.line.addWidget(self.go_on)

        def what_if(state: GenerateState) -> Inspection | None:
            shown = inspector.shown
            is_wanted = shown and shown.focus.is_what_if and state.output and not runs.is_running
            return shown if is_wanted else None

        follow = partial(part.watch, self, what_if, self._show, inspector.changed, runs.changed)
        QTimer.singleShot(0, self, follow)

    def _show(self, shown: Inspection | None) -> None:
        if shown:
            self.message.setText(what_if_sentence(shown))
            self.go_on.setEnabled(shown.trace.pick is not None)
        set_shown(self, shown is not None)
