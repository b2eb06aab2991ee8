"""Rolling the draw of the step on the chart a thousand times."""

from dataclasses import replace
from threading import Event

import numpy as np
from PySide6.QtCore import QObject

from playground.app.derived import Derived
from playground.app.generating.inspector import Inspector
from playground.app.jobs import Worker
from playground.app.store import WorkPart
from playground.document.generate import GenerateState, Rolls
from playground.llama.samplers import MAX_SEED
from playground.sampling.draws import new_seed, roll
from playground.sampling.trace import Pool

ROLLS = 1000
# Each draw goes through all its candidates, so a group is drawn first and then one within it.
_GROUP = 256

RollCounts = Derived[tuple[Pool, int], dict[int, int]]


def with_new_rolls(state: GenerateState) -> GenerateState:
    rolls = Rolls(new_seed(), state.position, state.chain)
    return replace(state, rolls=rolls, scale="probability", stage_key=None)


def roll_counts(
    owner: QObject, part: WorkPart[GenerateState], inspector: Inspector, worker: Worker
) -> RollCounts:
    def inputs(state: GenerateState) -> tuple[Pool, int] | None:
        rolls, shown = state.current_rolls, inspector.shown
        if rolls and shown and shown.trace.pick is not None:
            return shown.trace.final, rolls.seed
        return None

    def count(asked: tuple[Pool, int], _cancel: Event) -> list[dict[int, int]]:
        return [count_rolls(*asked)]

    return Derived(owner, worker, part.inputs(inputs), count, part.changed, inspector.changed)


def count_rolls(pool: Pool, seed: int) -> dict[int, int]:
    """How often each token was drawn."""
    starts, counts = np.arange(0, len(pool), _GROUP), dict[int, int]()
    groups = roll(np.add.reduceat(pool.probabilities, starts).tolist(), ROLLS, seed)
    for start, times in zip(starts.tolist(), groups, strict=True):
        if times:
            shares = pool.probabilities[start : start + _GROUP].tolist()
            within = roll(shares, times, (seed + start + 1) % (MAX_SEED + 1))
            counts |= {int(pool.ids[start + at]): each for at, each in enumerate(within) if each}
    return counts
