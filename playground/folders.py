"""Where the app's own files and the user's files live."""

import os
import sys
from pathlib import Path

from platformdirs import user_data_path, user_log_path

PACKAGE = Path(__file__).parent
# A wheel and the frozen app hold these folders inside the package; a checkout has them alongside.
RESOURCES = (PACKAGE if (PACKAGE / "resources").is_dir() else PACKAGE.parent) / "resources"
DOCS = RESOURCES.with_name("docs")
# Filled only in the packaged app.
BUNDLED_MODELS = RESOURCES / "models"


def data_folder() -> Path:
    chosen = os.environ.get("TOKEN_PLAYGROUND_HOME")
    return (
        Path(chosen).absolute() if chosen else user_data_path("token-playground", appauthor=False)
    )


def models_folder() -> Path:
    chosen = os.environ.get("TOKEN_PLAYGROUND_MODELS")
    return Path(chosen).absolute() if chosen else data_folder() / "models"


def log_folder() -> Path:
    if os.environ.get("TOKEN_PLAYGROUND_HOME"):
        return data_folder() / "logs"
    return user_log_path("token-playground", appauthor=False)


def without_length_limit(folder: Path) -> Path:
    """Windows stops at 260 characters, unless a path is written in this form."""
    whole = os.path.abspath(folder)
    if sys.platform != "win32" or whole.startswith("\\\\?\\"):
        return folder
    is_share = whole.startswith("\\\\")
    return Path(rf"\\?\UNC{whole[1:]}" if is_share else rf"\\?\{whole}")
