"""Keeps the trace of the step in focus up to date with the chain."""

from collections.abc import Iterator
from threading import Event
from typing import NamedTuple

from cachetools import LRUCache
from PySide6.QtCore import QObject, Signal

from playground.app.derived import Derived
from playground.app.generating.prompt_reader import PromptReader
from playground.app.jobs import Worker
from playground.app.models.engines import EnginesInView
from playground.app.store import WorkPart
from playground.document.generate import GenerateState, place_in_view
from playground.errors import UserError
from playground.generation.engine import Engine, Place
from playground.generation.tree import Step
from playground.models.reading import Reading
from playground.sampling.chain import Chain
from playground.sampling.trace import Trace


class Focus(NamedTuple):
    """The step that the chart is about, and the chain that is tried on it."""

    engine: Engine
    place: Place
    step: Step | None  # None for the token that would come next.
    chain: Chain
    seed: int
    about: tuple[int, ...] = ()  # What "Why not…?" asks of a recording.

    @property
    def subject(self) -> object:
        """Equal for two focuses that have the same logits."""
        return self.engine, self.place.prompt, self.place.before[-1:], self.step

    @property
    def is_what_if(self) -> bool:
        return bool(self.step and (self.step.chain, self.step.seed) != (self.chain, self.seed))


class Inspection(NamedTuple):
    """What the chain does at the step in focus."""

    focus: Focus
    trace: Trace
    as_written: Trace | None = None  # The step as it was generated, in a what-if.


class Inspector(QObject):
    """Follows Generate's position, prompt and chain."""

    changed = Signal()

    def __init__(
        self,
        part: WorkPart[GenerateState],
        engines: EnginesInView,
        reader: PromptReader,
        worker: Worker,
    ) -> None:
        super().__init__()
        self._part, self._engines, self._reader = part, engines, reader
        self._as_written = LRUCache[Focus, Trace](1)  # Only the worker uses it.
        sources = (part.changed, reader.changed, engines.changed)
        self._traces = Derived[Focus, Inspection](
            self,
            worker,
            part.inputs(self._focus),
            self._inspect,
            *sources,
            subject=lambda focus: focus.subject,
        )
        for source in (self._traces.changed, *sources[1:]):
            source.connect(self.changed)

    @property
    def focus(self) -> Focus | None:
        return self._traces.asked

    @property
    def problem(self) -> Exception | None:
        if self.focus:
            return self._traces.problem
        return reading if isinstance(reading := self._reader.reading, Exception) else None

    @property
    def shown(self) -> Inspection | None:
        """While a new prompt is being read the old one's stays, so that typing does not flicker."""
        answer = self._traces.latest
        is_of_use = answer and answer.inputs.engine is self._engines.first and not self.problem
        return answer.value if answer and is_of_use else None

    @property
    def is_behind(self) -> bool:
        """Whether what is shown is of another step than the one in focus."""
        shown, focus = self.shown, self.focus
        return not (shown and focus and shown.focus.subject == focus.subject)

    def adopt(self, inspection: Inspection) -> None:
        """Take a trace that a run has just made, in place of making it again."""
        self._traces.adopt(inspection.focus, inspection)

    def halt(self) -> None:
        """Stop reading a long prompt for the chart's sake, until the focus changes."""
        if self._traces.is_running and self.is_behind:
            self._traces.stop(UserError("Stopped before the model had read it all. Step goes on."))

    def _focus(self, state: GenerateState) -> Focus | None:
        if (engine := self._engines.first) is None:
            return None
        about = state.asked_about(engine.info) if self._part.work.recording else ()
        if output := state.output_of(engine):
            place = place_in_view(output, state.position, engine.info)
            step = next(iter(output.path[len(place.before) :][:1]), None)
            return Focus(engine, place, step, state.chain, state.seed, about)
        if isinstance(reading := self._reader.reading, Reading):
            place = Place(tuple(reading.tokens.ids))
            return Focus(engine, place, None, state.chain, state.seed, about)
        return None

    def _inspect(self, focus: Focus, cancel: Event) -> Iterator[Inspection]:
        engine, place, step, chain, seed, about = focus
        as_written = None
        if step and focus.is_what_if:
            then = Focus(engine, place, step, step.chain, step.seed)
            if then not in self._as_written:
                self._as_written[then] = engine.inspect(place, step.chain, step.seed, cancel)
            as_written = self._as_written[then]
        yield Inspection(focus, engine.inspect(place, chain, seed, cancel, about), as_written)
