"""Undo and redo. An entry holds only what it changed, so that a run and a drag can overlap."""

import time
from collections.abc import Callable, Hashable, Iterator

from PySide6.QtCore import QCoreApplication, QObject
from PySide6.QtGui import QUndoCommand, QUndoStack

from playground.document.changes import Changes, overlap
from playground.errors import TRANSLATION_CONTEXT

UNDO_LIMIT = 500
_PAUSE_SECONDS = 1.0


class Gesture:
    """One drag or one run: all its edits are a single undo entry, however long it lasts."""


class UndoEntry(QUndoCommand):
    """One thing that can be undone."""

    def __init__(self, text: str, gesture: Hashable, apply: Callable[[Changes], None]) -> None:
        super().__init__(QCoreApplication.translate(TRANSLATION_CONTEXT, text))
        self.gesture, self.time, self._apply = gesture, 0.0, apply
        self.before: Changes = {}
        self.after: Changes = {}

    def absorb(self, before: Changes, after: Changes) -> None:
        self.before, self.after = before | self.before, self.after | after
        self.time = time.monotonic()

    def redo(self) -> None:
        self._apply(self.after)

    def undo(self) -> None:
        self._apply(self.before)


class UndoHistory(QUndoStack):
    """The entries, of which those with an equal gesture merge."""

    def __init__(self, owner: QObject, apply: Callable[[Changes], None]) -> None:
        super().__init__(owner)
        self._apply = apply
        self.setUndoLimit(UNDO_LIMIT)

    def add(self, text: str, gesture: Hashable, before: Changes, after: Changes) -> None:
        """Makes the change, too. A Gesture's edits always merge, any other's until a pause."""
        if entry := self._open_entry(gesture, after):
            entry.absorb(before, after)
            self._apply(after)
        else:
            (entry := UndoEntry(text, gesture, self._apply)).absorb(before, after)
            self.push(entry)

    def step_within_view(self, direction: int, since: float) -> None:
        """Undo or redo, unless that would bring other work into view, or an edit before `since`."""
        entry = (
            self.command(at) if 0 <= (at := self.index() - (direction < 0)) < self.count() else None
        )
        if isinstance(entry, UndoEntry) and entry.time >= since and ("scratch",) not in entry.after:
            self.setIndex(self.index() + direction)

    def newest_first(self) -> Iterator[UndoEntry]:
        entries = map(self.command, reversed(range(self.count())))
        return (each for each in entries if isinstance(each, UndoEntry))

    def _open_entry(self, gesture: Hashable, after: Changes) -> UndoEntry | None:
        if gesture is None or self.canRedo():
            return None
        for entry in self.newest_first():
            if entry.gesture == gesture:
                is_recent = time.monotonic() - entry.time < _PAUSE_SECONDS
                # Part of a value and the whole of it could not be put back in either order.
                is_nested = any(a != b and overlap(a, b) for a in entry.after for b in after)
                is_open = is_recent or isinstance(gesture, Gesture)
                return entry if is_open and not is_nested else None
            if any(overlap(a, b) for a in entry.after for b in after):
                break
        return None
