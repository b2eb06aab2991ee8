"""An object that lives in a child process, whose methods are called from here."""

import multiprocessing
import pkgutil
import threading
import time
from collections.abc import Callable, MutableSequence
from enum import Enum, auto
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, Concatenate

from playground.child_process import POLL_SECONDS, ChildDied, spawn
from playground.errors import Cancelled, UserError

# Places in the array that both processes see.
_CANCELLED, _DEADLINE = range(2)


class _Reply(Enum):
    REPORT = auto()
    RESULT = auto()
    ERROR = auto()


class Caller(threading.Event):
    """The parent, as the hosted object sees it. It is set once the call is no longer wanted."""

    def __init__(self, pipe: Connection, signals: MutableSequence[float]) -> None:
        super().__init__()
        self._pipe, self._signals = pipe, signals

    def is_set(self) -> bool:
        return bool(self._signals[_CANCELLED])

    def report(self, item: object) -> None:
        self._pipe.send((_Reply.REPORT, item))

    def expect_within(self, seconds: float) -> None:
        """Past this time the parent takes the call to be stuck, and kills the process."""
        self._signals[_DEADLINE] = time.monotonic() + seconds


class HostProcess[Hosted]:
    """One thread at a time calls it; any may `kill` it."""

    def __init__(self, class_name: str) -> None:
        """The class goes by `module:Name`, so that the child can import it before we have."""
        self.on_report: Callable[[Any], object] = lambda _: None
        self._signals: Any = multiprocessing.get_context("spawn").RawArray("d", 2)
        self._child, self._pipe = spawn(partial(_serve, class_name, self._signals))
        self._unanswered = self.calls = 0

    @property
    def pid(self) -> int | None:
        return self._child.pid

    def call[**Arguments, Result](
        self,
        cancel: threading.Event,
        method: Callable[Concatenate[Hosted, Arguments], Result],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Result:
        """A cancelled call ends at once, even where the child cannot stop: the next one waits."""
        self.calls += 1  # Also if it is cancelled while it waits, which cancels the earlier one.
        while self._unanswered:
            self._receive(cancel)
        self._signals[_CANCELLED] = False
        self.tell(method, *arguments, **keywords)
        result: Result = self.result(cancel)
        return result

    def result(self, cancel: threading.Event) -> Any:
        """Of the oldest call that has not been answered."""
        kind, result = self._receive(cancel)
        if kind is _Reply.ERROR:
            raise result
        return result

    def tell[**Arguments](
        self,
        method: Callable[Concatenate[Hosted, Arguments], object],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> None:
        """Call without waiting. If the child has died, the next `call` says so."""
        self._unanswered += 1
        self.calls += 1
        try:
            self._pipe.send((method, arguments, keywords))
        except OSError:
            self.kill()

    def kill(self) -> None:
        self._child.kill()

    def close(self) -> None:
        self.kill()
        self._child.join()
        self._pipe.close()

    def _receive(self, cancel: threading.Event) -> tuple[_Reply, Any]:
        try:
            while not cancel.is_set():
                if self._pipe.poll(POLL_SECONDS):
                    kind, item = self._pipe.recv()
                    if kind is not _Reply.REPORT:
                        self._unanswered -= 1
                        return kind, item
                    self.on_report(item)
                elif 0 < self._signals[_DEADLINE] < time.monotonic():
                    self.kill()
        except (EOFError, OSError) as error:
            raise ChildDied("A helper process ended early. Try again.") from error
        self._signals[_CANCELLED] = True
        raise Cancelled


def _serve(class_name: str, signals: MutableSequence[float], pipe: Connection) -> None:
    hosted = pkgutil.resolve_name(class_name)(Caller(pipe, signals))
    while True:
        method, arguments, keywords = pipe.recv()
        try:
            reply = _Reply.RESULT, method(hosted, *arguments, **keywords)
        except (UserError, Cancelled) as error:
            reply = _Reply.ERROR, error
        signals[_DEADLINE] = 0
        pipe.send(reply)
