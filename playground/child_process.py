"""Running a function in a process of its own, where it can be killed at any moment."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from playground.errors import UserError, check_cancel

POLL_SECONDS = 0.02


class ChildDied(UserError):
    """The child crashed or was killed."""


def reports_from_child[Report](
    work: Callable[[Callable[[Report], None]], None], cancel: threading.Event
) -> Generator[Report]:
    """Yield what `work` passes to its argument. Its UserError is raised here."""
    child, ours = spawn(partial(_report_on, work))
    try:
        while True:
            check_cancel(cancel)
            try:
                # On Windows, it is `poll` that finds a pipe closed.
                if not ours.poll(POLL_SECONDS):
                    continue
                report = ours.recv()
            except EOFError, ConnectionError:
                break
            if isinstance(report, UserError):
                raise report
            yield report
        child.join()
        if child.exitcode:
            raise ChildDied("A helper process ended with status {status}.", status=child.exitcode)
    finally:
        child.kill()
        child.join()
        ours.close()


class HelperProcess:
    """A lasting child process, for calls that may crash, never end, or hold the GIL."""

    def __init__(self) -> None:
        self._child: tuple[BaseProcess, Connection] | None = None
        self._turn = threading.Lock()

    def call[Report](self, function: Callable[[], Report], seconds: float | None = None) -> Report:
        """A child that dies or overruns is replaced at the next call."""
        with self._turn:
            _, pipe = self._child = self._child or spawn(_serve)
            try:
                pipe.send(function)
                if not pipe.poll(seconds):
                    raise EOFError
                result: Report = pipe.recv()
            except (EOFError, ConnectionError) as error:
                self.close()
                raise ChildDied("A helper process ended early. Try again.") from error
        if isinstance(result, UserError):
            raise result
        return result

    def interrupt(self) -> None:
        """From another thread: make the call under way fail at once."""
        if child := self._child:
            child[0].kill()

    def close(self) -> None:
        if self._child:
            (child, pipe), self._child = self._child, None
            child.kill()
            child.join()
            pipe.close()


def spawn(main: Callable[[Connection], None]) -> tuple[BaseProcess, Connection]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    child = context.Process(target=_child_main, args=(main, theirs), daemon=True)
    child.start()
    theirs.close()
    return child, ours


def _report_on(work: Callable[[Callable[[Any], None]], None], pipe: Connection) -> None:
    try:
        work(pipe.send)
    except UserError as error:
        pipe.send(error)


def _serve(pipe: Connection) -> None:
    while True:
        _report_on(lambda report: report(pipe.recv()()), pipe)


def _child_main(main: Callable[[Connection], None], pipe: Connection) -> None:
    # Ctrl+C reaches the whole process group; the parent decides what happens.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The parent reports a crash in one line; a native backtrace would only add noise.
    os.environ["GGML_NO_BACKTRACE"] = "1"
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    main(pipe)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
