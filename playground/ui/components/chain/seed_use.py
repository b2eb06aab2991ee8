"""Whether a seed makes any difference to a chain."""

from playground.sampling.chain import Chain
from playground.sampling.kinds import Memory


def uses_seed(chain: Chain) -> bool:
    """The stages that take random numbers are those that must remember how many."""
    return any(each.acts and each.kind.memory in (Memory.DRAWS, Memory.REPLAY) for each in chain)
