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


def before_any_learning(chain: Chain) -> Chain:
    """A stage that learns from earlier steps could have been misled at any of them."""
    return tuple(takewhile(lambda s: not (s.acts and s.kind.memory is Memory.REPLAY), chain))


def could_change(
    chain: Chain,
    trace: Trace,
    rounding: Logits,
    is_pick_known: bool,
    trace_of: Callable[[Chain, Logits], Trace],
) -> bool:
    """`trace` goes as far as `before_any_learning`. Each true logit is within its `rounding`."""

    def has_rounded(pool: Pool) -> bool:
        return bool(rounding[pool.ids].any())

    reached = list(takewhile(lambda each: has_rounded(each.before), trace.stages))
    last = trace.stages[-1].after if trace.stages else trace.model
    if before_any_learning(chain) != chain and has_rounded(last):
        return True
    for each in reached:
        # The rounded tokens' order is lost, so a cut among them keeps the wrong ones.
        is_cut = len(each.after) < len(each.before) and not each.stage.kind.leads
        if is_cut and has_rounded(each.after):
            return True
    checks_pick = len(reached) == len(chain) and not is_pick_known
    if checks_pick and trace.pick is not None and rounding[trace.pick]:
        return True
    # A bias can lift a rounded token among the leaders.
    if not any(e.stage.acts and (e.stage.kind.weighs_all or e.stage.kind.leads) for e in reached):
        return False
    for extreme in (trace.model.logits - rounding, trace.model.logits + rounding):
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
