"""Builds llama.cpp for other people's processors. The everyday build suits this one only."""

import platform
import re
import sys
from pathlib import Path

from gpu_back_end import gpu_library
from llama_source import build_folder, compile_llama

# One CPU library for each generation of x86, of which ggml loads the best that will run.
_X86 = "-DGGML_BACKEND_DL=ON -DGGML_CPU_ALL_VARIANTS=ON"
_APPLE = "-DGGML_METAL=ON -DGGML_METAL_EMBED_LIBRARY=ON"
_EVERYWHERE = "-DLLAVA_BUILD=OFF -DGGML_NATIVE=OFF -DGGML_RPC=ON -DGGML_RPC_RDMA=OFF"
# Import libraries, and copies under names that nothing loads.
_SPARE = re.compile(r".*\.lib|.*\.so\.\d+\.[\d.]+|libggml(-base)?\.so|libllama\.so\.\d+")


def portable_libraries() -> list[tuple[str, str]]:
    """Each file, and its folder in the frozen app."""
    is_x86 = platform.machine().lower() in ("x86_64", "amd64")
    extra = _APPLE if sys.platform == "darwin" else _X86 if is_x86 else ""
    folder = build_folder("llama", flags := f"{_EVERYWHERE} {extra}")
    if not (folder / "llama_cpp").exists():
        compile_llama(folder, flags)
    built: list[Path] = [*(folder / "llama_cpp" / "lib").iterdir(), *folder.glob("*/*ggml-cpu-*")]
    wanted = {each.name: each for each in built if not _SPARE.fullmatch(each.name)}
    libraries = [(str(each), "llama_cpp/lib") for each in sorted(wanted.values())]
    if sys.platform != "darwin":
        libraries.append((str(gpu_library("vulkan")), "llama_cpp/lib/gpu"))
    return libraries
