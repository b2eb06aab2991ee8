"""What is found inside a model at one step, and the context in which it is looked for."""

import math
from itertools import batched
from threading import Event
from typing import Annotated, Literal, NamedTuple

import numpy as np
from msgspec import Meta, Struct

from playground.errors import UserError
from playground.llama.embeddings import EmbeddingTable
from playground.llama.header import MAX_LAYERS
from playground.llama.model import BATCH_TOKENS, Entry, Logits
from playground.llama.tap import Floats, Tap
from playground.models.decoding import Decoder
from playground.tokenizing.tokens import shared_length

_TOP = 5
_NEIGHBOURS = 12
# Of a lens's last row from the step's own logits, as a share of their spread.
_MOST_ERROR = 0.05

Id = Annotated[int, Meta(ge=0)]
_LogChance = Annotated[float, Meta(ge=-1e9, le=0)]


class Probe(NamedTuple):
    """A question about the inside. Its answer is one of the structs here, as MessagePack."""

    kind: Literal["layers", "attention", "vector"]
    ids: tuple[int, ...] = ()
    token: int = 0


class LayerGuess(Struct, frozen=True):
    """What the model would say if it stopped after one layer, as natural logarithms."""

    top: Annotated[tuple[tuple[Id, _LogChance], ...], Meta(min_length=1, max_length=_TOP)]
    chosen: _LogChance


class LayerAttention(Struct, frozen=True):
    """How the last position's heads spread their attention."""

    layer: Annotated[int, Meta(ge=1, le=MAX_LAYERS)]
    shares: bytes  # Heads by tokens, as float16.


class Vector(Struct, frozen=True):
    """A row of the embedding table, and the rows nearest to it by cosine."""

    values: bytes  # As float32.
    neighbours: Annotated[
        tuple[tuple[Id, Annotated[float, Meta(ge=-1, le=1)]], ...], Meta(max_length=_NEIGHBOURS)
    ]


class NotAvailable(UserError):
    """This model's insides cannot be read, or did not pass the check."""


def no_layers() -> NotAvailable:
    return NotAvailable(
        "The layers are not available for this model: read this way, its last layer does not give "
        "its real probabilities."
    )


def layer_guess(logits: Logits, token: int) -> LayerGuess:
    top = float(logits.max())
    whole = top + math.log(np.exp(logits - top).sum(dtype=np.float64))
    leaders = np.argpartition(-logits, _TOP)[:_TOP]

    def log_chance(at: int) -> float:
        return min(max(float(logits[at]) - whole, -1e9), 0)

    ranked = sorted(map(int, leaders), key=lambda at: (-logits[at], at))
    return LayerGuess(tuple((at, log_chance(at)) for at in ranked), log_chance(token))


def vector_in(table: EmbeddingTable, token: int, vocabulary_size: int, cancel: Event) -> Vector:
    vector = table.vector(token)
    cosines = table.cosines(vector, cancel)[:vocabulary_size]
    cosines[token] = -np.inf
    nearest = np.argpartition(-cosines, _NEIGHBOURS)[:_NEIGHBOURS]
    ranked = sorted(map(int, nearest), key=lambda at: (-cosines[at], at))
    return Vector(vector.tobytes(), tuple((at, float(cosines[at])) for at in ranked))


class _Reading(NamedTuple):
    ids: tuple[int, ...]
    logits: Logits
    outputs: dict[int, Floats]
    attention: dict[int, Floats]


class Dissector:
    """A context of its own, so that no run is changed or slowed. It has two sequences."""

    def __init__(self, decoder: Decoder, tap: Tap, length: int, rows_at_once: int) -> None:
        self.decoder, self.length, self._tap, self._rows_at_once = (
            decoder,
            length,
            tap,
            rows_at_once,
        )
        self._held: tuple[int, ...] = ()
        self._last: _Reading | None = None
        self._lens: list[Logits] = []  # Of the last reading.

    def attention(self, ids: tuple[int, ...]) -> list[LayerAttention]:
        found = self._read(ids).attention
        # The cells of the cache are the positions only if all that follow are unused.
        if not found or any(
            each.shape[1] < len(ids) or each[:, len(ids) :].any() for each in found.values()
        ):
            raise NotAvailable(
                "Attention is not available for this model: it has none that can be read."
            )
        return [
            LayerAttention(block + 1, shares[:, : len(ids)].astype(np.float16).tobytes())
            for block, shares in sorted(found.items())
        ]

    def layers(self, ids: tuple[int, ...], token: int) -> list[LayerGuess]:
        reading = self._read(ids)
        self._lens = self._lens or self._through_the_head(reading)
        return [layer_guess(each, token) for each in self._lens]

    def _through_the_head(self, reading: _Reading) -> list[Logits]:
        """Throw-away tokens carry each layer's output through the model's own norm and head."""
        outputs = reading.outputs
        is_whole = sorted(outputs) == list(range(len(outputs)))
        if not is_whole or len({each.shape for each in outputs.values()}) != 1:
            raise no_layers()
        lens = []
        for blocks in batched(range(len(outputs)), self._rows_at_once, strict=False):
            entries = [Entry(reading.ids[-1], at, True, (1,)) for at in range(len(blocks))]
            try:
                with self._tap.replacing(
                    len(outputs) - 1, np.stack([outputs[each] for each in blocks])
                ):
                    lens += [row.copy() for row in self.decoder.decode(entries)]
            finally:
                self.decoder.context.forget(1)
        if np.std(lens[-1] - reading.logits) > _MOST_ERROR * np.std(reading.logits):
            raise no_layers()
        return lens

    def _read(self, ids: tuple[int, ...]) -> _Reading:
        if self._last and self._last.ids == ids:
            return self._last
        kept = min(shared_length(ids, self._held), len(ids) - 1)
        self._held = ids[:kept] if self.decoder.context.rewind(kept) else ()
        for places in batched(range(len(self._held), len(ids) - 1), BATCH_TOKENS, strict=False):
            self.decoder.decode([Entry(ids[at], at, False) for at in places])
            self._held = ids[: places[-1] + 1]
        with self._tap.reading() as tensors:
            (logits,) = self.decoder.decode([Entry(ids[-1], len(ids) - 1, True)])
        self._held, self._last, self._lens = ids, _Reading(ids, logits.copy(), *tensors), []
        return self._last
