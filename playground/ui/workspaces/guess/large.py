"""Controls in sizes that read from the back of a room."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from playground.ui.style.theme import font, on_stage
from playground.ui.widgets.basics import label
from playground.ui.widgets.fields import LineField


def big(size: float) -> float:
    """On stage everything is large already."""
    return size * 0.75 if on_stage() else size


def big_field(name: str, longest: int) -> LineField:
    field = LineField(name)
    field.setFont(font(big(24)))
    field.setMaxLength(longest)
    return field


def verdict() -> QLabel:
    result = label(wrap=True)
    result.setFont(font(big(28), bold=True))
    result.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return result
