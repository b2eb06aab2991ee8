"""The table from ids to vectors, read from its file a little at a time, however it is quantised."""

import ctypes
from collections.abc import Iterator
from ctypes import POINTER, c_bool, c_char_p, c_int, c_int64, c_size_t, c_void_p
from threading import Event

import numpy as np
from numpy.typing import NDArray

from playground.errors import UserError, check_cancel, file_errors
from playground.llama.ggml import bind
from playground.llama.header import StoredMatrix
from playground.llama.library import native

# Few enough to stay in the processor's cache.
_NUMBERS_AT_ONCE = 1 << 17


class _TypeTraits(ctypes.Structure):
    _fields_ = (
        ("name", c_char_p),
        ("block", c_int64),
        ("interleave", c_int64),
        ("size", c_size_t),
        ("is_quantized", c_bool),
        ("to_float", ctypes.CFUNCTYPE(None, c_char_p, c_void_p, c_int64)),
    )


_traits = bind("ggml_get_type_traits", POINTER(_TypeTraits), c_int)


class EmbeddingTable:
    """It keeps only the length of each row."""

    def __init__(self, matrix: StoredMatrix) -> None:
        self.matrix = matrix
        self._to_float = _traits(matrix.kind).contents.to_float
        self._lengths: NDArray[np.float32] | None = None

    @property
    def is_readable(self) -> bool:
        return self.matrix.kind == native.GGML_TYPE_F32 or bool(self._to_float)

    def vector(self, token: int) -> NDArray[np.float32]:
        return next(self._rows(token, token + 1))[0].copy()  # type: ignore[no-any-return]

    def cosines(self, vector: NDArray[np.float32], cancel: Event) -> NDArray[np.float32]:
        """With every row. A row of zeros has 0."""
        products, squares = [], []
        for rows in self._rows(0, self.matrix.rows):
            check_cancel(cancel)
            products.append(rows @ vector)
            if self._lengths is None:
                squares.append(np.einsum("ij,ij->i", rows, rows))
        if self._lengths is None:
            self._lengths = np.sqrt(np.concatenate(squares))
        scale = np.maximum(self._lengths * np.linalg.norm(vector), np.float32(1e-30))
        cosines: NDArray[np.float32] = np.clip(
            np.nan_to_num(np.concatenate(products) / scale), -1, 1
        )
        return cosines

    def _rows(self, start: int, end: int) -> Iterator[NDArray[np.float32]]:
        """Each lasts until the next."""
        path, offset, kind, _, width, row_bytes = self.matrix
        floats = np.empty((max(1, _NUMBERS_AT_ONCE // width), width), np.float32)
        with file_errors("read", path), path.open("rb", buffering=0) as file:
            file.seek(offset + start * row_bytes)
            for first in range(start, end, len(floats)):
                count = min(len(floats), end - first)
                if len(data := file.read(count * row_bytes)) < count * row_bytes:
                    raise UserError("{name} changed while it was being read.", name=path.name)
                if kind == native.GGML_TYPE_F32:
                    yield np.frombuffer(data, np.float32).reshape(count, width)
                else:
                    self._to_float(data, floats.ctypes.data, count * width)
                    yield floats[:count]
