"""Runs Windows programs on Debian, in a Wine that has been given what Windows 10 has."""

import math
import os
import re
import select
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from conda_forge import conda_folder
from windows_llama import COMPILER

STAND_INS = Path(__file__).parent / "windows" / "stand-ins"
_LOADER = "/usr/lib/wine/wine64"  # Debian's `wine` script would complain that wine32 is missing.
_ICU = 78
_PATIENCE_SECONDS = 1200  # A windowed program that fails waits for ever in a message box.
_OVERRIDES = (
    "mscoree,mshtml=",  # Or it offers to download Mono and Gecko.
    "winedbg.exe=",  # It would turn a crash into a hang.
    "winemenubuilder.exe=",  # It would write to the Linux desktop's menus.
    "wbemprox=",  # Python asks WMI for the system's name, and that ends in a stub that aborts.
    "mountmgr.sys=",  # Each stat would ask it about the drive, and take three times as long.
    "mscms=n",
    # Windows does not come with these, so Wine's own must not make up for a missing one.
    "concrt140,msvcp140,msvcp140_1,msvcp140_2,vcruntime140,vcruntime140_1,vcomp140=n",
)
# NumPy calls crealf, which only Microsoft's C runtime has. Wine's own programs need Wine's.
_NEED_MICROSOFTS_RUNTIME = ("python.exe", "token-playground.exe", "Token Playground.exe")


def windows_path(path: Path) -> str:
    return str(PureWindowsPath("Z:", path.absolute()))


class Wine:
    """One running Wine, with a C: drive and a registry of its own."""

    def __init__(self, prefix: Path, user: str = "guest") -> None:
        self.drive = prefix / "drive_c"
        self._variables = {
            "WINEPREFIX": str(prefix),
            "USER": user,
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": ";".join(_OVERRIDES),
            "HF_HUB_ETAG_TIMEOUT": "600",  # What Linux takes for no limit is too large for Windows.
            "LC_ALL": "C.UTF-8",
        }

    def start(
        self, *command: str | Path, variables: Mapping[str, str] = {}
    ) -> subprocess.Popen[bytes]:
        """Both its outputs go to one pipe. With a file there, Python fails to start."""
        return subprocess.Popen(
            [_LOADER, *(windows_path(w) if isinstance(w, Path) else w for w in command)],
            env={**os.environ, **self._variables, **variables},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def output(self, *command: str | Path, variables: Mapping[str, str] = {}) -> bytes:
        with self.start(*command, variables=variables) as program:
            printed = b"".join(_printed_by(program, _PATIENCE_SECONDS))
        if program.returncode:
            sys.stderr.buffer.write(printed)
            raise subprocess.CalledProcessError(program.returncode, command, printed)
        return printed

    def run(self, *command: str | Path, variables: Mapping[str, str] = {}) -> int:
        """Passes on what it prints, and gives its exit status."""
        with self.start(*command, variables=variables) as program:
            for printed in _printed_by(program, math.inf):
                sys.stdout.buffer.write(printed)
                sys.stdout.flush()
        return program.returncode

    def status(self, *command: str | Path) -> int:
        with self.start(*command) as program:
            list(_printed_by(program, _PATIENCE_SECONDS))
        return program.returncode

    def open(self, file: str) -> None:
        """As a double click does. Unlike Windows, Wine looks only at the machine's associations."""
        classes = (rf"{root}\Software\Classes" for root in ("HKCU", "HKLM"))
        self.quietly(_LOADER, "reg", "copy", *classes, "/s", "/f")
        self.quietly(_LOADER, "start", file)

    def quietly(self, *command: str) -> None:
        """For what leaves a process behind, which would hold a pipe open."""
        none, variables = subprocess.DEVNULL, os.environ | self._variables
        subprocess.run(command, env=variables, stdin=none, stdout=none, stderr=none)


def _printed_by(program: subprocess.Popen[bytes], seconds: float) -> Iterator[bytes]:
    """Until it ends. The pipe may never close, since a daemon that Wine starts inherits it."""
    assert program.stdout
    pipe, deadline = program.stdout.fileno(), time.monotonic() + seconds
    while True:
        has_ended = program.poll() is not None
        if select.select([pipe], [], [], 0)[0] and (printed := os.read(pipe, 1 << 16)):
            yield printed
        elif has_ended:
            return
        elif time.monotonic() > deadline:
            program.kill()
        else:
            time.sleep(0.02)


@contextmanager
def fresh_wine(python: Path, user: str = "guest") -> Iterator[Wine]:
    """It is thrown away afterwards. `python` is the folder of Windows's, with our wheels in it."""
    with TemporaryDirectory(prefix="wine-") as prefix:
        wine = Wine(Path(prefix), user)
        try:
            wine.quietly(_LOADER, "wineboot", "--init")
            wine.quietly(_LOADER, "winecfg", "-v", "win10")
            for program in _NEED_MICROSOFTS_RUNTIME:
                key = rf"HKCU\Software\Wine\AppDefaults\{program}\DllOverrides"
                wine.quietly(_LOADER, "reg", "add", key, "/v", "ucrtbase", "/d", "native,builtin")
            wine.quietly("wineserver", "--wait")
            _add_missing_libraries(wine.drive / "windows" / "system32", python)
            wine.quietly("wineserver", "--persistent")
            wine.quietly(_LOADER, "wineboot")
            yield wine
        finally:
            wine.quietly("wineserver", "--kill")
            wine.quietly("wineserver", "--wait")


def _add_missing_libraries(system: Path, python: Path) -> None:
    """In system32, where PyInstaller takes them for Windows's own and leaves them out."""

    def compile_as(target: Path, *words: str | Path) -> None:
        target.unlink(missing_ok=True)
        subprocess.run([COMPILER, "-o", target, *words], check=True)

    for name in ("bcryptprimitives", "mscms"):
        compile_as(system / f"{name}.dll", "-shared", STAND_INS / f"{name}.c")
    (system / "ucrtbase.dll").unlink()
    shutil.copy(python / "ucrtbase.dll", system)

    # Qt wants Windows's ICU, whose names are the usual ones without their version.
    icu = conda_folder("windows-icu", [f"icu={_ICU}"], for_windows=True) / "Library" / "bin"
    for name in ("icuuc", "icudt"):
        shutil.copy(icu / f"{name}{_ICU}.dll", system)
    wanted = imports_of(python / "Lib/site-packages/PySide6/Qt6Core.dll")["icuuc.dll"]
    forwarded = (f"{name} = icuuc{_ICU}.{name}_{_ICU}" for name in wanted)
    (exports := system / "icuuc.def").write_text("\n".join(["EXPORTS", *forwarded]))
    compile_as(system / "icuuc.dll", "-shared", "-nostdlib", "-Wl,-e0", exports)


def imports_of(program: Path) -> dict[str, list[str]]:
    """The functions that it takes from each DLL, whose name is in lower case."""
    listing = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", program], text=True)
    tables = re.findall(r"DLL Name: (\S+)\n.*\n((?:.+\n)*)", listing)
    return {name.lower(): [row.split()[-1] for row in rows.splitlines()] for name, rows in tables}
