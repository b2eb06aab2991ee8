"""What the menus can ask of the window."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QMenu


class WindowCommands(NamedTuple):
    """Handed to the menus, which know no more of the window."""

    browse: Callable[[], object]
    quit: Callable[[], object]
    present: Callable[[], object]
    leave_stage: Callable[[], object]
    present_on: Callable[[str], object]  # A screen's name.
    fill_exports: Callable[[QMenu], object]
