"""An engine that answers from a recording, and from the model itself where the recording ends."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from threading import Event

from playground.errors import UserError
from playground.generation.engine import Engine, LiveEngine, LogitCache
from playground.generation.recording import EXACT_RANKS, Recording, place_key, unpack_logits
from playground.generation.tree import Lane, Step
from playground.llama.model import Logits
from playground.llama.vocabulary import Vocabulary
from playground.models.fitting import Plan
from playground.models.model import ModelInfo, TokenIds
from playground.models.summary import Summary
from playground.sampling.chain import Chain
from playground.sampling.runner import ChainRunner, History
from playground.sampling.trace import Trace


class NotRecorded(UserError):
    pass


class Replay(Engine):
    def __init__(
        self,
        recording: Recording,
        vocabulary: Vocabulary,
        cache: LogitCache,
        live: LiveEngine | None = None,
    ) -> None:
        name, context = recording.name, recording.context
        path = live.info.summary.path if live else Path(f"{name}.gguf")
        facts = (name, recording.parameters, recording.quantisation, 0, context, vocabulary.size)
        summary, plan = Summary(path, *facts, False, 0, 0), Plan(context, 0, 0, "", 0)
        super().__init__(ModelInfo(summary, plan, recording.model, vocabulary), cache)
        self.recording, self.goes_on_live, self._live = recording, live is not None, live

    def logits(
        self, prompt: TokenIds, steps: Sequence[Step], lane: Lane | None, cancel: Event
    ) -> Logits:
        output = [step.token for step in steps]
        self.info.vocabulary.check((*prompt, *output))
        recorded = self.recording.steps.get(place_key(prompt, output))
        if recorded is None:
            return self.live().logits(prompt, steps, lane, cancel)
        key = (recorded.logits, size := self.info.vocabulary.size)
        if (logits := self.cache.get(key)) is None:
            logits = self.cache[key] = unpack_logits(recorded.logits, size)
        return logits

    def live(self) -> LiveEngine:
        if self._live is None:
            raise NotRecorded(
                "The recording ends here. Going on needs {name}.", name=self.recording.name
            )
        return self._live

    def alone(self) -> "Replay":
        return Replay(self.recording, self.info.vocabulary, self.cache)

    def trace(
        self, runner: ChainRunner, chain: Chain, seed: int, history: History, logits: Logits
    ) -> Trace:
        trace = runner.trace(chain, seed, history, logits)
        key = place_key(history.prompt, (step.token for step in history.steps))
        if (recorded := self.recording.steps.get(key)) is None:
            return trace
        for pick in recorded.picks:
            if (pick.chain, pick.seed) == (chain, seed) and pick.token in trace.final.ids:
                trace = replace(trace, pick=pick.token)
        return replace(trace, exact_ranks=EXACT_RANKS)
