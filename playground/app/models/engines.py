"""Which engine answers for the work in view: a loaded model, or a recording in front of it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from cachetools import LRUCache
from PySide6.QtCore import QObject, Signal

from playground.app.jobs import LatestJob, Request, Worker
from playground.app.models.slot import ModelSlot, Reason
from playground.app.notices import Notices
from playground.app.store import Store
from playground.blobs import Blob
from playground.generation.engine import Engine, LogitCache
from playground.generation.recording import Recording
from playground.generation.replay import Replay
from playground.llama.vocabulary import Vocabulary
from playground.models.loading import load_vocabulary

_VOCABULARIES = 4


class EnginesInView(QObject):
    """The first answers for every page, and the second for side B of Compare."""

    changed = Signal()

    def __init__(
        self,
        store: Store,
        slots: tuple[ModelSlot, ModelSlot],
        cache: LogitCache,
        worker: Worker,
        notices: Notices,
    ) -> None:
        super().__init__()
        # Each is None while its recording waits for its vocabulary.
        self.first: Engine | None = None
        self.second: Engine | None = None
        self.slots, self._store, self._cache = slots, store, cache
        self._vocabularies = LRUCache[Blob, Vocabulary](_VOCABULARIES)
        self._loads = LatestJob[tuple[Blob, Vocabulary]](self, worker, self._loaded, notices.report)
        self._made_from: list[object] = [None, None]
        self._paired: Recording | None = None  # A scene's, to which the user added a second model.
        store.changed.connect(self._refresh)
        for slot in slots:
            slot.changed.connect(partial(self._slot_changed, slot))
        self._refresh()

    @property
    def both(self) -> tuple[Engine | None, Engine | None]:
        return self.first, self.second

    @property
    def recordings(self) -> tuple[Recording | None, Recording | None]:
        return self._store.work.recording, self._store.work.second_recording

    def prepare(self, recordings: Iterable[Recording]) -> None:
        """Load their vocabularies. Those in view come first."""
        names = {each.vocabulary: each.name for each in (*self._store.work.recordings, *recordings)}
        loaded = {slot.live.info.fingerprint for slot in self.slots if slot.live}
        known = {each.vocabulary for each in self._store.work.recordings if each.model in loaded}
        wanted = list(names)[:_VOCABULARIES]
        known |= self._vocabularies.keys()
        if missing := {blob: names[blob] for blob in wanted if blob not in known}:
            self._loads.follow(partial(_load, missing))

    def leave_recording(self, slot: ModelSlot) -> None:
        """Go on with the loaded model."""
        work = self._store.work
        if slot is self.slots[0]:
            self._store.show(replace(work, recording=None))
        else:
            self._paired = work.recording
            self._store.show(replace(work, second_recording=None))
        self._refresh()

    def leave_second_model(self) -> None:
        self._paired = None
        self._store.show(replace(self._store.work, second_recording=None))
        self._refresh()

    def _slot_changed(self, slot: ModelSlot) -> None:
        if slot.reason is Reason.CHOSEN:
            self.leave_recording(slot)
        self._refresh()

    def _refresh(self) -> None:
        first, second = self.recordings
        # A scene of one model stays so, whatever the user has loaded for their own work.
        is_of_one = self._store.shows_scene and first and not second and first is not self._paired
        engines = (
            self._engine(0, first, self.first),
            self._engine(1, second, self.second, is_left_out=bool(is_of_one)),
        )
        if engines != self.both:
            self.first, self.second = engines
            self.changed.emit()

    def _engine(
        self, at: int, recording: Recording | None, old: Engine | None, *, is_left_out: bool = False
    ) -> Engine | None:
        own = None if is_left_out else self.slots[at].live
        if recording is None:
            self._made_from[at] = None
            return own
        loaded = (own, self.slots[1 - at].live)
        live = next((e for e in loaded if e and e.info.fingerprint == recording.model), None)
        vocabulary = live.info.vocabulary if live else self._vocabularies.get(recording.vocabulary)
        if (made_from := (recording, vocabulary, live)) == self._made_from[at]:
            return old
        self._made_from[at] = made_from
        if vocabulary is None:
            self.prepare(())
            return None
        return Replay(recording, vocabulary, self._cache, live)

    def _loaded(self, loaded: tuple[Blob, Vocabulary]) -> None:
        self._vocabularies.setdefault(*loaded)
        self._refresh()


def _load(
    names: dict[Blob, str], request: Request[tuple[Blob, Vocabulary]]
) -> Iterator[tuple[Blob, Vocabulary]]:
    for blob, name in names.items():
        yield blob, load_vocabulary(blob, name, request.cancel)
