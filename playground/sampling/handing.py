"""Puts the candidates right between two samplers, where llama.cpp's own chain would go wrong.

All else is left as it is, since even the order and the number of candidates can move a draw.
"""

import math

import numpy as np

from playground.llama.grammar import Grammar
from playground.llama.samplers import Candidates, Sampler
from playground.sampling.chain import Stage
from playground.sampling.draws import skip_draws
from playground.sampling.kinds import Misled, Restoring
from playground.sampling.table import MIROSTAT_SAMPLE

# The logarithm of the least probability that float32 holds.
LEAST_LOG_CHANCE = math.log(np.finfo(np.float32).smallest_subnormal)
# llama.cpp sorts into buckets, whose number overflows an int a little above this logit.
MOST_SORTABLE = 3e8
# Dividing a logit by a temperature near this one, or below it, can overflow float32.
LEAST_SAFE_TEMPERATURE = 1e-33


def hand_over(stage: Stage, sampler: Sampler | Grammar, candidates: Candidates) -> None:
    """Apply the stage's sampler, to candidates that cannot mislead it."""
    if stage.misled is not Misled.NEVER:
        had_several = candidates.count > 1
        _clear_for(stage, candidates)
        counts_draws = stage.kind.restoring is Restoring.BY_DRAWS
        if counts_draws and had_several and candidates.count == 1 and isinstance(sampler, Sampler):
            # XTC takes no random number for one candidate. Its checkpoints count on this one.
            skip_draws(sampler, 1, among=2)
    sampler.apply(candidates)


def _clear_for(stage: Stage, candidates: Candidates) -> None:
    _, logits = candidates.snapshot()
    floor = -math.inf
    if stage.misled is not Misled.BY_RULED_OUT:
        logits -= logits.max()
        floor = LEAST_LOG_CHANCE + math.log(np.exp(logits).sum())
    kept = logits > floor
    needed = MIROSTAT_SAMPLE if stage.misled is Misled.BY_LEADING_ZEROS else len(kept)
    if np.count_nonzero(kept) < min(needed, len(kept)):
        candidates.narrow(kept)
    if can_cool_to_zero(stage):
        _guard_from_overflow(candidates, exponent=stage.numbers[2])


def can_cool_to_zero(stage: Stage) -> bool:
    """A dynamic temperature whose range reaches 0 has no least temperature above that."""
    if stage.name != "dynamic_temperature":
        return False
    middle, reach, _ = stage.numbers
    return reach > 0 and reach >= middle


def put_in_order(stage: Stage, candidates: Candidates, highest_logit: float) -> None:
    """After this stage, see that the next one finds the true order."""
    if highest_logit > MOST_SORTABLE:
        candidates.sort()
    elif stage.kind.leaves_stale_order:
        candidates.mark_unsorted()


def _guard_from_overflow(candidates: Candidates, exponent: float) -> None:
    """Where the leader is all but certain, move it to 0, which no temperature makes infinite."""
    _, logits = candidates.snapshot()
    highest = float(logits.max())
    others = float(np.exp(np.delete(logits, logits.argmax()) - highest).sum())
    # The entropy, as a share of the greatest, is at least a sixteenth of the others' weight.
    if len(logits) > 1 and min(others / 16, 1) ** exponent < LEAST_SAFE_TEMPERATURE:
        candidates.shift(-highest)
