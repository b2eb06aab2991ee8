"""Saves the document as it changes, and says so for as long as it cannot."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, SignalInstance

from playground.app.jobs import LatestJob, Worker
from playground.app.notices import Notice, Notices
from playground.app.throttle import Throttle
from playground.app.waiting import wait_for
from playground.diagnostics import log_error
from playground.errors import Phrase, UserError, unexpected
from playground.storage.autosave import Autosave, Snapshot

_SAVE_MS = 500
_RETRY_MS = 3000
_PATIENCE_SECONDS = 60


class Autosaver(QObject):
    """Keeps the autosave up with `snapshot`."""

    def __init__(
        self,
        autosave: Autosave,
        snapshot: Callable[[], Snapshot],
        worker: Worker,
        notices: Notices,
        *sources: SignalInstance,
    ) -> None:
        super().__init__()
        self.problem: UserError | None = None
        self._autosave, self._snapshot, self._notices = autosave, snapshot, notices
        self._saved = autosave.restored
        self._job = LatestJob[Snapshot](self, worker, self._succeeded, self._failed)
        self._soon = Throttle(self, self.save, _SAVE_MS)
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self.save)
        for source in sources:
            source.connect(self._soon.ask)

    @property
    def is_saved(self) -> bool:
        return self._saved == self._snapshot()

    def save(self) -> None:
        snapshot = self._snapshot()

        def write(_request: object) -> list[Snapshot]:
            self._autosave.save(snapshot)
            return [snapshot]

        self._job.follow(write)

    def finish(self) -> UserError | None:
        """Save now. Gives the reason if something is left unsaved."""
        self._soon.drop()
        if not self.is_saved:
            self.save()
        if self._job.busy:
            wait_for(lambda: not self._job.busy, _PATIENCE_SECONDS, poll_ms=1)
        if self._job.busy:
            return UserError("The disk is taking too long to save your work.")
        return None if self.is_saved else self.problem

    def stop(self) -> None:
        self._soon.drop()
        self._retry.stop()

    def _succeeded(self, snapshot: Snapshot) -> None:
        self._saved, self.problem = snapshot, None
        self._retry.stop()
        self._notices.set_standing("autosave", None)

    def _failed(self, error: Exception) -> None:
        self._retry.start()
        if str(problem := unexpected(error)) != str(self.problem):
            log_error(error)
            self.problem = problem
            sentences = (problem, Phrase("The app keeps trying."))
            notice = Notice(sentences, is_problem=True, is_for_stage=False)
            self._notices.set_standing("autosave", notice)
