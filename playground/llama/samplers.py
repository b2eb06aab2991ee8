"""llama.cpp's samplers, and the NumPy-backed array of candidates that they work on."""

import ctypes
import weakref
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from playground.errors import UserError
from playground.llama.library import native
from playground.llama.model import Logits
from playground.llama.vocabulary import Vocabulary

Ids = NDArray[np.int32]

# The next value asks llama.cpp for a random seed.
MAX_SEED = 0xFFFFFFFE
_TOKEN_DATA = np.dtype([("id", np.int32), ("logit", np.float32), ("p", np.float32)])


class Candidates:
    """The array of tokens that samplers work on."""

    def __init__(self, size: int) -> None:
        self._all_ids = np.arange(size, dtype=np.int32)
        self._array = np.zeros(size, _TOKEN_DATA)
        self._start = self._array.ctypes.data
        self.struct = native.llama_token_data_array()

    @property
    def count(self) -> int:
        """Those that are ruled out but still in the array count too."""
        return int(self.struct.size)

    def fill(self, logits: Logits, ids: Ids | None = None) -> None:
        self._array["id"] = self._all_ids if ids is None else ids
        self._array["logit"] = logits
        self.struct.data = ctypes.cast(self._start, native.llama_token_data_p)
        self.struct.size = len(self._array)
        self.struct.selected = -1
        self.struct.sorted = False

    def snapshot(self) -> tuple[Ids, Logits]:
        view = self._view()
        return view["id"].copy(), view["logit"].copy()

    def picked(self) -> int:
        return int(self._view()["id"][self.struct.selected])

    def keep(self, allowed: NDArray[np.bool_]) -> None:
        """Rule out the other tokens, as a grammar does."""
        view = self._view()
        view["logit"][~allowed[view["id"]]] = -np.inf

    def narrow(self, kept: NDArray[np.bool_]) -> None:
        """Take the others out of the array. `kept` goes by place, and the order stays."""
        view = self._view()
        self.struct.size = count = int(np.count_nonzero(kept))
        view[:count] = view[kept]

    def shift(self, amount: float) -> None:
        """Add to every logit, which leaves the probabilities as they are."""
        self._view()["logit"] += amount

    def sort(self) -> None:
        view = self._view()
        view[:] = view[np.argsort(-view["logit"], kind="stable")]
        self.struct.sorted = True

    def mark_unsorted(self) -> None:
        self.struct.sorted = False

    def _view(self) -> NDArray[np.void]:
        # XTC cuts by advancing the data pointer.
        first = (ctypes.addressof(self.struct.data.contents) - self._start) // _TOKEN_DATA.itemsize
        return self._array[first : first + self.struct.size]


class Sampler:
    """One of llama.cpp's samplers."""

    def __init__(self, pointer: Any, keep_alive: object = None) -> None:
        self._pointer = pointer
        self._keep_alive = keep_alive
        weakref.finalize(self, native.llama_sampler_free, pointer)

    def apply(self, candidates: Candidates) -> None:
        native.llama_sampler_apply(self._pointer, ctypes.byref(candidates.struct))

    def accept(self, token: int) -> None:
        native.llama_sampler_accept(self._pointer, token)

    def reset(self) -> None:
        native.llama_sampler_reset(self._pointer)

    def clone(self) -> Sampler:
        return Sampler(native.llama_sampler_clone(self._pointer), self._keep_alive)


# An argument of a `llama_sampler_init_*` function, in a form that can also be printed as code.
Argument = int | float | str | Vocabulary | Sequence[str] | Mapping[int, float]


def create_sampler(function: str, arguments: Sequence[Argument]) -> Sampler:
    """Call `llama_sampler_init_<function>`."""
    pointer = getattr(native, f"llama_sampler_init_{function}")(*map(_to_c, arguments))
    if not pointer:
        raise UserError("llama.cpp refuses these values for {name}.", name=function)
    return Sampler(pointer, keep_alive=arguments)


def _to_c(argument: Argument) -> object:
    match argument:
        case Vocabulary():
            return argument.pointer
        case str():
            return argument.encode()
        case Mapping():
            return (native.llama_logit_bias * len(argument))(*argument.items())
        case Sequence():
            return (ctypes.c_char_p * len(argument))(*(text.encode() for text in argument))
    return argument
