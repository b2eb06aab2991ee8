"""Where a slide's facts come from. Every call may wait, so all of this is for a worker."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from threading import Event

from cachetools import LRUCache

from playground.app.generating.inspector import Inspections
from playground.app.tokenizers import Tokenizers
from playground.app.training import Trainer, Trainings
from playground.document.page import Engines, TrainingJob
from playground.document.recording import replays
from playground.document.work import Work
from playground.errors import UserError
from playground.generation.engine import LogitCache
from playground.generation.recording import Recording
from playground.llama.vocabulary import Vocabulary
from playground.tokenizing.tokenizer import Tokenizer

_REPLAY_BYTES, _VOCABULARIES = 16_000_000, 3


@dataclass(frozen=True)
class Sources:
    """What a page may ask, for one work."""

    work: Work
    models: Engines | None
    inspections: Inspections
    tokenizers: Tokenizers
    trainer: Trainer
    cancel: Event

    @property
    def engines(self) -> Engines:
        if self.models is None:
            raise UserError("It has not been recorded. Show it with its model, and press Update.")
        return self.models

    def try_to_ask[*Arguments, Result](
        self, name: str, function: Callable[[Tokenizer, *Arguments], Result], *arguments: *Arguments
    ) -> Result | UserError:
        return self.tokenizers.answer(name, self.work.tokenizers, self.cancel, function, *arguments)

    def ask[*Arguments, Result](
        self, name: str, function: Callable[[Tokenizer, *Arguments], Result], *arguments: *Arguments
    ) -> Result:
        if isinstance(result := self.try_to_ask(name, function, *arguments), UserError):
            raise result
        return result

    def trained(self, job: TrainingJob) -> Generator[None, None, Trainings]:
        """Yields while it trains, to let other jobs take their turns."""
        trainings = yield from self.trainer.finished(job, self.cancel)
        if len(job.recipes) == 1 and isinstance(problem := trainings.results[0], UserError):
            raise problem
        return trainings


class RecordedSources:
    """For scenes that are not in view: each answers from its own recording, with no model."""

    def __init__(self, tokenizers: Tokenizers, trainer: Trainer) -> None:
        self.vocabularies = LRUCache[str, Vocabulary](_VOCABULARIES)
        self._tokenizers, self._trainer = tokenizers, trainer
        self._logits, self._inspections = LogitCache(_REPLAY_BYTES), Inspections()
        self._last: tuple[list[Recording], Engines | None] = ([], None)

    def of(self, work: Work, cancel: Event) -> Sources:
        if work.recordings != self._last[0]:
            engines = replays(work, self.vocabularies, self._logits, cancel)
            self._last = (work.recordings, engines)
        parts = (self._inspections, self._tokenizers, self._trainer)
        return Sources(work, self._last[1], *parts, cancel)
