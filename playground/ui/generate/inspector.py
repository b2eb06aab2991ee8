"""Keeps the trace of the step in focus up to date with the chain."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from playground.errors import UserError
from playground.sampling.trace import Trace
from playground.ui.generate.focus import Focus, current_focus, own_output
from playground.ui.session import Session
from playground.ui.worker import Channel, Request


class Inspection(NamedTuple):
    focus: Focus
    trace: Trace
    recorded: Trace | None = None  # The step as it was generated, in a what-if.


class Inspector(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.shown: Inspection | None = None
        self.problem: Exception | None = None
        self._session = session
        self._asked: Focus | None = None
        self._channel = Channel[Inspection](
            self, session.model_worker, self._answered, self._failed
        )
        for signal in (session.store.changed, session.reader.changed, session.model.changed):
            signal.connect(self._refresh)
        self._refresh()

    @property
    def is_behind(self) -> bool:
        """Whether what is shown is of another step than the one in focus."""
        return not (self.shown and self._asked and self.shown.focus.place == self._asked.place)

    def adopt(self, inspection: Inspection) -> None:
        """Take a trace that a run has just made, in place of making it again."""
        self._channel.cancel()
        self._asked, self.shown, self.problem = inspection.focus, inspection, None

    def halt(self) -> None:
        """Stop reading a long prompt for the chart's sake, until the focus changes."""
        if self._channel.busy and self.is_behind:
            self._channel.cancel()
            self._failed(UserError("Stopped before the model had read it all. Step goes on."))

    def _refresh(self) -> None:
        session = self._session
        focus = (
            current_focus(session) if session.store.document.view.workspace == "generate" else None
        )
        if focus is None:
            self._lose_focus()
        elif focus != self._asked:
            same_place = self._asked is not None and focus.place == self._asked.place
            self._asked, self.problem = focus, None
            if self.shown and self.shown.focus.engine is not focus.engine:
                self.shown = None
            job = partial(_inspect, focus, self._recorded(focus))
            (self._channel.follow if same_place else self._channel.start)(job)
            if not same_place:
                self.changed.emit()

    def _lose_focus(self) -> None:
        """While a new prompt is being read the old chart stays, so that typing does not flicker."""
        session = self._session
        self._channel.cancel()
        reading = None if own_output(session) else session.reader.current
        self._asked, self.problem = None, reading if isinstance(reading, Exception) else None
        if self.problem or (self.shown and self.shown.focus.engine is not session.model.engine):
            self.shown = None
        self.changed.emit()

    def _recorded(self, focus: Focus) -> Trace | None:
        shown = self.shown
        if shown is None or shown.focus.place != focus.place:
            return None
        return shown.recorded if shown.focus.is_what_if else shown.trace

    def _answered(self, inspection: Inspection) -> None:
        self.shown, self.problem = inspection, None
        self.changed.emit()

    def _failed(self, error: Exception) -> None:
        self.shown, self.problem = None, error
        self._session.offer_model(error)
        self.changed.emit()


def _inspect(
    focus: Focus, recorded: Trace | None, request: Request[Inspection]
) -> Iterator[Inspection]:
    step = focus.step
    inspect = partial(focus.engine.inspect, focus.prompt, focus.before, step.lane if step else None)
    if step and focus.is_what_if:
        recorded = recorded or inspect(step.chain, step.seed, request.cancel)
    trace = inspect(focus.chain, focus.seed, request.cancel)
    yield Inspection(focus, trace, recorded if focus.is_what_if else None)
