"""The one message that is waiting for the user. It outlasts the widget that shows it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

Actions = Mapping[str, Callable[[], object]]


class Message(NamedTuple):
    text: str
    actions: Actions | None
    problem: bool


class Notices(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.current: Message | None = None

    def tell(self, text: str, actions: Actions | None = None, problem: bool = True) -> None:
        self.current = Message(text, actions, problem)
        self.changed.emit()

    def clear(self) -> None:
        self.current = None
        self.changed.emit()
