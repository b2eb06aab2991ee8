"""Imports llama.cpp, collects its complaints, and opens model files. It starts no back end."""

import ctypes
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import llama_cpp as native

from playground.errors import UserError, file_errors

__all__ = [
    "VERSION",
    "check_magic",
    "complaints",
    "cut_short",
    "explain_failure",
    "load_model_file",
    "model_parameters",
    "native",
]

VERSION: str = native.__version__

# From ggml.h. llama_cpp._logger has an older numbering.
_LOG_LEVEL_ERROR = 4
_listening = threading.local()


def _log(level: int, text: bytes, _data: object) -> None:
    lines = getattr(_listening, "lines", None)
    if lines is not None and level == _LOG_LEVEL_ERROR:
        lines.append(text.decode(errors="replace").strip())


_log_callback = native.llama_log_callback(_log)
native.llama_log_set(_log_callback, None)


@contextmanager
def complaints() -> Iterator[list[str]]:
    """The errors that llama.cpp logs on this thread during the block."""
    _listening.lines = lines = list[str]()
    try:
        yield lines
    finally:
        _listening.lines = None


@contextmanager
def model_parameters(
    devices: Sequence[int] = (), on_progress: Callable[[float], object] = lambda _: None
) -> Iterator[Any]:
    """With no list of devices, llama.cpp would start every back end to make its own."""

    def keep_going(share: float, _data: object) -> bool:
        on_progress(share)
        return True

    params = native.llama_model_default_params()
    listed = (ctypes.c_void_p * (len(devices) + 1))(*devices)
    params.devices = ctypes.addressof(listed)
    params.progress_callback = native.llama_progress_callback(keep_going)
    yield params


def load_model_file(path: Path, params: Any) -> Any:
    """A llama_model pointer for the caller to free."""
    with complaints() as errors:
        model = native.llama_model_load_from_file(os.fsencode(path), params)
    if not model:
        raise explain_failure(path, errors)
    return model


def check_magic(path: Path) -> None:
    if not os.path.exists(path):
        raise UserError("There is no file at {path}.", path=path)
    with file_errors("read", path), path.open("rb") as file:
        start = file.read(64)
    if start.startswith(b"GGUF"):
        return
    if start.startswith(b"version https://git-lfs"):
        raise UserError(
            "{name} is a Git LFS pointer, not the model. Download the file itself.", name=path.name
        )
    if start.lstrip().lower().startswith((b"<!doctype", b"<html")):
        raise UserError(
            "{name} is a web page, not a model. Download the file itself.", name=path.name
        )
    raise UserError("{name} is not a GGUF model file.", name=path.name)


def cut_short(path: Path) -> UserError:
    return UserError("{name} is cut short or damaged. Get the file again.", name=path.name)


def explain_failure(path: Path, errors: list[str]) -> UserError:
    log = " ".join(errors)
    if "file bounds" in log or "gguf_init_from" in log:
        return cut_short(path)
    reason = errors[0].split(": ", 1)[-1] if errors else "no reason given"
    return UserError("llama.cpp cannot load {name}: {why}", name=path.name, why=reason)
