"""Puts the app together. Only the code that assembles a window is handed all of it."""

from dataclasses import replace
from pathlib import Path
from threading import Event

from PySide6.QtCore import QObject, Signal

from playground.app.autosaver import Autosaver
from playground.app.generating.inspector import Inspector
from playground.app.generating.prompt_reader import PromptReader
from playground.app.generating.runs import Runs
from playground.app.jobs import Workers
from playground.app.model_arrivals import ModelArrivals
from playground.app.models.engines import EnginesInView
from playground.app.models.loader import ModelLoader
from playground.app.models.scene_models import SceneModels
from playground.app.models.slot import ModelSlot
from playground.app.notices import Notices
from playground.app.preferences import Preferences
from playground.app.store import Store
from playground.app.talk.check import TalkCheck
from playground.app.talk.editor import SceneEditor
from playground.app.talk.files import TalkFiles
from playground.app.talk.left_talks import LeftTalks
from playground.app.talk.recorder import SceneRecorder
from playground.app.talk.room import RoomPrompt
from playground.app.talk.sources import RecordedSources, Sources
from playground.app.talk.viewer import SceneViewer
from playground.app.talk.warm_up import WarmUp
from playground.app.tokenizers import Tokenizers
from playground.app.training import Trainer
from playground.child_process import ChildDied
from playground.diagnostics import log_error
from playground.document.capturing import with_work_as_scenes, without_unchanged_copy
from playground.document.generate import GenerateState
from playground.document.page import Engines
from playground.document.work import Work
from playground.errors import NoLogits, UserError
from playground.generation.engine import LogitCache
from playground.storage.autosave import Autosave, Snapshot
from playground.storage.scenes_file import is_scenes_file, write_scenes


class Application(QObject):
    """All that lasts while the window's widgets are built anew, for another look or the stage."""

    file_wanted = Signal()  # A view asks the window for its Open dialog.

    def __init__(self) -> None:
        super().__init__()
        self.is_closed = False
        self._autosave = autosave = Autosave()
        self.preferences = preferences = Preferences()
        self.notices = notices = Notices()
        self.workers = workers = Workers()
        self.store = store = Store(autosave.restored.document)
        self.tokenizers, self.trainer = Tokenizers(workers.cutting), Trainer(workers.training)

        # Each listens to the store after those that it reads from.
        cache = LogitCache()
        slots = (
            ModelSlot(workers.model, workers.loading, preferences, cache, uses_servers=True),
            ModelSlot(workers.model, workers.loading, preferences, cache),
        )
        self.engines = engines = EnginesInView(store, slots, cache, workers.text, notices)
        self.loader = ModelLoader(engines, preferences, notices)
        self._arrivals = ModelArrivals(store, slots, notices)
        self.reader = PromptReader(store, engines, workers.text)
        self.inspector = Inspector(store.part(GenerateState), engines, self.reader, workers.model)
        self.runs = Runs(store, engines, self.reader, self.inspector, workers.model, notices)

        self.recorder = recorder = SceneRecorder(store, slots, workers, notices)
        self.editor = SceneEditor(store, engines, recorder, notices)
        self.viewer = SceneViewer(store, notices)
        self.room = RoomPrompt(store, engines, self.viewer)
        self.recorded = RecordedSources(self.tokenizers, self.trainer)
        self.warm_up = WarmUp(store, engines, self.tokenizers, self.trainer)
        self.check = TalkCheck(
            store, recorder, self.tokenizers, self.loader, preferences, workers.finding, notices
        )
        self.files = files = TalkFiles(
            store, autosave.restored.file, recorder, preferences, workers.saving, notices
        )
        self.autosaver = Autosaver(
            autosave, self._snapshot, workers.saving, notices, store.changed, files.changed
        )
        self.left_talks = LeftTalks(autosave, self.autosaver, files, workers.saving, notices)
        for worker in workers.all:
            worker.failed.connect(self._job_failed)
        # Before any view, which may then give the list the focus.
        for signal in (self.editor.captured, files.opened):
            signal.connect(self._list_scenes)

    def start(self, file: Path | None) -> None:
        """Without this, no model is ever loaded, and scenes only replay."""
        document = self.store.document
        works = (document.work, *(scene.work for scene in document.talk.scenes))
        self.loader.start(file, has_recordings=any(work.recording for work in works))
        self._scene_models = SceneModels(
            self.store, self.engines, self.preferences, self.workers.finding, self.notices
        )
        if self._autosave.problem:
            self.notices.report(self._autosave.problem)
        self.files.verify_restored()
        self.left_talks.look()
        if file and is_scenes_file(file):
            self.files.open(file.absolute())

    def live_sources(self, work: Work, engines: Engines | None, cancel: Event) -> Sources:
        inspections = self.inspector.inspections
        return Sources(work, engines, inspections, self.tokenizers, self.trainer, cancel)

    def save_copy(self, path: Path) -> None:
        """For when the autosave fails."""
        write_scenes(path, with_work_as_scenes(self.store.document, path.stem))

    def close(self) -> None:
        if self.is_closed:
            return
        self.room.close()
        self.store.gestures_ending.emit()
        self.files.finish()
        self.autosaver.finish()
        self.is_closed = True
        self.autosaver.stop()
        self.warm_up.timer.stop()
        self.tokenizers.interrupt()
        for worker in self.workers.all:
            worker.stop()
        self.reader.close()
        self.tokenizers.process.close()
        self._autosave.close()
        for slot in self.engines.slots:
            if slot.live:
                slot.live.close()

    def _snapshot(self) -> Snapshot:
        return Snapshot(without_unchanged_copy(self.store.document), self.files.file)

    def _job_failed(self, error: Exception) -> None:
        """Its view shows the message. Some need more: a model, or a bug report."""
        if isinstance(error, NoLogits) or not isinstance(error, UserError):
            self.notices.report(error)
        elif isinstance(error, ChildDied):
            log_error(error)

    def _list_scenes(self) -> None:
        shown = replace(self.preferences.appearance, lists_scenes=True, offers_tour=False)
        self.preferences.set_appearance(shown)
