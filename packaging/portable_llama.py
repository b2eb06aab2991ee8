"""Builds llama.cpp for other people's processors. The everyday build suits this one only."""

import platform
import re
import sys
from pathlib import Path

from llama_source import build_folder, compile_llama

# One CPU library for each generation of x86, of which ggml loads the best that will run.
_X86 = "-DGGML_BACKEND_DL=ON -DGGML_CPU_ALL_VARIANTS=ON"
OLDEST_MACOS = "14.4"  # That Qt 6.12 runs on. The compiler's default is the build machine's own.
_APPLE = (
    "-DGGML_METAL=ON -DGGML_METAL_EMBED_LIBRARY=ON -DGGML_OPENMP=OFF "
    f"-DCMAKE_OSX_DEPLOYMENT_TARGET={OLDEST_MACOS}"
)
_EVERYWHERE = "-DLLAVA_BUILD=OFF -DGGML_NATIVE=OFF -DGGML_RPC=ON -DGGML_RPC_RDMA=OFF"
# Copies under names that nothing loads.
_SPARE = re.compile(r".*\.so\.\d+\.[\d.]+|libggml(-base)?\.so|libllama\.so\.\d+")


def portable_libraries() -> list[Path]:
    is_x86 = platform.machine() == "x86_64"
    extra = _APPLE if sys.platform == "darwin" else _X86 if is_x86 else ""
    folder = build_folder("llama", flags := f"{_EVERYWHERE} {extra}")
    if not (folder / "llama_cpp").exists():
        compile_llama(folder, flags)
    built: list[Path] = [*(folder / "llama_cpp" / "lib").iterdir(), *folder.glob("*/*ggml-cpu-*")]
    wanted = {each.name: each for each in built if not _SPARE.fullmatch(each.name)}
    return sorted(wanted.values())
