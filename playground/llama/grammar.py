"""llama.cpp's grammar sampler, run in a child process.

A grammar that parses can still abort llama.cpp, or be so ambiguous that one step never ends.
"""

import os
import tempfile
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from playground.child_process import ChildDied, HelperProcess
from playground.errors import UserError
from playground.llama.library import complaints
from playground.llama.samplers import Candidates, Sampler, create_sampler
from playground.llama.vocabulary import Vocabulary

MAX_SECONDS = 3.0
_helper = HelperProcess()
# In the child: samplers by their grammar and the tokens that they have accepted.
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
            file = self._vocabulary.file
            # Starting the child and loading the vocabulary do not count against the grammar.
            _helper.call(partial(_prepare, file))
            try:
                work = partial(_allowed_tokens, file, self._text, self._accepted)
                self._allowed = _helper.call(work, MAX_SECONDS)
            except ChildDied as error:
                raise UserError(
                    "llama.cpp cannot follow this grammar here: it crashed, or took over "
                    "{seconds:g} s. Make the rules less ambiguous.",
                    seconds=MAX_SECONDS,
                ) from error
        return self._allowed


@lru_cache(maxsize=2)
def _vocabulary(file: tuple[Path, int]) -> Vocabulary:
    return Vocabulary(file[0])


def _prepare(file: tuple[Path, int]) -> None:
    _vocabulary(file)


def _allowed_tokens(
    file: tuple[Path, int], text: str, accepted: tuple[int, ...]
) -> NDArray[np.bool_]:
    vocabulary = _vocabulary(file)
    sampler, new = _states.pop((file, text, accepted[:-1]), None), accepted[-1:]
    if sampler is None:
        sampler, new = _parse(vocabulary, text), accepted
    for token in new:
        if not _fit(sampler, np.array([token], np.int32))[0]:
            raise UserError("The output so far breaks this grammar.")
        sampler.accept(token)
    _states[file, text, accepted] = sampler
    return _fit(sampler, np.arange(vocabulary.size, dtype=np.int32))


def _fit(sampler: Sampler, ids: NDArray[np.int32]) -> NDArray[np.bool_]:
    candidates = Candidates(len(ids))
    candidates.fill(np.zeros(len(ids), np.float32), ids)
    sampler.apply(candidates)
    return np.isfinite(candidates.snapshot()[1])


def _parse(vocabulary: Vocabulary, text: str) -> Sampler:
    # The parser prints its reason straight to standard error, past llama.cpp's log.
    with tempfile.TemporaryFile() as printed, complaints() as logged:
        os.dup2(printed.fileno(), 2)
        try:
            return create_sampler("grammar", [vocabulary, text, "root"])
        except UserError as error:
            printed.seek(0)
            reason = printed.readline(200).decode(errors="ignore") or " ".join(logged[:1])
            why = reason.split("grammar: ", 1)[-1].strip()
            raise UserError("Not a valid grammar: {why}", why=why) from error
