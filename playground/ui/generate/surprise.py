"""Keeps the surprise of each prompt token up to date, while it is asked for."""

from PySide6.QtCore import QObject, Signal

from playground.generation.scoring import surprises
from playground.models.reading import Reading
from playground.ui.session import Session
from playground.ui.worker import Channel, in_one_turn


class Surprise(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self.reading: Reading | None = None
        self.bits: tuple[float, ...] = ()
        self.problem: Exception | None = None
        self._session = session
        self._channel = Channel[tuple[float, ...]](
            self, session.model_worker, self._scored, self._failed
        )
        for signal in (session.store.changed, session.reader.changed, session.model.changed):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        view, engine = self._session.store.document.view, self._session.model.engine
        current = self._session.reader.current if view.prompt_surprise else None
        reading = current if isinstance(current, Reading) else None
        if reading is self.reading:
            return
        self._channel.cancel()
        self.reading, self.bits, self.problem = reading, (), None
        if reading and engine and reading.tokens:
            ids = tuple(reading.tokens.ids)
            self._channel.start(
                lambda request: in_one_turn(request, surprises(engine, ids, request.cancel))
            )
        if reading:
            self.changed.emit()

    def _scored(self, bits: tuple[float, ...]) -> None:
        self.bits = bits
        self.changed.emit()

    def _failed(self, error: Exception) -> None:
        self.problem = error
        self._session.offer_model(error)
        self.changed.emit()
