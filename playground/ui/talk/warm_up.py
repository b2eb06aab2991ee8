"""Does the slow work of the coming scenes ahead of time, so that Page Down waits for none."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer

from playground.scenes.document import Document, Scene, Study, View
from playground.scenes.readiness import recordings_of
from playground.tokenizing.cutting import cut_text
from playground.ui.session import Session
from playground.ui.tokenizers.queries import answer
from playground.ui.trainer import Trainer
from playground.ui.worker import Channel, Request

_SCENES_AHEAD = 3
# The scene itself goes first.
_DELAY_MS = 120


class WarmUp(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._coming: Sequence[Scene] = ()
        self._trainer = Trainer(self, session)
        self._cuts = Channel[None](self, session.cutter, lambda _: None, lambda _: None)
        self.timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self.timer.timeout.connect(self._start)

    def ahead_of(self, scenes: Sequence[Scene], index: int) -> None:
        self._coming = scenes[index + 1 : index + 1 + _SCENES_AHEAD]
        self.timer.start()

    def for_the_tour(self) -> None:
        """While it is on offer its first tokenizer is opened; otherwise only the process starts."""
        name = Study().tokenizer if self._session.looks.offers_tour else "characters"
        state = Document(study=Study(tokenizer=name), view=View("tokenize"))
        self._cuts.follow(partial(self._open_tokenizers, [state]))

    def _start(self) -> None:
        session, states = self._session, [scene.state for scene in self._coming]
        if not session.model_worker.isRunning():
            return
        recordings = [each for scene in self._coming for each in recordings_of(scene)]
        session.replaying[session.model].prepare(recordings)
        self._cuts.follow(partial(self._open_tokenizers, states))
        if lesson := next((s.lesson for s in states if s.view.workspace == "train"), None):
            self._trainer.ask(lesson.corpus, [lesson.recipe])

    def _open_tokenizers(self, states: Sequence[Document], request: Request[Any]) -> Iterator[None]:
        for state in states:
            for name in _tokenizers(state):
                answer(self._session.cutting_process, state, name, cut_text, ("a", False), request)
                yield None


def _tokenizers(state: Document) -> Sequence[str]:
    if state.page in ("languages", "side_by_side"):
        return state.study.compared
    names = {
        "tokenize": [state.study.tokenizer],
        "train": [state.lesson.tokenizer] * (state.page == "real"),
        "guess": [state.game.tokenizer] * (state.page != "next"),
    }
    return names.get(state.view.workspace, [])
