"""Starts, paces and stops generation, and writes its tokens into the document once a frame."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from playground.errors import UserError
from playground.generation.engine import Engine, check_prompt, new_tree
from playground.generation.loop import Outcome, generate
from playground.generation.tree import Ending, Lane, Output, Step, Stop
from playground.models.reading import Reading
from playground.sampling.draws import new_seed
from playground.ui.generate.focus import Focus, can_go_on, own_output
from playground.ui.generate.inspector import Inspection, Inspector
from playground.ui.session import Session
from playground.ui.store import Gesture
from playground.ui.words import explain, tr
from playground.ui.worker import FRAME_MS, Channel, Request, Sleep, Throttle

Reply = tuple[Outcome, float]
_PACE_CHECK_SECONDS = 0.05
# At full speed, the time of each frame is taken from the model.
_FULL_SPEED_FRAME_MS = 125
_PAINT_SECONDS = 0.02


@dataclass
class Speed:
    """Measured from a run's first token, so that reading the prompt is left out."""

    began: float = 0.0
    ended: float = 0.0
    pieces: list[bytes] = field(default_factory=list)

    def add(self, step: Step, when: float) -> None:
        if self.began:
            self.pieces.append(step.piece)
        self.began, self.ended = self.began or when, when

    def rates(self) -> tuple[float, float] | None:
        """Tokens and words a second."""
        if (seconds := self.ended - self.began) <= 0:
            return None
        return len(self.pieces) / seconds, len(b"".join(self.pieces).split()) / seconds


