"""A place for one model: fetches it, loads it, and frees the one that it replaces."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from playground.app.jobs import LatestJob, Request, Sleep, Worker
from playground.app.preferences import Preferences
from playground.generation.engine import LogitCache
from playground.generation.live import LiveEngine
from playground.models.catalogue import Offer
from playground.models.fetching import fetch
from playground.models.fitting import LoadOptions
from playground.models.loading import load_model
from playground.models.model import Model
from playground.models.progress import Phase, Progress

_CLOSING_SECONDS = 0.02


class Reason(Enum):
    """Why a model is loaded."""

    CHOSEN = auto()
    USUAL = auto()  # It is the one that the user had.
    FOR_A_SCENE = auto()


class ModelSlot(QObject):
    """The loaded model, and the one that is on its way."""

    changed = Signal()
    progressed = Signal()
    failed = Signal(object, object)  # The error, and the Path or Offer that was wanted.

    def __init__(
        self,
        model_worker: Worker,
        loader: Worker,
        preferences: Preferences,
        cache: LogitCache,
        *,
        uses_servers: bool = False,
    ) -> None:
        super().__init__()
        self.model: Model | None = None
        self.live: LiveEngine | None = None
        self.wanted: Path | Offer | None = None
        self.reason = self.wanted_reason = Reason.USUAL
        self.options = self.wanted_options = LoadOptions()
        self.uses_servers = uses_servers
        self.progress = Progress(Phase.LOADING, 0.0)
        self._model_worker, self._preferences, self._cache = model_worker, preferences, cache
        self._users: list[Request[Any]] = []
        self._job = LatestJob[Progress | Model](self, loader, self._received, self._failed)

    @property
    def path(self) -> Path | None:
        return self.live.info.summary.path if self.live else None

    @property
    def is_lost(self) -> bool:
        return bool(self.model and self.model.loss)

    @property
    def wanted_path(self) -> Path | None:
        return self.wanted.path if isinstance(self.wanted, Offer) else self.wanted

    def open(
        self,
        source: Path | Offer,
        reason: Reason = Reason.CHOSEN,
        options: LoadOptions | None = None,
    ) -> None:
        """The present model stays in use until the new one is ready, where both have room."""
        self.wanted_reason, self.wanted_options = reason, options or self._options_for(reason)
        must_fetch = isinstance(source, Offer) and not source.path.exists()
        self._set_progress(source, Progress(Phase.DOWNLOADING if must_fetch else Phase.LOADING, 0))
        self._job.start(partial(self._get, source, self.wanted_options, self.model))

    def reload(self, options: LoadOptions | None = None) -> None:
        if self.path:
            reason = Reason.USUAL if self.reason is Reason.CHOSEN else self.reason
            self.open(self.path, reason, options)

    def revive(self) -> None:
        """Load a lost model again, as it was."""
        self.reload(self.options)

    def cancel(self) -> None:
        self._job.cancel()
        self._set_progress(None, self.progress)

    def unload(self, then: Callable[[], object] = lambda: None) -> None:
        """`then` is called once the model's file is no longer in use."""
        self._replace(None, Reason.USUAL, then)

    def keep_open_for(self, request: Request[Any]) -> None:
        """For a job that goes on even if another model is loaded meanwhile."""
        self._users = [*(each for each in self._users if not each.is_over), request]

    def _options_for(self, reason: Reason) -> LoadOptions:
        """A server has one client, and no scene may cause a connection."""
        options = self._preferences.load_options()
        is_local = reason is Reason.FOR_A_SCENE or not self.uses_servers
        return options._replace(servers=()) if is_local else options

    def _get(
        self,
        source: Path | Offer,
        options: LoadOptions,
        replaced: Model | None,
        request: Request[Progress | Model],
    ) -> Iterator[Progress | Model]:
        if isinstance(source, Offer) and not source.path.exists():
            yield from fetch(source, request.cancel)
        path = source.path if isinstance(source, Offer) else source
        yield load_model(path, options, request.cancel, request.post, replaced)

    def _received(self, item: Progress | Model) -> None:
        if isinstance(item, Progress):
            self._set_progress(self.wanted, item)
        else:
            self._set_progress(None, self.progress)
            self.options = self.wanted_options
            self._replace(item, self.wanted_reason)

    def _replace(
        self, model: Model | None, reason: Reason, then: Callable[[], object] = lambda: None
    ) -> None:
        old, users = self.live, self._users
        self.model, self.live = model, LiveEngine(model, self._cache) if model else None
        self.reason, self._users = reason, []
        # Those who listen cancel their work on the old one before it is closed.
        self.changed.emit()

        def close(_request: Request[None]) -> Iterator[Sleep]:
            while not all(each.is_over for each in users):
                yield Sleep(_CLOSING_SECONDS)
            if old:
                old.close()

        self._model_worker.submit(close, lambda _: None, lambda _: then())

    def _failed(self, error: Exception) -> None:
        source = self.wanted
        self._set_progress(None, self.progress)
        self.failed.emit(error, source)

    def _set_progress(self, wanted: Path | Offer | None, progress: Progress) -> None:
        self.wanted, self.progress = wanted, progress
        self.progressed.emit()
