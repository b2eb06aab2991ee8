"""`./run package`: freezes the app, and wraps it for this platform or for Windows in dist/."""

import argparse
import json
import os
import platform
import subprocess
import sys
from collections.abc import Callable, Iterable
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import linux_packages
import mac_packages
import windows_llama
import windows_packages
from gpu_back_end import gpu_library
from llama_source import TOOLS
from portable_llama import portable_libraries
from windows_python import run_python, set_up_python
from wine import fresh_wine, windows_path

from playground.commands.named_model import model_path
from playground.models.catalogue import STARTER

HERE = Path(__file__).absolute().parent
DIST = HERE.parent / "dist"
NAME = "token-playground"


def starter() -> Path:
    os.environ["TOKEN_PLAYGROUND_MODELS"] = str(TOOLS / "models")
    path = model_path(STARTER.id)
    del os.environ["TOKEN_PLAYGROUND_MODELS"]
    return path


def contents(
    libraries: Iterable[Path], gpu: Path | None, slim: bool, spelt: Callable[[Path], str] = str
) -> str:
    """For the spec: the files that were made outside it, each with its folder in the app."""
    binaries = [(spelt(each), "llama_cpp/lib") for each in libraries]
    binaries += [(spelt(gpu), "llama_cpp/lib/gpu")] if gpu else []
    models = [] if slim else [(spelt(starter()), "playground/resources/models")]
    return json.dumps({"llama": binaries, "models": models})


def freezing(folder: Path, scratch: str) -> list[str | Path]:
    """Python's arguments."""
    options = ["-y", "--clean", "--log-level=WARN"]
    folders: list[str | Path] = ["--distpath", folder, "--workpath", Path(scratch)]
    return ["-m", "PyInstaller", *options, *folders, HERE / f"{NAME}.spec"]


def freeze_here(gpu: Path | None, slim: bool) -> None:
    variables = os.environ | {"APP_CONTENTS": contents(portable_libraries(), gpu, slim)}
    with TemporaryDirectory() as scratch:
        subprocess.run([sys.executable, *freezing(DIST, scratch)], env=variables, check=True)


def build_for_linux(stem: str, slim: bool) -> list[Path]:
    freeze_here(gpu_library("vulkan"), slim)
    # Weights hardly compress, so a high level would only cost time.
    level = 9 if slim else 1
    app, stem = DIST / NAME, f"{stem}-{platform.machine()}"
    archive, deb = DIST / f"{stem}.tar.xz", DIST / f"{stem}.deb"
    linux_packages.write_archive(app, archive, level)
    linux_packages.write_deb(app, deb, version(NAME), min(level, 6))
    print("Needs glibc", linux_packages.oldest_glibc(app), "or later")
    return [archive, deb]


def build_for_macos(stem: str, slim: bool) -> list[Path]:
    freeze_here(None, slim)
    image = DIST / f"{stem}-macos-{platform.machine()}.dmg"
    mac_packages.write_image(DIST / "Token Playground.app", image)
    return [image]


def build_for_windows(stem: str, slim: bool) -> list[Path]:
    python, app = set_up_python(), DIST / "windows" / "Token Playground"
    llama = windows_llama.processor_libraries(), windows_llama.vulkan_library()
    made = contents(*llama, slim, windows_path)
    with fresh_wine(python) as wine, TemporaryDirectory() as scratch:
        if status := run_python(wine, python, *freezing(app.parent, scratch), APP_CONTENTS=made):
            sys.exit(status)
    for program in app.glob("*.exe"):
        windows_packages.sign(program)
    archive, installer = DIST / f"{stem}-windows.zip", DIST / f"{stem}-windows-setup.exe"
    windows_packages.write_zip(app, archive)
    windows_packages.write_installer(app, installer, version(NAME))
    windows_packages.sign(installer)
    return [archive, installer]


def main() -> None:
    parser = argparse.ArgumentParser(
        "./run package", description="Build the app into dist/.", allow_abbrev=False
    )
    parser.add_argument("--windows", action="store_true", help="for Windows; needs Debian")
    parser.add_argument("--slim", action="store_true", help="leave the starter model out")
    parser.add_argument("--check", action="store_true", help="then install and try it, as root")
    options = parser.parse_args()
    if options.check and (sys.platform != "linux" or options.slim or os.geteuid()):
        parser.error("--check needs Linux, root, and the starter model inside")
    TOOLS.mkdir(exist_ok=True)
    native = build_for_macos if sys.platform == "darwin" else build_for_linux
    build = build_for_windows if options.windows else native
    files = build(f"{NAME}{'-slim' * options.slim}-{version(NAME)}", options.slim)
    for file in files:
        print(f"{file.name}: {file.stat().st_size / 1e6:.1f} MB", flush=True)
    if options.check:
        offline = ["unshare", "--net", sys.executable, str(HERE / "windows_check.py")]
        check = offline if options.windows else [str(HERE / "linux" / "check")]
        subprocess.run([*check, *files], check=True)


if __name__ == "__main__":
    main()
