"""Builds llama.cpp for other people's processors. The everyday build suits this one only."""

import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

TOOLS = Path(__file__).parents[1] / ".tools"
# One CPU library for each generation of x86, of which ggml loads the best that will run.
_X86 = "-DGGML_BACKEND_DL=ON -DGGML_CPU_ALL_VARIANTS=ON"
_APPLE = "-DGGML_METAL=ON -DGGML_METAL_EMBED_LIBRARY=ON"
# Import libraries, and copies under names that nothing loads.
_SPARE = re.compile(r".*\.lib|.*\.so\.\d+\.[\d.]+|libggml(-base)?\.so|libllama\.so\.\d+")


def portable_libraries() -> list[Path]:
    requirement = f"llama-cpp-python=={version('llama-cpp-python')}"
    is_x86 = platform.machine().lower() in ("x86_64", "amd64")
    extra = _APPLE if sys.platform == "darwin" else _X86 if is_x86 else ""
    flags = f"-DLLAVA_BUILD=OFF -DGGML_NATIVE=OFF -DLLAMA_OPENSSL=OFF {extra}"
    folder = TOOLS / f"llama-{hashlib.sha256((requirement + flags).encode()).hexdigest()[:10]}"
    if not (folder / "llama_cpp").exists():
        uv = os.environ.get("UV") or shutil.which("uv") or "uv"
        # With no cache, which would hand back the everyday build.
        options = ["--no-config", "--no-cache", "--no-deps", "--python", sys.executable]
        command = [uv, "pip", "install", *options, "--target", str(folder), requirement]
        subprocess.run(command, env=os.environ | {"CMAKE_ARGS": flags}, cwd=TOOLS, check=True)
    libraries = [*(folder / "llama_cpp" / "lib").iterdir(), *folder.glob("*/*ggml-cpu-*")]
    return sorted(
        {each.name: each for each in libraries if not _SPARE.fullmatch(each.name)}.values()
    )
