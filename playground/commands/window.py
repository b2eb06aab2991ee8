"""`token-playground [FILE]` and `token-playground --self-test`."""

import os
from argparse import Namespace
from tempfile import TemporaryDirectory

from playground.errors import UserError
from playground.folders import models_folder


def run(options: Namespace) -> int:
    try:
        from playground.ui.app import run_window
        from playground.ui.self_test import self_test
    except ImportError as error:
        raise UserError(
            "Qt cannot start: {why}. The README lists the system libraries that it needs.",
            why=error,
        ) from error
    if not options.self_test:
        return run_window(options.file)
    # The user's models are used, and their work and settings left alone.
    os.environ["TOKEN_PLAYGROUND_MODELS"] = str(models_folder())
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        os.environ["TOKEN_PLAYGROUND_HOME"] = scratch
        return run_window(None, self_test)
