"""Shortcuts that a Mac laptop can press, and their names as each platform writes them."""

import sys

from PySide6.QtGui import QKeySequence

# Such a laptop has no Page Down, and its function keys set the brightness and the sound. Qt takes
# Ctrl for its Command key. These work everywhere, and a Mac shows them in place of the usual ones.
LAPTOP_KEYS = {
    "F1": "Ctrl+/",
    "F5": "Ctrl+Shift+Return",
    "F6": "Ctrl+R",
    "F7": "Ctrl+Shift+J",
    "F8": "Ctrl+J",
    "F9": "Ctrl+Shift+L",
    "F11": "Ctrl+Meta+F",
    "PgDown": "Ctrl+G",
    "PgUp": "Ctrl+Shift+G",
    "Ctrl+PgDown": "Ctrl+Alt+Right",
    "Ctrl+PgUp": "Ctrl+Alt+Left",
}


def shortcuts(*keys: str | QKeySequence.StandardKey) -> list[QKeySequence]:
    """The first is the one that a menu shows."""
    second = [LAPTOP_KEYS[each] for each in keys if isinstance(each, str) and each in LAPTOP_KEYS]
    both = (*second, *keys) if sys.platform == "darwin" else (*keys, *second)
    return [QKeySequence(each) for each in both]


def key_name(keys: str) -> str:
    return shortcuts(keys)[0].toString(QKeySequence.SequenceFormat.NativeText)
