"""Loads a scene's model if it is on this computer, and the user's own again afterwards."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from playground.app.jobs import LatestJob, Worker
from playground.app.models.engines import EnginesInView
from playground.app.models.slot import ModelSlot, Reason
from playground.app.notices import Notices
from playground.app.preferences import Preferences
from playground.app.store import Store
from playground.models.catalogue import CATALOGUE
from playground.models.model_file import fingerprint


def models_at(paths: Iterable[Path]) -> dict[str, Path]:
    """By fingerprint, these and the catalogue's models that are on the disk."""
    found = {}
    for path in dict.fromkeys((*paths, *(offer.path for offer in CATALOGUE))):
        with suppress(OSError):
            found[fingerprint(path)] = path
    return found


def known_models(preferences: Preferences) -> list[Path]:
    return [*preferences.recent_models(), *filter(None, [preferences.second_model()])]


class SceneModels(QObject):
    """Follows the recordings in view."""

    def __init__(
        self,
        store: Store,
        engines: EnginesInView,
        preferences: Preferences,
        worker: Worker,
        notices: Notices,
    ) -> None:
        super().__init__()
        self._store, self._engines, self._preferences = store, engines, preferences
        self._unloadable = set[Path]()
        self._search = LatestJob[dict[str, Path]](self, worker, self._found, notices.report)
        for slot in engines.slots:
            slot.failed.connect(self._failed)
            slot.changed.connect(partial(self._arrived, slot))
        store.watch(self, lambda _: (store.shows_scene, engines.recordings), self._follow)

    def _follow(self, _view: object) -> None:
        for slot, recording in zip(self._engines.slots, self._engines.recordings, strict=True):
            if recording is None and not self._store.shows_scene:
                self._give_back(slot)
        if self._lacking():
            paths = known_models(self._preferences)
            self._search.start(lambda _: [models_at(paths)])

    def _arrived(self, slot: ModelSlot) -> None:
        """A model that was on its way may have taken the place of the scene's."""
        if slot.live:
            self._follow(None)

    def _lacking(self) -> dict[ModelSlot, str]:
        slots = self._engines.slots
        loaded = {slot.live.info.fingerprint for slot in slots if slot.live}
        pairs = zip(slots, self._engines.recordings, strict=True)
        return {slot: each.model for slot, each in pairs if each and each.model not in loaded}

    def _found(self, models: dict[str, Path]) -> None:
        for slot, model in self._lacking().items():
            is_busy = slot.wanted is not None and slot.wanted_reason is Reason.CHOSEN
            path = models.get(model)
            if path and not (is_busy or path in self._unloadable or path == slot.wanted_path):
                slot.open(path, Reason.FOR_A_SCENE)

    def _give_back(self, slot: ModelSlot) -> None:
        reason = slot.wanted_reason if slot.wanted else slot.reason
        if reason is not Reason.FOR_A_SCENE:
            return
        is_first = slot is self._engines.slots[0]
        recent = next(filter(Path.exists, self._preferences.recent_models()), None)
        own = recent if is_first else self._preferences.second_model()
        if own and own != slot.path:
            slot.open(own, Reason.USUAL)
        elif own or not is_first:
            slot.cancel()
            if own is None:
                slot.unload()

    def _failed(self, _error: Exception, source: object) -> None:
        if isinstance(source, Path):
            self._unloadable.add(source)
