"""A model's weights, and contexts that turn tokens into logits. One thread uses them."""

import ctypes
import platform
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Event
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from playground.errors import Cancelled, UserError
from playground.llama.library import complaints, load_model_file, native
from playground.llama.threads import ThreadCount

Logits = NDArray[np.float32]

# The least for which llama.cpp uses its tiled attention. More would slow down typing.
BATCH_TOKENS = 64
_ABORTED = 2
_RULED_OUT = np.float32(-1e4)
_NO_CALLBACK = native.ggml_abort_callback()


class Entry(NamedTuple):
    """One token of a batch."""

    token: int
    position: int
    wants_logits: bool
    sequence: int = 0


class Weights:
    """A model as llama.cpp has loaded it."""

    def __init__(self, path: Path, gpu_layers: int, keep_going: Callable[[float], bool]) -> None:
        self.pointer = load_model_file(
            path, vocabulary_only=False, gpu_layers=gpu_layers, keep_going=keep_going
        )
        self.vocabulary_size: int = native.llama_vocab_n_tokens(
            native.llama_model_get_vocab(self.pointer)
        )
        self.is_decoder_only = not (
            native.llama_model_has_encoder(self.pointer)
            or native.llama_model_is_diffusion(self.pointer)
        )

    def close(self) -> None:
        native.llama_model_free(self.pointer)
        self.pointer = None
        # glibc keeps freed memory for reuse, in a pool for each thread, unless told otherwise.
        if platform.libc_ver()[0] == "glibc":
            ctypes.CDLL(None).malloc_trim(0)


class Context:
    """A KV cache, and the decoding that fills it."""

    def __init__(self, weights: Weights, length: int, threads: int, sequences: int = 1) -> None:
        params = native.llama_context_default_params()
        params.n_ctx = length
        params.n_batch = params.n_ubatch = BATCH_TOKENS
        params.n_seq_max = sequences
        # Sequences share their prompt, and logits do not depend on the number of threads.
        params.kv_unified = True
        params.n_threads = params.n_threads_batch = threads
        with complaints() as errors:
            self._pointer = native.llama_init_from_model(weights.pointer, params)
        if not self._pointer:
            raise UserError(
                "llama.cpp cannot make room for {length:,} tokens: {why}",
                length=length,
                why=" ".join(errors[:1]),
            )
        self._memory = native.llama_get_memory(self._pointer)
        self._batch = native.llama_batch_init(BATCH_TOKENS, 0, 1)
        self._vocabulary_size = weights.vocabulary_size
        self.generates = weights.is_decoder_only and bool(self._memory)
        self.decoded_tokens = 0
        self._threads = ThreadCount(threads)

    def decode(self, entries: Sequence[Entry], cancel: Event) -> list[Logits]:
        """Evaluate one batch, and return the logits of the entries that want them."""
        if not 0 < len(entries) <= BATCH_TOKENS:
            raise ValueError(f"a batch of {len(entries)} tokens")
        batch = self._batch
        batch.n_tokens = len(entries)
        for index, entry in enumerate(entries):
            batch.token[index] = entry.token
            batch.pos[index] = entry.position
            batch.n_seq_id[index] = 1
            batch.seq_id[index][0] = entry.sequence
            batch.logits[index] = entry.wants_logits
        # The callback takes the GIL after each graph node: too costly for a single token.
        abort = _NO_CALLBACK
        if len(entries) > 1:
            abort = native.ggml_abort_callback(lambda _data: cancel.is_set())
        native.llama_set_abort_callback(self._pointer, abort, None)
        native.llama_set_n_threads(self._pointer, self._threads.next, self._threads.best)
        start = time.perf_counter()
        status = native.llama_decode(self._pointer, batch)
        if len(entries) == 1:
            self._threads.note(time.perf_counter() - start)
        if status == _ABORTED:
            raise Cancelled
        if status:
            raise UserError("llama.cpp could not evaluate the tokens (code {code}).", code=status)
        self.decoded_tokens += len(entries)
        return [self._logits(index) for index, entry in enumerate(entries) if entry.wants_logits]

    def rewind(self, position: int) -> bool:
        """Forget from `position` on. A recurrent model cannot: it forgets all, and says False."""
        if native.llama_memory_seq_rm(self._memory, 0, position, -1):
            return True
        native.llama_memory_clear(self._memory, True)
        return False

    def share(self, sequence: int) -> None:
        """Let `sequence` go on from what sequence 0 holds."""
        native.llama_memory_seq_cp(self._memory, 0, sequence, -1, -1)

    def close(self) -> None:
        native.llama_batch_free(self._batch)
        native.llama_free(self._pointer)
        self._pointer = self._memory = None

    def _logits(self, index: int) -> Logits:
        pointer = native.llama_get_logits_ith(self._pointer, index)
        logits: Logits = np.empty(self._vocabulary_size, np.float32)
        ctypes.memmove(logits.ctypes.data, pointer, logits.nbytes)
        if not np.isfinite(logits.max()):
            raise UserError("The model gave numbers that are not finite. Its file may be damaged.")
        # A model may rule tokens out. Kept finite, they stay in the vocabulary with no chance.
        return logits if logits.min() > -np.inf else np.maximum(logits, _RULED_OUT)
