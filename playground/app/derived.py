"""Values that follow their inputs: computed on a worker, or merely watched."""

from collections.abc import Callable, Iterable, Iterator, MutableMapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from threading import Event

from PySide6.QtCore import QObject, Signal, SignalInstance

from playground.app.jobs import LatestJob, Request, Sleep, Worker
from playground.app.throttle import Throttle
from playground.errors import Cancelled


class Watch[Value](QObject):
    """Calls `draw` now, and whenever what `select` gives has changed. It ends with its owner."""

    def __init__(
        self,
        owner: QObject,
        select: Callable[[], Value],
        draw: Callable[[Value], object],
        *sources: SignalInstance,
        only_if: Callable[[], bool] = lambda: True,
    ) -> None:
        super().__init__(owner)
        self._select, self._draw, self._only_if = select, draw, only_if
        self._drawn = select()
        for source in sources:
            source.connect(self._look)
        draw(self._drawn)

    def _look(self) -> None:
        if self._only_if() and (value := self._select()) is not self._drawn:
            is_new, self._drawn = value != self._drawn, value
            if is_new:
                self._draw(value)


@dataclass(frozen=True, eq=False)
class Answer[Inputs, Value]:
    """A value or a problem, with the inputs that it is true of."""

    inputs: Inputs
    value: Value | None = None
    problem: Exception | None = None


class Derived[Inputs, Value](QObject):
    """What `compute` yields for the present `inputs`, which must hold all that it depends on.

    Each of the `sources` may have changed them. They are None while the value is not wanted.
    """

    changed = Signal()

    def __init__(
        self,
        owner: QObject,
        worker: Worker,
        inputs: Callable[[], Inputs | None],
        compute: Callable[[Inputs, Event], Iterable[Value | Sleep]],
        *sources: SignalInstance,
        subject: Callable[[Inputs], object] | None = None,
        frame_ms: int = 0,
        in_one_turn: bool = False,
        finishes_unwanted: bool = False,
        memory: MutableMapping[Inputs, Value] | None = None,
    ) -> None:
        """While the `subject` is the same, work under way ends first, so that a drag shows results.

        `in_one_turn` is for decoding: two jobs that took turns would undo each other's KV cache.
        """
        super().__init__(owner)
        self.asked: Inputs | None = None
        self.current: Answer[Inputs, Value] | None = None  # For those inputs.
        # These two may be for earlier inputs, which spares a view from flickering.
        self.latest: Answer[Inputs, Value] | None = None
        self.finished: Answer[Inputs, Value] | None = None
        self._inputs, self._compute, self._subject = inputs, compute, subject
        self._in_one_turn, self._finishes_unwanted = in_one_turn, finishes_unwanted
        self._worker, self._memory = worker, memory
        self._frame = Throttle(self, self.changed.emit, frame_ms) if frame_ms else None
        self._job = LatestJob[Answer[Inputs, Value] | None](
            self, worker, self._received, worker.failed.emit, self.changed.emit
        )
        for source in sources:
            source.connect(self.refresh)
        self.refresh()

    @property
    def value(self) -> Value | None:
        return answer.value if (answer := self.current) else None

    @property
    def latest_value(self) -> Value | None:
        return self.latest.value if self.latest else None

    @property
    def problem(self) -> Exception | None:
        return answer.problem if (answer := self.current) else None

    @property
    def is_running(self) -> bool:
        return self._job.busy

    def refresh(self) -> None:
        old, new = self.asked, self._inputs()
        if new == old or (new is None and self._finishes_unwanted):
            return
        self.asked, self.current = new, None
        if new is None:
            self._job.cancel()
        elif self.finished and self.finished.inputs == new:
            self._job.cancel()
            self.current = self.latest = self.finished
        elif self._memory and (known := self._memory.get(new)) is not None:
            self.adopt(new, known)
        elif old is not None and self._subject and self._subject(old) == self._subject(new):
            self._job.follow(partial(self._answers, new))
        else:
            self._job.start(partial(self._answers, new))
        self.changed.emit()

    def adopt(self, inputs: Inputs, value: Value) -> None:
        """Take a value that is at hand, in place of computing it. Nothing is emitted."""
        self._job.cancel()
        self.asked = inputs
        self.current = self.latest = self.finished = Answer(inputs, value)

    def stop(self, problem: Exception) -> None:
        """Until the inputs change."""
        self._job.cancel()
        if self.asked is not None:
            self.current = self.latest = self.finished = Answer(self.asked, None, problem)
            self.changed.emit()

    def restart(self) -> None:
        self.asked = self.latest = self.finished = None
        self.refresh()

    def _answers(
        self, inputs: Inputs, request: Request[Answer[Inputs, Value] | None]
    ) -> Iterator[Answer[Inputs, Value] | Sleep | None]:
        """None follows the last."""
        try:
            for item in self._compute(inputs, request.cancel):
                if isinstance(item, Sleep):
                    yield item
                elif self._in_one_turn:
                    request.post(Answer(inputs, item))
                else:
                    yield Answer(inputs, item)
        except Cancelled:
            raise
        except Exception as error:
            request.post(Answer(inputs, None, error))
        request.post(None)

    def _received(self, answer: Answer[Inputs, Value] | None) -> None:
        if answer is None:
            self._finish()
            return
        self.latest = answer
        if answer.inputs == self.asked:
            self.current = answer
            if answer.problem:
                self._worker.failed.emit(answer.problem)
        if self._frame:
            self._frame.ask()
        else:
            self.changed.emit()

    def _finish(self) -> None:
        self.finished = answer = self.latest
        if answer and answer.value is not None and self._memory is not None:
            with suppress(ValueError):  # Too large to keep.
                self._memory[answer.inputs] = answer.value
