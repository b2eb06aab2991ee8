"""Choosing a context length, threads and GPU layers that fit this machine."""

from collections.abc import Sequence
from typing import NamedTuple

import psutil

from playground.errors import UserError
from playground.llama.devices import Gpu
from playground.models.summary import Summary

DEFAULT_CONTEXT = 4096
_LEAST_CONTEXT = 1024
_WORKING_BYTES = 200_000_000
# Past this, memory bandwidth is the limit.
_MOST_THREADS = 8


class LoadOptions(NamedTuple):
    """What the user asked for. None leaves the choice to `fit`."""

    context: int | None = None
    threads: int | None = None
    gpu_layers: int | None = None
    despite_memory: bool = False


class Plan(NamedTuple):
    """The context, threads and GPU layers that a model is loaded with."""

    context: int
    threads: int
    gpu_layers: int
    gpu: str  # Empty on the CPU.
    footprint: int


class TooLarge(UserError):
    """The model would not fit in the memory that is free."""


def usable_cores() -> int:
    return len(psutil.Process().cpu_affinity()) if psutil.LINUX else psutil.cpu_count() or 1


def default_threads() -> int:
    usable = usable_cores()
    return max(1, min(_MOST_THREADS, psutil.cpu_count(logical=False) or usable, usable))


def fit(model: Summary, options: LoadOptions, free_bytes: int, gpus: Sequence[Gpu]) -> Plan:
    def footprint(context: int) -> int:
        return model.size + context * model.cache_bytes_per_token + _WORKING_BYTES

    if options.gpu_layers == 0:
        gpus = ()
    room = free_bytes + sum(gpu.free_bytes for gpu in gpus if gpu.has_own_memory)
    context = options.context or DEFAULT_CONTEXT
    context = min(context, model.trained_context or context)
    while not options.context and context > _LEAST_CONTEXT and footprint(context) > room:
        context //= 2
    if footprint(context) > room and not options.despite_memory:
        raise TooLarge(
            "{name} needs about {needed:.1f} GB of memory with a context of {context:,} tokens, "
            "and {free:.1f} GB is free.",
            name=model.name,
            needed=footprint(context) / 1e9,
            context=context,
            free=room / 1e9,
        )
    # The output layer counts as one more.
    share = min(1.0, 0.9 * sum(gpu.free_bytes for gpu in gpus) / footprint(context))
    layers = (options.gpu_layers or int(share * (model.layers + 1))) if gpus else 0
    threads = options.threads or default_threads()
    gpu = ", ".join(gpu.name for gpu in gpus) if layers else ""
    return Plan(context, threads, layers, gpu, footprint(context))
