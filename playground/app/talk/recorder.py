"""Records captured scenes in the background, and puts each recording into its scene."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from playground.app.jobs import LatestJob, Request, Workers
from playground.app.models.slot import ModelSlot
from playground.app.notices import Notice, Notices
from playground.app.store import Store
from playground.document.order import numbers
from playground.document.page import Engines
from playground.document.recording import Recorded, record
from playground.document.scene import Scene, Talk, Unrecorded
from playground.document.table import hidden_panes, with_hidden_panes
from playground.document.work import Work
from playground.errors import Phrase, UserError, unexpected
from playground.models.model import ModelLost
from playground.storage.scenes_file import encode_scenes

Reply = int | Recorded


class SceneRecorder(QObject):
    """A scene that a crash left unrecorded is recorded as soon as its model is loaded."""

    progressed = Signal()
    finished = Signal()

    def __init__(
        self, store: Store, slots: tuple[ModelSlot, ModelSlot], workers: Workers, notices: Notices
    ) -> None:
        super().__init__()
        self.percents: dict[Unrecorded, int] = {}  # Of those under way.
        self._store, self._slots, self._workers, self._notices = store, slots, workers, notices
        self._started: set[Unrecorded] = set()
        self._sizing = LatestJob[object](self, workers.saving, lambda _: None, self._too_large)
        store.watch(
            self,
            lambda document: (document.talk.revision, [slot.live for slot in slots]),
            lambda _: self._resume(),
            *(slot.changed for slot in slots),
        )

    @property
    def is_busy(self) -> bool:
        return bool(self.percents)

    def start(self, scene: Scene, engines: Engines | None) -> None:
        mark = scene.unrecorded
        assert mark

        def job(request: Request[Reply]) -> Iterator[Reply]:
            for item in record(scene, engines, request.cancel):
                yield item if isinstance(item, Recorded) else int(100 * item)

        self._started.add(mark)
        self.percents[mark] = 0
        worker = self._workers.model if engines else self._workers.finding
        request = worker.submit(job, partial(self._received, mark), partial(self._ended, mark))
        for slot in self._slots if engines else ():
            slot.keep_open_for(request)

    def _resume(self) -> None:
        loaded = {slot.live.info.fingerprint: slot.live for slot in self._slots if slot.live}
        for scene in self._store.document.talk.scenes:
            mark = scene.unrecorded
            if mark and mark not in self._started and loaded.keys() >= {*mark.models}:
                engines = [loaded[model] for model in mark.models[:2]]
                self.start(scene, Engines(*engines) if engines else None)

    def _received(self, mark: Unrecorded, reply: Reply) -> None:
        if not isinstance(reply, int):
            self._put_in(mark, *reply)
        elif reply != self.percents[mark]:
            self.percents[mark] = reply
            self.progressed.emit()

    def _put_in(self, mark: Unrecorded, recorded: Scene, problem: UserError | None) -> None:
        before = self._store.document
        self._store.amend_talks(partial(_with_recording, mark, recorded.work))
        document = self._store.document
        # It may have been shown while it was being recorded.
        is_shown = before.scene and before.scratch == before.scene.at_step(before.step)
        if is_shown and document.scene and document.scene is not before.scene:
            scratch = document.scene.at_step(document.step)
            self._store.show_document(replace(document, scratch=scratch))
        old = before.talk.scenes
        for number, scene in zip(numbers(old), old, strict=True):
            if scene.unrecorded == mark and problem:
                text = Phrase("Scene {number} will not replay as it is.", number=number)
                self._notices.tell(Notice([text, problem], is_problem=True))
            elif scene.unrecorded == mark:
                self._notices.announce(Phrase("Recorded scene {number}", number=number))
        self._sizing.follow(lambda _: [encode_scenes(document.talk.scenes)])

    def _too_large(self, error: Exception) -> None:
        text = Phrase("With this scene, the talk cannot be saved. Undo it, or delete another.")
        self._notices.tell(Notice([text, unexpected(error)], is_problem=True))

    def _ended(self, mark: Unrecorded, error: Exception | None) -> None:
        del self.percents[mark]
        if error:
            self._notices.report(error)
        if error is None or isinstance(error, ModelLost):
            self._started.discard(mark)
        self.progressed.emit()
        self.finished.emit()


def _with_recording(mark: Unrecorded, work: Work, talk: Talk) -> Talk:
    """The scene's words and panes may have been edited meanwhile."""

    def finished(scene: Scene) -> Scene:
        return replace(
            scene, work=with_hidden_panes(work, hidden_panes(scene.work)), unrecorded=None
        )

    return talk.with_scenes(tuple(finished(s) if s.unrecorded == mark else s for s in talk.scenes))
