"""Reading a GGUF's header with ggml, which is far quicker at it than the gguf package."""

import ctypes
import math
import os
from ctypes import POINTER, c_bool, c_char_p, c_int, c_int64, c_size_t, c_void_p
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from playground.llama.ggml import bind
from playground.llama.library import (
    check_magic,
    complaints,
    explain_failure,
    model_parameters,
    native,
)

_STRING, _ARRAY = 8, 9
# NumPy's code for each gguf_type that is a number.
_NUMBERS = {kind: code for kind, code in enumerate("BbHhIif?--Qqd") if code != "-"}
MAX_LAYERS = 1024


class _InitParams(ctypes.Structure):
    _fields_ = (("no_alloc", c_bool), ("ctx", c_void_p))


def _by_index(name: str, result: Any) -> Any:
    return bind(f"gguf_get_{name}", result, c_void_p, c_int64)


_open = bind("gguf_init_from_file", c_void_p, c_char_p, _InitParams)
_open_bytes = bind("gguf_init_from_buffer", c_void_p, c_char_p, c_size_t, _InitParams)
_free = bind("gguf_free", None, c_void_p)
_key_count = bind("gguf_get_n_kv", c_int64, c_void_p)
_tensor_count = bind("gguf_get_n_tensors", c_int64, c_void_p)
_data_offset = bind("gguf_get_data_offset", c_size_t, c_void_p)
_key, _type = _by_index("key", c_char_p), _by_index("kv_type", c_int)
_string, _scalar = _by_index("val_str", c_char_p), _by_index("val_data", c_void_p)
_array_type, _array_length = _by_index("arr_type", c_int), _by_index("arr_n", c_size_t)
_array = _by_index("arr_data", c_void_p)
_tensor_shape = _by_index("tensor_ne", POINTER(c_int64))
_tensor_offset = _by_index("tensor_offset", c_size_t)
_tensor_size = _by_index("tensor_size", c_size_t)
_tensor_type = _by_index("tensor_type", c_int)
_find_tensor = bind("gguf_find_tensor", c_int64, c_void_p, c_char_p)
_empty = bind("gguf_init_empty", c_void_p)
_copy_values = bind("gguf_set_kv", None, c_void_p, c_void_p)
_remove_key = bind("gguf_remove_key", c_int64, c_void_p, c_char_p)
_written_size = bind("gguf_get_meta_size", c_size_t, c_void_p)
_write = bind("gguf_get_meta_data", None, c_void_p, c_void_p)
_OF_THE_VOCABULARY = (b"tokenizer.", b"general.architecture", b"general.name", b"general.sampling.")


class Header(NamedTuple):
    """A GGUF's metadata and tensor list, read without its weights."""

    values: dict[str, Any]  # Long arrays are left out.
    array_lengths: dict[str, int]
    parameters: int
    expected_bytes: int


def read_header(path: Path) -> Header:
    """May abort on a malformed file: try an unknown one in a child process first."""
    file = _opened(path)
    try:
        values, lengths = {}, {}
        for index in range(_key_count(file)):
            key, kind = _key(file, index).decode(errors="replace"), _type(file, index)
            if kind == _STRING:
                values[key] = _string(file, index).decode(errors="replace")
            elif kind != _ARRAY:
                values[key] = _numbers(_scalar(file, index), kind, 1)[0]
            else:
                lengths[key], kind = _array_length(file, index), _array_type(file, index)
                if kind in _NUMBERS and 0 < lengths[key] <= MAX_LAYERS:
                    values[key] = _numbers(_array(file, index), kind, lengths[key])
        tensors = range(_tensor_count(file))
        parameters = sum(math.prod(_tensor_shape(file, index)[:4]) for index in tensors)
        ends = (
            _data_offset(file) + _tensor_offset(file, i) + _tensor_size(file, i) for i in tensors
        )
        return Header(values, lengths, parameters, max(ends, default=0))
    finally:
        _free(file)


class StoredMatrix(NamedTuple):
    """Where a tensor of two dimensions lies in its file."""

    path: Path
    offset: int
    kind: int  # A ggml_type.
    rows: int
    width: int
    row_bytes: int


def find_matrix(path: Path, name: str) -> StoredMatrix | None:
    file = _opened(path)
    try:
        if (index := _find_tensor(file, name.encode())) < 0:
            return None
        width, rows = _tensor_shape(file, index)[:2]
        offset, size = _data_offset(file) + _tensor_offset(file, index), _tensor_size(file, index)
        return StoredMatrix(path, offset, _tensor_type(file, index), rows, width, size // rows)
    finally:
        _free(file)


def vocabulary_only(path: Path) -> bytes:
    """A GGUF without the weights, and without the metadata that may name its maker's folders."""
    file, copy = _opened(path), _empty()
    try:
        _copy_values(copy, file)
        for index in range(_key_count(file)):
            if not (key := _key(file, index)).startswith(_OF_THE_VOCABULARY):
                _remove_key(copy, key)
        data = ctypes.create_string_buffer(_written_size(copy))
        _write(copy, data)
        return data.raw
    finally:
        _free(copy)
        _free(file)


def load_vocabulary_only(data: bytes, name: str) -> Any:
    """A llama_model pointer for the caller to free, from what `vocabulary_only` gave."""
    model = None
    with complaints() as errors, model_parameters() as params:
        params.vocab_only = True
        if file := _open_bytes(data, len(data), _InitParams(no_alloc=True)):
            no_tensors = native.llama_model_set_tensor_data_t()
            model = native.llama_model_init_from_user(file, no_tensors, None, params)
            _free(file)
    if not model:
        raise explain_failure(Path(name), errors)
    return model


def _opened(path: Path) -> int:
    check_magic(path)
    with complaints() as errors:
        file = _open(os.fsencode(path), _InitParams(no_alloc=True))
    if not file:
        raise explain_failure(path, errors)
    return int(file)


def quantisation_name(file_type: int) -> str:
    prefix = "LLAMA_FTYPE_"
    for name, value in vars(native).items():
        if name.startswith(prefix) and value == file_type:
            return str(name).removeprefix(prefix).removeprefix("MOSTLY_").removeprefix("ALL_")
    return "?"


def _numbers(address: int, kind: int, count: int) -> list[Any]:
    number = np.dtype(_NUMBERS[kind])
    return list(np.frombuffer(ctypes.string_at(address, count * number.itemsize), number).tolist())
