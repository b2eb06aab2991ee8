"""`token-playground [FILE]` and `token-playground --self-test`."""

import gc
from argparse import Namespace

from playground.commands.qt import needing_qt, scratch_home


def run(options: Namespace) -> int:
    gc.disable()  # Collecting during the imports only delays the window, which has its own timer.
    with needing_qt():
        from playground.ui.shell.launch import run_window
        from playground.ui.shell.self_test import self_test
    if not options.self_test:
        return run_window(options.file)
    with scratch_home():
        return run_window(None, self_test)
