"""The parts of ggml that llama-cpp-python does not bind: GGUF headers and devices."""

import ctypes
import math
import os
from ctypes import POINTER, byref, c_bool, c_char_p, c_int, c_int64, c_size_t, c_void_p
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from llama_cpp._ctypes_extensions import load_shared_library
from llama_cpp._ggml import libggml, libggml_base_path

from playground.llama.library import check_magic, complaints, explain_failure, native

_base = load_shared_library("ggml-base", libggml_base_path)
_STRING, _ARRAY = 8, 9
# NumPy's code for each gguf_type that is a number.
_NUMBERS = {kind: code for kind, code in enumerate("BbHhIif?--Qqd") if code != "-"}
_GPU = 1
_MAX_LAYERS = 1024


class _InitParams(ctypes.Structure):
    _fields_ = (("no_alloc", c_bool), ("ctx", c_void_p))


def _bind(name: str, result: Any, *arguments: Any, library: Any = _base) -> Any:
    return ctypes.CFUNCTYPE(result, *arguments)((name, library))


def _by_index(name: str, result: Any) -> Any:
    return _bind(f"gguf_get_{name}", result, c_void_p, c_int64)


_open = _bind("gguf_init_from_file", c_void_p, c_char_p, _InitParams)
_free = _bind("gguf_free", None, c_void_p)
_key_count = _bind("gguf_get_n_kv", c_int64, c_void_p)
_tensor_count = _bind("gguf_get_n_tensors", c_int64, c_void_p)
_data_offset = _bind("gguf_get_data_offset", c_size_t, c_void_p)
_key, _type = _by_index("key", c_char_p), _by_index("kv_type", c_int)
_string, _scalar = _by_index("val_str", c_char_p), _by_index("val_data", c_void_p)
_array_type, _array_length = _by_index("arr_type", c_int), _by_index("arr_n", c_size_t)
_array = _by_index("arr_data", c_void_p)
_tensor_shape = _by_index("tensor_ne", POINTER(c_int64))
_tensor_offset = _by_index("tensor_offset", c_size_t)
_tensor_size = _by_index("tensor_size", c_size_t)

_device_count = _bind("ggml_backend_dev_count", c_size_t, library=libggml)
_device = _bind("ggml_backend_dev_get", c_void_p, c_size_t, library=libggml)
_device_type = _bind("ggml_backend_dev_type", c_int, c_void_p)
_device_name = _bind("ggml_backend_dev_description", c_char_p, c_void_p)
_device_memory = _bind("ggml_backend_dev_memory", None, c_void_p, c_void_p, c_void_p)


class Header(NamedTuple):
    values: dict[str, Any]  # Long arrays are left out.
    array_lengths: dict[str, int]
    parameters: int
    expected_bytes: int


class Gpu(NamedTuple):
    name: str
    free_bytes: int
    has_own_memory: bool


def read_header(path: Path) -> Header:
    """May abort on a malformed file: try an unknown one in a child process first."""
    check_magic(path)
    with complaints() as errors:
        file = _open(os.fsencode(path), _InitParams(no_alloc=True))
    if not file:
        raise explain_failure(path, errors)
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
                if kind in _NUMBERS and 0 < lengths[key] <= _MAX_LAYERS:
                    values[key] = _numbers(_array(file, index), kind, lengths[key])
        tensors = range(_tensor_count(file))
        parameters = sum(math.prod(_tensor_shape(file, index)[:4]) for index in tensors)
        ends = (
            _data_offset(file) + _tensor_offset(file, i) + _tensor_size(file, i) for i in tensors
        )
        return Header(values, lengths, parameters, max(ends, default=0))
    finally:
        _free(file)


def quantisation_name(file_type: int) -> str:
    prefix = "LLAMA_FTYPE_"
    for name, value in vars(native).items():
        if name.startswith(prefix) and value == file_type:
            return str(name).removeprefix(prefix).removeprefix("MOSTLY_").removeprefix("ALL_")
    return "?"


def gpus() -> list[Gpu]:
    found = []
    for device in map(_device, range(_device_count())):
        if (kind := _device_type(device)) in (_GPU, _GPU + 1):  # Or an integrated one.
            free, total = c_size_t(), c_size_t()
            _device_memory(device, byref(free), byref(total))
            found.append(Gpu(_device_name(device).decode(), free.value, kind == _GPU))
    return found


def _numbers(address: int, kind: int, count: int) -> list[Any]:
    number = np.dtype(_NUMBERS[kind])
    return list(np.frombuffer(ctypes.string_at(address, count * number.itemsize), number).tolist())
