"""llama.cpp's grammar sampler, run in a child process.

A grammar that parses can still abort llama.cpp, or be so ambiguous that one step never ends.
"""

from functools import partial

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from playground.child_process import ChildDied, HelperProcess
from playground.errors import UserError
from playground.llama.library import complaints
from playground.llama.samplers import Candidates, Sampler, create_sampler
from playground.llama.standard_error import printed_errors
from playground.llama.vocabulary import Vocabulary

MAX_SECONDS = 3.0
_helper = HelperProcess()
# In the child. Samplers go by their grammar and the tokens that they have accepted.
_vocabularies = LRUCache[int, Vocabulary](4)
_states = LRUCache[object, Sampler](64)


class Grammar:
    """Behaves as a Sampler does. The child says which tokens are allowed."""

    def __init__(self, vocabulary: Vocabulary, text: str) -> None:
        self._vocabulary, self._text = vocabulary, text
        self.reset()

    def reset(self) -> None:
        self._accepted: tuple[int, ...] = ()
        self._allowed: NDArray[np.bool_] | None = None

    def accept(self, token: int) -> None:
        self._accepted, self._allowed = (*self._accepted, token), None

    def allows(self, token: int) -> bool:
        return bool(self._mask()[token])

    def apply(self, candidates: Candidates) -> None:
        candidates.keep(self._mask())

    def _mask(self) -> NDArray[np.bool_]:
        if self._allowed is None:
            # Starting the child and loading the vocabulary do not count against the grammar.
            if not _helper.call(partial(_knows, name := hash(self._vocabulary.data))):
                _helper.call(partial(_learn, name, self._vocabulary.data))
            try:
                work = partial(_allowed_tokens, name, self._text, self._accepted)
                self._allowed = _helper.call(work, MAX_SECONDS)
            except ChildDied as error:
                raise UserError(
                    "llama.cpp cannot follow this grammar here: it crashed, or took over "
                    "{seconds:g} s. Make the rules less ambiguous.",
                    seconds=MAX_SECONDS,
                ) from error
        return self._allowed


def _knows(name: int) -> bool:
    return name in _vocabularies


def _learn(name: int, data: bytes) -> None:
    _vocabularies[name] = Vocabulary(data, "")


def _allowed_tokens(name: int, text: str, accepted: tuple[int, ...]) -> NDArray[np.bool_]:
    vocabulary = _vocabularies[name]
    sampler, new = _states.pop((name, text, accepted[:-1]), None), accepted[-1:]
    if sampler is None:
        sampler, new = _parse(vocabulary, text), accepted
    for token in new:
        if not _fit(sampler, np.array([token], np.int32))[0]:
            raise UserError("The output so far breaks this grammar.")
        sampler.accept(token)
    _states[name, text, accepted] = sampler
    return _fit(sampler, np.arange(vocabulary.size, dtype=np.int32))


def _fit(sampler: Sampler, ids: NDArray[np.int32]) -> NDArray[np.bool_]:
    candidates = Candidates(len(ids))
    candidates.fill(np.zeros(len(ids), np.float32), ids)
    sampler.apply(candidates)
    return np.isfinite(candidates.snapshot()[1])


def _parse(vocabulary: Vocabulary, text: str) -> Sampler:
    # The parser prints its reason straight to standard error, past llama.cpp's log.
    try:
        with printed_errors() as printed, complaints() as logged:
            return create_sampler("grammar", [vocabulary, text, "root"])
    except UserError as error:
        reason = "".join((printed + logged)[:1])[:200]
        why = reason.split("grammar: ", 1)[-1].strip()
        raise UserError("Not a valid grammar: {why}", why=why) from error
