"""Keeps the trace of the step in focus up to date with the chain."""

from collections.abc import Callable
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
from playground.document.work import Work
from playground.errors import UserError
from playground.exploring.answers import chances_of_the_rest
from playground.generation.engine import Engine, Place
from playground.generation.tree import Step
from playground.models.model import TokenIds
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


def focus_on(work: Work, engine: Engine, prompt: Callable[[], TokenIds | None]) -> Focus | None:
    """`prompt` gives the prompt's ids, if they are known."""
    state = work.of(GenerateState)
    about = state.asked_about(engine.info) if work.recording else ()
    if output := state.output_of(engine):
        place = place_in_view(output, state.position, engine.info)
        step = next(iter(output.path[len(place.before) :][:1]), None)
        return Focus(engine, place, step, state.chain, state.seed, about)
    ids = prompt()
    return None if ids is None else Focus(engine, Place(ids), None, state.chain, state.seed, about)


type _Texts = tuple[Engine, Place, list[list[int]]]


class Inspections:
    """Keeps its last traces, which the chart and the slide both ask for. One worker uses it."""

    def __init__(self) -> None:
        self._traces = LRUCache[Focus, Trace](2)

    def of(self, focus: Focus, cancel: Event) -> Inspection:
        as_written = None
        if (step := focus.step) and focus.is_what_if:
            then = focus._replace(chain=step.chain, seed=step.seed, about=())
            as_written = self._trace(then, cancel)
        return Inspection(focus, self._trace(focus, cancel), as_written)

    def _trace(self, focus: Focus, cancel: Event) -> Trace:
        if focus not in self._traces:
            engine, place, _, chain, seed, about = focus
            self._traces[focus] = engine.inspect(place, chain, seed, cancel, about)
        return self._traces[focus]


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
        self.inspections = Inspections()
        sources = (part.changed, reader.changed, engines.changed)
        self._traces = Derived[Focus, Inspection](
            self,
            worker,
            part.inputs(self._focus),
            lambda focus, cancel: [self.inspections.of(focus, cancel)],
            *sources,
            subject=lambda focus: focus.subject,
        )
        # Apart from the chart, which is not to wait for it.
        self.rests = Derived[_Texts, dict[TokenIds, float]](
            self,
            worker,
            part.inputs(self._asked_texts),
            lambda asked, cancel: [chances_of_the_rest(*asked, cancel)],
            part.changed,
            self._traces.changed,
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

    def _asked_texts(self, state: GenerateState) -> _Texts | None:
        """Those of "Why not…?" that take several tokens."""
        if not (state.question and (focus := self.focus)):
            return None
        texts = [ids for ids in state.asked_forms(focus.engine.info) if len(ids) > 1]
        return (focus.engine, focus.place, texts) if texts else None

    def _focus(self, _state: GenerateState) -> Focus | None:
        def prompt() -> TokenIds | None:
            reading = self._reader.reading
            return tuple(reading.tokens.ids) if isinstance(reading, Reading) else None

        engine = self._engines.first
        return focus_on(self._part.work, engine, prompt) if engine else None
