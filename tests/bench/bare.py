"""llama.cpp with nothing of ours around it."""

import time

import llama_cpp as c
import numpy as np

from playground.llama.library import model_parameters


class BareLoop:
    """llama_decode and an argmax, with llama.cpp's default context."""

    def __init__(self, path, prompt=(), devices=()):
        self.prompt = prompt
        c.llama_backend_init()
        with model_parameters(devices) as params:
            self.model = c.llama_model_load_from_file(bytes(path), params)
        self.size = c.llama_vocab_n_tokens(c.llama_model_get_vocab(self.model))
        params = c.llama_context_default_params()
        params.n_ctx = 4096
        self.context = c.llama_init_from_model(self.model, params)

    def rate(self, threads, tokens):
        self.keep(0, threads)
        token = self.decode(self.prompt)
        start = time.perf_counter()
        for _ in range(tokens):
            token = self.decode([token])
        return tokens / (time.perf_counter() - start)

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
