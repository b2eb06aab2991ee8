"""Starts, paces and stops generation, and writes its tokens into the document once a frame."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from playground.app.generating.inspector import Focus, Inspection, Inspector
from playground.app.generating.prompt_reader import PromptReader
from playground.app.history import Gesture
from playground.app.jobs import LatestJob, Request, Sleep, Worker
from playground.app.models.engines import EnginesInView
from playground.app.notices import Notices
from playground.app.store import Store
from playground.app.throttle import FRAME_MS, Throttle
from playground.document.generate import GenerateState
from playground.errors import Phrase, UserError, unexpected
from playground.generation.engine import Engine, Place, can_go_on, check_prompt, new_tree, place_in
from playground.generation.loop import Outcome, generate
from playground.generation.tree import Ending, Lane, Output, Step, Stop
from playground.models.model import ModelLost
from playground.models.reading import Reading
from playground.sampling.draws import new_seed

Reply = tuple[Outcome, float]
_PACE_CHECK_SECONDS = 0.05
# At full speed, the time of each frame is taken from the model.
_FULL_SPEED_FRAME_MS = 250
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


class _Order(NamedTuple):
    """What a run was asked to write first, and where."""

    start: int
    forced: Sequence[int]
    lane: Lane | None
    knew_of_loss: bool = False


class Runs(QObject):
    """Generate, Pause, Step, Back, Stop and branching."""

    changed = Signal()

    def __init__(
        self,
        store: Store,
        engines: EnginesInView,
        reader: PromptReader,
        inspector: Inspector,
        worker: Worker,
        notices: Notices,
    ) -> None:
        super().__init__()
        self._speed = Speed()
        self._part, self._engines, self._notices = store.part(GenerateState), engines, notices
        self._reader, self._inspector, self._engine = reader, inspector, engines.first
        self._run = LatestJob[Reply](self, worker, self._received, self._failed, self._done)
        self._frame = Throttle(self, self._show_newest)
        self._newest: Outcome | None = None
        self._head: Step | None = None
        self._written: Output | None = None
        self._entry: tuple[str, Gesture] = ("", Gesture())
        self._is_single = False
        self._steps_waiting = 0  # Presses of Step that came while one was under way.
        self._ahead = LatestJob[None](self, worker, lambda _: None, lambda _: None)
        self._when_read: Callable[[], None] | None = None
        self._order = _Order(0, (), None)
        self._interrupted: Output | None = None  # By the loss of its model.
        store.changed.connect(self._work_changed)
        store.gestures_ending.connect(self.pause)
        engines.changed.connect(self._engines_changed)
        reader.changed.connect(self._prompt_read)

    @property
    def output(self) -> Output | None:
        """The one in view, if the model in view wrote it."""
        return self._part.state.output_of(self._engines.first)

    @property
    def is_running(self) -> bool:
        return self._run.busy

    @property
    def _is_writing(self) -> bool:
        return self.is_running and self._part.state.output == self._written

    @property
    def is_stepping(self) -> bool:
        return self.is_running and self._is_single

    @property
    def can_go_on(self) -> bool:
        output, engine = self.output, self._engines.first
        return bool(engine and (output is None or can_go_on(output, engine.info)))

    def rates(self) -> tuple[float, float] | None:
        """Tokens and words a second, if the output on screen is the last run's."""
        return self._speed.rates() if self._part.state.output is self._written else None

    def generate(self, *, single: bool = False) -> None:
        """Start again from the prompt."""
        engine, reading = self._engines.first, self._reader.reading
        self._when_read = partial(self.generate, single=single) if engine and not reading else None
        if isinstance(reading, Exception):
            self._notices.report(reading)
        elif engine and isinstance(reading, Reading):
            try:
                check_prompt(reading.tokens.ids, engine.info)
            except UserError as error:
                self._notices.report(error)
                return
            seed = new_seed() if self._part.state.fresh_seed else self._part.state.seed
            output = Output(new_tree(reading.tokens.ids, engine.info))
            self._start(Phrase("Generate"), engine, output, single=single, seed=seed)

    def go_on(self, *, single: bool = False) -> None:
        output, engine = self.output, self._engines.first
        if output is None:
            self.generate(single=single)
        elif engine and can_go_on(output, engine.info):
            resumes = (
                output is self._written and output.ending == Ending(Stop.PAUSED) and not single
            )
            text = Phrase("Step") if single else Phrase("Continue")
            self._start("" if resumes else text, engine, output.grown(output.head), single=single)

    def step(self) -> None:
        if self.is_stepping:
            self._steps_waiting += 1
        else:
            self.pause()
            self.go_on(single=True)

    def back(self) -> None:
        self.pause()
        if (output := self.output) and output.head:
            shorter = output.grown(output.head.parent, Ending(Stop.PAUSED))
            state = replace(self._part.state, output=shorter, position=output.head.depth)
            self._part.edit(Phrase("Back"), state)

    def branch(self, forced: Sequence[int] = ()) -> None:
        """Go on from the step on the chart with other tokens, and keep the old path."""
        if self._inspector.shown and not self._inspector.is_behind:
            self.branch_at(*self._inspector.shown.focus[:2], forced)

    def branch_at(self, engine: Engine, place: Place, forced: Sequence[int]) -> None:
        prompt, before, lane = place
        self.pause()
        output = self.output or Output(new_tree(prompt, engine.info))
        parent = before[-1] if before else None
        self._start(Phrase("Branch"), engine, output.moved(parent), forced, lane)

    def restore_chain(self) -> None:
        """Put back the chain and the seed that wrote the step on the chart."""
        if self._inspector.shown and (step := self._inspector.shown.focus.step):
            state = replace(self._part.state, chain=step.chain, seed=step.seed)
            self._part.edit(Phrase("Restore a chain"), state)

    def look_at(self, position: int) -> None:
        """A run would move the chart on at once, so it pauses."""
        self.pause()
        self._part.show(replace(self._part.state, position=position))

    def switch_path(self, tip: Step, position: int) -> None:
        self.pause()
        if output := self._part.state.output:
            moved = output if tip is output.head else output.moved(tip)
            state = replace(self._part.state, output=moved, position=position)
            self._part.edit(Phrase("Go to a branch"), state)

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
        output = self._part.state.output
        if output and output.ending == Ending(Stop.PAUSED):
            self._part.show(replace(self._part.state, output=output.ended(Ending(Stop.USER))))

    def _start(
        self,
        text: str,
        engine: Engine,
        output: Output,
        forced: Sequence[int] = (),
        lane: Lane | None = None,
        *,
        single: bool = False,
        seed: int | None = None,
    ) -> None:
        """With no `text`, the run goes on under its old undo entry."""
        self.pause()
        if text:
            self._entry = (text, Gesture())
        self._head, self._is_single, self._speed = output.head, single, Speed()
        # For one token the chart stays where it is, so that it is drawn once.
        end = len(output.path)
        slot = self._engines.slots[0]
        self._order = _Order(end, forced, lane, slot.is_lost and not slot.wanted)
        self._write(output, min(self._part.state.position, end) if single else end, seed)
        self._frame.set_interval(FRAME_MS if self._part.state.pace else _FULL_SPEED_FRAME_MS)
        self._run.start(partial(self._job, engine, output, forced, lane, single))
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
        part, due = self._part, 0.0
        outcomes = generate(
            engine,
            output.tree,
            output.head,
            lambda: part.state.settings,
            request.cancel,
            forced,
            lane,
            hurries=not single,
        )
        for outcome in outcomes:
            now = time.monotonic()
            yield outcome, now
            if outcome.ending or single:
                return
            due = due or now
            while (pace := part.state.pace) and (left := due + 1 / pace - time.monotonic()) > 0:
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
        if self._is_single:
            ending = ending or Ending(Stop.PAUSED)
        output, state = self._written.grown(self._head, ending), self._part.state
        position, engine = len(output.path) - bool(step), self._engines.first
        if engine and output.tree.model == engine.info.fingerprint:
            chain, seed = (step.chain, step.seed) if step else (state.chain, state.seed)
            focus = Focus(engine, place_in(output, position), step, chain, seed)
            self._inspector.adopt(Inspection(focus, trace))
        self._write(output, position)
        self._inspector.changed.emit()

    def _write(self, output: Output, position: int, seed: int | None = None) -> None:
        self._written, (text, gesture), state = output, self._entry, self._part.state
        seed = state.seed if seed is None else seed
        self._part.edit(text, replace(state, output=output, position=position, seed=seed), gesture)
        # An equal output may have been left in place.
        self._written = self._part.state.output

    def _halt(self, ending: Ending) -> None:
        self._when_read, self._steps_waiting = None, 0
        self._ahead.cancel()
        if self.is_running:
            self._run.cancel()
            self._end_with(ending)

    def _end_with(self, ending: Ending) -> None:
        self._frame.flush()
        if self._written and not self._written.ending:
            self._write(self._written.ended(ending), self._part.state.position)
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
        output, engine = self.output, self._engines.first
        if output and engine and can_go_on(output, engine.info):

            def job(request: Request[None]) -> Iterator[Sleep]:
                yield Sleep(_PAINT_SECONDS)
                engine.logits(place_in(output, len(output.path)), request.cancel)

            self._ahead.start(job)

    def _failed(self, error: Exception) -> None:
        if isinstance(error, ModelLost):
            self._end_with(Ending(Stop.PAUSED))
            self._interrupted = self._written
        else:
            self._end_with(Ending(Stop.ERROR, problem=unexpected(error)))
        # The user has been told, and has asked for a token all the same.
        if isinstance(error, ModelLost) and self._order.knew_of_loss:
            self._engines.slots[0].revive()
        else:
            self._notices.report(error)

    def _work_changed(self) -> None:
        """Undo, or a new prompt, has taken the output from under the run."""
        if self._is_writing and not self._part.is_in_view:
            self.pause()
        if self.is_running and not self._is_writing:
            self._run.cancel()
            self._frame.drop()
            self.changed.emit()

    def _engines_changed(self) -> None:
        if self._engine is not self._engines.first:
            self._engine = self._engines.first
            # Undo may bring a model and an output at once; the run must not write over that.
            self._work_changed()
            self._halt(Ending(Stop.USER))
            self._resume()

    def _resume(self) -> None:
        """With its model back, an interrupted run goes on as if nothing had happened."""
        output = self._interrupted
        if self._engine and output and output is self.output and self._part.is_in_view:
            self._interrupted, (start, forced, lane, _) = None, self._order
            done = len(output.path) - start
            rest, lane = forced[done:], None if done else lane
            self._start(
                "", self._engine, output.grown(output.head), rest, lane, single=self._is_single
            )

    def _prompt_read(self) -> None:
        if self._when_read:
            self._when_read()
