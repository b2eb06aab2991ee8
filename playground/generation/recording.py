"""What a scene keeps of a model: its vocabulary, and the logits of some steps in a compact form."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct

from playground.blobs import Blob, damaged
from playground.llama.model import Logits
from playground.sampling.chain import Chain

EXACT_RANKS = 1024
# Each other logit is kept as a number of these below the lowest exact one.
TAIL_STEP = 1 / 64

_EXACT = np.dtype([("id", "<u4"), ("logit", "<f4")])
_LOWEST = 0xFFFF


class Pick(Struct, frozen=True, array_like=True):
    """Rounding the tail could move a draw, so what was drawn is kept too."""

    chain: Chain
    seed: int
    token: Annotated[int, Meta(ge=0)]


class RecordedStep(Struct, frozen=True):
    logits: Blob
    picks: tuple[Pick, ...] = ()


class Recording(Struct, frozen=True):
    model: str  # Its fingerprint.
    name: str
    parameters: Annotated[int, Meta(ge=0)]
    quantisation: str
    context: Annotated[int, Meta(ge=2)]
    offer: str  # Its id in the catalogue, if it is there.
    vocabulary: Blob
    steps: dict[str, RecordedStep]  # By `place_key`.
    surprises: dict[str, tuple[Annotated[float, Meta(ge=0, le=1000)], ...]]


def place_key(prompt: Sequence[int], output: Iterable[int] = ()) -> str:
    ids = np.array([len(prompt), *prompt, *output], "<u4")
    return hashlib.sha256(ids.tobytes()).hexdigest()[:32]


def pack_logits(logits: Logits, also_exact: Sequence[int] = ()) -> Blob:
    leaders = np.argsort(-logits, kind="stable")[:EXACT_RANKS]
    floor = logits[leaders[-1]]
    exact = np.zeros(len(leaders) + len(also_exact), _EXACT)
    exact["id"] = [*also_exact, *leaders]
    exact["logit"] = logits[exact["id"]]
    tail = np.clip(np.floor((floor - logits) / TAIL_STEP), 0, _LOWEST).astype("<u2")
    # The low bytes and the high bytes compress better apart.
    return Blob.of(tail.view(np.uint8).reshape(-1, 2).T.tobytes() + exact.tobytes())


def unpack_logits(blob: Blob, size: int) -> Logits:
    data = blob.unpack(limit=size * (2 + 2 * _EXACT.itemsize))
    if len(data) <= 2 * size or (len(data) - 2 * size) % _EXACT.itemsize:
        raise damaged()
    low, high = np.frombuffer(data, np.uint8, 2 * size).reshape(2, size).astype(np.float32)
    exact = np.frombuffer(data, _EXACT, offset=2 * size)
    if exact["id"].max() >= size or not (np.abs(exact["logit"]) < 1e30).all():
        raise damaged()
    logits: Logits = exact["logit"][-1] - (high * 256 + low + 0.5) * np.float32(TAIL_STEP)
    logits[exact["id"]] = exact["logit"]
    return logits
