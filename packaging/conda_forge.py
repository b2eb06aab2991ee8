"""Programs and headers from conda-forge, kept in .tools/."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from llama_source import build_folder


def conda_folder(name: str, packages: Sequence[str], for_windows: bool = False) -> Path:
    """A folder with the packages in it, which are fetched the first time."""
    platform = ["--platform", "win-64"] if for_windows else []
    folder = build_folder(name, " ".join([*platform, *packages]))
    finished = folder / "conda-meta" / "finished"
    if not finished.exists():
        if not shutil.which("micromamba"):
            sys.exit("Install micromamba: https://mamba.readthedocs.io")
        shutil.rmtree(folder, ignore_errors=True)
        # Copies, since links into micromamba's cache would let an edit spoil it.
        options = ["-yq", "--always-copy", "-p", str(folder), "-c", "conda-forge", *platform]
        variables = os.environ | ({"CONDA_OVERRIDE_WIN": "10"} if for_windows else {})
        subprocess.run(["micromamba", "create", *options, *packages], env=variables, check=True)
        finished.touch()
    return folder
