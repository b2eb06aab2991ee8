"""A model with a memory of its logits, from which every view of a step is derived."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from threading import Event

from cachetools import LRUCache

from playground.errors import UserError, check_cancel
from playground.generation.tree import Lane, Step, Tree
from playground.llama.model import Logits
from playground.models.model import Model, ModelInfo, TokenIds, one_token_each
from playground.sampling.chain import Chain
from playground.sampling.runner import ChainRunner, History
from playground.sampling.trace import Trace

LOGIT_BYTES = 192_000_000


class LogitCache(LRUCache[Hashable, Logits]):
    def __init__(self, limit: int = LOGIT_BYTES) -> None:
        super().__init__(limit, getsizeof=lambda logits: logits.nbytes)


def check_prompt(prompt: Sequence[int], info: ModelInfo) -> None:
    if not prompt:
        raise UserError("The prompt is empty. Type something for the model to go on from.")
    if len(prompt) >= info.plan.context:
        raise UserError(
            "The prompt has {count:,} tokens. The context holds {context:,}, and the output needs "
            "at least one of them. Shorten the prompt by {over:,}.",
            count=len(prompt),
            context=info.plan.context,
            over=len(prompt) - info.plan.context + 1,
        )


def new_tree(prompt: Sequence[int], info: ModelInfo) -> Tree:
    return Tree(info.fingerprint, info.summary.name, tuple(prompt))


class Engine(ABC):
    """A source of logits: a model, or a recording of one."""

    def __init__(self, info: ModelInfo, cache: LogitCache) -> None:
        self.info, self.cache = info, cache
        self._inspector = ChainRunner(info.vocabulary)

    @abstractmethod
    def logits(
        self, prompt: TokenIds, steps: Sequence[Step], lane: Lane | None, cancel: Event
    ) -> Logits:
        """The logits that follow `steps`."""

    @abstractmethod
    def live(self) -> "LiveEngine": ...

    def history(self, prompt: TokenIds, steps: Sequence[Step], cancel: Event) -> History:
        def logits_at(index: int) -> Logits:
            check_cancel(cancel)
            return self.logits(prompt, steps[:index], steps[index].lane, cancel)

        return History(prompt, steps, logits_at)

    def trace(
        self, runner: ChainRunner, chain: Chain, seed: int, history: History, logits: Logits
    ) -> Trace:
        return runner.trace(chain, seed, history, logits)

    def inspect(
        self,
        prompt: TokenIds,
        steps: Sequence[Step],
        lane: Lane | None,
        chain: Chain,
        seed: int,
        cancel: Event,
    ) -> Trace:
        """What a chain does with the logits that follow `steps`."""
        logits = self.logits(prompt, steps, lane, cancel)
        return self.trace(self._inspector, chain, seed, self.history(prompt, steps, cancel), logits)


class LiveEngine(Engine):
    def __init__(self, model: Model, cache: LogitCache | None = None) -> None:
        super().__init__(model.info, LogitCache() if cache is None else cache)
        self.model = model

    def logits(
        self, prompt: TokenIds, steps: Sequence[Step], lane: Lane | None, cancel: Event
    ) -> Logits:
        """Stored, or else computed again exactly."""
        key = self.key(prompt, len(steps), lane or (steps[-1].digest if steps else None))
        if (logits := self.cache.get(key)) is None:
            output = tuple(step.token for step in steps)
            self._check(prompt, output)
            if lane:
                return self._replay_batch(prompt, lane, len(steps), cancel)
            logits = self.cache[key] = self.model.logits(prompt, output, cancel)
        return logits

    def live(self) -> "LiveEngine":
        return self

    def key(self, prompt: TokenIds, depth: int, source: Hashable) -> Hashable:
        return self.info.fingerprint, self.info.plan, prompt, depth, source

    def close(self) -> None:
        self.cache.clear()
        self.model.close()

    def _check(self, prompt: TokenIds, output: TokenIds) -> None:
        check_prompt(prompt, self.info)
        if len(prompt) + len(output) >= self.info.plan.context:
            raise UserError("The context of {size:,} tokens is full.", size=self.info.plan.context)

    def _replay_batch(self, prompt: TokenIds, lane: Lane, depth: int, cancel: Event) -> Logits:
        batch = lane.batch
        with self.model.side_by_side(prompt, batch.lanes, batch.length, cancel) as context:
            for index, tokens in enumerate(batch.rounds[:depth]):
                results = context.decode(one_token_each(tokens, len(prompt) + index), cancel)
                logits = results[[number for number, _ in tokens].index(lane.number)]
                self.cache[self.key(prompt, index + 1, lane)] = logits
        return logits
