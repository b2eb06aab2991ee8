"""A prompt from the room: a detour in the middle of a talk, which leaves no trace in it."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from playground.app.models.engines import EnginesInView
from playground.app.store import Store
from playground.app.talk.viewer import SceneViewer
from playground.document.generate import GENERATE, GenerateState
from playground.document.scene import Document
from playground.document.table import hidden_panes, page_in_view, with_hidden_panes
from playground.document.work import Work
from playground.errors import Phrase
from playground.models.prompt import Prompt
from playground.sampling.chain import make_chain


class RoomPrompt(QObject):
    """While it is open, a copy of its own stands in for whatever was in view."""

    changed = Signal()

    def __init__(self, store: Store, engines: EnginesInView, viewer: SceneViewer) -> None:
        super().__init__()
        self._store, self._engines = store, engines
        self._before: Document | None = None
        viewer.moved.connect(self._forget)

    @property
    def is_open(self) -> bool:
        return self._before is not None

    def open(self) -> None:
        """It tries the chain that is in view, if one is."""
        if self.is_open:
            return
        self._store.gestures_ending.emit()
        self._before = document = self._store.document
        work = document.work
        has_chain = page_in_view(work) is GENERATE and "chain" not in hidden_panes(work)
        old = work.of(GenerateState)
        state = GenerateState(prompt=Prompt(), chain=old.chain if has_chain else make_chain([]))
        shown = {"output", "chart", *["chain"] * has_chain}
        detour = with_hidden_panes(Work().with_states(state), frozenset(GENERATE.panes) - shown)
        # With no model loaded, a recording leads to its own.
        if work.recording or not self._engines.slots[0].live:
            works = (work, *(scene.work for scene in document.talk.scenes))
            detour = replace(
                detour, recording=next((w.recording for w in works if w.recording), None)
            )
        detoured = replace(document, scratch=detour, shows_scratch=True)
        self._store.edit_document(Phrase("Take a prompt from the room"), detoured)
        self.changed.emit()

    def close(self) -> None:
        if before := self._before:
            self._store.gestures_ending.emit()
            self._before = None
            back = replace(
                self._store.document, scratch=before.scratch, shows_scratch=before.shows_scratch
            )
            self._store.edit_document(Phrase("Show a scene"), back)
            self.changed.emit()

    def _forget(self) -> None:
        self._before = None
        self.changed.emit()
