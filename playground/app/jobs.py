"""Background threads that run generators in turn, and deliver what they yield to the window."""

import queue
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass, field
from functools import partial
from threading import Event
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt, QThread, Signal

from playground.errors import Cancelled

# Grammars recurse deeply, so this must be far more than a child that tries one has: 8 MB, or
# 2 MB on Windows. There Qt commits a thread's whole stack at once.
_STACK_BYTES = (16 if sys.platform == "win32" else 256) << 20


class Sleep(NamedTuple):
    """Yielded by a job to let the others run for a while."""

    seconds: float


@dataclass(eq=False)
class Request[Item]:
    """One piece of work. Once it is cancelled, its replies are stale and are dropped."""

    job: Callable[[Request[Item]], Iterable[Item | Sleep]]
    on_item: Callable[[Item], object]
    on_end: Callable[[Exception | None], object]
    worker: Worker
    cancel: Event = field(default_factory=Event)
    due: float = 0.0
    is_over: bool = False

    def post(self, item: Item) -> None:
        """Reply from inside a call, where the job cannot yield."""
        self.worker.reply(self, partial(self.on_item, item))


type Job[Item] = Callable[[Request[Item]], Iterable[Item | Sleep]]


class Worker(QThread):
    """A thread whose jobs take turns, one yield each."""

    failed = Signal(object)  # With an error that a derived value has met.
    _replied = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setStackSize(_STACK_BYTES)
        self._inbox: queue.SimpleQueue[Request[Any] | None] = queue.SimpleQueue()
        self._replies: deque[tuple[Request[Any], Callable[[], object]]] = deque()
        self._unfinished: set[Request[Any]] = set()
        self._replied.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self.start()

    @property
    def idle(self) -> bool:
        return not self._unfinished and not self._replies

    def submit[Item](
        self,
        job: Job[Item],
        on_item: Callable[[Item], object],
        on_end: Callable[[Exception | None], object],
    ) -> Request[Item]:
        """The two functions are called on the window's thread."""
        request = Request(job, on_item, on_end, self)
        self._unfinished.add(request)
        self._inbox.put(request)
        return request

    def do(
        self, work: Callable[[Event], object], on_end: Callable[[Exception | None], object]
    ) -> None:
        """For a job of one turn that gives nothing back."""
        self.submit(lambda request: [work(request.cancel)], lambda _: None, on_end)

    def reply(self, request: Request[Any], delivery: Callable[[], object]) -> None:
        self._replies.append((request, delivery))
        self._replied.emit()

    def stop(self) -> None:
        for request in self._unfinished.copy():
            request.cancel.set()
        self._inbox.put(None)
        self.wait()
        self._replies.clear()

    def run(self) -> None:
        active: dict[Request[Any], Generator[Any]] = {}
        while self._take_requests(active):
            self._take_turn(active)
        for steps in active.values():
            steps.close()

    def _take_requests(self, active: dict[Request[Any], Generator[Any]]) -> bool:
        wait = min((each.due - time.monotonic() for each in active), default=None)
        try:
            request = self._inbox.get(timeout=None if wait is None else max(0.0, wait))
            while request:
                active[request] = _steps(request)
                request = self._inbox.get_nowait()
        except queue.Empty:
            return True
        return False

    def _take_turn(self, active: dict[Request[Any], Generator[Any]]) -> None:
        # Cancelled jobs let go of a model before a later job closes it.
        for request in [each for each in active if each.cancel.is_set()]:
            active.pop(request).close()
            self._end(request)
        if not active or (request := min(active, key=lambda each: each.due)).due > time.monotonic():
            return
        try:
            item = next(active[request])
        except Exception as error:
            del active[request]
            failure = None if isinstance(error, StopIteration | Cancelled) else error
            self.reply(request, partial(request.on_end, failure))
            self._end(request)
            return
        request.due = time.monotonic() + (item.seconds if isinstance(item, Sleep) else 0)
        if not isinstance(item, Sleep):
            request.post(item)

    def _end(self, request: Request[Any]) -> None:
        request.is_over = True
        self._unfinished.discard(request)

    def _deliver(self) -> None:
        while self._replies:
            request, delivery = self._replies.popleft()
            if not request.cancel.is_set():
                delivery()


def _steps[Item](request: Request[Item]) -> Generator[Item | Sleep]:
    yield from request.job(request)


class Workers:
    """The app's threads, by what each is for."""

    def __init__(self) -> None:
        self.model = Worker("model")  # The only one that calls an Engine.
        self.text = Worker("text")
        self.loading = Worker("loading")
        self.finding = Worker("finding")
        self.saving = Worker("saving")
        self.cutting = Worker("cutting")
        self.training = Worker("training")
        self.slides = Worker("slides")  # For scenes that are not in view.
        self.all: list[Worker] = list(vars(self).values())

    @property
    def idle(self) -> bool:
        return all(worker.idle for worker in self.all)


class LatestJob[Item]:
    """A line of requests of which only the newest matters. It ends with its owner."""

    def __init__(
        self,
        owner: QObject,
        worker: Worker,
        on_item: Callable[[Item], object],
        on_error: Callable[[Exception], object],
        on_done: Callable[[], object] = lambda: None,
    ) -> None:
        self._worker = worker
        self._on_item, self._on_error, self._on_done = on_item, on_error, on_done
        self._current: Request[Item] | None = None
        self._next: Job[Item] | None = None
        owner.destroyed.connect(lambda: self.cancel())

    @property
    def busy(self) -> bool:
        return self._current is not None

    def start(self, job: Job[Item]) -> None:
        self.cancel()
        self._current = self._worker.submit(job, self._on_item, self._ended)

    def follow(self, job: Job[Item]) -> None:
        """Let the job under way finish first, so that a stream of edits still shows results."""
        if self.busy:
            self._next = job
        else:
            self.start(job)

    def cancel(self) -> None:
        if self._current:
            self._current.cancel.set()
        self._current = self._next = None

    def _ended(self, error: Exception | None) -> None:
        self._current = None
        if self._next:
            self.start(self._next)
        elif error:
            self._on_error(error)
        else:
            self._on_done()
