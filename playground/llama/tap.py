"""Reading and replacing a model's tensors while it computes, through llama.cpp's eval callback."""

import ctypes
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import c_char_p, c_int, c_int64, c_size_t, c_void_p

import llama_cpp as native
import numpy as np
from numpy.typing import NDArray

from playground.llama.ggml import bind

type Floats = NDArray[np.float32]

_BLOCK_OUTPUT, _ATTENTION = b"l_out-", b"kq_soft_max-"


class _Tensor(ctypes.Structure):
    """The beginning of a ggml_tensor."""

    _fields_ = (("kind", c_int), ("buffer", c_void_p), ("shape", c_int64 * 4))


_name = bind("ggml_get_name", c_char_p, c_void_p)
_is_contiguous = bind("ggml_is_contiguous", ctypes.c_bool, c_void_p)
_get, _set = (
    bind(f"ggml_backend_tensor_{verb}", None, c_void_p, c_void_p, c_size_t, c_size_t)
    for verb in ("get", "set")
)


class Tap:
    """A context that is given its `callback` lets it at each tensor. It is idle unless told."""

    def __init__(self) -> None:
        self.callback = native.ggml_backend_sched_eval_callback(self._offered)
        self._prefixes: tuple[bytes, ...] = ()
        self._use: Callable[[bytes, int, tuple[int, ...]], None] | None = None

    @contextmanager
    def reading(self) -> Iterator[tuple[dict[int, Floats], dict[int, Floats]]]:
        """By block, for a batch of one token: its output, and its attention as heads by cells."""
        outputs, attention = dict[int, Floats](), dict[int, Floats]()

        def read(name: bytes, tensor: int, shape: tuple[int, ...]) -> None:
            prefix, _, block = name.rpartition(b"-")
            if block.isdigit():
                values = np.empty((math.prod(shape[1:]), shape[0]), np.float32)
                _get(tensor, values.ctypes.data, 0, values.nbytes)
                (outputs if prefix + b"-" == _BLOCK_OUTPUT else attention)[int(block)] = values

        with self._using(read, _BLOCK_OUTPUT, _ATTENTION):
            yield outputs, attention

    @contextmanager
    def replacing(self, block: int, rows: Floats) -> Iterator[None]:
        """That block's output, if it has their shape."""
        wanted = b"%s%d" % (_BLOCK_OUTPUT, block)

        def write(name: bytes, tensor: int, shape: tuple[int, ...]) -> None:
            if name == wanted and math.prod(shape) == rows.size:
                _set(tensor, rows.ctypes.data, 0, rows.nbytes)

        with self._using(write, wanted):
            yield

    @contextmanager
    def _using(
        self, use: Callable[[bytes, int, tuple[int, ...]], None], *prefixes: bytes
    ) -> Iterator[None]:
        self._use, self._prefixes = use, prefixes
        try:
            yield
        finally:
            self._use, self._prefixes = None, ()

    def _offered(self, tensor: int, is_asking: bool, _data: object) -> bool:
        if is_asking:
            return bool(self._prefixes) and bool(_name(tensor).startswith(self._prefixes))
        header = _Tensor.from_address(tensor)
        if self._use and header.kind == native.GGML_TYPE_F32 and _is_contiguous(tensor):
            self._use(_name(tensor), tensor, tuple(header.shape))
        return True
