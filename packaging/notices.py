"""The licence texts of everything that goes into the frozen app. One that is missing stops it."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

HERE = Path(__file__).parent
Entries = Sequence[tuple[str, str, str]]  # PyInstaller's name, source and kind.
Texts = Iterator[tuple[str, Path]]

# Their wheels hold no text, so it is in licences/. SQLite is in the public domain.
_WITHOUT_TEXT = {"pyside6_essentials", "shiboken6", "sentencepiece", "tokenizers", "libsqlite"}
_MINGW_PACKAGES = ("gcc-mingw-w64-base", "mingw-w64-common")


def licence_files(binaries: Entries, modules: Entries) -> dict[str, Path]:
    own = [HERE.parent / "LICENSE", HERE.parent / "THIRD_PARTY_NOTICES.md"]
    sources = [Path(source) for _, source, kind in binaries if kind != "SYMLINK"]
    files = {path.name: path for path in (*own, *(HERE / "licences").iterdir())}
    files |= dict([*_of_wheels(binaries, modules), *_of_python(sources), *_of_debian(sources)])
    if missing := [str(path) for path in files.values() if not path.is_file()]:
        sys.exit(f"Licence texts are missing: {', '.join(missing)}")
    return {f"licences/{name}": path for name, path in files.items()}


def _of_wheels(binaries: Entries, modules: Entries) -> Texts:
    owners = packages_distributions()
    packages = {re.split(r"[./\\]", name)[0] for name, _, _ in (*binaries, *modules)}
    for name in {owner for package in packages for owner in owners.get(package, ())}:
        about = [file for file in distribution(name).files or () if ".dist-info/" in str(file)]
        texts = [file for file in about if re.search(r"(?i)licen|copying|notice", str(file))]
        _expect(name, texts)
        # tokenizers lists its Rust crates there, each with its authors and licence.
        for file in texts + [file for file in about if file.name.endswith(".cyclonedx.json")]:
            yield f"{name}/{'-'.join(file.parts[1:])}", Path(str(file.locate()))


def _of_python(sources: Sequence[Path]) -> Texts:
    """A Python from conda-forge comes in several packages, whose texts stay in its cache."""
    home = Path(sys.base_prefix)
    records = [json.loads(file.read_bytes()) for file in home.glob("conda-meta/*.json")]
    if not records:
        yield "python/LICENSE.txt", Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    used = {source.resolve() for source in sources}
    for record in records:
        if any((home / file).resolve() in used for file in record["files"]):
            folder = Path(record["extracted_package_dir"], "info", "licenses")
            texts = [file for file in folder.rglob("*") if file.is_file()]
            _expect(record["name"], texts)
            yield from ((f"{record['name']}/{file.name}", file) for file in texts)


def _of_debian(sources: Sequence[Path]) -> Texts:
    names = [f"*/{each.name}" for each in sources if str(each).startswith(("/lib", "/usr/lib"))]
    packages = set(_MINGW_PACKAGES if sys.platform == "win32" else ())
    if names and shutil.which("dpkg"):
        found = subprocess.run(["dpkg", "--search", *names], capture_output=True, text=True).stdout
        packages = {line.partition(":")[0] for line in found.splitlines()}
    for package in packages:  # Wine reaches the same folder.
        yield f"{package}/copyright", Path("/usr/share/doc", package, "copyright").absolute()


def _expect(name: str, texts: Sequence[object]) -> None:
    if not texts and name.lower() not in _WITHOUT_TEXT:
        sys.exit(f"{name} goes into the app, and no licence text was found for it.")
