"""Binds the functions of ggml that llama-cpp-python leaves out."""

import ctypes
import sys
from typing import Any

from llama_cpp._ctypes_extensions import load_shared_library
from llama_cpp.llama_cpp import _base_path, _lib

LIBRARY_FOLDER = _base_path
# Apart from the other back ends, since ggml starts all that it finds in a folder.
GPU_FOLDER = LIBRARY_FOLDER / "gpu"
# Elsewhere than on Windows, a lookup in llama.cpp reaches the ggml that it uses. Opening
# libggml.so by name would load a second copy, since wheels hold copies in place of links.
_NAMES = ("ggml", "ggml-base") if sys.platform == "win32" else ()
_LIBRARIES = [_lib, *(load_shared_library(name, LIBRARY_FOLDER) for name in _NAMES)]


def bind(name: str, result: Any, *arguments: Any) -> Any:
    library = next(each for each in _LIBRARIES if hasattr(each, name))
    return ctypes.CFUNCTYPE(result, *arguments)((name, library))
