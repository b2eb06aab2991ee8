"""What a scene keeps of a model: its vocabulary, and the logits of some steps in a compact form."""

import hashlib
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

import msgspec
import numpy as np
from msgspec import Meta

from playground.blobs import Blob, damaged
from playground.generation.settings import Settings
from playground.generation.tree import Output
from playground.llama.model import Logits
from playground.models.insides import Probe
from playground.sampling.chain import Chain, Stage

EXACT_RANKS = 1024
# Each other logit is kept as a number of these below the lowest exact one.
TAIL_STEP = 1 / 64

_EXACT = np.dtype([("id", "<u4"), ("logit", "<f4")])
_LOWEST = 0xFFFF

Bits = Annotated[float, Meta(ge=0, le=1000)]
LogChance = Annotated[float, Meta(ge=-1e9, le=0)]  # A natural logarithm.
Odds = Annotated[tuple[tuple[Annotated[int, Meta(ge=0)], LogChance], ...], Meta(max_length=64)]


class Pick(NamedTuple):
    """Rounding the tail could move a draw, so what was drawn is kept too."""

    chain: Chain
    seed: int
    token: Annotated[int, Meta(ge=0)]


class RecordedStep(msgspec.Struct, frozen=True):
    """The packed logits of one place, and what was picked from them."""

    logits: Blob
    picks: tuple[Pick, ...] = ()


@dataclass(frozen=True)
class Recording:
    """Enough of one model to show a scene without it."""

    model: str  # Its fingerprint.
    name: str
    parameters: Annotated[int, Meta(ge=0)]
    quantisation: str
    context: Annotated[int, Meta(ge=2)]
    offer: str  # Its id in the catalogue, if it is there.
    vocabulary: Blob
    steps: dict[str, RecordedStep] = field(default_factory=dict)  # By `place_key`.
    surprises: dict[str, tuple[Bits, ...]] = field(default_factory=dict)
    samples: dict[str, Output] = field(default_factory=dict)  # By `sample_key`.
    odds: dict[str, Odds] = field(default_factory=dict)  # By a `Question`'s key.
    insides: dict[str, Blob] = field(default_factory=dict)  # By `probe_key`.


def sample_key(prompt: Sequence[int], settings: Settings) -> str:
    stages = chain_as_run(settings.chain)
    return hashlib.sha256(msgspec.json.encode((prompt, stages, *settings[1:]))).hexdigest()[:32]


def chain_as_run(chain: Chain) -> list[object]:
    return [_as_run(stage) for stage in chain if stage.enabled]


def _as_run(stage: Stage) -> object:
    """Equal however the stage's values were typed or stored."""
    biases = [(token, float(amount)) for token, amount in stage.biases]
    return stage.name, stage.numbers, stage.text, biases


def probe_key(probe: Probe) -> str:
    return f"{probe.kind}-{place_key(probe.ids, [probe.token])}"


def place_key(prompt: Sequence[int], output: Iterable[int] = ()) -> str:
    ids = np.array([len(prompt), *prompt, *output], "<u4")
    return hashlib.sha256(ids.tobytes()).hexdigest()[:32]


def pack_logits(logits: Logits, also_exact: Collection[int] = ()) -> Blob:
    leaders = np.argsort(-logits, kind="stable")[:EXACT_RANKS]
    floor = logits[leaders[-1]]
    exact = np.zeros(len(leaders) + len(also_exact), _EXACT)
    exact["id"] = [*also_exact, *leaders]
    exact["logit"] = logits[exact["id"]]
    tail = np.clip(np.floor((floor - logits) / TAIL_STEP), 0, _LOWEST).astype("<u2")
    # The low bytes and the high bytes compress better apart.
    return Blob.of(tail.view(np.uint8).reshape(-1, 2).T.tobytes() + exact.tobytes())


def unpack_logits(blob: Blob, size: int) -> Logits:
    """Two rows: the logits, and how far each may be from the true one."""
    data = blob.unpack(limit=size * (2 + 2 * _EXACT.itemsize))
    if len(data) <= 2 * size or (len(data) - 2 * size) % _EXACT.itemsize:
        raise damaged()
    low, high = np.frombuffer(data, np.uint8, 2 * size).reshape(2, size).astype(np.float32)
    exact = np.frombuffer(data, _EXACT, offset=2 * size)
    if exact["id"].max() >= size or not (np.abs(exact["logit"]) < 1e30).all():
        raise damaged()
    both = np.full((2, size), TAIL_STEP / 2, np.float32)
    both[0] = exact["logit"][-1] - (high * 256 + low + 0.5) * np.float32(TAIL_STEP)
    both[0, exact["id"]], both[1, exact["id"]] = exact["logit"], 0
    return both
