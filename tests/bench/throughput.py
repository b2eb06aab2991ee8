"""Tokens a second, against bare llama.cpp and against llama-cpp-python's own generation."""

import subprocess
import sys
import time
from collections import deque
from contextlib import ExitStack, closing
from functools import partial
from statistics import median
from unittest import mock

import llama_cpp as c

from playground.child_process import reports_from_child
from playground.generation.engine import Place
from playground.generation.live import LiveEngine
from playground.generation.loop import generate
from playground.generation.settings import Settings
from playground.host_process import Caller
from playground.llama.devices import start_back_ends
from playground.llama.rpc import connect
from playground.models.fitting import default_threads
from playground.models.hosted import HostedModel
from playground.sampling.notation import parse_chain
from playground.sampling.presets import DEFAULT_CHAIN
from tests.bench.bare import BareLoop
from tests.bench.commands import timed
from tests.bench.harness import ENDLESS, PROMPT, larger_model, line, seconds, starter, window
from tests.support import NEVER
from tests.support.lender import Lender
from tests.support.models import load
from tests.support.runs import tree_for

TOKENS, ROUNDS = 128, 7


def headless_rate(engine, tokens=TOKENS):
    engine.cache.clear()
    tree = tree_for(engine, PROMPT)
    engine.logits(Place(tree.prompt), NEVER)
    settings = Settings(DEFAULT_CHAIN, 42, tokens + 1)
    start = time.perf_counter()
    (last,) = deque(generate(engine, tree, None, lambda: settings, NEVER, hurries=True), 1)
    return last.step.depth / (time.perf_counter() - start)


def window_rate(app):
    app.engines.first.cache.clear()
    app.press("generate").wait(lambda: not app.runs.is_running, poll=100)
    return app.settle().runs.rates()[0]


def peer_rate(llama):
    options = {"max_tokens": 48, "logprobs": 10, "logit_bias": {0: -100, 2: -100}, "stream": False}
    llama.create_completion(PROMPT, max_tokens=1)
    return 48 / seconds(lambda: llama.create_completion(PROMPT, **options))


def generation():
    yield from _generation("135M", starter(), ROUNDS, TOKENS, 0.9)
    yield from _generation("1.7B", larger_model(), 3, 32, 0.97)


def _generation(name, model, count, tokens, live_target):
    cores = default_threads()
    with ExitStack() as stack:
        engine = stack.enter_context(closing(LiveEngine(load(model))))
        bare = stack.enter_context(closing(BareLoop(model, tree_for(engine, PROMPT).prompt)))
        peer = c.Llama(str(model), logits_all=True, n_threads=cores, verbose=False)
        stack.callback(peer.close)
        app = stack.enter_context(window(model)).set_up(limit=tokens + 1)
        rounds = [
            (
                headless_rate(engine, tokens),
                bare.rate(cores, tokens),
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
    yield ratio("live window ÷ bare loop", 2, 1, live_target)
    yield ratio("live window ÷ `create_completion(logprobs=10)`", 2, 3, None)


class InProcess:
    """Stands in for a model's process, and calls the same code directly."""

    calls = 0

    def __init__(self):
        self._hosted = HostedModel(Caller(mock.Mock(), [0.0, 0.0]))

    def call(self, _cancel, method, *arguments, **keywords):
        return method(self._hosted, *arguments, **keywords)

    def tell(self, method, *arguments):
        self._result = method(self._hosted, *arguments)

    def result(self, _cancel):
        return self._result

    def close(self):
        self._hosted = None


def child_process():
    with mock.patch("playground.models.loading.model_process", InProcess):
        inside = LiveEngine(load(starter()))
    with closing(inside), closing(LiveEngine(load(starter()))) as child:
        ratios = [headless_rate(child, 48) / headless_rate(inside, 48) for _ in range(41)]
    yield line("135M: in a child process ÷ in the same one", median(ratios), at_least=0.98)


def _bare_over_rpc(addresses, prompt, report):
    start_back_ends(with_gpus=False)
    devices = [each.pointer for pair in enumerate(addresses) for each in connect(*pair[::-1])]
    bare = BareLoop(starter(), prompt, devices)
    report(median(bare.rate(default_threads(), 48) for _ in range(3)))


def other_machines():
    """A server has one client at a time, so each round connects anew."""
    rounds = []
    with closing(Lender()) as first, closing(Lender()) as second:
        addresses = (first.ready().address, second.ready().address)
        for _ in range(5):
            with closing(LiveEngine(load(starter(), servers=addresses))) as engine:
                ours = median(headless_rate(engine, 48) for _ in range(3))
                work = partial(_bare_over_rpc, addresses, tree_for(engine, PROMPT).prompt)
            rounds.append((ours, *reports_from_child(work, NEVER)))
    note = "{:.0f} and {:.0f} tokens/s".format(*map(median, zip(*rounds, strict=True)))
    what = "135M over two servers on loopback ÷ bare loop over them"
    yield line(what, median(a / b for a, b in rounds), at_least=0.9, note=note)


def busy_machine():
    with closing(LiveEngine(load(starter()))) as engine, ExitStack() as stack:
        bare = stack.enter_context(closing(BareLoop(starter(), tree_for(engine, PROMPT).prompt)))
        for _ in range(default_threads()):
            busy = stack.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"]))
            stack.callback(busy.kill)
        ours, theirs = headless_rate(engine), bare.rate(default_threads(), TOKENS)
    note = f"{ours:.0f} and {theirs:.0f} tokens/s"
    yield line("135M: without a window ÷ bare loop, every core busy", ours / theirs, note=note)


def samples():
    settings = [Settings(parse_chain(ENDLESS), seed, 32) for seed in range(16)]
    with closing(LiveEngine(load(starter()))) as engine:
        prompt = tree_for(engine, PROMPT).prompt

        def ours():
            engine.cache.clear()
            list(engine.samples(prompt, settings, NEVER))

        with closing(BareLoop(starter(), prompt, lanes=16)) as bare:
            theirs = partial(bare.write_side_by_side, default_threads(), 16, 32)
            ratios = [seconds(theirs) / seconds(ours) for _ in range(7)]
    yield line("16 samples ÷ llama.cpp's own batch of 16", median(ratios), at_least=0.95)


def json_command():
    """The time of a run of one token is taken off, so that starting is left out."""
    words = ["-m", "playground", "generate", "--json", "--chain", ENDLESS, PROMPT, "--max-tokens"]
    with closing(LiveEngine(load(starter()))) as engine:
        prompt = tree_for(engine, PROMPT).prompt
    with closing(BareLoop(starter(), prompt)) as bare:
        ratios = [
            500 / (timed(*words, 501) - timed(*words, 1)) / bare.rate(default_threads(), 500)
            for _ in range(5)
        ]
    yield line("`generate --json`, 500 tokens, ÷ bare loop", median(ratios), at_least=0.95)


BENCHMARKS = (generation, json_command, child_process, other_machines, busy_machine, samples)
