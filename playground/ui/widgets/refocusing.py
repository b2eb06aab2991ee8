"""Typing goes on where it was when the window's widgets are built anew."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget


def remember_focus(window: QWidget) -> Callable[[], None]:
    """The result gives the focus to the new control of the same kind and name."""
    old = window.focusWidget()
    kind, name = type(old), old.accessibleName() if old else ""
    is_selected = isinstance(old, QLineEdit) and old.hasSelectedText()

    def restore() -> None:
        alike = (each for each in window.findChildren(QWidget) if type(each) is kind)
        found = [each for each in alike if each.accessibleName() == name and each.isVisible()]
        if name and len(found) == 1:
            found[0].setFocus()
            if is_selected and isinstance(found[0], QLineEdit):
                found[0].selectAll()

    return restore
