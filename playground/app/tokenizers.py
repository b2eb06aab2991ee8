"""Asking tokenizers questions in a child process, where no text or file can harm the window."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from threading import Event
from typing import NamedTuple

from PySide6.QtCore import QObject

from playground.app.derived import Answer, Derived
from playground.app.jobs import Worker
from playground.app.store import WorkPart
from playground.blobs import Blob
from playground.child_process import ChildDied, HelperProcess
from playground.document.carried_tokenizers import tokenizer_source
from playground.document.work import State
from playground.errors import UserError, check_cancel, unexpected
from playground.models.tokenizer_names import local_file
from playground.tokenizing.cutting import cut_text
from playground.tokenizing.opening import ask, crashed
from playground.tokenizing.tokenizer import Tokenizer


class Query[Asked](NamedTuple):
    """The same question for some tokenizers."""

    names: tuple[str, ...]
    arguments: Asked
    carried: Mapping[str, Blob]
    modified: tuple[float, ...]  # A file that has been saved again is another tokenizer.


def only_result[Asked, Result](
    answer: Answer[Asked, list[Result | UserError]] | None,
) -> Result | UserError | None:
    """Of a query that names one tokenizer."""
    if answer is None:
        return None
    if answer.problem:
        return unexpected(answer.problem)
    return answer.value[0] if answer.value else None


def _last_saved(name: str) -> float:
    with suppress(UserError, OSError):
        if file := local_file(name):
            return file.stat().st_mtime
    return 0


class Tokenizers:
    """The process that keeps tokenizers open, and the thread that waits for it."""

    def __init__(self, worker: Worker) -> None:
        self.worker, self.process = worker, HelperProcess()
        self._is_stopping = Event()

    def interrupt(self) -> None:
        """For quitting: end the question under way, and do not ask it again."""
        self._is_stopping.set()
        self.process.interrupt()

    def derived[S: State, *Arguments, Result](
        self,
        owner: QObject,
        part: WorkPart[S],
        names: Callable[[S], Sequence[str]],
        function: Callable[[Tokenizer, *Arguments], Result],
        arguments: Callable[[S], tuple[*Arguments]],
    ) -> Derived[Query[tuple[*Arguments]], list[Result | UserError]]:
        """What `function` gives for each of the tokenizers."""

        def inputs(state: S) -> Query[tuple[*Arguments]]:
            asked = tuple(names(state))
            modified = tuple(map(_last_saved, asked))
            return Query(asked, arguments(state), part.work.tokenizers, modified)

        def compute(
            query: Query[tuple[*Arguments]], cancel: Event
        ) -> Iterator[list[Result | UserError]]:
            yield [
                self.answer(name, query.carried, cancel, function, *query.arguments)
                for name in query.names
            ]

        # Another tokenizer need not wait for this one's download.
        return Derived(
            owner,
            self.worker,
            part.inputs(inputs),
            compute,
            part.changed,
            subject=lambda q: q.names,
        )

    def answer[*Arguments, Result](
        self,
        name: str,
        carried: Mapping[str, Blob],
        cancel: Event,
        function: Callable[[Tokenizer, *Arguments], Result],
        *arguments: *Arguments,
    ) -> Result | UserError:
        """Waits, so it is for a worker."""
        check_cancel(cancel)
        try:
            source = tokenizer_source(name, carried, cancel)
            question = partial(ask, source, function, *arguments)
            # Something else may have killed it. A tokenizer that crashes does so twice.
            with suppress(ChildDied):
                return self.process.call(question)
            check_cancel(self._is_stopping)
            return self.process.call(question)
        except ChildDied:
            return crashed(name)
        except UserError as error:
            return error

    def try_out(self, name: str, carried: Mapping[str, Blob], cancel: Event) -> UserError | None:
        """It stays open afterwards."""
        result = self.answer(name, carried, cancel, cut_text, "a", False, True)
        return result if isinstance(result, UserError) else None
