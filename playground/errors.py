"""The two ways in which work ends early without a fault in the program."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event
from typing import Literal


class UserError(Exception):
    """A problem to tell the user about. Its values stay apart so that it can be translated."""

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template)
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)


class Cancelled(Exception):
    """The caller no longer wants the result."""


def check_cancel(cancel: Event) -> None:
    if cancel.is_set():
        raise Cancelled


@contextmanager
def file_errors(verb: Literal["read", "save", "delete"], path: object) -> Iterator[None]:
    """Tell the user of an OSError in the block."""
    try:
        yield
    except OSError as error:
        template = f"Cannot {verb} {{path}}: {{why}}."
        raise UserError(template, path=path, why=error.strerror or error) from error
