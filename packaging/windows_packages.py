"""The Windows installer and the portable zip."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from icons import write_icon

SCRIPT = Path(__file__).parent / "windows" / "installer.nsi"


def write_zip(app: Path, target: Path) -> None:
    shutil.make_archive(str(target.with_suffix("")), "zip", app.parent, app.name)


def write_installer(app: Path, target: Path, version: str) -> None:
    with TemporaryDirectory() as scratch:
        values = {
            "VERSION": version,
            "SOURCE": app,
            "KILOBYTES": sum(file.stat().st_size for file in app.rglob("*")) // 1024,
            "ICON": write_icon(Path(scratch, "app.ico")),
            "OUTPUT": target,
        }
        defines = [f"-D{name}={value}" for name, value in values.items()]
        command = ["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, str(SCRIPT)]
        subprocess.run(command, check=True)


def sign(program: Path) -> None:
    """If WINDOWS_CERTIFICATE names a .pfx file."""
    if certificate := os.environ.get("WINDOWS_CERTIFICATE"):
        signed = program.with_suffix(".signed")
        options = ["-pkcs12", certificate, "-readpass", "-", "-h", "sha256"]
        if clock := os.environ.get("TIMESTAMP_SERVER"):
            options += ["-ts", clock]
        command = ["osslsigncode", "sign", *options, "-in", str(program), "-out", str(signed)]
        password = os.environ.get("WINDOWS_CERTIFICATE_PASSWORD", "")
        subprocess.run(command, input=password, text=True, check=True)
        signed.replace(program)
