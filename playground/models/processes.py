"""Hands out the processes that hold models. It imports little, so that one can start early."""

from typing import Any

from playground.host_process import HostProcess

_HOSTED = "playground.models.hosted:HostedModel"
_waiting: list[HostProcess[Any]] = []


def start_one_ahead() -> None:
    """Its imports then run beside ours. It starts no back end until it is given a model."""
    _waiting.append(HostProcess(_HOSTED))


def model_process() -> HostProcess[Any]:
    try:
        return _waiting.pop()
    except IndexError:
        return HostProcess(_HOSTED)
