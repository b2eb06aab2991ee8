"""A source of logits, from which every view of a step is derived."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterator, Sequence
from threading import Event
from typing import NamedTuple

from cachetools import LRUCache

from playground.blobs import Blob
from playground.errors import UserError, check_cancel
from playground.generation.odds import Question
from playground.generation.recording import Odds, Recording
from playground.generation.settings import Settings
from playground.generation.tree import Lane, Output, Step, Tree
from playground.llama.model import Logits
from playground.models.insides import Probe
from playground.models.model import ModelInfo, TokenIds
from playground.sampling.chain import Chain
from playground.sampling.checkpoints import Checkpoints
from playground.sampling.runner import ChainRunner, History
from playground.sampling.trace import Trace

LOGIT_BYTES = 192_000_000


class LogitCache(LRUCache[Hashable, Logits]):
    """The logits that were used last, up to a number of bytes."""

    def __init__(self, limit: int = LOGIT_BYTES) -> None:
        super().__init__(limit, getsizeof=lambda logits: logits.nbytes)


class Place(NamedTuple):
    """All that the logits of one step depend on."""

    prompt: TokenIds
    before: Sequence[Step] = ()
    lane: Lane | None = None  # Set where the step was decoded in a batch.


def ids_before(place: Place) -> TokenIds:
    return (*place.prompt, *(step.token for step in place.before))


def place_in(output: Output, position: int) -> Place:
    """Past the last step, the place of the next."""
    path = output.path
    lane = path[position].lane if position < len(path) else None
    return Place(output.tree.prompt, path[:position], lane)


def check_prompt(prompt: Sequence[int], info: ModelInfo) -> None:
    if not prompt:
        raise UserError("The prompt is empty. Type something for the model to go on from.")
    if len(prompt) >= info.plan.context:
        raise UserError(
            "The prompt has {count:,} tokens. The context holds {context:,}, and the output needs "
            "at least one of them. Shorten the prompt by {over:,}.",
            count=len(prompt),
            context=info.plan.context,
            over=len(prompt) - info.plan.context + 1,
        )


def new_tree(prompt: Sequence[int], info: ModelInfo) -> Tree:
    return Tree(info.fingerprint, info.summary.name, tuple(prompt))


def can_go_on(output: Output, info: ModelInfo) -> bool:
    has_ended = output.head and info.vocabulary.ends_generation(output.head.token)
    return not has_ended and len(output.tree.prompt) + len(output.path) < info.plan.context


class Engine(ABC):
    """A model, or a recording of one. Only the model's thread calls it; `info` is for any."""

    is_recorded = False
    goes_on_live = True  # False for a recording whose model is not loaded.

    def __init__(self, info: ModelInfo) -> None:
        self.info = info
        self._inspector, self._checkpoints = ChainRunner(info.vocabulary), Checkpoints()

    @abstractmethod
    def logits(self, place: Place, cancel: Event) -> Logits: ...

    @abstractmethod
    def surprises(self, ids: TokenIds, cancel: Event) -> Iterator[tuple[float, ...]]:
        """Yield the bits so far of each token but the first, which nothing predicts."""

    @abstractmethod
    def samples(
        self, prompt: TokenIds, settings: Sequence[Settings], cancel: Event
    ) -> Iterator[tuple[Output, ...]]:
        """Yield every sample so far, as they grow side by side."""

    @abstractmethod
    def odds(self, place: Place, questions: Sequence[Question], cancel: Event) -> Iterator[Odds]:
        """An answer for each question, in order. They are asked on the way from `place`."""

    @abstractmethod
    def look_inside(self, probe: Probe, cancel: Event) -> bytes: ...

    @abstractmethod
    def blank_recording(self) -> Recording:
        """The model's facts and its vocabulary."""

    @abstractmethod
    def packed_logits(self, place: Place, also_exact: Collection[int], cancel: Event) -> Blob: ...

    def expect(self, place: Place, token: int) -> None:  # noqa: B027
        """A hint: the logits after this token will be asked for next."""

    def trace(
        self,
        runner: ChainRunner,
        place: Place,
        chain: Chain,
        seed: int,
        cancel: Event,
        about: Sequence[int] = (),
    ) -> Trace:
        """`about` names tokens whose own numbers are wanted, however unlikely they are."""
        return runner.trace(chain, seed, self.history(place, cancel), self.logits(place, cancel))

    def inspect(
        self, place: Place, chain: Chain, seed: int, cancel: Event, about: Sequence[int] = ()
    ) -> Trace:
        """What a chain does at one place, apart from any run."""
        return self.trace(self._inspector, place, chain, seed, cancel, about)

    def history(self, place: Place, cancel: Event) -> History:
        prompt, steps, _ = place

        def logits_at(index: int) -> Logits:
            check_cancel(cancel)
            return self.logits(Place(prompt, steps[:index], steps[index].lane), cancel)

        return History(prompt, steps, logits_at, self._checkpoints)
