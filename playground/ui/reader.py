"""Keeps the prompt tokenized, off the window's thread."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from playground.child_process import HelperProcess
from playground.errors import UserError
from playground.llama.vocabulary import Vocabulary
from playground.models.prompt import Prompt
from playground.models.reading import Reading, cut_prompt, read_prompt
from playground.tokenizing.tiktoken_adapter import ENCODINGS
from playground.ui.model_slot import ModelSlot
from playground.ui.store import Store
from playground.ui.worker import Channel, Request, Worker

# The quickest to load, for the time before a model arrives.
STAND_IN = ENCODINGS[0]


class Question(NamedTuple):
    prompt: Prompt
    vocabulary: Vocabulary | None
    encoding: str  # Shown in place of the model's reading.


class Answer(NamedTuple):
    question: Question
    read: Reading | Exception | None  # By the model.
    shown: Reading | Exception | None


class Reader(QObject):
    changed = Signal()

    def __init__(self, store: Store, slot: ModelSlot, worker: Worker) -> None:
        super().__init__()
        self.answer: Answer | None = None
        self._store, self._slot = store, slot
        self.helper = HelperProcess()
        self._asked: Question | None = None
        self._channel = Channel[Answer](self, worker, self._answered, self._failed)
        store.changed.connect(self._ask)
        slot.changed.connect(self._ask)
        # Not yet: loading a vocabulary would hold the GIL while the window is being built.
        QTimer.singleShot(50, self, self._ask)

    @property
    def current(self) -> Reading | Exception | None:
        """What the model makes of the prompt as it now stands, once that is known."""
        is_fresh = self.answer and self.answer.question[:2] == self._question()[:2]
        return self.answer.read if self.answer and is_fresh else None

    def _question(self) -> Question:
        document, engine = self._store.document, self._slot.engine
        encoding = document.view.tokenizer if document.view.tokenizer in ENCODINGS else ""
        vocabulary = engine.info.vocabulary if engine else None
        return Question(document.prompt, vocabulary, encoding or ("" if engine else STAND_IN))

    def _ask(self) -> None:
        if (question := self._question()) != self._asked:
            self._asked = question
            self._channel.follow(partial(_answer, question, self.helper))

    def _answered(self, answer: Answer) -> None:
        self.answer = answer
        self.changed.emit()

    def _failed(self, error: Exception) -> None:
        self._answered(Answer(self._question(), error, error))


def _answer(question: Question, helper: HelperProcess, _request: Request[Answer]) -> Iterator[Answer]:
    prompt, vocabulary, encoding = question
    read: Reading | Exception | None
    try:
        read = read_prompt(prompt, vocabulary) if vocabulary else None
    except UserError as error:
        read = error
    try:
        # Building one of the larger encodings holds the GIL for a tenth of a second.
        cut = partial(cut_prompt, prompt, encoding)
        shown = read if not encoding else cut() if encoding == STAND_IN else helper.call(cut)
    except UserError as error:
        shown = error
    yield Answer(question, read, shown)
