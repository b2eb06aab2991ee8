"""The two ways in which work ends early without a fault in the program, and their words."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event
from typing import Literal, Self

TRANSLATION_CONTEXT = "playground"


class Phrase(str):
    """Words of ours that are translated where they are shown, not where they are written."""

    values: dict[str, object]

    def __new__(cls, template: str, **values: object) -> Self:
        phrase = super().__new__(cls, template)
        phrase.values = values
        return phrase


class UserError(Exception):
    """A problem to tell the user about. Its values stay apart so that it can be translated."""

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template)
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)


class NoLogits(UserError):
    """A step's logits cannot be had just now. No chain is at fault."""


def unexpected(error: BaseException) -> UserError:
    """Any error as one to tell the user. Only its kind is told, since its text may quote theirs."""
    if isinstance(error, UserError):
        return error
    return UserError(
        "Something went wrong ({kind}). Your work is kept. See Help → Copy diagnostics.",
        kind=type(error).__name__,
    )


class Cancelled(Exception):
    """The caller no longer wants the result."""


def check_cancel(cancel: Event) -> None:
    if cancel.is_set():
        raise Cancelled


_CANNOT = {
    "read": Phrase("Cannot read {path}: {why}."),
    "save": Phrase("Cannot save {path}: {why}."),
    "delete": Phrase("Cannot delete {path}: {why}."),
}
_REASONS = {
    errno.ENOENT: Phrase("No such file or directory"),
    errno.EACCES: Phrase("Permission denied"),
    errno.EISDIR: Phrase("Is a directory"),
    errno.ENOSPC: Phrase("No space left on device"),
    errno.EROFS: Phrase("Read-only file system"),
    errno.EBUSY: Phrase("Another program has it open"),
}
_SHARING_VIOLATION = 32  # Python calls it "permission denied".


def reason(error: OSError) -> str:
    if getattr(error, "winerror", None) == _SHARING_VIOLATION:
        return _REASONS[errno.EBUSY]
    return _REASONS.get(error.errno or 0) or error.strerror or str(error)


@contextmanager
def file_errors(verb: Literal["read", "save", "delete"], path: object) -> Iterator[None]:
    """Tell the user of an OSError in the block."""
    if "\0" in str(path):
        raise UserError(_CANNOT[verb], path=path, why=_REASONS[errno.ENOENT])
    try:
        yield
    except OSError as error:
        raise UserError(_CANNOT[verb], path=path, why=reason(error)) from error
