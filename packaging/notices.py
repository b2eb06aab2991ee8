"""The licence texts of everything that goes into the frozen app."""

import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

HERE = Path(__file__).parent
Entries = Sequence[tuple[str, str, str]]  # PyInstaller's name, source and kind.


def licence_files(binaries: Entries, modules: Entries) -> dict[str, Path]:
    own = [HERE.parent / "LICENSE", HERE.parent / "THIRD_PARTY_NOTICES.md"]
    files = {path.name: path for path in (*own, *(HERE / "licences").iterdir())}
    python = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    files["python/LICENSE.txt"] = Path(python, "LICENSE.txt")
    owners = packages_distributions()
    for name in {each for module, _, _ in modules for each in owners.get(module.split(".")[0], ())}:
        for file in distribution(name).files or ():
            if ".dist-info/" in str(file) and (
                "licen" in str(file).lower() or "COPYING" in file.name
            ):
                files[f"{name}/{'-'.join(file.parts[1:])}"] = Path(str(file.locate()))
    for package in _system_packages(binaries):
        files[f"{package}/copyright"] = Path("/usr/share/doc", package, "copyright")
    return {f"licences/{name}": path for name, path in files.items() if path.exists()}


def _system_packages(binaries: Entries) -> set[str]:
    names = [
        f"*/{Path(source).name}"
        for _, source, _ in binaries
        if source.startswith(("/lib", "/usr/lib"))
    ]
    if not (names and shutil.which("dpkg")):
        return set()
    found = subprocess.run(["dpkg", "--search", *names], capture_output=True, text=True).stdout
    return {line.partition(":")[0] for line in found.splitlines()}
