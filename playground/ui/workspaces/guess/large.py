"""Controls in sizes that read from the back of a room."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from playground.ui.style.theme import font
from playground.ui.widgets.basics import label
from playground.ui.widgets.fields import LineField


def big_field(name: str, longest: int) -> LineField:
    field = LineField(name)
    field.setFont(font(24))
    field.setMaxLength(longest)
    return field


def verdict() -> QLabel:
    result = label(wrap=True)
    result.setFont(font(28, bold=True))
    result.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return result
