"""The log file and the report for a bug. Neither may hold what the user typed."""

import logging
import platform
import traceback
from contextlib import suppress
from importlib.metadata import distribution, version
from logging.handlers import RotatingFileHandler
from pathlib import Path

import psutil

from playground.errors import UserError
from playground.folders import log_folder

LIBRARIES = ("token-playground", "llama-cpp-python", "PySide6-Essentials", "pyqtgraph", "tiktoken")
log = logging.getLogger("playground")


def log_path() -> Path:
    return log_folder() / "token-playground.log"


def start_log() -> None:
    log.setLevel(logging.INFO)
    logging.raiseExceptions = False
    log.addHandler(logging.NullHandler())
    with suppress(OSError):  # The app works without a log.
        log_path().parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(log_path(), maxBytes=500_000, backupCount=1, encoding="utf-8")
        handler.rotator = _rotate
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
        log.addHandler(handler)
    log.info("Started: %s", "; ".join(versions()))


def _rotate(full: str, backup: str) -> None:
    """While another copy has the log open, Windows will not rename it, so it grows."""
    with suppress(OSError):
        Path(full).replace(backup)


def log_error(error: BaseException) -> None:
    """An exception's values may quote a prompt, so only its kind and its place are written."""
    if isinstance(error, UserError):
        log.warning("%s", error.template)
    else:
        log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))


def versions() -> list[str]:
    return [f"Python {platform.python_version()}", *(f"{n} {version(n)}" for n in LIBRARIES)]


def licences() -> str:
    own = distribution("token-playground")
    names = ("LICENSE", "THIRD_PARTY_NOTICES.md")
    return "\n\n".join(own.read_text(f"licenses/{name}") or "" for name in names)


def report(model: str) -> str:
    lines = [
        *versions(),
        platform.platform(),
        f"{psutil.cpu_count()} cores, {psutil.virtual_memory().total / 1e9:.0f} GB",
        f"Model: {model}",
        "",
    ]
    with suppress(OSError):
        lines += log_path().read_text(encoding="utf-8", errors="replace").splitlines()[-100:]
    return "\n".join(lines).replace(str(Path.home()), "~")
