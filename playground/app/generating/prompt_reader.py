"""Keeps the prompt tokenized, off the window's thread."""

from collections.abc import Iterator
from functools import partial
from threading import Event
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer

from playground.app.derived import Derived
from playground.app.jobs import Worker
from playground.app.models.engines import EnginesInView
from playground.app.store import Store
from playground.child_process import HelperProcess
from playground.document.generate import GenerateState
from playground.document.table import page_in_view
from playground.errors import UserError
from playground.llama.vocabulary import Vocabulary
from playground.models.prompt import Prompt
from playground.models.reading import Reading, cut_prompt, read_prompt
from playground.tokenizing.tiktoken_adapter import ENCODINGS

# The quickest to load, for the time before a model arrives.
STAND_IN = ENCODINGS[0]


class PromptToRead(NamedTuple):
    """A prompt, and what it is to be cut with."""

    prompt: Prompt
    vocabulary: Vocabulary | None
    encoding: str  # Shown in place of the model's reading.


class Readings(NamedTuple):
    """A prompt as the model reads it, and as the token view shows it."""

    by_model: Reading | UserError | None
    shown: Reading | UserError | None


class PromptReader(QObject):
    """Reads Generate's prompt while a page that uses a model is in view."""

    def __init__(self, store: Store, engines: EnginesInView, worker: Worker) -> None:
        super().__init__()
        self._store, self._engines = store, engines
        self._process, self._has_begun = HelperProcess(), False
        self.readings = Derived[PromptToRead, Readings](
            self,
            worker,
            self._inputs,
            self._read,
            store.changed,
            engines.changed,
            subject=lambda _: None,
        )
        self.changed = self.readings.changed
        # Not yet: loading a vocabulary would hold the GIL while the window is being built.
        QTimer.singleShot(50, self, self._begin)

    @property
    def reading(self) -> Reading | Exception | None:
        """What the model makes of the prompt as it now stands, once that is known."""
        answer, asked = self.readings.latest, self.readings.asked
        if not (answer and asked and answer.inputs[:2] == asked[:2]):
            return None
        return answer.value.by_model if answer.value else answer.problem

    def close(self) -> None:
        self._process.close()

    def _begin(self) -> None:
        self._has_begun = True
        self.readings.refresh()

    def _inputs(self) -> PromptToRead | None:
        state, engine = self._store.work.of(GenerateState), self._engines.first
        if not ((self._has_begun or engine) and page_in_view(self._store.work).ask_models):
            return None
        encoding = state.encoding if state.encoding in ENCODINGS else "" if engine else STAND_IN
        return PromptToRead(state.prompt, engine.info.vocabulary if engine else None, encoding)

    def _read(self, asked: PromptToRead, _cancel: Event) -> Iterator[Readings]:
        prompt, vocabulary, encoding = asked
        by_model: Reading | UserError | None
        try:
            by_model = read_prompt(prompt, vocabulary) if vocabulary else None
        except UserError as error:
            by_model = error
        shown, cut = by_model, partial(cut_prompt, prompt, encoding)
        try:
            if encoding:
                # Building one of the larger encodings holds the GIL for a tenth of a second.
                shown = cut() if encoding == STAND_IN else self._process.call(cut)
        except UserError as error:
            shown = error
        yield Readings(by_model, shown)
