"""An engine that answers from a recording, and from the model where the recording cannot."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Event

import numpy as np

from playground.blobs import Blob, damaged
from playground.errors import NoLogits
from playground.generation.engine import Engine, LogitCache, Place, check_prompt
from playground.generation.loop import whole_run
from playground.generation.odds import Question
from playground.generation.recording import (
    EXACT_RANKS,
    Odds,
    RecordedStep,
    Recording,
    place_key,
    probe_key,
    sample_key,
    unpack_logits,
)
from playground.generation.rounding import before_any_learning, could_change
from playground.generation.settings import Settings
from playground.generation.tree import Output
from playground.llama.model import Logits
from playground.llama.vocabulary import Vocabulary
from playground.models.fitting import Plan
from playground.models.insides import Probe
from playground.models.model import ModelInfo, TokenIds
from playground.models.summary import Summary
from playground.sampling.chain import Chain
from playground.sampling.runner import ChainRunner
from playground.sampling.trace import Trace


class NotRecorded(NoLogits):
    """Only the model itself could answer."""


class Replay(Engine):
    """A recording, with its model behind it if that is loaded."""

    is_recorded = True

    def __init__(
        self,
        recording: Recording,
        vocabulary: Vocabulary,
        cache: LogitCache,
        live: Engine | None = None,
    ) -> None:
        name, context = recording.name, recording.context
        path = live.info.summary.path if live else Path(f"{name}.gguf")
        facts = (name, recording.parameters, recording.quantisation, 0, context, vocabulary.size)
        summary, plan = Summary(path, *facts, False, 0, 0), Plan(context)
        super().__init__(ModelInfo(summary, plan, recording.model, vocabulary))
        self.recording, self.goes_on_live = recording, live is not None
        self._cache, self._live, self._prober = cache, live, ChainRunner(vocabulary)

    def logits(self, place: Place, cancel: Event) -> Logits:
        if recorded := self._recorded(place):
            return self._unpacked(recorded)[0]
        return self._model().logits(place, cancel)

    def trace(
        self,
        runner: ChainRunner,
        place: Place,
        chain: Chain,
        seed: int,
        cancel: Event,
        about: Sequence[int] = (),
    ) -> Trace:
        if (recorded := self._recorded(place)) is None:
            return super().trace(runner, place, chain, seed, cancel)
        history, (logits, rounding) = self.history(place, cancel), self._unpacked(recorded)
        picks = (each.token for each in recorded.picks if (each.chain, each.seed) == (chain, seed))
        pick = next(picks, None)
        # Trying a stage that learns would move it on, and the model may yet have to be asked.
        tried = before_any_learning(chain)
        trace = (runner if tried == chain else self._prober).trace(tried, seed, history, logits)
        is_approximate = could_change(
            chain,
            trace,
            rounding,
            pick is not None,
            lambda stages, extreme: self._prober.trace(stages, seed, history, extreme),
        )
        is_about_tail = any(
            logits[each] <= logits[rounding > 0].max(initial=-np.inf) for each in about
        )
        if self._live and (is_approximate or is_about_tail):
            return self._live.trace(runner, place, chain, seed, cancel)
        trace = trace if tried == chain else runner.trace(chain, seed, history, logits)
        pick = pick if pick is not None and pick in trace.final.ids else trace.pick
        return replace(trace, pick=pick, exact_ranks=EXACT_RANKS, is_approximate=is_approximate)

    def surprises(self, ids: TokenIds, cancel: Event) -> Iterator[tuple[float, ...]]:
        check_prompt(ids, self.info)
        if (bits := self.recording.surprises.get(place_key(ids))) is not None:
            yield bits
        else:
            yield from self._model().surprises(ids, cancel)

    def samples(
        self, prompt: TokenIds, settings: Sequence[Settings], cancel: Event
    ) -> Iterator[tuple[Output, ...]]:
        check_prompt(prompt, self.info)
        found = [self.recording.samples.get(sample_key(prompt, each)) for each in settings]
        if all(found):
            yield tuple(filter(None, found))
            return
        with suppress(NotRecorded):
            yield self._samples_in_turn(prompt, settings, cancel)
            return
        yield from self._model().samples(prompt, settings, cancel)

    def odds(self, place: Place, questions: Sequence[Question], cancel: Event) -> Iterator[Odds]:
        found = [self.recording.odds.get(each.key) for each in questions]
        missing = [each for each, odds in zip(questions, found, strict=True) if odds is None]
        live = self._model().odds(place, missing, cancel) if missing else iter(())
        for question, odds in zip(questions, found, strict=True):
            odds = next(live) if odds is None else odds
            if not (odds or question.chain):
                raise damaged()
            self.info.vocabulary.check([token for token, _ in odds])
            yield odds

    def look_inside(self, probe: Probe, cancel: Event) -> bytes:
        blob = self.recording.insides.get(probe_key(probe))
        return blob.unpack() if blob else self._model().look_inside(probe, cancel)

    def blank_recording(self) -> Recording:
        return replace(self.recording, steps={}, surprises={}, samples={}, odds={}, insides={})

    def packed_logits(self, place: Place, also_exact: Collection[int], cancel: Event) -> Blob:
        if recorded := self._recorded(place):
            return recorded.logits
        return self._model().packed_logits(place, also_exact, cancel)

    def _samples_in_turn(
        self, prompt: TokenIds, settings: Sequence[Settings], cancel: Event
    ) -> tuple[Output, ...]:
        """Other settings may still keep to the recorded steps, which is all that version 1 has."""
        alone = Replay(self.recording, self.info.vocabulary, self._cache)
        samples = []
        for each in settings:
            samples.append(sample := whole_run(alone, prompt, each, cancel))
            for step in sample.path:
                recorded = self._recorded(Place(prompt, sample.path[: step.depth]))
                if not (recorded and (each.chain, each.seed, step.token) in recorded.picks):
                    raise self._not_recorded()
        return tuple(samples)

    def _recorded(self, place: Place) -> RecordedStep | None:
        output = [step.token for step in place.before]
        self.info.vocabulary.check((*place.prompt, *output))
        return self.recording.steps.get(place_key(place.prompt, output))

    def _unpacked(self, recorded: RecordedStep) -> tuple[Logits, Logits]:
        key = (recorded.logits, size := self.info.vocabulary.size)
        if (both := self._cache.get(key)) is None:
            both = self._cache[key] = unpack_logits(recorded.logits, size)
        return both[0], both[1]

    def _model(self) -> Engine:
        if self._live is None:
            raise self._not_recorded()
        return self._live

    def _not_recorded(self) -> NotRecorded:
        return NotRecorded(
            "The recording ends here. Going on needs {name}.", name=self.recording.name
        )
