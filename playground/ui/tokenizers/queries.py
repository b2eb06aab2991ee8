"""Asking tokenizers questions in a child process, where no text or file can harm the window."""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from playground.child_process import ChildDied, Helper
from playground.errors import UserError, check_cancel
from playground.models.tokenizer_names import find_tokenizer
from playground.tokenizing.opening import ask
from playground.ui.session import Session
from playground.ui.worker import Channel, Request

Result = TypeVar("Result")


class Query(Generic[Result]):
    """Calls `function(tokenizer, *arguments)` for each named tokenizer, whenever those change."""

    def __init__(
        self,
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
        self._asked: object = None
        self._channel = Channel[Callable[[], None]](
            session.cutter, lambda deliver: deliver(), session.failed.emit
        )

    def ask(self, names: Sequence[str], *arguments: Any) -> None:
        # A file that has been saved again is another tokenizer.
        files = [os.path.getmtime(name) for name in names if os.path.isfile(name)]
        if (names, files, arguments) != self._asked:
            # Another tokenizer need not wait for this one's download.
            is_same = isinstance(self._asked, tuple) and self._asked[0] == names
            self._asked = (names, files, arguments)
            submit = self._channel.follow if is_same else self._channel.start
            submit(partial(self._job, names, arguments))

    def _job(
        self, names: Sequence[str], arguments: tuple[Any, ...], request: Request[Callable[[], None]]
    ) -> Iterator[Callable[[], None]]:
        results = [
            _answer(self._process, name, self._function, arguments, request) for name in names
        ]
        yield partial(self._deliver, names, arguments, results)

    def _deliver(
        self, names: Sequence[str], arguments: tuple[Any, ...], results: list[Result | UserError]
    ) -> None:
        self.names, self.arguments = names, arguments
        self._on_answer(results)


def _answer(
    process: Helper,
    name: str,
    function: Callable[..., Result],
    arguments: tuple[Any, ...],
    request: Request[Any],
) -> Result | UserError:
    check_cancel(request.cancel)
    try:
        return process.call(
            partial(ask, find_tokenizer(name, request.cancel), function, *arguments)
        )
    except ChildDied:
        return UserError("{name} crashed on this text, or is damaged.", name=name)
    except UserError as error:
        return error
