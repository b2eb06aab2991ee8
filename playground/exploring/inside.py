"""A model's layers, attention and vectors, checked since they may come from a stranger's file."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from threading import Event

import msgspec
import numpy as np
from numpy.typing import NDArray

from playground.blobs import damaged
from playground.generation.engine import Engine, Place, ids_before
from playground.llama.header import MAX_LAYERS
from playground.models.insides import (
    LayerAttention,
    LayerGuess,
    Probe,
    Vector,
    layer_guess,
    no_layers,
)
from playground.sampling.trace import Pool

# Between the leaders' chances in the last layer and on the chart, summed. Two contexts round
# differently, and a quantised model magnifies that.
_MOST_DISAGREEMENT = 0.3


def _asked[Result](engine: Engine, probe: Probe, kind: type[Result], cancel: Event) -> Result:
    try:
        return msgspec.msgpack.decode(engine.look_inside(probe, cancel), type=kind)
    except msgspec.DecodeError as error:
        raise damaged() from error


def _numbers(data: bytes, kind: type[np.floating], width: int) -> NDArray[np.float32]:
    if not data or len(data) % (width * np.dtype(kind).itemsize):
        raise damaged()
    return np.nan_to_num(np.frombuffer(data, kind).astype(np.float32), posinf=0, neginf=0).reshape(
        -1, width
    )


def layers_at(
    engine: Engine, place: Place, token: int | None, cancel: Event
) -> tuple[int, list[LayerGuess]]:
    """The token to follow, by default the leader, and each layer's guess."""
    logits = engine.logits(place, cancel)
    token = int(logits.argmax()) if token is None else token
    guesses = _asked(engine, Probe("layers", ids_before(place), token), list[LayerGuess], cancel)
    if not 0 < len(guesses) <= MAX_LAYERS:
        raise damaged()
    engine.info.vocabulary.check([each for guess in guesses for each, _ in guess.top])
    chances = Pool(np.arange(len(logits), dtype=np.int32), logits, len(logits)).probabilities
    if (
        sum(abs(math.exp(own) - chances[each]) for each, own in guesses[-1].top)
        > _MOST_DISAGREEMENT
    ):
        raise no_layers()
    # The last row is the chart's own.
    return token, [*guesses[:-1], layer_guess(logits, token)]


class Attention:
    """For each layer that has any, each head's share for each token."""

    def __init__(self, by_layer: Mapping[int, NDArray[np.float32]]) -> None:
        self.by_layer = by_layer

    def chosen(self, layer: int, head: int) -> tuple[int, int]:
        """Each counts from 1, and 0 is the mean. What this model lacks becomes the mean."""
        if layer not in self.by_layer:
            return 0, 0
        return layer, head if head <= len(self.by_layer[layer]) else 0

    def keenest(self, place: int) -> tuple[int, int]:
        """The layer and the head that give this token the largest share."""
        layer = max(self.by_layer, key=lambda each: self.by_layer[each][:, place].max())
        return layer, int(self.by_layer[layer][:, place].argmax()) + 1

    def shares(self, layer: int = 0, head: int = 0) -> NDArray[np.float32]:
        rows = (
            self.by_layer[layer]
            if layer
            else np.array([each.mean(0) for each in self.by_layer.values()])
        )
        shares: NDArray[np.float32] = rows[head - 1] if head else rows.mean(0)
        return shares


def attention_at(engine: Engine, place: Place, cancel: Event) -> Attention:
    ids = ids_before(place)
    if not (layers := _asked(engine, Probe("attention", ids), list[LayerAttention], cancel)):
        raise damaged()
    return Attention(
        {each.layer: _numbers(each.shares, np.float16, len(ids)).clip(0, 1) for each in layers}
    )


@dataclass(frozen=True, eq=False)
class Embedded:
    """One token's vector, and its neighbours with their cosines."""

    token: int
    values: NDArray[np.float32]
    neighbours: Sequence[tuple[int, float]]

    def cosine(self, other: Embedded) -> float:
        a, b = (each.values.astype(np.float64) for each in (self, other))
        scale = np.linalg.norm(a) * np.linalg.norm(b)
        return float(a @ b / scale) if scale and len(a) == len(b) else 0


def embedded(engine: Engine, token: int, cancel: Event) -> Embedded:
    found = _asked(engine, Probe("vector", token=token), Vector, cancel)
    engine.info.vocabulary.check([token, *(each for each, _ in found.neighbours)])
    return Embedded(token, _numbers(found.values, np.float32, 1)[:, 0], found.neighbours)
