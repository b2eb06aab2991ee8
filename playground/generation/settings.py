"""What a run needs besides its model and its prompt."""

from collections.abc import Sequence
from typing import NamedTuple

from playground.sampling.chain import Chain


class Settings(NamedTuple):
    """How a run picks its tokens, and when it stops."""

    chain: Chain
    seed: int
    limit: int  # A run stops whenever the output's length is a multiple of this.
    stop_strings: Sequence[str] = ()
