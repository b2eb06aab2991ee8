"""A loaded model, as seen from outside the process that holds it: tokens in, logits out."""

import itertools
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing.shared_memory import SharedMemory
from threading import Event

from playground.child_process import ChildDied
from playground.errors import NoLogits
from playground.host_process import HostProcess
from playground.llama.model import DecodeFailed, Logits
from playground.llama.vocabulary import Vocabulary
from playground.models.fitting import Plan
from playground.models.hosted import MAX_ROWS, HostedModel, rows_of
from playground.models.insides import Probe
from playground.models.model_file import FileChanged, Stamp, stamps
from playground.models.summary import Summary

TokenIds = tuple[int, ...]
# From (lane, token) pairs and their position to the logits after each.
DecodeLanes = Callable[[Sequence[tuple[int, int]], int], list[Logits]]

MAX_LANES = MAX_ROWS


@dataclass(frozen=True, eq=False)
class ModelInfo:
    """What any thread may know of a model, and keep after it is closed."""

    summary: Summary
    plan: Plan
    fingerprint: str
    vocabulary: Vocabulary


class ModelLost(NoLogits):
    """The model's process has ended. Loading the model again cures it."""


class Model:
    """One thread calls it. Once it is lost, every call raises a ModelLost."""

    def __init__(
        self,
        info: ModelInfo,
        process: HostProcess[HostedModel],
        memory: SharedMemory,
        file_stamps: list[Stamp],
    ) -> None:
        self.info, self.process = info, process
        self.loss: ModelLost | None = None
        self._memory, self._stamps, self._names = memory, file_stamps, itertools.count()
        # Each with its call's number, since any later call writes over the shared memory.
        self._decoded: tuple[int, TokenIds, TokenIds] | None = None
        self._begun: tuple[int, TokenIds, TokenIds] | None = None
        # Also frees a model that finished loading just as it was cancelled, and has no owner.
        self.close = weakref.finalize(self, _free, process, memory)

    def logits(self, prompt: TokenIds, output: TokenIds, cancel: Event) -> Logits:
        with self._watched():
            if self._begun == (self.process.calls, prompt, output):
                self._begun = None
                self.process.result(cancel)
            else:
                self.process.call(cancel, HostedModel.logits, prompt, output)
        self._decoded = self.process.calls, prompt, output
        return self._rows(1)[0]

    def begin_after(self, prompt: TokenIds, output: TokenIds, token: int) -> None:
        """Decode one more token without waiting, if those before it are the last thing done."""
        if self._decoded == (self.process.calls, prompt, output):
            self.process.tell(HostedModel.logits, prompt, (*output, token))
            self._begun = self.process.calls, prompt, (*output, token)

    def surprises(self, ids: TokenIds, cancel: Event) -> list[float]:
        """In bits, of the tokens that the last batch before the last token predicts."""
        with self._watched():
            return self.process.call(cancel, HostedModel.surprises, ids)

    def branch_logits(self, texts: Sequence[TokenIds], cancel: Event) -> list[Logits]:
        """After each of up to `MAX_ROWS` texts. They depend slightly on what is asked together."""
        with self._watched():
            self.process.call(cancel, HostedModel.branch_logits, texts)
        return self._rows(len(texts))

    def look_inside(self, probe: Probe, cancel: Event) -> bytes:
        with self._watched():
            return self.process.call(cancel, HostedModel.look_inside, probe)

    @contextmanager
    def side_by_side(
        self, prompt: TokenIds, lanes: int, length: int, cancel: Event
    ) -> Iterator[DecodeLanes]:
        """A context of its own, in which each of `lanes` sequences holds the prompt."""
        name = next(self._names)

        def decode(tokens: Sequence[tuple[int, int]], position: int) -> list[Logits]:
            self.process.call(cancel, HostedModel.decode_lanes, name, tokens, position)
            return self._rows(len(tokens))

        try:
            with self._watched():
                self.process.call(cancel, HostedModel.open_lanes, name, prompt, lanes, length)
                yield decode
        finally:
            self.process.tell(HostedModel.close_lanes, name)

    def decoded_tokens(self) -> int:
        return self.process.call(Event(), HostedModel.decoded_tokens)

    def give_way(self) -> None:
        """From any thread: free a GPU or a server for the model that replaces this one."""
        self.loss = ModelLost(
            "{name} was closed to make room for another model.", name=self.info.summary.name
        )
        self.process.kill()

    def _rows(self, count: int) -> list[Logits]:
        return [row.copy() for row in rows_of(self._memory, count, self.info.vocabulary.size)]

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except (ChildDied, FileChanged, DecodeFailed) as error:
            if isinstance(error, DecodeFailed) and not self.info.plan.devices:
                raise
            self.process.kill()
            self.loss = loss = self.loss or self._explained(error)
            raise ModelLost(loss.template, **loss.values) from error

    def _explained(self, error: Exception) -> ModelLost:
        """No address or folder is named, since the message may be shown to a room."""
        model, plan = self.info.summary, self.info.plan
        if isinstance(error, FileChanged) or stamps(model.path) != self._stamps:
            return ModelLost(
                "{name} has stopped: its file was changed or removed.", name=model.name
            )
        if plan.machines:
            return ModelLost("{name} has stopped: another machine went silent.", name=model.name)
        if plan.gpu:
            return ModelLost("{name} has stopped: {gpu} failed.", name=model.name, gpu=plan.gpu)
        return ModelLost("{name} has stopped: it crashed, or memory ran out.", name=model.name)


def _free(process: HostProcess[HostedModel], memory: SharedMemory) -> None:
    process.close()
    memory.close()
