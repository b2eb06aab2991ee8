"""Reuses a KV cache, but only up to a batch boundary that two requests share."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from threading import Event

from playground.errors import check_cancel
from playground.llama.model import Context, Entry, Logits
from playground.tokenizing.tokens import shared_length


class Decoder:
    """A context, and a record of the batches that its first sequence holds."""

    def __init__(
        self, context: Context, cancel: Event, before_batch: Callable[[int], None]
    ) -> None:
        self.context, self._cancel, self._before_batch = context, cancel, before_batch
        self._tokens: Sequence[int] = ()
        self._ends: list[int] = []

    def evaluate(
        self, tokens: Sequence[int], ends: Sequence[int], *, whole_batch: bool = False
    ) -> Iterator[Logits]:
        """The logits after the last token, or after each token of the last batch."""
        self._rewind(tokens, ends)
        logits: Iterator[Logits] = iter(())
        for end in ends[len(self._ends) :]:
            start = self._length
            first_wanted = end if end < ends[-1] else start if whole_batch else end - 1
            entries = [Entry(tokens[at], at, at >= first_wanted) for at in range(start, end)]
            logits = self.decode(entries)
            self._ends.append(end)
        return logits

    def decode(self, entries: Sequence[Entry]) -> Iterator[Logits]:
        check_cancel(self._cancel)
        self._before_batch(len(entries))
        return self.context.decode(entries, self._cancel)

    @property
    def _length(self) -> int:
        return self._ends[-1] if self._ends else 0

    def _rewind(self, tokens: Sequence[int], ends: Sequence[int]) -> None:
        """Keep the batches that the request shares, except its last, whose logits it needs."""
        same_tokens = bisect_right(self._ends, shared_length(tokens, self._tokens))
        del self._ends[min(same_tokens, shared_length(ends[:-1], self._ends)) :]
        self._tokens = tokens
        if not self.context.rewind(self._length):
            self._ends.clear()
