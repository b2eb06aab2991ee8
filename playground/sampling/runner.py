"""Applies a chain's llama.cpp samplers one at a time, each in the state due at that step."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

import numpy as np

from playground.errors import NoLogits, Phrase, UserError
from playground.llama.grammar import Grammar
from playground.llama.model import Logits
from playground.llama.samplers import Candidates, Sampler, create_sampler
from playground.llama.vocabulary import Vocabulary
from playground.sampling.chain import Chain, Stage
from playground.sampling.checkpoints import Checkpoints, Turns
from playground.sampling.draws import skip_draws
from playground.sampling.handing import hand_over, put_in_order
from playground.sampling.kinds import Memory
from playground.sampling.table import MAX_WINDOW
from playground.sampling.trace import Effect, Failure, Pool, StageTrace, Trace
from playground.tokenizing.spelling import spell

AnySampler = Sampler | Grammar
# A slider replays for each of its values, and is not to push out the checkpoints of the run.
_REPLAYED_PER_CHECKPOINT = 16


class PastStep(Protocol):
    """What a sampler may need to know of an earlier step."""

    @property
    def token(self) -> int: ...
    @property
    def chain(self) -> Chain: ...
    @property
    def seed(self) -> int: ...


@dataclass(frozen=True)
class History:
    """What came before a step. `logits_at(n)` gives the logits that step n was picked from."""

    prompt: tuple[int, ...]
    steps: Sequence[PastStep]
    logits_at: Callable[[int], Logits]
    checkpoints: Checkpoints

    @property
    def position(self) -> object:
        return self.steps[-1] if self.steps else self.prompt


@dataclass
class _Live:
    sampler: AnySampler
    position: object = None  # Where in a history its memory stands.
    turns: Turns = field(default_factory=Turns)


class ChainRunner:
    """Keeps its samplers between calls, so that the next step of a run needs no replay."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._candidates = Candidates(vocabulary.size)
        self._all_ids = np.arange(vocabulary.size, dtype=np.int32)
        self._live: dict[tuple[Stage, int], _Live] = {}
        self._applied: list[tuple[Stage, _Live, AnySampler]] = []
        self._traced: tuple[int, Checkpoints] | None = None  # The seed, and the history's.

    def trace(self, chain: Chain, seed: int, history: History, logits: Logits) -> Trace:
        wanted = {(stage, seed) for stage in chain}
        self._live = {key: live for key, live in self._live.items() if key in wanted}
        self._applied, self._traced = [], (seed, history.checkpoints)
        self._candidates.fill(logits)
        pool = model = Pool(self._all_ids, logits, len(logits))
        stages: list[StageTrace] = []
        draw = None
        for place, stage in enumerate(chain):
            before = pool
            if stage.acts:
                try:
                    sampler = self._ready(stage, seed, history)
                    draw = _draw_copy(stage, sampler)
                    pool = self._apply(stage, sampler, before)
                except NoLogits:
                    raise
                except UserError as error:
                    return Trace(model, tuple(stages), None, Failure(stage, error))
            stages.append(StageTrace(stage, before, pool, _effect(chain[place:], before, pool)))
            if not len(pool):
                failure = Failure(stage, _nothing_left(stage, before))
                return Trace(model, tuple(stages), None, failure)
        pick = self._candidates.picked() if chain and chain[-1].kind.picks else None
        return Trace(model, tuple(stages), pick, None, draw)

    def objection(self, token: int) -> Failure | None:
        """Why the chain just traced cannot go on with this token."""
        for stage, _, sampler in self._applied:
            if isinstance(sampler, Grammar) and not sampler.allows(token):
                error = UserError(
                    "The grammar does not allow {token} here. Switch it off to force this token.",
                    token=spell(self._vocabulary.piece(token)).text,
                )
                return Failure(stage, error)
        return None

    def accept(self, step: PastStep) -> None:
        """Move on from the step just traced."""
        for stage, live, sampler in self._applied:
            if stage.kind.memory is not Memory.NONE:
                sampler.accept(step.token)
                live.sampler, live.position = sampler, step
            if stage.kind.memory is Memory.REPLAY and self._traced and isinstance(sampler, Sampler):
                seed, checkpoints = self._traced
                checkpoints.keep(stage, seed, step, sampler, live.turns)
        self._applied = []

    def _apply(self, stage: Stage, sampler: AnySampler, before: Pool) -> Pool:
        hand_over(stage, sampler, self._candidates)
        if stage.name in ("greedy", "dist"):
            return before
        ids, logits = self._candidates.snapshot()
        if not (highest := float(logits.max(initial=-np.inf))) < np.inf:
            raise UserError("These values make the logits overflow. Choose milder ones.")
        put_in_order(stage, self._candidates, highest)
        return Pool(ids, logits, before.vocabulary_size)

    def _ready(self, stage: Stage, seed: int, history: History) -> AnySampler:
        if (stage, seed) not in self._live:
            self._live[stage, seed] = _Live(self._create(stage, seed))
        live, memory = self._live[stage, seed], stage.kind.memory
        if memory is not Memory.NONE and live.position != history.position:
            live.position = None
            live.sampler.reset()
            if memory is Memory.REPLAY and isinstance(live.sampler, Sampler):
                live.sampler, live.turns = self._replay(stage, seed, live.sampler, history)
            else:
                self._remember(stage, live.sampler, history)
            live.position = history.position
        # Applying these two moves them on. Only the plain draw can be cloned faithfully.
        sampler = _draw_copy(stage, live.sampler) or live.sampler
        if memory is Memory.REPLAY:
            live.position, live.turns = None, live.turns.after(self._candidates.count)
        self._applied.append((stage, live, sampler))
        return sampler

    def _create(self, stage: Stage, seed: int) -> AnySampler:
        arguments = stage.arguments(self._vocabulary, seed)
        if stage.kind.memory is Memory.GRAMMAR:
            return Grammar(self._vocabulary, stage.text)
        return create_sampler(stage.kind.function, arguments)

    def _remember(self, stage: Stage, sampler: AnySampler, history: History) -> None:
        steps = history.steps
        match stage.kind.memory:
            case Memory.TOKENS:
                for token in (*history.prompt, *(step.token for step in steps))[-MAX_WINDOW:]:
                    sampler.accept(token)
            case Memory.DRAWS if isinstance(sampler, Sampler):
                skip_draws(sampler, len(steps))
            case Memory.GRAMMAR:
                start = len(steps)
                while start and stage in steps[start - 1].chain:
                    start -= 1
                for step in steps[start:]:
                    sampler.accept(step.token)

    def _replay(
        self, stage: Stage, seed: int, sampler: Sampler, history: History
    ) -> tuple[Sampler, Turns]:
        """From its last checkpoint on, show the sampler what its card saw at each step."""
        steps, checkpoints, turns = history.steps, history.checkpoints, Turns()
        start = len(steps)
        while start and not checkpoints.has(stage, seed, steps[start - 1]):
            start -= 1
        if start:
            sampler, turns = checkpoints.restore(stage, seed, steps[start - 1], sampler)
        if start == len(steps):
            return sampler, turns
        upstream = ChainRunner(self._vocabulary)
        for index, step in enumerate(steps[start:], start):
            cards = [(each.key, each.name, each.enabled) for each in step.chain]
            if (stage.key, stage.name, True) in cards:
                before = step.chain[: cards.index((stage.key, stage.name, True))]
                earlier = replace(history, steps=steps[:index])
                trace = upstream.trace(before, step.seed, earlier, history.logits_at(index))
                if trace.failure:
                    raise trace.failure.error
                turns = turns.after(upstream._candidates.count)
                hand_over(stage, sampler, upstream._candidates)
                sampler.accept(step.token)
                upstream.accept(step)
            if index % _REPLAYED_PER_CHECKPOINT == 0 or index == len(steps) - 1:
                checkpoints.keep(stage, seed, step, sampler, turns)
        return sampler, turns


