"""How surprising a model finds a text."""

import math
from collections.abc import Sequence

import numpy as np

from playground.llama.model import Logits


def surprise(logits: Logits, token: int) -> float:
    """In bits."""
    below_leader = logits - logits.max()
    return (math.log(np.exp(below_leader).sum()) - float(below_leader[token])) / math.log(2)


def perplexity(bits: Sequence[float]) -> float:
    return math.pow(2, sum(bits) / len(bits))
