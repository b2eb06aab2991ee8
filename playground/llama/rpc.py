"""llama.cpp's RPC back end: using other machines' devices, and lending this one's."""

import ctypes
import os
from collections.abc import Sequence
from ctypes import c_char_p, c_size_t, c_void_p
from pathlib import Path
from typing import Any

from playground.errors import UserError
from playground.llama.devices import Device, memory_of
from playground.llama.ggml import bind
from playground.llama.library import complaints

LOOPBACK = "127.0.0.1"
_back_end = bind("ggml_backend_reg_by_name", c_void_p, c_char_p)
_function_of = bind("ggml_backend_reg_get_proc_address", c_void_p, c_void_p, c_char_p)
_device_count = bind("ggml_backend_reg_dev_count", c_size_t, c_void_p)
_device = bind("ggml_backend_reg_dev_get", c_void_p, c_void_p, c_size_t)


class ServerProblem(UserError):
    """Another machine cannot be used."""


def connect(address: str, server: int) -> list[Device]:
    """Never returns while the server has another client. A later loss aborts the process."""
    with complaints() as errors:
        back_end = _function("add_server", c_void_p, c_char_p)(address.encode())
    if back_end:
        pointers = (_device(back_end, index) for index in range(_device_count(back_end)))
        return [Device("", *memory_of(each), server=server, pointer=each) for each in pointers]
    if any("handshake" in line for line in errors):
        raise ServerProblem(
            "{address} runs another version of llama.cpp, or another program. Use the same "
            "release of Token Playground on both machines.",
            address=address,
        )
    raise ServerProblem(
        "Nothing answers at {address}. Start “token-playground lend” on that machine, and the "
        "tunnel to it.",
        address=address,
    )


def serve(port: int, pointers: Sequence[int], threads: int, cache: Path | None) -> None:
    """Returns only if it cannot listen. RPC has no authentication, hence the fixed host."""
    start = _function("start_server", None, c_char_p, c_char_p, c_size_t, c_size_t, c_void_p)
    devices = (c_void_p * len(pointers))(*pointers)
    start(
        f"{LOOPBACK}:{port}".encode(), cache and os.fsencode(cache), threads, len(devices), devices
    )


def _function(name: str, result: Any, *arguments: Any) -> Any:
    if not (back_end := _back_end(b"RPC")):
        raise ServerProblem(
            "This build of llama.cpp cannot use other machines. Build it with -DGGML_RPC=ON."
        )
    address = _function_of(back_end, f"ggml_backend_rpc_{name}".encode())
    return ctypes.CFUNCTYPE(result, *arguments)(address)
