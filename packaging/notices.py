"""The licence texts of everything that goes into the frozen app. One that is missing stops it."""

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

# Their wheels hold no text, so it is in licences/.
_WITHOUT_TEXT = {"pyside6_essentials", "shiboken6", "sentencepiece", "tokenizers"}
# What may come with Python. Each has its text in licences/, or asks for none.
_WITH_PYTHON = re.compile(
    r"(?i)(lib)?(python|ssl|crypto|bz2|expat|ffi|lzma|mpdec|sqlite|uuid|zstd|zlib|z\."
    r"|vcruntime|msvcp)"
)
_DEBIAN_FOLDERS = ("/lib", "/usr/lib")
_MINGW_PACKAGES = ("gcc-mingw-w64-base", "mingw-w64-common")


def licence_files(binaries: Entries, modules: Entries) -> dict[str, Path]:
    own = [HERE.parent / "LICENSE", HERE.parent / "THIRD_PARTY_NOTICES.md"]
    sources = [Path(source) for _, source, kind in binaries if kind != "SYMLINK"]
    files = {path.name: path for path in (*own, *(HERE / "licences").iterdir())}
    files |= dict([*_of_wheels(binaries, modules), *_of_python(binaries), *_of_debian(sources)])
    if missing := [str(path) for path in files.values() if not path.is_file()]:
        sys.exit(f"Licence texts are missing: {', '.join(missing)}")
    return {f"licences/{name}": path for name, path in files.items()}


def _of_wheels(binaries: Entries, modules: Entries) -> Texts:
    owners = packages_distributions()
    packages = {re.split(r"[./\\]", name)[0] for name, _, _ in (*binaries, *modules)}
    for name in {owner for package in packages for owner in owners.get(package, ())}:
        about = [file for file in distribution(name).files or () if ".dist-info/" in str(file)]
        texts = [file for file in about if re.search(r"(?i)licen|copying|notice", str(file))]
        _expect(name, texts or name.lower() in _WITHOUT_TEXT)
        # tokenizers lists its Rust crates there, each with its authors and licence.
        for file in texts + [file for file in about if file.name.endswith(".cyclonedx.json")]:
            yield f"{name}/{'-'.join(file.parts[1:])}", Path(str(file.locate()))


def _of_python(binaries: Entries) -> Texts:
    home = Path(sys.base_prefix).resolve()
    for name, source, kind in binaries:
        is_loose = kind == "BINARY" and len(Path(name).parts) == 1
        is_debians = source.startswith(_DEBIAN_FOLDERS)
        if is_loose and not is_debians and Path(source).resolve().is_relative_to(home):
            _expect(name, _WITH_PYTHON.match(name) or "site-packages" in source)
    usual = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    yield "python/LICENSE.txt", home / "LICENSE_PYTHON.txt" if sys.platform == "win32" else usual


def _of_debian(sources: Sequence[Path]) -> Texts:
    names = [f"*/{each.name}" for each in sources if str(each).startswith(_DEBIAN_FOLDERS)]
    packages = set(_MINGW_PACKAGES if sys.platform == "win32" else ())
    if names and shutil.which("dpkg"):
        found = subprocess.run(["dpkg", "--search", *names], capture_output=True, text=True).stdout
        packages = {line.partition(":")[0] for line in found.splitlines()}
    for package in packages:  # Wine reaches the same folder.
        yield f"{package}/copyright", Path("/usr/share/doc", package, "copyright").absolute()


def _expect(name: str, is_covered: object) -> None:
    if not is_covered:
        sys.exit(f"{name} goes into the app, and no licence text was found for it.")
