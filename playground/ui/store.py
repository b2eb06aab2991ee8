"""Holds the document. Every edit makes a new one, through the undo stack."""

import time
from collections.abc import Hashable
from dataclasses import replace
from typing import Any

from msgspec import structs
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from playground.models.prompt import Prompt
from playground.scenes.document import Document

UNDO_LIMIT = 500
_PAUSE_SECONDS = 1.0


class Gesture:
    """One drag or one run: all its edits are a single undo entry, however long it lasts."""


class _Edit(QUndoCommand):
    def __init__(self, store: "Store", text: str, gesture: Hashable, after: dict[str, Any]) -> None:
        super().__init__(text)
        self._store = store
        self.gesture = gesture
        self.before: dict[str, Any] = {}
        self.after: dict[str, Any] = {}
        self.absorb(after)

    def absorb(self, changes: dict[str, Any]) -> None:
        self.before = {name: getattr(self._store.document, name) for name in changes} | self.before
        self.after |= changes
        self.time = time.monotonic()

    def redo(self) -> None:
        self._store.assign(**self.after)

    def undo(self) -> None:
        self._store.assign(**self.before)


class Store(QObject):
    changed = Signal()

    def __init__(self, document: Document, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.document = document
        self.undo_stack = QUndoStack(self)
        self.undo_stack.setUndoLimit(UNDO_LIMIT)
        self._view_with_edit: dict[str, Any] = {}

    def edit(
        self, text: str, gesture: Hashable = None, view: dict[str, Any] | None = None, **fields: Any
    ) -> None:
        """Edits with an equal `gesture` merge: a Gesture's always, any other's until a pause."""
        changes = {name: new for name, new in fields.items() if new != getattr(self.document, name)}
        self._view_with_edit = view or {}
        if not changes:
            self.assign()
        elif entry := self._open_entry(gesture, changes):
            entry.absorb(changes)
            self.assign(**changes)
        else:
            self.undo_stack.push(_Edit(self, text, gesture, changes))

    def edit_prompt(self, text: str, prompt: Prompt, gesture: Hashable = None) -> None:
        """The output goes with its prompt, and comes back with it on undo."""
        if prompt != self.document.prompt:
            self.edit(text, gesture, prompt=prompt, output=None)

    def edit_part(self, part: str, text: str, gesture: Hashable = None, /, **fields: Any) -> None:
        """Change fields of one workspace's part of the document."""
        changes: dict[str, Any] = {part: structs.replace(getattr(self.document, part), **fields)}
        self.edit(text, gesture, **changes)

    def show_page(self, workspace: str, page: str) -> None:
        pages = dict(self.document.view.pages) | {workspace: page}
        self.show(workspace=workspace, pages=tuple(pages.items()))

    def show(self, **view: Any) -> None:
        self.assign(view=structs.replace(self.document.view, **view))

    def assign(self, **fields: Any) -> None:
        """Change the document without an undo entry."""
        if self._view_with_edit:
            fields["view"] = structs.replace(self.document.view, **self._view_with_edit)
            self._view_with_edit = {}
        document = replace(self.document, **fields)
        if document != self.document:
            self.document = document
            self.changed.emit()

    def _open_entry(self, gesture: Hashable, changes: dict[str, Any]) -> _Edit | None:
        """A run and a drag may interleave: each joins its own entry, as they share no field."""
        if gesture is None or self.undo_stack.canRedo():
            return None
        for index in reversed(range(self.undo_stack.count())):
            entry = self.undo_stack.command(index)
            assert isinstance(entry, _Edit)
            if entry.gesture == gesture:
                is_recent = time.monotonic() - entry.time < _PAUSE_SECONDS
                return entry if is_recent or isinstance(gesture, Gesture) else None
            if entry.after.keys() & changes.keys():
                break
        return None
