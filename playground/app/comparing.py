"""The runs of Compare, kept up to date as their chains and their prompt are edited."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from threading import Event
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from playground.app.derived import Answer, Derived
from playground.app.jobs import Worker
from playground.app.models.engines import EnginesInView
from playground.app.store import Store
from playground.app.throttle import FRAME_MS
from playground.document import compare
from playground.document.compare import (
    CompareState,
    Sample,
    pair_prompts,
    pair_settings,
    planned_samples,
)
from playground.document.generate import GENERATE, GenerateState, prompt_ids
from playground.document.table import on_page
from playground.errors import Phrase
from playground.generation.engine import Engine, Place, place_in
from playground.generation.loop import outputs
from playground.generation.settings import Settings
from playground.generation.tree import Output, Step, Stop
from playground.models.prompt import Prompt
from playground.sampling.trace import Trace

_SAMPLES_FRAME_MS = 80


class RunToWrite(NamedTuple):
    """All that one side's output depends on."""

    engine: Engine
    prompt: Prompt
    settings: Settings


class StepToTrace(NamedTuple):
    """All that one side's chart depends on."""

    run: RunToWrite
    place: Place


class SamplesToWrite(NamedTuple):
    """All that many samples depend on."""

    engine: Engine
    prompt: Prompt
    samples: tuple[Sample, ...]


def first_difference(first: Sequence[Step], second: Sequence[Step]) -> int | None:
    """By the tokens' bytes, since two models number them differently."""
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (a, b) in pairs if a.piece != b.piece), None)


def compared_place(output: Output, paths: Sequence[Sequence[Step]], chosen: int | None) -> Place:
    """In one side's output: the chosen step, or else where the two paths part."""
    # Where nothing differs, the place where the shorter one ended says most.
    lengths = set(map(len, paths))
    same = min(lengths) if len(lengths) > 1 else 0
    at = next(each for each in (chosen, first_difference(*paths), same) if each is not None)
    has_failed = output.ending is not None and output.ending.reason is Stop.CHAIN
    return place_in(output, min(at, len(output.path) - (not has_failed)))


def with_compared_step(state: CompareState, position: int) -> CompareState:
    """Choosing the same token again goes back to where they part."""
    return replace(state, position=None if position == state.position else position)


class PairOfRuns(QObject):
    """Two chains or two models on one prompt and seed, and the step at which they are compared."""

    changed = Signal()

    def __init__(self, store: Store, engines: EnginesInView, worker: Worker) -> None:
        super().__init__()
        self._part, self._engines = store.part(CompareState, compare.SIDE_BY_SIDE), engines
        self.runs = [self._run(side, worker) for side in (0, 1)]
        self.traces = [self._trace(side, worker) for side in (0, 1)]
        for run, trace in zip(self.runs, self.traces, strict=True):
            run.changed.connect(self.changed)
            trace.changed.connect(self.changed)

    @property
    def paths(self) -> list[tuple[Step, ...]]:
        return [run.value.path if run.value else () for run in self.runs]

    @property
    def fork(self) -> int | None:
        return first_difference(*self.paths)

    @property
    def is_running(self) -> bool:
        return any(run.is_running for run in self.runs)

    def problem(self, side: int) -> Exception | None:
        return self.runs[side].problem or self.traces[side].problem

    def traced(self, side: int) -> Answer[StepToTrace, Trace] | None:
        """While the same model writes anew, the last one stays."""
        answer, asked = self.traces[side].latest, self.runs[side].asked
        if answer and asked and not self.problem(side):
            is_same = answer.inputs.run.engine.info.vocabulary is asked.engine.info.vocabulary
            return answer if is_same and answer.value else None
        return None

    def look_at(self, position: int) -> None:
        self._part.show(with_compared_step(self._part.state, position))

    def _run(self, side: int, worker: Worker) -> Derived[RunToWrite, Output]:
        def inputs(_state: CompareState) -> RunToWrite | None:
            work, engine = self._part.work, self._engines.first
            # A recording that still waits for its vocabulary is not stood in for.
            if side and (work.second_recording or self._engines.second):
                engine = self._engines.second
            prompt = pair_prompts(work)[side]
            return RunToWrite(engine, prompt, pair_settings(work)[side]) if engine else None

        def write(asked: RunToWrite, cancel: Event) -> Iterator[Output]:
            engine, prompt, settings = asked
            yield from outputs(engine, prompt_ids(prompt, engine), settings, cancel)

        sources = (self._part.changed, self._engines.changed)
        wanted = self._part.inputs(inputs)
        return Derived(self, worker, wanted, write, *sources, frame_ms=FRAME_MS, in_one_turn=True)

    def _trace(self, side: int, worker: Worker) -> Derived[StepToTrace, Trace]:
        def inputs(state: CompareState) -> StepToTrace | None:
            run, fork = self.runs[side], self.fork
            if not (run.asked and run.value) or (fork is None and self.is_running):
                return None
            return StepToTrace(run.asked, compared_place(run.value, self.paths, state.position))

        def trace(asked: StepToTrace, cancel: Event) -> list[Trace]:
            engine, _, (chain, seed, *_) = asked.run
            return [engine.inspect(asked.place, chain, seed, cancel)]

        sources = (self._part.changed, *(run.changed for run in self.runs))
        return Derived(self, worker, self._part.inputs(inputs), trace, *sources)


class ManySamples(Derived[SamplesToWrite, tuple[Output, ...]]):
    """Many samples of one prompt, decoded as one batch."""

    def __init__(
        self, owner: QObject, store: Store, engines: EnginesInView, worker: Worker
    ) -> None:
        def inputs(state: GenerateState) -> SamplesToWrite | None:
            engine = engines.first
            return (
                SamplesToWrite(engine, state.prompt, planned_samples(store.work))
                if engine
                else None
            )

        wanted = store.part(GenerateState, compare.MANY_SAMPLES).inputs(inputs)
        sources = (store.changed, engines.changed)
        super().__init__(owner, worker, wanted, _sample, *sources, frame_ms=_SAMPLES_FRAME_MS)
        self._store = store

    def open_in_generate(self, index: int) -> None:
        # The table may be a frame behind a new run.
        if self.asked and self.value and index < len(self.value):
            work, (chain, seed, *_) = self._store.work, self.asked.samples[index].settings
            state = replace(
                work.of(GenerateState), output=self.value[index], chain=chain, seed=seed, position=0
            )
            self._store.edit(Phrase("Open a sample"), on_page(work.with_states(state), GENERATE))


def _sample(asked: SamplesToWrite, cancel: Event) -> Iterator[tuple[Output, ...]]:
    engine, prompt, samples = asked
    settings = [each.settings for each in samples]
    yield from engine.samples(prompt_ids(prompt, engine), settings, cancel)
