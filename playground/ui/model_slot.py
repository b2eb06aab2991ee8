"""A place for one model: fetches it, loads it, and frees the one that it replaces."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from playground.generation.engine import Engine, LiveEngine, LogitCache
from playground.generation.recording import Recording
from playground.generation.replay import Replay
from playground.llama.vocabulary import Vocabulary
from playground.models.catalogue import Offer
from playground.models.fetching import fetch
from playground.models.fitting import LoadOptions
from playground.models.loading import load_model
from playground.models.progress import Phase, Progress
from playground.ui.preferences import Preferences
from playground.ui.worker import Channel, Request, Worker


class ModelSlot(QObject):
    changed = Signal()
    progressed = Signal()
    chosen = Signal()  # A model that the user asked for has arrived.
    failed = Signal(object, object)  # The error, and the Path or Offer that was wanted.

    def __init__(
        self, model_worker: Worker, loader: Worker, preferences: Preferences, cache: LogitCache
    ) -> None:
        super().__init__()
        # Only jobs on the model's worker may call these. Their `info` is for any thread.
        self.live: LiveEngine | None = None
        self.engine: Engine | None = None  # The live one, or a replay in front of it.
        self.recording: Recording | None = None
        self.wanted: Path | Offer | None = None
        self.is_unasked = False
        self.progress = Progress(Phase.LOADING, 0.0)
        self._recorded_vocabulary: Vocabulary | None = None
        self._model_worker, self._preferences, self._cache = model_worker, preferences, cache
        self._channel = Channel[Progress | LiveEngine](self, loader, self._received, self._failed)

    @property
    def is_live(self) -> bool:
        return self.engine.goes_on_live if isinstance(self.engine, Replay) else bool(self.engine)

    @property
    def wanted_path(self) -> Path | None:
        return self.wanted.path if isinstance(self.wanted, Offer) else self.wanted

    def open(
        self, source: Path | Offer, *, despite_memory: bool = False, unasked: bool = False
    ) -> None:
        """The present model stays in use until the new one is ready."""
        options = self._preferences.load_options()._replace(despite_memory=despite_memory)
        must_fetch = isinstance(source, Offer) and not source.path.exists()
        self.is_unasked = unasked
        self._set_progress(
            source, Progress(Phase.DOWNLOADING if must_fetch else Phase.LOADING, 0.0)
        )
        held = self.live.info.plan.footprint if self.live else 0
        self._channel.start(partial(self._get, source, options, held))

    def replay(self, recording: Recording | None, vocabulary: Vocabulary | None) -> None:
        """There is no engine while a recording waits for its vocabulary."""
        self.recording, self._recorded_vocabulary = recording, vocabulary
        self._choose_engine()

    def cancel(self) -> None:
        self._channel.cancel()
        self._set_progress(None, self.progress)

    def unload(self, then: Callable[[], object] = lambda: None) -> None:
        """`then` is called once the model's file is no longer in use."""
        self._replace(None, then)

    def _get(
        self,
        source: Path | Offer,
        options: LoadOptions,
        held: int,
        request: Request[Progress | LiveEngine],
    ) -> Iterator[Progress | LiveEngine]:
        if isinstance(source, Offer) and not source.path.exists():
            yield from fetch(source, request.cancel)
        path = source.path if isinstance(source, Offer) else source
        yield LiveEngine(load_model(path, options, request.cancel, request.post, held), self._cache)

    def _received(self, item: Progress | LiveEngine) -> None:
        if isinstance(item, Progress):
            self._set_progress(self.wanted, item)
        else:
            self._set_progress(None, self.progress)
            self._replace(item)
            if not self.is_unasked:
                self.chosen.emit()

    def _choose_engine(self) -> None:
        self.engine = live = self.live
        if recording := self.recording:
            live = live if live and live.info.fingerprint == recording.model else None
            vocabulary = live.info.vocabulary if live else self._recorded_vocabulary
            self.engine = Replay(recording, vocabulary, self._cache, live) if vocabulary else None
        self.changed.emit()

    def _replace(
        self, engine: LiveEngine | None, then: Callable[[], object] = lambda: None
    ) -> None:
        old, self.live = self.live, engine
        # Those who listen cancel their work on the old one before it is closed.
        self._choose_engine()

        def close(_request: Request[None]) -> tuple[()]:
            if old:
                old.close()
            return ()

        self._model_worker.submit(
            Request(close, lambda _: None, lambda _: then(), self._model_worker)
        )

    def _failed(self, error: Exception) -> None:
        source = self.wanted
        self._set_progress(None, self.progress)
        self.failed.emit(error, source)

    def _set_progress(self, wanted: Path | Offer | None, progress: Progress) -> None:
        self.wanted, self.progress = wanted, progress
        self.progressed.emit()
