"""What a test may need that some platforms lack."""

import os
import sys

import pytest

IS_WINDOWS = sys.platform == "win32"


def not_on_windows(reason):
    return pytest.mark.skipif(IS_WINDOWS, reason=reason)


def not_under_wine(reason):
    return pytest.mark.skipif(IS_WINDOWS and "WINEPREFIX" in os.environ, reason=reason)


def only_on_windows(reason):
    return pytest.mark.skipif(not IS_WINDOWS, reason=reason)


needs_symbolic_links = not_on_windows("Windows lets no ordinary user make a symbolic link")
changes_an_open_file = not_on_windows("Windows will not delete, replace or cut a file in use")
meets_an_open_file = only_on_windows("Only Windows refuses to delete or replace an open file")
