"""Whether a recording's rounded logits could have changed what a chain does."""

from collections.abc import Callable
from itertools import takewhile

import numpy as np

from playground.llama.model import Logits
from playground.sampling.chain import Chain
from playground.sampling.kinds import Memory
from playground.sampling.trace import Pool, Trace

# Half of the last digit that a chart shows.
UNSEEN = 0.0005


def could_change(
    trace_of: Callable[[Chain, Logits], Trace],
    chain: Chain,
    logits: Logits,
    rounding: Logits,
    is_pick_known: bool,
) -> bool:
    """Each true logit is within its `rounding`, so the chain is tried at both extremes."""

    def has_rounded(pool: Pool) -> bool:
        return bool(rounding[pool.ids].any())

    # A stage that learns from earlier steps could have been misled at any of them.
    plain = tuple(takewhile(lambda s: not (s.acts and s.kind.memory is Memory.REPLAY), chain))
    trace = trace_of(plain, logits)
    reached = list(takewhile(lambda each: has_rounded(each.before), trace.stages))
    if plain != chain and has_rounded(trace.stages[-1].after if trace.stages else trace.model):
        return True
    if not reached:
        return False
    for each in reached:
        # The rounded tokens' order is lost, so a cut among them keeps the wrong ones.
        is_cut = len(each.after) < len(each.before) and not each.stage.kind.leads
        if is_cut and has_rounded(each.after):
            return True
    checks_pick = len(reached) == len(chain) and not is_pick_known
    if checks_pick and trace.pick is not None and rounding[trace.pick]:
        return True
    for extreme in (logits - rounding, logits + rounding):
        other = trace_of(chain[: len(reached)], extreme)
        if len(other.stages) != len(reached) or (checks_pick and other.pick != trace.pick):
            return True
        if _differ(reached[-1].after, other.stages[-1].after):
            return True
    return False


def _differ(first: Pool, second: Pool) -> bool:
    if len(first) != len(second):
        return True
    gaps = np.zeros(first.vocabulary_size, np.float32)
    gaps[first.ids] = first.probabilities
    gaps[second.ids] -= second.probabilities
    return bool(np.abs(gaps).max() > UNSEEN)
