"""Asking tokenizers questions in a child process, where no text or file can harm the window."""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject

from playground.child_process import ChildDied, HelperProcess
from playground.errors import UserError, check_cancel
from playground.scenes.carrying import tokenizer_source
from playground.scenes.document import Document
from playground.tokenizing.opening import ask, crashed
from playground.ui.session import Session
from playground.ui.worker import Channel, Request

Result = TypeVar("Result")


class Query(Generic[Result]):
    """Calls `function(tokenizer, *arguments)` for each named tokenizer, whenever those change."""

    def __init__(
        self,
        owner: QObject,
        session: Session,
        function: Callable[..., Result],
        on_answer: Callable[[list[Result | UserError]], object],
    ) -> None:
        self.arguments: tuple[Any, ...] = ()  # Those of the last answer.
        self.names: Sequence[str] = ()
        self._function, self._on_answer, self._process = (
            function,
            on_answer,
            session.cutting_process,
        )
        self._store = session.store
        self._asked: object = None
        self._channel = Channel[Callable[[], None]](
            owner, session.cutter, lambda deliver: deliver(), session.failed.emit
        )

    def ask(self, names: Sequence[str], *arguments: Any) -> None:
        # A file that has been saved again is another tokenizer.
        files = [os.path.getmtime(name) for name in names if os.path.isfile(name)]
        if (names, files, arguments) != self._asked:
            # Another tokenizer need not wait for this one's download.
            is_same = isinstance(self._asked, tuple) and self._asked[0] == names
            self._asked = (names, files, arguments)
            submit = self._channel.follow if is_same else self._channel.start
            submit(partial(self._job, self._store.document, names, arguments))

    def _job(
        self,
        document: Document,
        names: Sequence[str],
        arguments: tuple[Any, ...],
        request: Request[Callable[[], None]],
    ) -> Iterator[Callable[[], None]]:
        results = [
            answer(self._process, document, name, self._function, arguments, request)
            for name in names
        ]
        yield partial(self._deliver, names, arguments, results)

    def _deliver(
        self, names: Sequence[str], arguments: tuple[Any, ...], results: list[Result | UserError]
    ) -> None:
        self.names, self.arguments = names, arguments
        self._on_answer(results)


def answer(
    process: HelperProcess,
    document: Document,
    name: str,
    function: Callable[..., Result],
    arguments: tuple[Any, ...],
    request: Request[Any],
) -> Result | UserError:
    check_cancel(request.cancel)
    try:
        return process.call(
            partial(ask, tokenizer_source(name, document, request.cancel), function, *arguments)
        )
    except ChildDied:
        return crashed(name)
    except UserError as error:
        return error
