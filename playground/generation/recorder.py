"""Makes a recording of all that is asked of an engine."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from threading import Event

from playground.blobs import Blob
from playground.generation.engine import Engine, Place, place_in
from playground.generation.odds import Question
from playground.generation.recording import (
    Odds,
    Pick,
    RecordedStep,
    Recording,
    place_key,
    probe_key,
    sample_key,
)
from playground.generation.replay import NotRecorded
from playground.generation.settings import Settings
from playground.generation.tree import Output, Step
from playground.llama.model import Logits
from playground.models.insides import Probe
from playground.models.model import TokenIds
from playground.sampling.chain import Chain
from playground.sampling.kinds import Memory
from playground.sampling.runner import ChainRunner
from playground.sampling.trace import Trace

USUAL_STEPS = 256
# Of an output under a stage that needs every earlier step.
MAX_STEPS = 1024


def _key(prompt: TokenIds, steps: Sequence[Step]) -> str:
    return place_key(prompt, (step.token for step in steps))


class Recorder(Engine):
    """Stands in front of another engine. Whatever it has answered, its recording can answer."""

    def __init__(self, source: Engine) -> None:
        super().__init__(source.info)
        self.recording = source.blank_recording()
        self._source = source
        self._places: dict[str, Place] = {}
        self._picks: dict[str, dict[Pick, None]] = defaultdict(dict)
        self._exact: dict[str, set[int]] = defaultdict(set)
        self._history: set[Step] = set()

    def logits(self, place: Place, cancel: Event) -> Logits:
        logits = self._source.logits(place, cancel)
        self._note_place(place)
        return logits

    def trace(
        self,
        runner: ChainRunner,
        place: Place,
        chain: Chain,
        seed: int,
        cancel: Event,
        about: Sequence[int] = (),
    ) -> Trace:
        trace = self._source.trace(runner, place, chain, seed, cancel, about)
        key = self._note_place(place)
        self._exact[key].update(about)
        if trace.pick is not None and not trace.is_approximate:
            self._exact[key].add(trace.pick)
            self._picks[key][Pick(chain, seed, trace.pick)] = None
        prompt, steps, _ = place
        needs_history = any(s.acts and s.kind.memory is Memory.REPLAY for s in chain)
        if needs_history and len(steps) < MAX_STEPS:
            for step in steps:
                if step not in self._history:
                    self._history.add(step)
                    self._note_place(Place(prompt, steps[: step.depth], step.lane))
        return trace

    def surprises(self, ids: TokenIds, cancel: Event) -> Iterator[tuple[float, ...]]:
        for bits in self._source.surprises(ids, cancel):
            self.recording.surprises[place_key(ids)] = tuple(min(max(b, 0), 1000) for b in bits)
            yield bits

    def samples(
        self, prompt: TokenIds, settings: Sequence[Settings], cancel: Event
    ) -> Iterator[tuple[Output, ...]]:
        keys = [sample_key(prompt, each) for each in settings]
        for samples in self._source.samples(prompt, settings, cancel):
            self.recording.samples.update(zip(keys, samples, strict=True))
            yield samples
        # So that a sample can be looked into, as far as that takes little room.
        is_small = sum(len(each.path) for each in samples) <= USUAL_STEPS
        for sample in samples:
            for step in sample.path if is_small else sample.path[:1]:
                self._note_place(place_in(sample, step.depth))
                self._note_step(prompt, sample.path[: step.depth + 1])

    def odds(self, place: Place, questions: Sequence[Question], cancel: Event) -> Iterator[Odds]:
        for question, odds in zip(
            questions, self._source.odds(place, questions, cancel), strict=True
        ):
            self.recording.odds[question.key] = odds
            yield odds

    def look_inside(self, probe: Probe, cancel: Event) -> bytes:
        found = self._source.look_inside(probe, cancel)
        self.recording.insides[probe_key(probe)] = Blob.of(found, quickly=True)
        return found

    def blank_recording(self) -> Recording:
        return self._source.blank_recording()

    def packed_logits(self, place: Place, also_exact: Collection[int], cancel: Event) -> Blob:
        return self._source.packed_logits(place, also_exact, cancel)

    def finish(self, cancel: Event) -> Iterator[float]:
        """Pack the logits into `recording`, and yield the share done."""
        steps = {}
        for done, (key, place) in enumerate(self._places.items(), 1):
            with suppress(NotRecorded):
                packed = self.packed_logits(place, sorted(self._exact[key]), cancel)
                steps[key] = RecordedStep(packed, tuple(self._picks[key]))
            yield done / len(self._places)
        self.recording = replace(self.recording, steps=steps)

    def _note_place(self, place: Place) -> str:
        self._places.setdefault(key := _key(place.prompt, place.before), place)
        if place.before:
            self._note_step(place.prompt, place.before)
        return key

    def _note_step(self, prompt: TokenIds, path: Sequence[Step]) -> None:
        key, step = _key(prompt, path[:-1]), path[-1]
        self._exact[key].add(step.token)
        if not step.forced:
            self._picks[key][Pick(step.chain, step.seed, step.token)] = None
