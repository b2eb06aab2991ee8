"""Typing goes on where it was when the window's widgets are built anew."""

from collections.abc import Callable

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget


def remember_focus(window: QWidget) -> Callable[[], None]:
    """The result gives the focus to the new control of the same kind and name."""
    old = window.focusWidget()
    kind, name = type(old), old.accessibleName() if old else ""
    cursor = _cursor_of(old)

    def restore() -> None:
        alike = (each for each in window.findChildren(QWidget) if type(each) is kind)
        found = [each for each in alike if each.accessibleName() == name and each.isVisible()]
        if name and len(found) == 1:
            found[0].setFocus()
            _place_cursor(found[0], *cursor)

    return restore


def _cursor_of(editor: QWidget | None) -> tuple[int, int]:
    """Where the selection begins, and the cursor."""
    if isinstance(editor, QPlainTextEdit):
        return editor.textCursor().anchor(), editor.textCursor().position()
    if isinstance(editor, QLineEdit):
        at = editor.cursorPosition()
        ends = editor.selectionStart() + editor.selectionEnd()
        return ends - at if editor.hasSelectedText() else at, at
    return 0, 0


def _place_cursor(editor: QWidget, anchor: int, position: int) -> None:
    if isinstance(editor, QLineEdit):
        editor.setCursorPosition(anchor)
        editor.cursorForward(True, position - anchor)
    elif isinstance(editor, QPlainTextEdit):
        cursor, last = editor.textCursor(), editor.document().characterCount() - 1
        cursor.setPosition(min(anchor, last))
        cursor.setPosition(min(position, last), QTextCursor.MoveMode.KeepAnchor)
        editor.setTextCursor(cursor)
