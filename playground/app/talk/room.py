"""A prompt from the room: a detour in the middle of a talk, which leaves no trace in it."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from playground.app.models.engines import EnginesInView
from playground.app.store import Store
from playground.app.talk.viewer import SceneViewer
from playground.document.explore import WORDS_THAT_MATTER
from playground.document.generate import GENERATE, GenerateState
from playground.document.guess import NEXT_TOKEN
from playground.document.inside import VECTORS
from playground.document.scene import Document
from playground.document.table import hidden_panes, on_page, page_in_view, with_hidden_panes
from playground.document.work import Work
from playground.errors import Phrase
from playground.generation.recording import Recording
from playground.models.catalogue import STARTER
from playground.models.prompt import Prompt
from playground.sampling.chain import make_chain


class RoomPrompt(QObject):
    """While it is open, a copy of its own stands in for whatever was in view."""

    changed = Signal()

    def __init__(self, store: Store, engines: EnginesInView, viewer: SceneViewer) -> None:
        super().__init__()
        self._store, self._engines = store, engines
        self._earlier: list[Document] = []  # What each detour was taken from.
        viewer.moved.connect(self._forget)

    @property
    def is_open(self) -> bool:
        return bool(self._earlier)

    @property
    def takes_prompt(self) -> bool:
        """Otherwise it is closed, or it shows which words matter."""
        return self.is_open and page_in_view(self._store.work) is GENERATE

    @property
    def can_weigh_words(self) -> bool:
        work = self._store.work
        page = page_in_view(work)
        # Two pages ask the model about something other than Generate's prompt.
        is_of_prompt = page.ask_models and page not in (VECTORS, NEXT_TOKEN)
        return bool(is_of_prompt and work.of(GenerateState).prompt.last.strip())

    def open(self) -> None:
        """It tries the chain that is in view, if one is."""
        if self.takes_prompt:
            return
        self._store.gestures_ending.emit()
        work = self._store.work
        has_chain = page_in_view(work) is GENERATE and "chain" not in hidden_panes(work)
        old = work.of(GenerateState)
        state = GenerateState(prompt=Prompt(), chain=old.chain if has_chain else make_chain([]))
        shown = {"output", "chart", *["chain"] * has_chain}
        detour = with_hidden_panes(Work().with_states(state), frozenset(GENERATE.panes) - shown)
        self._turn_to(replace(detour, recording=self._recording_to_go_on_from()))

    def weigh_words(self) -> None:
        """Which words of the prompt made the model write the token in view?"""
        self._store.gestures_ending.emit()
        if page_in_view(work := self._store.work) is not WORDS_THAT_MATTER:
            self._turn_to(on_page(work, WORDS_THAT_MATTER))

    def step_back(self) -> None:
        self._return_to(len(self._earlier) - 1)

    def close(self) -> None:
        self._return_to(0)

    def _recording_to_go_on_from(self) -> Recording | None:
        """A scene's own model if it is here. The room does not wait for a download."""
        slot, engine, document = self._engines.slots[0], self._engines.first, self._store.document
        if slot.wanted or (engine and engine.goes_on_live):
            return document.work.recording
        if slot.live:
            return None
        # With no model loaded, a recording leads to its own. The starter is the quickest to get.
        works = (document.work, *(scene.work for scene in document.talk.scenes))
        recordings = (each.recording for each in works if each.recording)
        return min(recordings, key=lambda each: each.offer != STARTER.id, default=None)

    def _turn_to(self, detour: Work) -> None:
        self._earlier.append(document := self._store.document)
        detoured = replace(document, scratch=detour, shows_scratch=True)
        self._store.edit_document(Phrase("Take a prompt from the room"), detoured)
        self.changed.emit()

    def _return_to(self, depth: int) -> None:
        if not self._earlier:
            return
        self._store.gestures_ending.emit()
        before, self._earlier = self._earlier[depth], self._earlier[:depth]
        back = replace(
            self._store.document, scratch=before.scratch, shows_scratch=before.shows_scratch
        )
        self._store.edit_document(Phrase("Show a scene"), back)
        self.changed.emit()

    def _forget(self) -> None:
        self._earlier = []
        self.changed.emit()
