"""llama.cpp with nothing of ours around it."""

import time

import llama_cpp as c
import numpy as np

from playground.llama.library import model_parameters


class BareLoop:
    """llama_decode and an argmax, with llama.cpp's default context."""

    def __init__(self, path, prompt=(), devices=(), lanes=1):
        self.prompt = prompt
        c.llama_backend_init()
        with model_parameters(devices) as params:
            self.model = c.llama_model_load_from_file(bytes(path), params)
        self.size = c.llama_vocab_n_tokens(c.llama_model_get_vocab(self.model))
        params = c.llama_context_default_params()
        params.n_ctx, params.n_seq_max, params.kv_unified = 4096, lanes, True
        self.context = c.llama_init_from_model(self.model, params)

    def rate(self, threads, tokens):
        self.keep(0, threads)
        token = self.decode(self.prompt)
        start = time.perf_counter()
        for _ in range(tokens):
            token = self.decode([token])
        return tokens / (time.perf_counter() - start)

    def write_side_by_side(self, threads, lanes, tokens):
        """So many tokens in each lane. Each lane begins with another token."""
        memory, batch = c.llama_get_memory(self.context), c.llama_batch_init(lanes, 0, 1)
        c.llama_memory_clear(memory, False)
        self.keep(0, threads)
        first = self.decode(self.prompt)
        picks = [(first + lane) % self.size for lane in range(lanes)]
        for lane in range(1, lanes):
            c.llama_memory_seq_cp(memory, 0, lane, -1, -1)
        batch.n_tokens = lanes
        for position in range(len(self.prompt), len(self.prompt) + tokens - 1):
            for lane, token in enumerate(picks):
                batch.token[lane], batch.pos[lane], batch.logits[lane] = token, position, True
                batch.n_seq_id[lane], batch.seq_id[lane][0] = 1, lane
            assert not c.llama_decode(self.context, batch)
            picks = np.ctypeslib.as_array(c.llama_get_logits(self.context), (lanes, self.size))
            picks = picks.argmax(axis=1).tolist()
        c.llama_batch_free(batch)

    def keep(self, length, threads):
        c.llama_set_n_threads(self.context, threads, threads)
        c.llama_memory_seq_rm(c.llama_get_memory(self.context), 0, length, -1)

    def decode(self, ids):
        """llama.cpp cuts more than 512 tokens into batches of that size."""
        tokens = (c.llama_token * len(ids))(*ids)
        assert not c.llama_decode(self.context, c.llama_batch_get_one(tokens, len(ids)))
        logits = c.llama_get_logits_ith(self.context, -1)
        return int(np.ctypeslib.as_array(logits, (self.size,)).argmax())

    def close(self):
        c.llama_free(self.context)
        c.llama_model_free(self.model)
