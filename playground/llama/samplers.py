"""llama.cpp's samplers, and the NumPy-backed array of candidates that they work on."""

import ctypes
import os
import tempfile
import threading
import weakref
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from playground.errors import UserError
from playground.llama.library import complaints, native
from playground.llama.model import Logits
from playground.llama.vocabulary import Vocabulary

Ids = NDArray[np.int32]

# The next value asks llama.cpp for a random seed.
MAX_SEED = 0xFFFFFFFE
_TOKEN_DATA = np.dtype([("id", np.int32), ("logit", np.float32), ("p", np.float32)])
_stderr_lock = threading.Lock()


class Candidates:
    def __init__(self, size: int) -> None:
        self._all_ids = np.arange(size, dtype=np.int32)
        self._array = np.zeros(size, _TOKEN_DATA)
        self._start = self._array.ctypes.data
        self.struct = native.llama_token_data_array()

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

    def mark_unsorted(self) -> None:
        self.struct.sorted = False

    def _view(self) -> NDArray[np.void]:
        # XTC cuts by advancing the data pointer.
        first = (ctypes.addressof(self.struct.data.contents) - self._start) // _TOKEN_DATA.itemsize
        return self._array[first : first + self.struct.size]


class Sampler:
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

    def clone(self) -> "Sampler":
        return Sampler(native.llama_sampler_clone(self._pointer), self._keep_alive)

    def allows(self, token: int) -> bool:
        """Ask a grammar first: accepting a token that it rejects aborts the process."""
        single = Candidates(1)
        single.fill(np.zeros(1, np.float32), np.array([token], np.int32))
        self.apply(single)
        return bool(np.isfinite(single.snapshot()[1][0]))


# An argument of a `llama_sampler_init_*` function, in a form that can also be printed as code.
Argument = int | float | str | Vocabulary | Sequence[str] | Mapping[int, float]


def create_sampler(function: str, arguments: Sequence[Argument]) -> Sampler:
    """Call `llama_sampler_init_<function>`."""
    create = partial(getattr(native, f"llama_sampler_init_{function}"), *map(_to_c, arguments))
    pointer = _create_grammar(create) if function == "grammar" else create()
    return Sampler(pointer, keep_alive=arguments)


def _create_grammar(create: Callable[[], Any]) -> Any:
    # The parser prints its reason straight to standard error, past llama.cpp's log.
    with _stderr_lock, tempfile.TemporaryFile() as printed, complaints() as logged:
        original = os.dup(2)
        os.dup2(printed.fileno(), 2)
        try:
            pointer = create()
        finally:
            os.dup2(original, 2)
            os.close(original)
        if pointer:
            return pointer
        printed.seek(0)
        reason = printed.readline(200).decode(errors="ignore") or " ".join(logged[:1])
    raise UserError("Not a valid grammar: {why}", why=reason.split("grammar: ", 1)[-1].strip())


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
