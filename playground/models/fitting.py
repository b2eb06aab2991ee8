"""Choosing a context length, threads and GPU layers that fit this machine and any others."""

from collections.abc import Sequence
from typing import NamedTuple

import psutil

from playground.errors import UserError
from playground.llama.devices import Device
from playground.llama.model import BATCH_TOKENS
from playground.models.summary import Summary

DEFAULT_CONTEXT = 4096
_LEAST_CONTEXT = 1024
_WORKING_BYTES = 100_000_000
# Past this, memory bandwidth is the limit.
_MOST_THREADS = 8
# A smaller model is quick on any CPU, and would only wait for a driver.
_WORTH_A_GPU = 500_000_000
_USABLE_SHARE = 0.9  # Of a device's free memory.


class LoadOptions(NamedTuple):
    """What the user asked for. None leaves the choice to `fit`."""

    context: int | None = None
    threads: int | None = None
    gpu_layers: int | None = None
    despite_memory: bool = False
    servers: tuple[str, ...] = ()  # Other machines, as HOST:PORT.


class Plan(NamedTuple):
    """The context, threads and devices that a model is loaded with."""

    context: int
    threads: int = 0
    gpu_layers: int = 0  # Those on other machines count too.
    devices: tuple[Device, ...] = ()
    footprint: int = 0
    offloaded_bytes: int = 0
    needs_old_memory: bool = False  # A GPU has room only once the replaced model has left it.
    gpu_has_failed: bool = False

    @property
    def gpu(self) -> str:
        return ", ".join(each.name for each in self.devices if each.server is None)

    @property
    def machines(self) -> int:
        return len({each.server for each in self.devices} - {None})

    @property
    def host_bytes(self) -> int:
        own = sum(self.bytes_on(each) for each in self.devices if each.has_own_memory)
        return self.footprint - own

    def bytes_on(self, device: Device) -> int:
        """llama.cpp shares out layers by free memory. GPUs of one name count alike."""
        alike = [each.free_bytes for each in self.devices if each.name == device.name]
        whole = sum(each.free_bytes for each in self.devices)
        return self.offloaded_bytes * sum(alike) // (whole * len(alike)) if whole and alike else 0


class TooLarge(UserError):
    """The model would not fit in the memory that is free."""


def usable_cores() -> int:
    return len(psutil.Process().cpu_affinity()) if psutil.LINUX else psutil.cpu_count() or 1


def default_threads() -> int:
    usable = usable_cores()
    return max(1, min(_MOST_THREADS, psutil.cpu_count(logical=False) or usable, usable))


def wants_gpu(model: Summary, options: LoadOptions) -> bool:
    return model.size >= _WORTH_A_GPU if options.gpu_layers is None else options.gpu_layers > 0


def fit(
    model: Summary,
    options: LoadOptions,
    free_bytes: int,
    devices: Sequence[Device],
    replaced: Plan | None = None,
) -> Plan:
    found = _worth_using(devices, options)
    credited = tuple(_credited(each, replaced) for each in found)
    free_bytes += replaced.host_bytes if replaced else 0
    context = options.context or DEFAULT_CONTEXT
    plan = _placed(model, options, min(context, model.trained_context or context), credited)
    while not options.context and plan.context > _LEAST_CONTEXT and plan.host_bytes > free_bytes:
        plan = _placed(model, options, plan.context // 2, credited)
    if plan.host_bytes > free_bytes and not options.despite_memory:
        raise TooLarge(
            "{name} needs about {needed:.1f} GB of memory with a context of {context:,} tokens, "
            "and {free:.1f} GB is free.",
            name=model.name,
            needed=plan.footprint / 1e9,
            context=plan.context,
            free=(free_bytes + plan.footprint - plan.host_bytes) / 1e9,
        )
    return plan._replace(needs_old_memory=found != credited and plan.offloaded_bytes > _room(found))


def _worth_using(devices: Sequence[Device], options: LoadOptions) -> tuple[Device, ...]:
    """An integrated GPU has the CPU's bandwidth, so it is used only when asked for, and alone."""
    if options.gpu_layers == 0:
        return ()
    has_dedicated = any(each.server is None and not each.is_integrated for each in devices)
    takes_integrated = options.gpu_layers is not None and not has_dedicated
    return tuple(each for each in devices if takes_integrated or not each.is_integrated)


def _credited(device: Device, replaced: Plan | None) -> Device:
    freed = replaced.bytes_on(device) if replaced and device.server is None else 0
    return device._replace(free_bytes=min(device.free_bytes + freed, device.total_bytes))


def _room(devices: Sequence[Device]) -> int:
    return int(_USABLE_SHARE * sum(each.free_bytes for each in devices))


def _placed(
    model: Summary, options: LoadOptions, context: int, devices: tuple[Device, ...]
) -> Plan:
    logits = BATCH_TOKENS * model.vocabulary_size * 4
    footprint = model.size + context * model.cache_bytes_per_token + logits + _WORKING_BYTES
    all_layers = model.layers + 1  # With the output layer.
    fitting = all_layers * _room(devices) // footprint
    layers = min(options.gpu_layers or fitting, all_layers) if devices else 0
    threads = options.threads or default_threads()
    offloaded = footprint * layers // all_layers
    return Plan(context, threads, layers, devices if layers else (), footprint, offloaded)
