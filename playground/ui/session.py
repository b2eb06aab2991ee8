"""What the workspaces share: the document, the models, the threads and the autosave."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from cachetools import LRUCache
from msgspec import structs
from PySide6.QtCore import QObject, Signal

from playground.child_process import HelperProcess
from playground.errors import UserError
from playground.generation.engine import LogitCache
from playground.generation.replay import NotRecorded
from playground.scenes.autosave import Autosave
from playground.scenes.document import Document
from playground.ui.model_slot import ModelSlot
from playground.ui.notices import Notices
from playground.ui.preferences import Preferences
from playground.ui.reader import Reader
from playground.ui.replaying import Replaying
from playground.ui.store import Store
from playground.ui.worker import Channel, Request, Throttle, Worker

_SAVE_MS = 500


class Session(QObject):
    failed = Signal(object)  # An exception to show.
    model_wanted = Signal(object)  # The ModelSlot for which to open the picker.
    file_wanted = Signal()
    looks_changed = Signal()
    announced = Signal(str)  # A passing remark for the status bar.

    def __init__(self, *, finds_models: bool = True) -> None:
        super().__init__()
        self.finds_models = finds_models  # For recordings to go on live with.
        self.preferences = Preferences()
        self.looks = self.preferences.looks()
        self.autosave = Autosave()
        self.store = Store(self.autosave.document, self)
        self.workers = [
            Worker(name) for name in ("model", "text", "load", "find", "save", "cut", "train")
        ]
        self.model_worker, self.text_worker, loader, self.finder, self.saver = self.workers[:5]
        self.cutter, self.trainer = self.workers[5:]
        self.notices = Notices()
        # Finished trainings, by their corpus and recipes.
        self.trainings = LRUCache[Hashable, Any](8)
        self.cutting_process = HelperProcess()
        cache = LogitCache()
        self.model = ModelSlot(self.model_worker, loader, self.preferences, cache)
        self.second_model = ModelSlot(self.model_worker, loader, self.preferences, cache)
        # Before any view, so that an edit reaches those with its engine already in place.
        self.replaying = {
            self.model: Replaying(self, self.model, "recording"),
            self.second_model: Replaying(self, self.second_model, "second_recording"),
        }
        self.reader = Reader(self.store, self.model, self.text_worker)

        self._save_is_failing = False
        self._saves = Channel[None](self, self.saver, self._saved, self._save_failed)
        self._save_soon = Throttle(self, self._save, _SAVE_MS)
        self.store.changed.connect(self._save_soon.ask)
        self._remembered: object = None
        self._loading: Path | None = None
        for slot in self.replaying:
            slot.progressed.connect(self._note_loading)
        self.model.changed.connect(self._remember_model)
        self.second_model.chosen.connect(self._remember_second_model)

    @property
    def is_idle(self) -> bool:
        return all(worker.idle for worker in self.workers)

    def change_looks(self, **fields: Any) -> None:
        if (looks := structs.replace(self.looks, **fields)) != self.looks:
            self.looks = looks
            self.preferences.set_looks(looks)
            self.looks_changed.emit()

    def offer_model(self, error: Exception) -> None:
        """For a view that shows its own errors, when the recording has run out."""
        if isinstance(error, NotRecorded):
            self.failed.emit(error)

    def use_one_model(self) -> None:
        self.second_model.cancel()
        self.second_model.unload()
        self._remember_second_model()

    def close(self) -> None:
        if not self.model_worker.isRunning():
            return
        self._save_soon.drop()
        self.cutting_process.interrupt()
        for worker in self.workers:
            worker.stop()
        self.reader.helper.close()
        self.cutting_process.close()
        with suppress(UserError):  # It was shown when it first happened.
            self.autosave.save(self.store.document)
        self.autosave.note_loading(None)
        self.autosave.close()
        for slot in (self.model, self.second_model):
            if slot.live:
                slot.live.close()

    def _save(self) -> None:
        self._saves.follow(partial(self._write, self.store.document))

    def _write(self, document: Document, _request: Request[None]) -> Iterator[None]:
        self.autosave.save(document)
        yield None

    def _saved(self, _nothing: None) -> None:
        self._save_is_failing = False

    def _save_failed(self, error: Exception) -> None:
        if not self._save_is_failing:
            self.failed.emit(error)
        self._save_is_failing = True

    def _note_loading(self) -> None:
        path = self.model.wanted_path or self.second_model.wanted_path
        if (path := path if path and path.exists() else None) != self._loading:
            self._loading = path
            self.autosave.note_loading(path)

    def _remember_model(self) -> None:
        if self.model.live and self.model.live is not self._remembered:
            self._remembered = self.model.live
            self.preferences.remember_model(self.model.live.info.summary.path)

    def _remember_second_model(self) -> None:
        live = self.second_model.live
        self.preferences.set_second_model(live.info.summary.path if live else None)
