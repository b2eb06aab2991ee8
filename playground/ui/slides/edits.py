"""What using a slide's controls does to the work, and what undo calls it."""

from collections.abc import Callable, Hashable

from playground.app.store import Store
from playground.document.work import Work
from playground.ui.slides.controls import Handle, Knob, Typing
from playground.ui.style.wording import tr


class SlideEdits:
    """Edits with one gesture are undone together."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def change(self, undo: str, change: Callable[[Work], Work], gesture: Hashable = None) -> None:
        """With no name for `undo`, undo leaves it alone."""
        if undo:
            self._store.edit(undo, change(self._store.work), gesture)
        else:
            self._store.show(change(self._store.work))

    def turn(self, knob: Knob, value: float, gesture: Hashable) -> None:
        undo = tr("Change {stage}", stage=knob.name)
        self.change(undo, lambda work: knob.change(work, value), gesture)

    def move(self, handle: Handle, place: int) -> None:
        self.change(tr("Move a stage"), lambda work: handle.move(work, place))

    def type(self, typing: Typing, text: str) -> None:
        gesture = None if typing.adds else typing.name
        self.change(tr("Typing"), lambda work: typing.change(work, text), gesture)
