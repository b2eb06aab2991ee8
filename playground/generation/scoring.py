"""How surprising a model finds each token of a text."""

import math
from collections.abc import Iterator, Sequence
from threading import Event

import numpy as np

from playground.generation.engine import Engine, check_prompt
from playground.generation.recording import place_key
from playground.generation.replay import Replay
from playground.llama.model import BATCH_TOKENS, Logits
from playground.models.model import TokenIds


def surprises(engine: Engine, ids: TokenIds, cancel: Event) -> Iterator[tuple[float, ...]]:
    """Yield the bits so far of each token but the first, which nothing predicts."""
    check_prompt(ids, engine.info)
    if isinstance(engine, Replay) and place_key(ids) in engine.recording.surprises:
        yield engine.recording.surprises[place_key(ids)]
        return
    engine = engine.live()
    bits: tuple[float, ...] = ()
    for start in range(0, len(ids), BATCH_TOKENS):
        end = start + BATCH_TOKENS
        key = engine.key(ids[: end + 1], start, "surprise")
        if (chunk := engine.cache.get(key)) is None:
            pairs = zip(
                engine.model.last_chunk_logits(ids[:end], cancel), ids[start + 1 :], strict=False
            )
            chunk = engine.cache[key] = np.array([_bits(*pair) for pair in pairs], np.float32)
        bits += tuple(chunk.tolist())
        yield bits


def perplexity(bits: Sequence[float]) -> float:
    return math.pow(2, sum(bits) / len(bits))


def _bits(logits: Logits, token: int) -> float:
    below_leader = logits - logits.max()
    return (math.log(np.exp(below_leader).sum()) - float(below_leader[token])) / math.log(2)
