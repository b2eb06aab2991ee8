"""The .deb and the portable archive."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from string import Template

from icons import SOURCE, write_icon

NAME = "token-playground"
APP_ID = "org.tokenplayground.TokenPlayground"
TEMPLATES = Path(__file__).parent / "linux"


def _output(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True).stdout


def only_linked(binaries: Sequence[tuple[str, str, str]]) -> list[tuple[str, str, str]]:
    """Drop the system libraries that only the dropped plugins needed, such as all of GTK."""
    loose = {
        name: source for name, source, kind in binaries if "/" not in name and kind == "BINARY"
    }
    needed = {name for name in loose if name.startswith("libpython")}
    waiting = [source for name, source, kind in binaries if name not in loose and kind != "SYMLINK"]
    while waiting:
        names = set(re.findall(r"NEEDED +(\S+)", _output("objdump", "-p", *waiting))) - needed
        needed |= names
        waiting = [loose[name] for name in names if name in loose]
    return [entry for entry in binaries if entry[0] not in loose or entry[0] in needed]


def oldest_glibc(app: Path) -> str:
    programs = [app / NAME, *(path for path in app.rglob("*.so*") if not path.is_symlink())]
    versions = re.findall(r"GLIBC_(\d+)\.(\d+)", _output("objdump", "-p", *programs))
    return ".".join(max(versions, key=lambda pair: tuple(map(int, pair))))


def write_archive(app: Path, target: Path, level: int) -> None:
    command = [
        "tar",
        "--owner=0",
        "--group=0",
        "--sort=name",
        "-cJf",
        target,
        "-C",
        app.parent,
        app.name,
    ]
    subprocess.run([*map(str, command)], env=os.environ | {"XZ_OPT": f"-T0 -{level}"}, check=True)


def write_deb(app: Path, target: Path, version: str, level: int) -> None:
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        root = Path(scratch, "root")
        shutil.copytree(app, root / "opt" / NAME, symlinks=True, copy_function=os.link)
        values = {
            "version": version,
            "architecture": _output("dpkg", "--print-architecture").strip(),
            "glibc": oldest_glibc(app),
            "kilobytes": _output("du", "-sk", app).split()[0],
        }
        for name, place in {
            "control": "DEBIAN/control",
            "app.desktop": f"usr/share/applications/{APP_ID}.desktop",
            "metainfo.xml": f"usr/share/metainfo/{APP_ID}.metainfo.xml",
            "mime.xml": f"usr/share/mime/packages/{APP_ID}.xml",
            "copyright": f"usr/share/doc/{NAME}/copyright",
        }.items():
            (root / place).parent.mkdir(parents=True, exist_ok=True)
            (root / place).write_text(Template((TEMPLATES / name).read_text()).substitute(values))
        icons = root / "usr/share/icons/hicolor"
        write_icon(icons / "256x256" / "apps" / f"{APP_ID}.png")
        (icons / "scalable" / "apps").mkdir(parents=True)
        shutil.copy(SOURCE, icons / "scalable" / "apps" / f"{APP_ID}.svg")
        (root / "usr/bin").mkdir()
        (root / "usr/bin" / NAME).symlink_to(f"/opt/{NAME}/{NAME}")
        command = ["dpkg-deb", "--root-owner-group", "-Zxz", f"-z{level}", "--build", root, target]
        subprocess.run([*map(str, command)], check=True)
