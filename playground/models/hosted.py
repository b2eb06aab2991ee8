"""The inside of a model's process: all that can crash, hang, or be killed by a changed file."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from multiprocessing.shared_memory import SharedMemory
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np

from playground.errors import file_errors
from playground.host_process import Caller
from playground.llama.batches import batch_ends
from playground.llama.devices import Device, features, gpus, start_back_ends
from playground.llama.embeddings import EmbeddingTable
from playground.llama.header import find_matrix, vocabulary_only
from playground.llama.library import check_magic
from playground.llama.model import Context, Entry, Logits, Weights
from playground.llama.rpc import connect
from playground.llama.tap import Tap
from playground.llama.vocabulary import Vocabulary
from playground.models.branching import SPARE_TOKENS, Brancher, lanes_for
from playground.models.decoding import Decoder
from playground.models.fitting import Plan
from playground.models.insides import Dissector, NotAvailable, Probe, vector_in
from playground.models.model_file import OpenFiles, Stamp, fingerprint
from playground.models.scoring import surprise
from playground.models.summary import Summary, not_generative, shards, summarise

# A driver or a cut cable can stay silent for ever. The CPU gets all the time that it needs.
GPU_START_SECONDS = 60.0
CONNECT_SECONDS = 8.0
SLOW_SECONDS = 300.0
BATCH_SECONDS, TOKEN_SECONDS = 60.0, 1.0
MAX_ROWS = 32  # Of logits, in the shared memory.


class OpenedFile(NamedTuple):
    """What is known of a model before its weights are loaded."""

    summary: Summary
    fingerprint: str
    vocabulary: bytes  # A GGUF of its own.
    stamps: list[Stamp]


def rows_of(memory: SharedMemory, count: int, size: int) -> Logits:
    return np.ndarray((count, size), np.float32, memory.buf)


class HostedModel:
    """Tokens come in through calls, and logits go out through shared memory."""

    def __init__(self, caller: Caller) -> None:
        self._caller = caller
        self._lanes: dict[int, Decoder] = {}
        self._brancher: Brancher | None = None
        self._dissector: Dissector | None = None

    def try_vocabulary(self, data: bytes, name: str) -> None:
        """Some malformed vocabularies abort llama.cpp, which no `except` can catch."""
        vocabulary = Vocabulary(data, name)
        vocabulary.decode(vocabulary.encode("Año 1, 模型 🦙\n\t\0", special=True))

    def open(self, path: Path) -> OpenedFile:
        check_magic(path)
        self._files, summary = OpenFiles(path), summarise(path)
        self._path = path = summary.path
        self.try_vocabulary(vocabulary := vocabulary_only(path), path.name)
        with file_errors("read", path):
            return OpenedFile(summary, fingerprint(path), vocabulary, self._files.stamps)

    def start(self, *, with_gpus: bool) -> list[Device]:
        if with_gpus:
            self._caller.expect_within(GPU_START_SECONDS)
        start_back_ends(with_gpus=with_gpus)
        return gpus() if with_gpus else []

    def connect(self, address: str, server: int) -> list[Device]:
        self._caller.expect_within(CONNECT_SECONDS)
        return connect(address, server)

    def load(self, plan: Plan, memory_name: str) -> str:
        """Gives the features of the back ends."""
        self._plan, self._memory = plan, SharedMemory(memory_name)
        self._note_progress(0.0)
        pointers = [device.pointer for device in plan.devices]
        self._weights = Weights(self._path, pointers, plan.gpu_layers, self._note_progress)
        self._files.check_names()
        self._main = self._decoder(plan.context)
        if not self._main.context.generates:
            raise not_generative(self._path)
        if plan.devices:  # A GPU that cannot run this model fails now, while the CPU can step in.
            self.logits((0, 0, 0), ())
        return features()

    def logits(self, prompt: tuple[int, ...], output: tuple[int, ...]) -> None:
        tokens = prompt + output
        ends = [*batch_ends(len(prompt)), *range(len(prompt) + 1, len(tokens) + 1)]
        self._share(self._main.evaluate(tokens, ends))

    def surprises(self, ids: tuple[int, ...]) -> list[float]:
        """Of the tokens that follow each of the last batch before the last token."""
        *ends, _ = batch_ends(len(ids))
        logits = self._main.evaluate(ids[:-1], ends, whole_batch=True)
        bits = list(map(surprise, logits, ids[[0, *ends][-2] + 1 :], strict=False))
        self._files.check_content()
        return bits

    def open_lanes(self, name: int, prompt: tuple[int, ...], lanes: int, length: int) -> None:
        self._lanes[name] = decoder = self._decoder(len(prompt) + lanes * length, lanes)
        decoder.evaluate(prompt, batch_ends(len(prompt)))
        for lane in range(1, lanes):
            decoder.context.share(lane)

    def decode_lanes(self, name: int, tokens: Sequence[tuple[int, int]], position: int) -> None:
        entries = [Entry(token, position, True, (lane,)) for lane, token in tokens]
        self._share(self._lanes[name].decode(entries))

    def close_lanes(self, name: int) -> None:
        if decoder := self._lanes.pop(name, None):
            decoder.context.close()

    def branch_logits(self, texts: Sequence[tuple[int, ...]]) -> None:
        """In a context of its own, so that the logits of a run stay as they were."""
        length, can_rewind = max(map(len, texts)) + SPARE_TOKENS, self._weights.can_rewind
        if self._brancher and self._brancher.length < length:
            self._brancher.decoder.context.close()
            self._brancher = None
        if self._brancher is None:
            length += SPARE_TOKENS // 4  # For a prompt that is being typed.
            decoder = self._decoder(length, lanes_for(can_rewind=can_rewind), MAX_ROWS)
            self._brancher = Brancher(decoder, length, can_rewind=can_rewind)
        self._share(self._brancher.logits(texts))

    def look_inside(self, probe: Probe) -> bytes:
        found: object
        if probe.kind == "vector":
            found = vector_in(
                self._embeddings, probe.token, self._weights.vocabulary_size, self._caller
            )
            self._files.check_names()
        else:
            dissector = self._dissector_for(len(probe.ids))
            is_lens = probe.kind == "layers"
            found = dissector.layers(*probe[1:]) if is_lens else dissector.attention(probe.ids)
            self._files.check_content()
        return msgspec.msgpack.encode(found)

    def decoded_tokens(self) -> int:
        return self._main.context.decoded_tokens

    @cached_property
    def _embeddings(self) -> EmbeddingTable:
        self._files.check_names()
        for matrix in filter(
            None, (find_matrix(each, "token_embd.weight") for each in shards(self._path))
        ):
            if (
                matrix.rows >= self._weights.vocabulary_size
                and (table := EmbeddingTable(matrix)).is_readable
            ):
                return table
        raise NotAvailable("Vectors are not available for this model: its table cannot be read.")

    def _dissector_for(self, tokens: int) -> Dissector:
        if self._dissector and self._dissector.length < tokens + MAX_ROWS:
            self._dissector.decoder.context.close()
            self._dissector = None
        if self._dissector is None:
            tap, length = Tap(), tokens + SPARE_TOKENS // 4
            # With more rows than eight, Vulkan adds in 16 bits, and chances move by 0.04.
            rows = 8 if self._plan.devices else MAX_ROWS
            self._dissector = Dissector(self._decoder(length, 2, rows, tap), tap, length, rows)
        return self._dissector

    def _decoder(
        self, length: int, lanes: int | None = None, outputs: int = 0, tap: Tap | None = None
    ) -> Decoder:
        self._expect_within(SLOW_SECONDS)
        context = Context(self._weights, length, self._plan.threads, lanes, outputs, tap)
        return Decoder(context, self._caller, self._before_batch)

    def _before_batch(self, tokens: int) -> None:
        # A GPU compiles a shader when it is first needed, most of them during the first batch.
        is_routine = self._main.context.decoded_tokens and not self._plan.gpu
        self._expect_within(BATCH_SECONDS + tokens * TOKEN_SECONDS if is_routine else SLOW_SECONDS)

    def _note_progress(self, share: float) -> None:
        self._expect_within(SLOW_SECONDS)
        self._caller.report(share)

    def _expect_within(self, seconds: float) -> None:
        if self._plan.devices:
            self._caller.expect_within(seconds)

    def _share(self, rows: Iterable[Logits]) -> None:
        self._files.check_content()
        for index, logits in enumerate(rows):
            rows_of(self._memory, index + 1, len(logits))[index] = logits
