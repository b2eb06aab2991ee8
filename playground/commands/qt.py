"""What the commands that run Qt have in common."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from playground.errors import UserError
from playground.folders import models_folder


@contextmanager
def needing_qt() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise UserError(
            "Qt cannot start: {why}. The README lists the system libraries that it needs.",
            why=error,
        ) from error


@contextmanager
def scratch_home() -> Iterator[None]:
    """The user's models stay in reach, and their work and settings are left alone."""
    os.environ["TOKEN_PLAYGROUND_MODELS"] = str(models_folder())
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        os.environ["TOKEN_PLAYGROUND_HOME"] = scratch
        yield
