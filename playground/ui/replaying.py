"""Keeps a model's slot on the document's recording, and loads its model if that is on the disk."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from cachetools import LRUCache
from PySide6.QtCore import QObject

from playground.blobs import Blob
from playground.generation.recording import Recording
from playground.llama.vocabulary import Vocabulary
from playground.models.loading import load_vocabulary
from playground.scenes.readiness import models_at
from playground.ui.model_slot import ModelSlot
from playground.ui.worker import Channel, Request

if TYPE_CHECKING:
    from playground.ui.session import Session


class Replaying(QObject):
    def __init__(self, session: "Session", slot: ModelSlot, field: str) -> None:
        super().__init__(session)
        self._session, self._slot, self._field = session, slot, field
        self._vocabularies = LRUCache[Blob, Vocabulary](4)
        self._unloadable = {session.autosave.interrupted_load()}
        self._loads = Channel[tuple[Blob, Vocabulary]](
            self, session.text_worker, self._loaded, session.failed.emit
        )
        self._search = Channel[dict[str, Path]](
            self, session.finder, self._found, session.failed.emit
        )
        session.store.changed.connect(self._refresh)
        slot.chosen.connect(self.leave)
        slot.failed.connect(self._load_failed)
        self._refresh()

    def prepare(self, recordings: Iterable[Recording]) -> None:
        blobs = dict.fromkeys(each.vocabulary for each in recordings)
        wanted = list(blobs)[: int(self._vocabularies.maxsize)]
        if missing := [blob for blob in wanted if blob not in self._vocabularies]:
            self._loads.follow(partial(self._load, missing))

    def leave(self) -> None:
        """Go back to the loaded model."""
        self._session.store.assign(**{self._field: None})

    def _refresh(self) -> None:
        recording: Recording | None = getattr(self._session.store.document, self._field)
        if recording == self._slot.recording:
            return
        live = self._slot.live
        self._slot.replay(
            recording, self._vocabularies.get(recording.vocabulary) if recording else None
        )
        if recording and not (live and live.info.fingerprint == recording.model):
            self.prepare([recording])
            if self._session.finds_models:
                recent = self._session.preferences.recent_models()
                self._search.start(lambda _: [models_at(recent)])

    def _load(
        self, blobs: list[Blob], request: Request[tuple[Blob, Vocabulary]]
    ) -> Iterable[tuple[Blob, Vocabulary]]:
        for blob in blobs:
            yield blob, load_vocabulary(blob.file(), request.cancel)

    def _loaded(self, loaded: tuple[Blob, Vocabulary]) -> None:
        vocabulary = self._vocabularies.setdefault(*loaded)
        slot = self._slot
        if slot.recording and slot.recording.vocabulary == loaded[0] and slot.engine is None:
            slot.replay(slot.recording, vocabulary)

    def _found(self, models: dict[str, Path]) -> None:
        slot = self._slot
        path = models.get(slot.recording.model) if slot.recording else None
        is_there = (slot.live and slot.live.info.summary.path == path) or path == slot.wanted_path
        is_busy = slot.wanted is not None and not slot.is_unasked
        if path and path not in self._unloadable and not (is_there or is_busy):
            slot.open(path, unasked=True)

    def _load_failed(self, _error: Exception, source: object) -> None:
        if isinstance(source, Path):
            self._unloadable.add(source)
