"""The state of a stage that remembers its candidates, kept so that no step is replayed twice."""

from collections.abc import Hashable
from typing import NamedTuple

from cachetools import LRUCache

from playground.llama.samplers import Sampler
from playground.sampling.chain import Stage
from playground.sampling.draws import skip_draws
from playground.sampling.kinds import Restoring

# Each is 5 KB at most.
_MOST = 8192


class Turns(NamedTuple):
    """How often a sampler was applied. With one candidate, it may not take a random number."""

    with_one: int = 0
    with_several: int = 0

    def after(self, candidates: int) -> Turns:
        return Turns(self.with_one + (candidates < 2), self.with_several + (candidates >= 2))


class Checkpoints:
    """For one source of logits. `step` is the last one that the sampler has accepted."""

    def __init__(self) -> None:
        self._kept = LRUCache[Hashable, tuple[Sampler | None, Turns]](_MOST)

    def has(self, stage: Stage, seed: int, step: object) -> bool:
        return _key(stage, seed, step) in self._kept

    def keep(self, stage: Stage, seed: int, step: object, sampler: Sampler, turns: Turns) -> None:
        learns = stage.kind.restoring is not Restoring.BY_DRAWS
        self._kept[_key(stage, seed, step)] = (sampler.clone() if learns else None, turns)

    def restore(
        self, stage: Stage, seed: int, step: object, unused: Sampler
    ) -> tuple[Sampler, Turns]:
        """`unused` is a sampler of this stage that has seen nothing."""
        kept, turns = self._kept[_key(stage, seed, step)]
        sampler = kept.clone() if kept else unused
        if stage.kind.restoring is not Restoring.BY_CLONE:
            skip_draws(sampler, turns.with_one)
            skip_draws(sampler, turns.with_several, among=2)
        return sampler, turns


def _key(stage: Stage, seed: int, step: object) -> Hashable:
    """Its number of draws does not depend on a card's own settings, so its slider stays quick."""
    if stage.kind.restoring is Restoring.BY_DRAWS:
        return stage.key, stage.name, step
    return stage, seed, step