def _draw_copy(stage: Stage, sampler: AnySampler) -> Sampler | None:
    is_draw = stage.kind.memory is Memory.DRAWS
    return sampler.clone() if is_draw and isinstance(sampler, Sampler) else None


def _effect(rest: Chain, before: Pool, after: Pool) -> Effect:
    stage, *later = rest
    if not stage.acts:
        return Effect.NEUTRAL if stage.enabled else Effect.OFF
    if stage.kind.picks and not later:
        return Effect.PICKED
    if len(after) < len(before):
        return Effect.CUT
    if stage.kind.picks:
        return Effect.OVERRIDDEN
    if len(before) == 1:
        return Effect.ONLY_ONE_CAME_IN
    if not stage.kind.reshapes or np.array_equal(before.logits, after.logits):
        return Effect.UNCHANGED
    only_greedy_follows = [each.name for each in later if each.acts] == ["greedy"]
    keeps_order = stage.kind.listed_as == "temperature"
    return Effect.SAME_LEADER if keeps_order and only_greedy_follows else Effect.RESHAPED


def _nothing_left(stage: Stage, before: Pool) -> UserError:
    if len(before) < before.vocabulary_size:
        return UserError(
            "{stage} rejects all that the stages before it left ({count:,}), so no token can be "
            "picked. Move it up the chain.",
            stage=Phrase(stage.kind.title),
            count=len(before),
        )
    return UserError("{stage} leaves no token to pick.", stage=Phrase(stage.kind.title))
