"""Going through the scenes, each as a scratch copy, and back to the user's work."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from playground.app.history import Gesture
from playground.app.notices import Notices
from playground.app.store import Store
from playground.document.capturing import adopted
from playground.document.order import following, numbers
from playground.document.scene import Document, Scene
from playground.document.table import TABS, as_opened, page_in_view, state_in_view
from playground.errors import Phrase


def showing_scene(document: Document, scene: Scene, step: int = 0) -> Document:
    return replace(
        document, selected=scene.key, step=step, scratch=scene.at_step(step), shows_scratch=True
    )


def without_scratch(document: Document) -> Document:
    return replace(document, step=0, scratch=None, shows_scratch=False)


class SceneViewer(QObject):
    """What the list of scenes and the clicker do."""

    moved = Signal()

    def __init__(self, store: Store, notices: Notices) -> None:
        super().__init__()
        self._store, self._notices = store, notices
        self._browsing = Gesture()

    def show(self, index: int, step: int = 0) -> None:
        self._store.gestures_ending.emit()
        self._notices.clear()
        # However many scenes are looked at in a row, one undo goes back to what was before.
        last = next(self._store.history.newest_first(), None)
        if not (last and last.gesture is self._browsing):
            self._browsing = Gesture()
        document = self._store.document
        shown = showing_scene(document, document.talk.scenes[index], step)
        self._store.edit_document(Phrase("Show a scene"), shown, self._browsing)
        self.moved.emit()

    def begin(self) -> None:
        if self._store.document.talk.scenes:
            self.show(self._store.document.index or 0)

    def show_number(self, number: int) -> bool:
        """Returns whether there is a scene of that number."""
        if is_known := number in (counted := numbers(self._store.document.talk.scenes)):
            self.show(counted.index(number))
        return is_known

    def reset(self) -> None:
        if (index := self._store.document.index) is not None:
            self.show(index, self._store.document.step)

    def go(self, direction: int) -> None:
        document = self._store.document
        if document.index is None:
            self.begin()
        elif place := following(document.talk.scenes, document.index, document.step, direction):
            (self._step_to if place[0] == document.index else self.show)(*place)

    def back_to_work(self) -> None:
        self._store.gestures_ending.emit()
        document = without_scratch(self._store.document)
        back = replace(document, own=as_opened(document.own), selected=None)
        self._store.edit_document(Phrase("Go back to my work"), back)

    def adopt(self) -> None:
        """Make the copy in view the user's work, in the workspace that it shows."""
        self._store.gestures_ending.emit()
        document = self._store.document
        if document.scratch and document.scratch.workspace in TABS:
            kept = replace(without_scratch(document), own=adopted(document.scratch, document.own))
            self._store.edit_document(Phrase("Make it my work"), kept)

    def _step_to(self, index: int, step: int) -> None:
        """Within a scene, what the speaker has changed stays."""
        self._store.gestures_ending.emit()
        document = self._store.document
        scene, work = document.talk.scenes[index], document.work
        if not (self._store.shows_scene and page_in_view(work) is scene.page):
            self.show(index, step)
            return
        state = scene.page.at_step(state_in_view(work), state_in_view(scene.work), step)
        self._store.show_document(replace(document, step=step, scratch=work.with_states(state)))
        self.moved.emit()
