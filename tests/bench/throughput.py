"""Tokens a second, against bare llama.cpp and against llama-cpp-python's own generation."""

import subprocess
import sys
import time
from collections import deque
from contextlib import ExitStack, closing
from statistics import median

import llama_cpp as c
import numpy as np

from playground.generation.engine import Place
from playground.generation.live import LiveEngine
from playground.generation.loop import generate
from playground.generation.settings import Settings
from playground.models.fitting import default_threads
from playground.sampling.notation import parse_chain
from playground.sampling.presets import DEFAULT_CHAIN
from tests.bench.harness import ENDLESS, PROMPT, larger_model, line, seconds, starter, window
from tests.support import NEVER
from tests.support.models import load
from tests.support.runs import run, tree_for

TOKENS, ROUNDS = 128, 7


class BareLoop:
    """llama_decode and an argmax, with llama.cpp's default context."""

    def __init__(self, path, prompt):
        self.prompt = prompt
        self.model = c.llama_model_load_from_file(bytes(path), c.llama_model_default_params())
        self.size = c.llama_vocab_n_tokens(c.llama_model_get_vocab(self.model))
        params = c.llama_context_default_params()
        params.n_ctx = 4096
        self.context = c.llama_init_from_model(self.model, params)

    def rate(self, threads):
        c.llama_set_n_threads(self.context, threads, threads)
        c.llama_memory_clear(c.llama_get_memory(self.context), False)
        token = self._decode(self.prompt)
        start = time.perf_counter()
        for _ in range(TOKENS):
            token = self._decode([token])
        return TOKENS / (time.perf_counter() - start)

    def _decode(self, ids):
        tokens = (c.llama_token * len(ids))(*ids)
        c.llama_decode(self.context, c.llama_batch_get_one(tokens, len(ids)))
        return int(
            np.ctypeslib.as_array(c.llama_get_logits_ith(self.context, -1), (self.size,)).argmax()
        )

    def close(self):
        c.llama_free(self.context)
        c.llama_model_free(self.model)


def headless_rate(engine):
    engine.cache.clear()
    tree = tree_for(engine, PROMPT)
    engine.logits(Place(tree.prompt), NEVER)
    settings = Settings(DEFAULT_CHAIN, 42, TOKENS + 1)
    start = time.perf_counter()
    (last,) = deque(generate(engine, tree, None, lambda: settings, NEVER), 1)
    assert last.step.depth == TOKENS
    return TOKENS / (time.perf_counter() - start)


def window_rate(app):
    app.engines.first.cache.clear()
    app.press("generate").wait(lambda: not app.runs.is_running, poll=100)
    assert len(app.settle().written) == TOKENS + 1
    return app.runs.rates()[0]


def peer_rate(llama):
    options = {"max_tokens": 48, "logprobs": 10, "logit_bias": {0: -100, 2: -100}, "stream": False}
    llama.create_completion(PROMPT, max_tokens=1)
    return 48 / seconds(lambda: llama.create_completion(PROMPT, **options))


def generation():
    yield from _generation("135M", starter(), ROUNDS)
    yield from _generation("360M", larger_model(), 3)


def _generation(name, model, count):
    cores = default_threads()
    with ExitStack() as stack:
        engine = stack.enter_context(closing(LiveEngine(load(model))))
        bare = stack.enter_context(closing(BareLoop(model, tree_for(engine, PROMPT).prompt)))
        peer = c.Llama(str(model), logits_all=True, n_threads=cores, verbose=False)
        stack.callback(peer.close)
        app = stack.enter_context(window(model)).set_up(limit=TOKENS + 1)
        rounds = [
            (
                headless_rate(engine),
                bare.rate(cores),
                window_rate(app),
                peer_rate(peer),
            )
            for _ in range(count)
        ]

    def ratio(what, ours, theirs, target):
        rates = [median(each[index] for each in rounds) for index in (ours, theirs)]
        value = median(each[ours] / each[theirs] for each in rounds)
        note = "{:.0f} and {:.0f} tokens/s".format(*rates)
        return line(f"{name}: {what}", value, at_least=target, note=note)

    yield ratio("without a window ÷ bare loop", 0, 1, 0.97)
    yield ratio("live window ÷ bare loop", 2, 1, 0.9)
    yield ratio("live window ÷ `create_completion(logprobs=10)`", 2, 3, 4)


def busy_machine():
    with closing(LiveEngine(load(starter()))) as engine, ExitStack() as stack:
        bare = stack.enter_context(closing(BareLoop(starter(), tree_for(engine, PROMPT).prompt)))
        for _ in range(default_threads()):
            busy = stack.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"]))
            stack.callback(busy.kill)
        ours, theirs = headless_rate(engine), bare.rate(default_threads())
    note = f"{ours:.0f} and {theirs:.0f} tokens/s"
    yield line("135M: without a window ÷ bare loop, every core busy", ours / theirs, note=note)


def samples():
    settings = [Settings(parse_chain(ENDLESS), seed, 32) for seed in range(16)]
    with closing(LiveEngine(load(starter()))) as engine:
        tree = tree_for(engine, PROMPT)

        def together():
            engine.cache.clear()
            list(engine.samples(tree.prompt, settings, NEVER))

        def in_turn():
            engine.cache.clear()
            for each in settings:
                run(engine, each.chain, each.limit, each.seed, tree)

        ratios = [seconds(in_turn) / seconds(together) for _ in range(3)]
    yield line("16 samples as a batch ÷ 16 runs in turn", median(ratios), at_least=4)


BENCHMARKS = (generation, busy_machine, samples)
