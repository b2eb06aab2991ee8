"""Starts llama.cpp, collects its complaints, and opens model files."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import c_char_p, c_size_t
from pathlib import Path
from typing import Any

import llama_cpp as native

from playground.errors import Cancelled, UserError, file_errors
from playground.llama.ggml import LIBRARY_FOLDER, bind

__all__ = [
    "VERSION",
    "check_magic",
    "complaints",
    "cut_short",
    "explain_failure",
    "load_model_file",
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
# The packaged app has a library for each kind of CPU; this loads the best one that will run.
if not bind("ggml_backend_reg_count", c_size_t)():
    bind("ggml_backend_load_all_from_path", None, c_char_p)(os.fsencode(LIBRARY_FOLDER))
native.llama_backend_init()


@contextmanager
def complaints() -> Iterator[list[str]]:
    """The errors that llama.cpp logs on this thread during the block."""
    _listening.lines = lines = list[str]()
    try:
        yield lines
    finally:
        _listening.lines = None


def load_model_file(
    path: Path,
    *,
    vocabulary_only: bool,
    gpu_layers: int = 0,
    keep_going: Callable[[float], bool] = lambda _: True,
) -> Any:
    """A llama_model pointer for the caller to free. `keep_going` is given the share done."""
    check_magic(path)
    params = native.llama_model_default_params()
    params.vocab_only = vocabulary_only
    params.n_gpu_layers = gpu_layers
    callback = native.llama_progress_callback(lambda share, _data: keep_going(share))
    params.progress_callback = callback
    with complaints() as errors:
        model = native.llama_model_load_from_file(os.fsencode(path), params)
    if model:
        return model
    if not keep_going(0.0):
        raise Cancelled
    raise explain_failure(path, errors)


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
