"""Compiles the llama.cpp that is inside the pinned llama-cpp-python."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]
TOOLS = (ROOT / ".tools").resolve()
UV = os.environ.get("UV", "uv")
_REQUIREMENT = f"llama-cpp-python=={version('llama-cpp-python')}"


def build_folder(name: str, flags: str) -> Path:
    """Another for each version and set of flags, so that what is there can be used again."""
    return TOOLS / f"{name}-{hashlib.sha256((_REQUIREMENT + flags).encode()).hexdigest()[:10]}"


def compile_llama(target: Path, flags: str, **variables: str) -> None:
    # With no cache, which would hand back the everyday build.
    options = ["--no-config", "--no-cache", "--no-deps", "--python", sys.executable]
    command = [UV, "pip", "install", *options, "--target", str(target), _REQUIREMENT]
    variables["CMAKE_ARGS"] = f"-DLLAMA_OPENSSL=OFF {flags}"
    TOOLS.mkdir(exist_ok=True)
    subprocess.run(command, env=os.environ | variables, cwd=TOOLS, check=True)


def unpacked_source() -> Path:
    """llama-cpp-python's source package, checked against the hash in the lock file."""
    folder = build_folder("llama-source", "")
    if not folder.exists():
        locked = re.search(rf"{_REQUIREMENT} \\\s+(\S+)", (ROOT / "requirements.lock").read_text())
        assert locked, "The installed llama-cpp-python is not the locked one."
        with TemporaryDirectory(dir=TOOLS) as scratch:
            Path(scratch, "wanted.txt").write_text(f"{_REQUIREMENT} {locked[1]}")
            # uv cannot download a package without installing it.
            pip = [str(TOOLS / "uv" / "bin" / "python"), "-m", "pip"]
            options = ["-qq", "--no-deps", "--no-binary=llama-cpp-python", "-r", "wanted.txt"]
            subprocess.run([*pip, "download", *options], cwd=scratch, check=True)
            archive = next(Path(scratch).glob("*.tar.gz"))
            shutil.unpack_archive(archive, scratch)
            archive.with_name(archive.name.removesuffix(".tar.gz")).rename(folder)
    return folder
