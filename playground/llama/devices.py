"""Starts llama.cpp's back ends, which only a child process does, and lists their devices."""

import os
import sys
from ctypes import byref, c_char_p, c_int, c_size_t, c_void_p
from typing import NamedTuple

from playground.llama.ggml import GPU_FOLDER, LIBRARY_FOLDER, bind
from playground.llama.library import native

_CPU, _GPU, _INTEGRATED_GPU = range(3)
_back_end_count = bind("ggml_backend_reg_count", c_size_t)
_load_back_ends = bind("ggml_backend_load_all_from_path", None, c_char_p)
_device_count = bind("ggml_backend_dev_count", c_size_t)
_device = bind("ggml_backend_dev_get", c_void_p, c_size_t)
_device_of_type = bind("ggml_backend_dev_by_type", c_void_p, c_int)
_device_type = bind("ggml_backend_dev_type", c_int, c_void_p)
_device_name = bind("ggml_backend_dev_description", c_char_p, c_void_p)
_device_memory = bind("ggml_backend_dev_memory", None, c_void_p, c_void_p, c_void_p)


class Device(NamedTuple):
    """Something besides this computer's CPU that llama.cpp can put layers on."""

    name: str  # Empty on another machine, so that no address reaches a log.
    free_bytes: int
    total_bytes: int
    has_own_memory: bool = True
    is_integrated: bool = False
    server: int | None = None  # Which of the other machines it is on.
    pointer: int = 0  # In the process that listed it.


def start_back_ends(*, with_gpus: bool) -> None:
    """A GPU's driver can take seconds to start, or crash, so it is left alone unless wanted."""
    if not with_gpus:
        os.environ["GGML_METAL_DEVICES"] = "0"  # Metal is linked in, not loaded.
    # The packaged app has a library for each kind of CPU; this loads the best one that will run.
    if not _back_end_count():
        _load_back_ends(os.fsencode(LIBRARY_FOLDER))
    if with_gpus:
        _load_back_ends(os.fsencode(GPU_FOLDER))
    native.llama_backend_init()


def gpus() -> list[Device]:
    """llama.cpp lists no software driver, unless GGML_VK_VISIBLE_DEVICES names one."""
    found = []
    for pointer in map(_device, range(_device_count())):
        if (kind := _device_type(pointer)) in (_GPU, _INTEGRATED_GPU):
            # Metal calls the system's memory its own.
            has_own_memory = kind == _GPU and sys.platform != "darwin"
            name, memory = _device_name(pointer).decode(), memory_of(pointer)
            found.append(Device(name, *memory, has_own_memory, kind != _GPU, pointer=pointer))
    return found


def cpu_pointer() -> int:
    return int(_device_of_type(_CPU))


def memory_of(pointer: int) -> tuple[int, int]:
    """Free and total bytes."""
    free, total = c_size_t(), c_size_t()
    _device_memory(pointer, byref(free), byref(total))
    return free.value, total.value


def features() -> str:
    """The instruction sets in use, which tell the CPU variant that was chosen."""
    return str(native.llama_print_system_info().decode().strip(" |"))
