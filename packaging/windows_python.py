"""Python for Windows, with the locked libraries. `./run wine ARGUMENTS` runs it under Wine."""

import re
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from conda_forge import conda_folder
from llama_source import ROOT, UV, unpacked_source
from windows_llama import processor_libraries
from wine import STAND_INS, Wine, fresh_wine, windows_path

_VERSION = (ROOT / ".python-version").read_text().strip()


def python_folder() -> Path:
    return conda_folder("windows-python", [f"python={_VERSION}"], for_windows=True)


def set_up_python() -> Path:
    """Its folder. It imports the app from this checkout."""
    folder = python_folder()
    # micromamba lays pip out as on Linux, and Wine would take that "lib" for "Lib".
    shutil.rmtree(folder / "lib", ignore_errors=True)
    site = folder / "Lib" / "site-packages"
    _install_wheels(site)
    _install_llama(site)
    shutil.copy(STAND_INS / "sitecustomize.py", site)
    return folder


def run_python(wine: Wine, folder: Path, *words: str | Path, **variables: str) -> int:
    variables["WINEPATH"] = windows_path(folder / "Library" / "bin")
    variables["PYTHONDONTWRITEBYTECODE"] = ""  # These libraries were installed with no bytecode.
    return wine.run(folder / "python.exe", *words, variables=variables)


def _install_wheels(site: Path) -> None:
    locked = (ROOT / "requirements.lock").read_text()
    wheels = re.sub(r"^llama-cpp-python==.*\n(?: .*\n)*", "", locked, flags=re.MULTILINE)
    target = ["--quiet", "--no-config", "--python", sys.executable, "--target", str(site)]
    platform = ["--python-platform=x86_64-pc-windows-msvc", f"--python-version={_VERSION}"]
    sync = [UV, "pip", "sync", *target, *platform, "--only-binary=:all:", "-"]
    subprocess.run(sync, input=wheels, text=True, check=True)
    subprocess.run([UV, "pip", "install", *target, "--no-deps", "--editable", ROOT], check=True)
    (link,) = site.glob("*token_playground.pth")
    link.write_text(windows_path(ROOT), encoding="utf-8")


def _install_llama(site: Path) -> None:
    """PyPI has no wheel, and building one would take a Windows compiler."""
    source, package = unpacked_source(), site / "llama_cpp"
    about = site / f"llama_cpp_python-{version('llama-cpp-python')}.dist-info"
    shutil.rmtree(package, ignore_errors=True)
    shutil.copytree(source / "llama_cpp", package)
    for folder in (package / "lib", about):
        folder.mkdir(exist_ok=True)
    for library in processor_libraries():
        shutil.copy(library, package / "lib")
    shutil.copy(source / "PKG-INFO", about / "METADATA")
    shutil.copy(source / "LICENSE.md", about)
    files = [*package.glob("*.py"), *about.iterdir()]
    (about / "RECORD").write_text("".join(f"{file.relative_to(site)},,\n" for file in files))


if __name__ == "__main__":
    python = set_up_python()
    with fresh_wine(python) as running:
        sys.exit(run_python(running, python, *sys.argv[1:]))
