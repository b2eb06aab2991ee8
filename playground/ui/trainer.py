"""Training in a child process, started again whenever the lesson changes."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from playground.child_process import reports_from_child
from playground.diagnostics import log_error
from playground.errors import UserError
from playground.training.recipe import Recipe
from playground.training.record import Training, train_each
from playground.ui.session import Session
from playground.ui.worker import Channel, Request, Sleep

Report = float | Training | UserError
# So that typing does not start a process for each letter.
_PAUSE_SECONDS = 0.12
_KEPT_CHARACTERS = 200_000


class Trainer(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self.results: list[Training | UserError] = []  # Of the last lesson to finish.
        self.corpus = ""
        self.share = 0.0
        self._finished = session.trainings
        self._asked: tuple[str, tuple[Recipe, ...]] = ("", ())
        self._arrived: list[Training | UserError] = []
        self._channel = Channel[Report](
            self, session.trainer, self._received, self._failed, self._done
        )

    @property
    def is_running(self) -> bool:
        return self._channel.busy

    def ask(self, corpus: str, recipes: Sequence[Recipe]) -> None:
        if (asked := (corpus, tuple(recipes))) == self._asked:
            return
        self._asked = asked
        if asked in self._finished:
            self._channel.cancel()
            self._arrived = self._finished[asked]
            self._done()
        else:
            self.restart()

    def restart(self) -> None:
        self._arrived, self.share = [], 0.0
        self._channel.start(partial(_job, partial(train_each, *self._asked)))
        self.changed.emit()

    def cancel(self) -> None:
        self._channel.cancel()
        self._end_with(UserError("Cancelled. Press Train to start again."))

    def _received(self, report: Report) -> None:
        if isinstance(report, float):
            self.share = (len(self._arrived) + report) / len(self._asked[1])
            self.changed.emit()
        else:
            self._arrived.append(report)

    def _failed(self, error: Exception) -> None:
        log_error(error)
        self._end_with(error if isinstance(error, UserError) else UserError("Training failed."))

    def _end_with(self, problem: UserError) -> None:
        self._arrived = [problem] * len(self._asked[1])
        self._done()

    def _done(self) -> None:
        self.results, self.corpus = self._arrived, self._asked[0]
        is_sound = all(isinstance(each, Training) for each in self.results)
        if is_sound and len(self.corpus) <= _KEPT_CHARACTERS:
            self._finished[self._asked] = self.results
        self.changed.emit()


def _job(
    work: Callable[[Callable[[list[Report]], None]], None], request: Request[Report]
) -> Iterator[Report | Sleep]:
    yield Sleep(_PAUSE_SECONDS)
    for (report,) in reports_from_child(work, request.cancel):
        yield report
