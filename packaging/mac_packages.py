"""The Mac's disk image. It is signed and notarised where the variables for that are set."""

import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

_NOTARY_ACCOUNT = {"apple-id": "APPLE_ID", "team-id": "APPLE_TEAM_ID", "password": "APPLE_PASSWORD"}


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def write_image(app: Path, target: Path) -> None:
    _run("codesign", "--verify", "--deep", "--strict", app)  # PyInstaller only warns if it fails.
    with TemporaryDirectory() as content:
        _run("ditto", app, Path(content, app.name))
        Path(content, "Applications").symlink_to("/Applications")
        options = ("-ov", "-format", "ULFO", "-volname", app.stem, "-srcfolder", content)
        _run("hdiutil", "create", *options, target)
    if identity := os.environ.get("MACOS_SIGNING_IDENTITY"):
        _run("codesign", "--sign", identity, "--timestamp", target)
        if os.environ.get("APPLE_ID"):
            account = [f"--{option}={os.environ[name]}" for option, name in _NOTARY_ACCOUNT.items()]
            _run("xcrun", "notarytool", "submit", target, "--wait", *account)
            _run("xcrun", "stapler", "staple", target)
