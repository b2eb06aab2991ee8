"""Does the slow work of the coming scenes ahead of time, so that Page Down waits for none."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer

from playground.app.jobs import LatestJob, Request
from playground.app.models.engines import EnginesInView
from playground.app.store import Store
from playground.app.tokenizers import Tokenizers
from playground.app.training import Trainer
from playground.blobs import Blob
from playground.document.page import TrainingJob
from playground.document.scene import Scene
from playground.document.table import state_in_view

_SCENES_AHEAD = 3
# The scene itself goes first.
_DELAY_MS = 120


class WarmUp(QObject):
    """Follows the scene in view."""

    def __init__(
        self, store: Store, engines: EnginesInView, tokenizers: Tokenizers, trainer: Trainer
    ) -> None:
        super().__init__()
        self._store, self._engines, self._tokenizers = store, engines, tokenizers
        self._cuts = LatestJob[None](self, tokenizers.worker, lambda _: None, lambda _: None)
        self.timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self.timer.timeout.connect(self._start)
        self._training = trainer.derived(self, self._coming_training, self.timer.timeout)
        store.watch(self, lambda _: [scene.key for scene in self._coming], self._start_soon)

    def open_tokenizer(self, name: str) -> None:
        self._cuts.follow(partial(self._open, [(name, {})]))

    @property
    def _coming(self) -> Sequence[Scene]:
        document = self._store.document
        if document.index is None or not self._store.shows_scene:
            return ()
        return document.talk.scenes[document.index + 1 :][:_SCENES_AHEAD]

    def _coming_training(self) -> TrainingJob | None:
        jobs = (scene.page.training(state_in_view(scene.work)) for scene in self._coming)
        return next(filter(None, jobs), None)

    def _start_soon(self, keys: list[int]) -> None:
        if keys:
            self.timer.start()

    def _start(self) -> None:
        self._engines.prepare(each for scene in self._coming for each in scene.work.recordings)
        wanted = [
            (name, scene.work.tokenizers)
            for scene in self._coming
            for name in scene.page.tokenizers(state_in_view(scene.work))
        ]
        self._cuts.follow(partial(self._open, wanted))

    def _open(
        self, wanted: Sequence[tuple[str, Mapping[str, Blob]]], request: Request[None]
    ) -> Iterator[None]:
        for name, carried in wanted:
            self._tokenizers.try_out(name, carried, request.cancel)
            yield None
