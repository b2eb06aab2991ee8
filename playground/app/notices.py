"""What the user is to be told. It outlasts the widget that shows it, and is worded there."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, Signal

from playground.diagnostics import log_error
from playground.errors import Phrase, UserError, unexpected

Actions = Mapping[Phrase, Callable[[], object]]


@dataclass(frozen=True, eq=False)
class Notice:
    """Some sentences, and what can be done about them."""

    sentences: Sequence[Phrase | UserError]
    actions: Actions = field(default_factory=dict)
    is_problem: bool = False
    is_for_stage: bool = True


class Notices(QObject):
    """One passing notice, and those that stand until their cause is gone."""

    changed = Signal()
    reported = Signal(object)  # An exception, once it is the passing notice.
    announced = Signal(object)  # A Phrase, for the status bar.

    def __init__(self) -> None:
        super().__init__()
        self.passing: Notice | None = None
        self.standing: dict[str, Notice] = {}  # By cause.

    def tell(self, notice: Notice | None) -> None:
        if notice is not self.passing:
            self.passing = notice
            self.changed.emit()

    def clear(self) -> None:
        self.tell(None)

    def report(self, error: BaseException, actions: Actions | None = None) -> None:
        log_error(error)
        self.tell(Notice([unexpected(error)], actions or {}, is_problem=True))
        self.reported.emit(error)

    def announce(self, text: Phrase) -> None:
        self.announced.emit(text)

    def set_standing(self, cause: str, notice: Notice | None) -> None:
        if notice:
            self.standing[cause] = notice
        elif not self.standing.pop(cause, None):
            return
        self.changed.emit()
