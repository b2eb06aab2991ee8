"""A model's weights, and contexts that turn tokens into logits. They end with their process."""

import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from threading import Event
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from playground.errors import Cancelled, UserError
from playground.llama.library import complaints, load_model_file, model_parameters, native
from playground.llama.tap import Tap
from playground.llama.threads import ThreadCount

Logits = NDArray[np.float32]

# llama.cpp's own default. Smaller batches read a long prompt more slowly.
BATCH_TOKENS = 512
_TAPPED_BATCH = 128
_NO_ROOM, _ABORTED = 1, 2
_RULED_OUT = np.float32(-1e4)
_NO_CALLBACK = native.ggml_abort_callback()


class DecodeFailed(UserError):
    """The file is damaged, or the device has failed."""


class CacheFull(DecodeFailed):
    """The KV cache has no room for a batch."""


class Entry(NamedTuple):
    """One token of a batch."""

    token: int
    position: int
    wants_logits: bool
    sequences: Sequence[int] = (0,)


class Weights:
    """A model as llama.cpp has loaded it."""

    def __init__(
        self, path: Path, devices: Sequence[int], layers: int, on_progress: Callable[[float], None]
    ) -> None:
        with model_parameters(devices, on_progress) as params:
            params.n_gpu_layers = layers
            self.pointer = load_model_file(path, params)
        self.vocabulary_size: int = native.llama_vocab_n_tokens(
            native.llama_model_get_vocab(self.pointer)
        )
        # A recurrent layer keeps only its last state.
        self.can_rewind = not (
            native.llama_model_is_recurrent(self.pointer)
            or native.llama_model_is_hybrid(self.pointer)
        )
        self.is_decoder_only = not (
            native.llama_model_has_encoder(self.pointer)
            or native.llama_model_is_diffusion(self.pointer)
        )


def check_layout(path: Path) -> None:
    """Raises what loading would, without reading any weights."""
    with model_parameters() as params:
        params.no_alloc, params.load_mode = True, native.LLAMA_LOAD_MODE_NONE
        native.llama_model_free(load_model_file(path, params))


class Context:
    """A KV cache, and the decoding that fills it."""

    def __init__(
        self,
        weights: Weights,
        length: int,
        threads: int,
        lanes: int | None = None,
        outputs: int = 0,
        tap: Tap | None = None,
    ) -> None:
        """With `lanes`, it holds that many sequences, and gives logits for one token of each."""
        params = native.llama_context_default_params()
        params.n_ctx = length
        params.n_batch = params.n_ubatch = BATCH_TOKENS
        params.n_seq_max, params.n_outputs_max = lanes or 1, max(lanes or 0, outputs)
        # Sequences share their prompt, and logits do not depend on the number of threads.
        params.kv_unified = True
        if tap:
            # With flash attention there is no matrix to read. Without, batches take more memory.
            params.flash_attn_type = native.LLAMA_FLASH_ATTN_TYPE_DISABLED
            params.cb_eval, params.n_ubatch = tap.callback, _TAPPED_BATCH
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
        self._batch = native.llama_batch_init(BATCH_TOKENS, 0, lanes or 1)
        self._vocabulary_size = weights.vocabulary_size
        self.generates = weights.is_decoder_only and bool(self._memory)
        self.decoded_tokens = 0
        self._threads = ThreadCount(threads)

    def decode(self, entries: Sequence[Entry], cancel: Event) -> Iterator[Logits]:
        """Evaluate one batch. The logits of the entries that want them last until the next."""
        if not 0 < len(entries) <= BATCH_TOKENS:
            raise ValueError(f"a batch of {len(entries)} tokens")
        batch = self._batch
        batch.n_tokens = len(entries)
        for index, entry in enumerate(entries):
            batch.token[index] = entry.token
            batch.pos[index] = entry.position
            batch.n_seq_id[index] = len(entry.sequences)
            for place, sequence in enumerate(entry.sequences):
                batch.seq_id[index][place] = sequence
            batch.logits[index] = entry.wants_logits
        # The callback runs after each graph node: too costly for a single token.
        abort = _NO_CALLBACK
        if len(entries) > 1:
            abort = native.ggml_abort_callback(lambda _data: cancel.is_set())
        native.llama_set_abort_callback(self._pointer, abort, None)
        native.llama_set_n_threads(self._pointer, self._threads.next, self._threads.best)
        start = time.perf_counter()
        status = native.llama_decode(self._pointer, batch)
        native.llama_synchronize(self._pointer)
        if len(entries) == 1:
            self._threads.note(time.perf_counter() - start)
        if status == _ABORTED:
            raise Cancelled
        if status == _NO_ROOM:
            raise CacheFull("llama.cpp could not evaluate the tokens (code {code}).", code=status)
        if status:
            raise DecodeFailed(
                "llama.cpp could not evaluate the tokens (code {code}).", code=status
            )
        self.decoded_tokens += len(entries)
        return (self._logits(index) for index, entry in enumerate(entries) if entry.wants_logits)

    def rewind(self, position: int) -> bool:
        """Forget from `position` on. A recurrent model cannot: it forgets all, and says False."""
        if native.llama_memory_seq_rm(self._memory, 0, position, -1):
            return True
        native.llama_memory_clear(self._memory, True)
        return False

    def share(self, sequence: int, source: int = 0, length: int = -1) -> None:
        """Let `sequence` go on from what `source` holds, or from its first tokens."""
        native.llama_memory_seq_cp(self._memory, source, sequence, -1, length)

    def forget(self, sequence: int, start: int = -1) -> None:
        native.llama_memory_seq_rm(self._memory, sequence, start, -1)

    def close(self) -> None:
        native.llama_batch_free(self._batch)
        native.llama_free(self._pointer)
        self._pointer = self._memory = None

    def _logits(self, index: int) -> Logits:
        pointer = native.llama_get_logits_ith(self._pointer, index)
        row = np.ctypeslib.as_array(pointer, (self._vocabulary_size,))
        logits: Logits = row
        if not np.isfinite(logits.max()):
            raise DecodeFailed(
                "The model gave numbers that are not finite. Its file may be damaged."
            )
        # A model may rule tokens out. Kept finite, they stay in the vocabulary with no chance.
        return logits if logits.min() > -np.inf else np.maximum(logits, _RULED_OUT)
