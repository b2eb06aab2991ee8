"""Binds the functions of ggml that llama-cpp-python leaves out."""

import ctypes
from typing import Any

from llama_cpp._ctypes_extensions import load_shared_library
from llama_cpp._ggml import libggml, libggml_base_path

LIBRARY_FOLDER = libggml_base_path
_base = load_shared_library("ggml-base", LIBRARY_FOLDER)


def bind(name: str, result: Any, *arguments: Any) -> Any:
    library = _base if hasattr(_base, name) else libggml
    return ctypes.CFUNCTYPE(result, *arguments)((name, library))
