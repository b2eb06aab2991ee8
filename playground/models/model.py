"""A loaded model: tokens in, logits out, always with the same batch boundaries.

Logits depend on how tokens were batched. So a prompt is decoded in chunks at fixed positions and
the output one token at a time, and the KV cache is reused only up to a boundary that both share.
"""

import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Event

from playground.errors import check_cancel
from playground.llama.model import BATCH_TOKENS, Context, Entry, Logits, Weights
from playground.llama.vocabulary import Vocabulary
from playground.models.fitting import Plan
from playground.models.summary import Summary
from playground.tokenizing.tokens import shared_length

TokenIds = tuple[int, ...]


@dataclass(frozen=True, eq=False)
class ModelInfo:
    """What any thread may know of a model, and keep after it is closed."""

    summary: Summary
    plan: Plan
    fingerprint: str
    vocabulary: Vocabulary


class _Sequence:
    """A context, and a record of the batches that its first sequence holds."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self._prompt: TokenIds = ()
        self._output: TokenIds = ()

    def evaluate(
        self, prompt: TokenIds, output: TokenIds, cancel: Event, *, whole_chunk: bool = False
    ) -> list[Logits]:
        """The logits after the last token, or after each token of the prompt's last chunk."""
        self._rewind(prompt, output)
        logits = []
        while len(self._prompt) < len(prompt):
            start = len(self._prompt)
            end = min(start + BATCH_TOKENS, len(prompt))
            is_last = end == len(prompt) and not output
            first_wanted = (start if whole_chunk else end - 1) if is_last else end
            entries = [Entry(prompt[at], at, at >= first_wanted) for at in range(start, end)]
            logits = self.context.decode(entries, cancel)
            self._prompt = prompt[:end]
        for index in range(len(self._output), len(output)):
            check_cancel(cancel)
            entry = Entry(output[index], len(prompt) + index, index == len(output) - 1)
            logits = self.context.decode([entry], cancel)
            self._output = output[: index + 1]
        return logits

    def _rewind(self, prompt: TokenIds, output: TokenIds) -> None:
        """Keep the batches that the request shares, except its last, whose logits it needs."""
        if output and prompt == self._prompt:
            self._output = output[: shared_length(output[:-1], self._output)]
        else:
            shared = shared_length(prompt if output else prompt[:-1], self._prompt)
            self._prompt, self._output = prompt[: shared - shared % BATCH_TOKENS], ()
        if not self.context.rewind(len(self._prompt) + len(self._output)):
            self._prompt = self._output = ()


class Model:
    """Weights with a context, which keeps what one request shares with the next."""

    def __init__(self, info: ModelInfo, weights: Weights) -> None:
        self.info = info
        self._weights = weights
        self.context = Context(weights, info.plan.context, info.plan.threads)
        self._sequence = _Sequence(self.context)
        # Also frees a model that finished loading just as it was cancelled, and has no owner.
        self.close = weakref.finalize(self, _free, self.context, weights)

    def logits(self, prompt: TokenIds, output: TokenIds, cancel: Event) -> Logits:
        return self._sequence.evaluate(prompt, output, cancel)[0]

    def last_chunk_logits(self, prompt: TokenIds, cancel: Event) -> list[Logits]:
        return self._sequence.evaluate(prompt, (), cancel, whole_chunk=True)

    @contextmanager
    def side_by_side(
        self, prompt: TokenIds, lanes: int, length: int, cancel: Event
    ) -> Iterator[Context]:
        """A context of its own, in which each of `lanes` sequences holds the prompt."""
        cells = len(prompt) + lanes * length
        context = Context(self._weights, cells, self.info.plan.threads, lanes)
        try:
            _Sequence(context).evaluate(prompt, (), cancel)
            for lane in range(1, lanes):
                context.share(lane)
            yield context
        finally:
            context.close()


def _free(context: Context, weights: Weights) -> None:
    context.close()
    weights.close()


def one_token_each(tokens: Sequence[tuple[int, int]], position: int) -> list[Entry]:
    """A batch from (lane, token) pairs."""
    return [Entry(token, position, True, lane) for lane, token in tokens]
