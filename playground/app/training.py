"""Training in a child process, started again whenever the corpus or the recipe changes."""

from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from functools import partial
from threading import Event, RLock
from typing import TYPE_CHECKING, Any, NamedTuple

from cachetools import LRUCache
from PySide6.QtCore import QObject, SignalInstance

from playground.app.derived import Derived
from playground.app.jobs import Sleep, Worker
from playground.child_process import reports_from_child
from playground.document.page import TrainingJob
from playground.errors import UserError

if TYPE_CHECKING:
    from playground.training.record import Training

# So that typing does not start a process for each letter.
_PAUSE_SECONDS = 0.12
_KEPT_TRAININGS, _KEPT_CHARACTERS = 8, 200_000


class Trainings(NamedTuple):
    """A job's results so far, one for each recipe."""

    job: TrainingJob
    results: tuple[Training | UserError, ...]
    share: float

    @property
    def sound(self) -> list[Training]:
        return [each for each in self.results if not isinstance(each, UserError)]


Trained = Derived[TrainingJob, Trainings]


class _Memory(LRUCache[TrainingJob, Trainings]):
    """The window and the workers both use it."""

    _turn = RLock()

    def get(self, job: TrainingJob, default: Any = None) -> Any:
        with self._turn:
            return super().get(job, default)

    def __setitem__(self, job: TrainingJob, trainings: Trainings) -> None:
        with self._turn:
            super().__setitem__(job, trainings)


class Trainer:
    """Remembers the last small trainings, which a scene or a change of theme asks for again."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._finished = _Memory(_KEPT_TRAININGS, getsizeof=_room)
        self._last: Trainings | None = None  # However large, for the steps of one slide.

    def finished(self, job: TrainingJob, cancel: Event) -> Generator[None, None, Trainings]:
        """For any worker. It yields while the training goes on."""
        last = self._last
        if known := (last if last and last.job == job else self._finished.get(job)):
            return known
        trainings = Trainings(job, (), 0.0)
        for so_far in _progress(job, cancel):
            trainings = so_far
            yield None
        with suppress(ValueError):  # Too large to keep.
            self._finished[job] = trainings
        self._last = trainings
        return trainings

    def derived(
        self, owner: QObject, job: Callable[[], TrainingJob | None], *sources: SignalInstance
    ) -> Trained:
        return Derived(
            owner,
            self._worker,
            job,
            _train,
            *sources,
            finishes_unwanted=True,
            memory=self._finished,
        )


def cancel_training(trained: Trained) -> None:
    trained.stop(UserError("Cancelled. Press Train to start again."))


def _room(trainings: Trainings) -> int:
    return 1 if len(trainings.job.corpus) <= _KEPT_CHARACTERS else _KEPT_TRAININGS + 1


def _train(job: TrainingJob, cancel: Event) -> Iterator[Trainings | Sleep]:
    yield Trainings(job, (), 0.0)
    yield Sleep(_PAUSE_SECONDS)
    yield from _progress(job, cancel)


def _progress(job: TrainingJob, cancel: Event) -> Iterator[Trainings]:
    from playground.training.record import train_each  # Not needed for the window to open.

    results: tuple[Training | UserError, ...] = ()
    for (report,) in reports_from_child(partial(train_each, *job), cancel):
        share = report if isinstance(report, float) else 0.0
        results += () if isinstance(report, float) else (report,)
        yield Trainings(job, results, (len(results) + share) / len(job.recipes))
