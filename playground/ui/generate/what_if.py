"""Sets what was generated beside what the chain would pick now."""

from PySide6.QtCore import QTimer

from playground.ui.generate.inspector import Inspector
from playground.ui.generate.runs import Runs
from playground.ui.session import Session
from playground.ui.widgets.basics import button, label, set_shown
from playground.ui.widgets.notice import Strip
from playground.ui.words import quoted, tr


class WhatIf(Strip):
    def __init__(self, session: Session, runs: Runs, inspector: Inspector) -> None:
        super().__init__()
        self._store, self._runs, self._inspector = session.store, runs, inspector
        self.message = label(size=13, wrap=True)
        self.restore = button(
            tr("Restore"),
            self._restore,
            hint=tr("Put back the chain and seed that wrote this token"),
        )
        self.go_on = button(
            tr("Continue from here"), runs.branch, hint=tr("Write a new branch. The old one stays.")
        )
        self.line.addWidget(self.message, 1)
        self.line.addWidget(self.restore)
        self.line.addWidget(self.go_on)
        inspector.changed.connect(self._refresh)
        runs.changed.connect(self._refresh)
        QTimer.singleShot(0, self, self._refresh)

    def _refresh(self) -> None:
        shown = self._inspector.shown
        is_live = shown and not self._runs.is_running and self._store.document.output
        if not (shown and is_live and shown.focus.step and shown.focus.is_what_if):
            set_shown(self, False)
            return
        step, pick = shown.focus.step, shown.trace.pick
        if pick is None:
            text = tr(
                "What if: this chain picks nothing here. It wrote {was}.", was=quoted(step.piece)
            )
        elif pick == step.token:
            text = tr("What if: this chain would also pick {was}.", was=quoted(step.piece))
        else:
            now = quoted(shown.focus.engine.info.vocabulary.piece(pick))
            text = tr(
                "What if: this chain would pick {now}, not {was}.", now=now, was=quoted(step.piece)
            )
        self.message.setText(text)
        self.go_on.setEnabled(pick is not None)
        set_shown(self, True)

    def _restore(self) -> None:
        if self._inspector.shown and (step := self._inspector.shown.focus.step):
            self._store.edit(tr("Restore a chain"), chain=step.chain, seed=step.seed)