class Runs(QObject):
    changed = Signal()

    def __init__(self, session: Session, inspector: Inspector) -> None:
        super().__init__()
        self._speed = Speed()
        self._session, self._store, self._inspector = session, session.store, inspector
        self._channel = Channel[Reply](
            self, session.model_worker, self._received, self._failed, self._done
        )
        self._frame = Throttle(self, self._show_newest)
        self._newest: Outcome | None = None
        self._head: Step | None = None
        self._written: Output | None = None
        self._entry: tuple[str, Gesture] = ("", Gesture())
        self._is_single = False
        self._steps_waiting = 0  # Presses of Step that came while one was under way.
        self._ahead = Channel[None](self, session.model_worker, lambda _: None, lambda _: None)
        self._when_read: Callable[[], None] | None = None
        self._store.changed.connect(self._document_changed)
        session.model.changed.connect(self._model_changed)
        session.reader.changed.connect(self._prompt_read)

    @property
    def is_running(self) -> bool:
        return self._channel.busy

    @property
    def _is_writing(self) -> bool:
        return self.is_running and self._store.document.output == self._written

    @property
    def is_stepping(self) -> bool:
        return self.is_running and self._is_single

    @property
    def can_go_on(self) -> bool:
        output, engine = own_output(self._session), self._session.model.engine
        return bool(engine and (output is None or can_go_on(output, engine)))

    def rates(self) -> tuple[float, float] | None:
        """Tokens and words a second, if the output on screen is the last run's."""
        return self._speed.rates() if self._store.document.output is self._written else None

    def generate(self, *, single: bool = False) -> None:
        """Start again from the prompt."""
        engine, reading = self._session.model.engine, self._session.reader.current
        self._when_read = partial(self.generate, single=single) if engine and not reading else None
        if isinstance(reading, Exception):
            self._session.failed.emit(reading)
        elif engine and isinstance(reading, Reading):
            try:
                check_prompt(reading.tokens.ids, engine.info)
            except UserError as error:
                self._session.failed.emit(error)
                return
            seed = new_seed() if self._store.document.fresh_seed else self._store.document.seed
            output = Output(new_tree(reading.tokens.ids, engine.info))
            self._start(tr("Generate"), engine, output, single=single, seed=seed)

    def go_on(self, *, single: bool = False) -> None:
        output, engine = own_output(self._session), self._session.model.engine
        if output is None:
            self.generate(single=single)
        elif engine and can_go_on(output, engine):
            resumes = (
                output is self._written and output.ending == Ending(Stop.PAUSED) and not single
            )
            text = tr("Step") if single else tr("Continue")
            self._start("" if resumes else text, engine, output.grown(output.head), single=single)

    def step(self) -> None:
        if self.is_stepping:
            self._steps_waiting += 1
        else:
            self.pause()
            self.go_on(single=True)

    def back(self) -> None:
        self.pause()
        if (output := own_output(self._session)) and output.head:
            shorter = output.grown(output.head.parent, Ending(Stop.PAUSED))
            self._store.edit(tr("Back"), view={"position": output.head.depth}, output=shorter)

    def branch(self, forced: Sequence[int] = ()) -> None:
        """Go on from the step on the chart with other tokens, and keep the old path."""
        if self._inspector.is_behind or not self._inspector.shown:
            return
        focus = self._inspector.shown.focus
        self.pause()
        output = own_output(self._session) or Output(new_tree(focus.prompt, focus.engine.info))
        parent = focus.before[-1] if focus.before else None
        lane = focus.step.lane if focus.step else None
        self._start(tr("Branch"), focus.engine, output.moved(parent), forced, lane)

    def look_at(self, position: int) -> None:
        """A run would move the chart on at once, so it pauses."""
        self.pause()
        self._store.show(position=position)

    def switch_path(self, tip: Step, position: int) -> None:
        self.pause()
        if output := self._store.document.output:
            moved = output if tip is output.head else output.moved(tip)
            self._store.edit(tr("Go to a branch"), view={"position": position}, output=moved)

    def pause_or_go_on(self) -> None:
        if self.is_running and not self.is_stepping:
            self.pause()
        else:
            self.go_on()

    def pause(self) -> None:
        self._halt(Ending(Stop.PAUSED))

    def stop(self) -> None:
        if self.is_running:
            self._inspector.halt()
        self._halt(Ending(Stop.USER))
        output = self._store.document.output
        if output and output.ending == Ending(Stop.PAUSED):
            self._store.assign(output=replace(output, ending=Ending(Stop.USER)))

    def _start(
        self,
        text: str,
        engine: Engine,
        output: Output,
        forced: Sequence[int] = (),
        lane: Lane | None = None,
        *,
        single: bool = False,
        **fields: Any,
    ) -> None:
        """With no `text`, the run goes on under its old undo entry."""
        self.pause()
        if text:
            self._entry = (text, Gesture())
        self._head, self._is_single, self._speed = output.head, single, Speed()
        # For one token the chart stays where it is, so that it is drawn once.
        end = len(output.path)
        self._write(
            output, min(self._store.document.view.position, end) if single else end, **fields
        )
        self._frame.set_interval(
            FRAME_MS if self._store.document.view.pace else _FULL_SPEED_FRAME_MS
        )
        self._channel.start(partial(self._job, engine, output, forced, lane, single))
        self.changed.emit()

    def _job(
        self,
        engine: Engine,
        output: Output,
        forced: Sequence[int],
        lane: Lane | None,
        single: bool,
        request: Request[Reply],
    ) -> Iterator[Reply | Sleep]:
        """Runs on the model's thread. The document is immutable, so it may be read from there."""
        store, due = self._store, 0.0
        outcomes = generate(
            engine,
            output.tree,
            output.head,
            lambda: store.document.settings,
            request.cancel,
            forced,
            lane,
        )
        for outcome in outcomes:
            now = time.monotonic()
            yield outcome, now
            if outcome.ending or single:
                return
            due = due or now
            while (pace := store.document.view.pace) and (
                left := due + 1 / pace - time.monotonic()
            ) > 0:
                yield Sleep(min(left, _PACE_CHECK_SECONDS))
            due = max(due + 1 / pace, time.monotonic() - _PACE_CHECK_SECONDS) if pace else 0.0

    def _received(self, reply: Reply) -> None:
        outcome, when = reply
        self._newest = outcome
        if step := outcome.step:
            self._head = step
            self._speed.add(step, when)
        self._frame.ask()
        if outcome.ending or self._is_single:
            self._frame.flush()

    def _show_newest(self) -> None:
        outcome, self._newest = self._newest, None
        if not (outcome and self._written):
            return
        step, trace, ending = outcome
        if trace.failure:
            ending = Ending(Stop.CHAIN, explain(trace.failure.error))
        elif self._is_single:
            ending = ending or Ending(Stop.PAUSED)
        output = self._written.grown(self._head, ending)
        document, engine = self._store.document, self._session.model.engine
        if engine and output.tree.model == engine.info.fingerprint:
            chain, seed = (step.chain, step.seed) if step else (document.chain, document.seed)
            before = output.path[:-1] if step else output.path
            focus = Focus(engine, output.tree.prompt, before, step, chain, seed)
            self._inspector.adopt(Inspection(focus, trace))
        self._write(output, len(output.path) - bool(step))
        self._inspector.changed.emit()

    def _write(self, output: Output, position: int, **fields: Any) -> None:
        self._written = output
        self._store.edit(*self._entry, view={"position": position}, output=output, **fields)
        # An equal output may have been left in place.
        self._written = self._store.document.output

    def _halt(self, ending: Ending) -> None:
        self._when_read, self._steps_waiting = None, 0
        self._ahead.cancel()
        if self.is_running:
            self._channel.cancel()
            self._end_with(ending)

    def _end_with(self, ending: Ending) -> None:
        self._frame.flush()
        if self._written and not self._written.ending:
            self._write(replace(self._written, ending=ending), self._store.document.view.position)
        self.changed.emit()

    def _done(self) -> None:
        self._end_with(Ending(Stop.PAUSED))
        if self._is_single:
            self._decode_ahead()
        if waiting := self._steps_waiting:
            self.go_on(single=True)
            self._steps_waiting = waiting - 1 if self.is_running else 0

    def _decode_ahead(self) -> None:
        """So that the next Step waits for no decoding."""
        output, engine = own_output(self._session), self._session.model.engine
        if output and engine and can_go_on(output, engine):

            def job(request: Request[None]) -> Iterator[Sleep]:
                yield Sleep(_PAINT_SECONDS)
                engine.logits(output.tree.prompt, output.path, None, request.cancel)

            self._ahead.start(job)

    def _failed(self, error: Exception) -> None:
        self._end_with(Ending(Stop.ERROR, explain(error)))
        self._session.failed.emit(error)

    def _document_changed(self) -> None:
        """Undo, or a new prompt, has taken the output from under the run."""
        if self._store.document.view.workspace != "generate" and self._is_writing:
            self.pause()
        if self.is_running and not self._is_writing:
            self._channel.cancel()
            self._frame.drop()
            self.changed.emit()

    def _model_changed(self) -> None:
        # A scene brings its model and its output at once, and the old run must not write over it.
        self._document_changed()
        self._halt(Ending(Stop.USER))

    def _prompt_read(self) -> None:
        if self._when_read:
            self._when_read()
