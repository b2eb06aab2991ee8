"""`./run package`: freezes the app, and wraps it for this platform in dist/."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import linux_packages
from llama_source import TOOLS

from playground.commands.named_model import model_path
from playground.models.catalogue import STARTER

HERE = Path(__file__).parent
DIST = HERE.parent / "dist"
NAME = "token-playground"


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def freeze(slim: bool) -> Path:
    os.environ["TOKEN_PLAYGROUND_MODELS"] = str(TOOLS / "models")
    os.environ["BUNDLED_STARTER"] = "" if slim else str(model_path(STARTER.id))
    del os.environ["TOKEN_PLAYGROUND_MODELS"]
    folders = ("--distpath", DIST, "--workpath", TOOLS / "pyinstaller")
    run(
        sys.executable,
        "-m",
        "PyInstaller",
        "-y",
        "--clean",
        "--log-level=WARN",
        *folders,
        HERE / f"{NAME}.spec",
    )
    return DIST / NAME


def wrap_for_linux(app: Path, stem: str, slim: bool) -> list[Path]:
    # Weights hardly compress, so a high level would only cost time.
    level = 9 if slim else 1
    archive, deb = DIST / f"{stem}.tar.xz", DIST / f"{stem}.deb"
    linux_packages.write_archive(app, archive, level)
    linux_packages.write_deb(app, deb, version(NAME), min(level, 6))
    print("Needs glibc", linux_packages.oldest_glibc(app), "or later")
    return [archive, deb]


def wrap_for_macos(stem: str) -> list[Path]:
    image, content = DIST / f"{stem}.dmg", DIST / "image"
    shutil.rmtree(content, ignore_errors=True)
    run("ditto", DIST / "Token Playground.app", content / "Token Playground.app")
    (content / "Applications").symlink_to("/Applications")
    run(
        "hdiutil",
        "create",
        "-ov",
        "-format",
        "ULFO",
        "-volname",
        "Token Playground",
        "-srcfolder",
        content,
        image,
    )
    if os.environ.get("MACOS_SIGNING_IDENTITY") and os.environ.get("APPLE_ID"):
        account = [f"--{option}={os.environ[name]}" for option, name in _NOTARY_ACCOUNT.items()]
        run("xcrun", "notarytool", "submit", image, "--wait", *account)
        run("xcrun", "stapler", "staple", image)
    return [image]


_NOTARY_ACCOUNT = {"apple-id": "APPLE_ID", "team-id": "APPLE_TEAM_ID", "password": "APPLE_PASSWORD"}


def wrap_for_windows(app: Path, stem: str) -> list[Path]:
    def sign(file: Path) -> None:
        if tool := os.environ.get("SIGNTOOL"):
            run(
                tool,
                "sign",
                "/a",
                "/fd",
                "SHA256",
                "/td",
                "SHA256",
                "/tr",
                "http://timestamp.digicert.com",
                file,
            )

    sign(app / f"{NAME}.exe")
    values = {"Version": version(NAME), "Source": app, "Folder": DIST, "Name": stem}
    run(
        "iscc",
        *(f"/D{name}={value}" for name, value in values.items()),
        HERE / "windows" / "installer.iss",
    )
    sign(DIST / f"{stem}.exe")
    return [DIST / f"{stem}.exe"]


def main() -> None:
    parser = argparse.ArgumentParser("./run package", description="Build the app into dist/.")
    parser.add_argument("--slim", action="store_true", help="leave the starter model out")
    parser.add_argument(
        "--check", action="store_true", help="then try it on a bare Debian, as root"
    )
    options = parser.parse_args()
    if options.check and (sys.platform != "linux" or options.slim or os.geteuid()):
        parser.error("--check needs Linux, root, and the starter model inside")
    TOOLS.mkdir(exist_ok=True)
    app = freeze(options.slim)
    stem = f"{NAME}{'-slim' * options.slim}-{version(NAME)}-{platform.machine().lower()}"
    if sys.platform == "linux":
        files = wrap_for_linux(app, stem, options.slim)
    else:
        files = wrap_for_macos(stem) if sys.platform == "darwin" else wrap_for_windows(app, stem)
    for file in files:
        print(f"{file.name}: {file.stat().st_size / 1e6:.1f} MB")
    if options.check:
        run(HERE / "linux" / "check", *files)


if __name__ == "__main__":
    main()
