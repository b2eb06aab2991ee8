"""What this build of llama.cpp can compute on."""

from ctypes import byref, c_char_p, c_int, c_size_t, c_void_p
from typing import NamedTuple

from playground.llama.ggml import bind
from playground.llama.library import native

_GPU, _INTEGRATED_GPU = 1, 2
_device_count = bind("ggml_backend_dev_count", c_size_t)
_device = bind("ggml_backend_dev_get", c_void_p, c_size_t)
_device_type = bind("ggml_backend_dev_type", c_int, c_void_p)
_device_name = bind("ggml_backend_dev_description", c_char_p, c_void_p)
_device_memory = bind("ggml_backend_dev_memory", None, c_void_p, c_void_p, c_void_p)


class Gpu(NamedTuple):
    """A device that llama.cpp can put layers on."""

    name: str
    free_bytes: int
    has_own_memory: bool


def gpus() -> list[Gpu]:
    found = []
    for device in map(_device, range(_device_count())):
        if (kind := _device_type(device)) in (_GPU, _INTEGRATED_GPU):
            free, total = c_size_t(), c_size_t()
            _device_memory(device, byref(free), byref(total))
            found.append(Gpu(_device_name(device).decode(), free.value, kind == _GPU))
    return found


def features() -> str:
    """The instruction sets in use, which tell the CPU variant that was chosen."""
    return str(native.llama_print_system_info().decode().strip(" |"))
