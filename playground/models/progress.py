"""How far the work of getting a model ready has come."""

from enum import Enum, auto
from typing import NamedTuple


class Phase(Enum):
    """What is being done to a model on its way."""

    DOWNLOADING = auto()
    IMPORTING = auto()
    LOADING = auto()


class Progress(NamedTuple):
    """How far one phase has come."""

    phase: Phase
    share: float
    bytes_per_second: float = 0.0
