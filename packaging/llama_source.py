"""Compiles the llama.cpp that is inside the pinned llama-cpp-python."""

import hashlib
import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

TOOLS = Path(__file__).parents[1] / ".tools"
_REQUIREMENT = f"llama-cpp-python=={version('llama-cpp-python')}"


def build_folder(name: str, flags: str) -> Path:
    """Another for each version and set of flags, so that what is there can be used again."""
    return TOOLS / f"{name}-{hashlib.sha256((_REQUIREMENT + flags).encode()).hexdigest()[:10]}"


def compile_llama(target: Path, flags: str, **variables: str) -> None:
    uv = os.environ.get("UV") or shutil.which("uv") or "uv"
    # With no cache, which would hand back the everyday build.
    options = ["--no-config", "--no-cache", "--no-deps", "--python", sys.executable]
    command = [uv, "pip", "install", *options, "--target", str(target), _REQUIREMENT]
    variables["CMAKE_ARGS"] = f"-DLLAMA_OPENSSL=OFF {flags}"
    TOOLS.mkdir(exist_ok=True)
    subprocess.run(command, env=os.environ | variables, cwd=TOOLS, check=True)
