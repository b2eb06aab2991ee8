"""Training in a child process, started again whenever the corpus or the recipe changes."""

from collections.abc import Callable, Iterator
from functools import partial
from threading import Event
from typing import TYPE_CHECKING, NamedTuple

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
    results: "tuple[Training | UserError, ...]"
    share: float

    @property
    def sound(self) -> "list[Training]":
        return [each for each in self.results if not isinstance(each, UserError)]


Trained = Derived[TrainingJob, Trainings]


class Trainer:
    """Remembers the last small trainings, which a scene or a change of theme asks for again."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._finished = LRUCache[TrainingJob, Trainings](_KEPT_TRAININGS, getsizeof=_room)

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
    from playground.training.record import train_each  # Not needed for the window to open.

    results: tuple[Training | UserError, ...] = ()
    yield Trainings(job, results, 0.0)
    yield Sleep(_PAUSE_SECONDS)
    for (report,) in reports_from_child(partial(train_each, *job), cancel):
        share = report if isinstance(report, float) else 0.0
        results += () if isinstance(report, float) else (report,)
        yield Trainings(job, results, (len(results) + share) / len(job.recipes))
