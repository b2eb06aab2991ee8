"""The two ways in which work ends early without a fault in the program."""

from threading import Event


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
