"""Looking inside a model, beside its plain steps."""

from contextlib import closing
from functools import partial
from statistics import median

from playground.exploring.inside import attention_at, embedded, layers_at
from playground.generation.engine import Place
from playground.generation.live import LiveEngine
from playground.models.insides import Probe
from tests.bench.exploring import TEXT
from tests.bench.harness import larger_model, line, megabytes, seconds, starter
from tests.support import NEVER
from tests.support.models import load

# The starter's keys and values: 30 layers, 3 heads of 64, and 2 bytes for a number.
KV_MEGABYTES_A_TOKEN = 2 * 30 * 3 * 64 * 2 / 1e6


def looking_inside():
    for name, path in (("starter", starter()), ("1.7B", larger_model())):
        with closing(load(path, context=2048)) as model:
            ids = tuple(model.info.vocabulary.encode_continuation(TEXT))
            prompt, rest = ids[:-12], ids[-12:]
            model.logits(prompt, (), NEVER)
            model.look_inside(Probe("layers", prompt), NEVER)
            times = {"plain": [], "attention": [], "layers": []}
            for end in range(1, len(rest) + 1):
                times["plain"].append(seconds(partial(model.logits, prompt, rest[:end], NEVER)))
                probe = Probe(("attention", "layers")[end % 2], prompt + rest[:end])
                times[probe.kind].append(seconds(partial(model.look_inside, probe, NEVER)))
            for kind, most in (("attention", 2), ("layers", 12)):
                ratio, note = (
                    median(times[kind]) / median(times["plain"]),
                    f"{1000 * median(times[kind]):.0f} ms",
                )
                yield line(
                    f"Another step's {kind} ÷ a plain step, {name}", ratio, at_most=most, note=note
                )
            engine = LiveEngine(model)
            took = median(seconds(partial(embedded, engine, t, NEVER)) for t in rest)
            yield line(
                f"A token's neighbours, {name}",
                1000 * took,
                " ms",
                at_most=100 * (name == "starter") or None,
            )


def inside_memory():
    with closing(LiveEngine(load(starter(), context=2048))) as engine:
        place = Place(tuple(engine.info.vocabulary.encode_continuation(TEXT) * 80)[:2000])
        engine.logits(place, NEVER)
        before = megabytes()
        layers_at(engine, place, None, NEVER)
        attention_at(engine, place, NEVER)
        embedded(engine, place.prompt[0], NEVER)
        grown = megabytes() - before - 2000 * KV_MEGABYTES_A_TOKEN
    yield line(
        "Memory for looking inside 2,000 tokens, beyond a second KV cache",
        grown,
        " MB",
        at_most=300,
    )


BENCHMARKS = (looking_inside, inside_memory)
