"""Work that must not be repeated, and memory that must not grow."""

import shutil
import sys
import time
from contextlib import closing
from itertools import islice

import gguf
import psutil

from playground.diagnostics import log_path
from playground.document.tables import step_records
from playground.folders import data_folder
from playground.generation.engine import Place
from playground.generation.live import LiveEngine
from playground.generation.loop import generate
from playground.generation.settings import Settings
from playground.generation.tree import Output
from playground.models.finding import find_models
from playground.models.prompt import Message, Prompt
from playground.models.reading import read_prompt
from playground.models.summary import summarise
from playground.sampling.notation import parse_chain
from tests.bench.harness import (
    ENDLESS,
    PROMPT,
    larger_model,
    line,
    longest_stall,
    megabytes,
    seconds,
    starter,
    wide_model,
    window,
)
from tests.support import MODELS, NEVER
from tests.support.display import xdotool
from tests.support.models import GPT2_ID, fetched, load
from tests.support.runs import run, tree_for


def reuse():
    with closing(load(starter())) as model:
        engine = LiveEngine(model)
        tree = tree_for(engine, PROMPT)
        trunk = run(engine, ENDLESS, 100, tree=tree)
        before = model.decoded_tokens()
        run(engine, ENDLESS, 2, tree=tree, head=trunk[80].step, forced=[260])
        yield line(
            "Tokens decoded to branch with one token at step 82",
            model.decoded_tokens() - before,
            at_most=1,
        )

        chat, again = Prompt(True, messages=(Message("user", PROMPT),)), []
        old = ()
        for _ in range(10):
            ids, before = (
                tuple(read_prompt(chat, engine.info.vocabulary).tokens.ids),
                model.decoded_tokens(),
            )
            engine.logits(Place(ids), NEVER)
            again.append(model.decoded_tokens() - before - (len(ids) - len(old)))
            old, chat = (
                ids,
                chat.with_reply(PROMPT * 3).with_content(len(chat.messages) + 1, "And then?"),
            )
        what = "Old tokens decoded again for a new chat turn, worst of 10"
        yield line(what, max(again), " tokens", note=f"of {len(old)}")


def remembering_stages():
    with closing(load(starter())) as model:
        for name, stages in (
            ("XTC", "xtc"),
            ("Mirostat", "mirostat_v2"),
            ("adaptive-p", "adaptive_p"),
        ):
            engine = LiveEngine(model)
            tree = tree_for(engine, PROMPT)
            chain = f"logit_bias=0-inf:2-inf:4-inf,min_p=0.02,{stages}"
            steps = [each.step for each in run(engine, chain, 400, tree=tree)]

            def export(count, engine=engine, tree=tree, steps=steps):
                return seconds(
                    lambda: list(step_records(engine, Output(tree, steps[count - 1]), NEVER))
                )

            short, long = export(100), export(400)
            what = f"Exporting 400 steps ÷ 100, under {name}"
            yield line(what, long / short, at_most=5, note=f"{long:.2f} s")
        engine = LiveEngine(model)
        tree = tree_for(engine, PROMPT)
        steps = [each.step for each in run(engine, f"{ENDLESS},xtc,mirostat_v2", 1200, tree=tree)]
        engine.cache.clear()
        before = model.decoded_tokens()
        engine.inspect(Place(tree.prompt, steps[:1100]), steps[0].chain, 1, NEVER)
        what = "Tokens decoded to inspect step 1,100 under XTC and Mirostat"
        yield line(what, model.decoded_tokens() - before, at_most=1)


def logit_memory():
    with closing(LiveEngine(load(wide_model(), context=4200))) as engine:
        settings = Settings(parse_chain(ENDLESS), 1, 10_000)
        steps = generate(engine, tree_for(engine, "hi"), None, lambda: settings, NEVER)
        next(steps)
        before = megabytes()
        assert sum(1 for _ in islice(steps, 4096)) == 4096
        note = f"the process grew by {megabytes() - before:.0f} MB"
        yield line(
            "Stored logits after 4,096 steps at 262,144 tokens",
            engine.cache.currsize / 1e6,
            " MB",
            at_most=256,
            note=note,
        )


def switching():
    with window(starter()) as app:
        app.set_up(limit=8).generate()
        first = megabytes()
        for model in (fetched(GPT2_ID), starter()) * 10:
            app.drop(model).settle().generate()
        yield line(
            "Memory after 20 model switches ÷ before",
            megabytes() / first,
            at_most=1.1,
            note=f"{first:.0f} MB before",
        )


def listing():
    folder = MODELS.parent / "fifty"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    try:
        for number in range(50):
            (folder / f"{number}.gguf").hardlink_to(starter())
        ours = seconds(lambda: list(find_models([folder], NEVER)))
        theirs = seconds(lambda: [gguf.GGUFReader(folder / f"{n}.gguf") for n in range(5)]) * 10
        note = f"{ours:.1f} s; GGUFReader timed on 5, times 10"
        yield line("Listing 50 models ÷ `gguf.GGUFReader`", theirs / ours, at_least=20, note=note)
        with window(starter()) as app:
            app.keys("Ctrl+L").settle()
            stall = longest_stall(
                lambda: (app.window.editing.models.local.add_folder(str(folder)), app.settle())
            )
        yield line("Window's thread busy: listing 50 models", stall, " ms", at_most=50)
    finally:
        shutil.rmtree(folder)
        (data_folder() / "settings.ini").unlink(missing_ok=True)


def idle():
    """The app as its own process, with its helpers."""
    shares = []
    for name, model in (("135M", starter()), ("1.7B", larger_model())):
        log_path().unlink(missing_ok=True)
        with psutil.Popen([sys.executable, "-m", "playground", model]) as app:
            xdotool("search --sync --onlyvisible --name ^Token.Playground$ windowfocus --sync")
            while "first chart" not in log_path().read_text():
                time.sleep(0.1)
            xdotool("key ctrl+Return sleep 8")
            family = (app, *app.children(recursive=True))
            before = sum(sum(each.cpu_times()[:2]) for each in family)
            time.sleep(10)
            shares.append((sum(sum(each.cpu_times()[:2]) for each in family) - before) * 10)
            held = sum(each.memory_full_info().pss for each in family)
            app.terminate()
        summary = summarise(model)
        extra = (held - summary.size - 4096 * summary.cache_bytes_per_token) / 1e6
        yield line(f"{name}: memory beyond the model and its KV cache", extra, " MB", at_most=300)
    # The larger model may still be writing.
    yield line("The idle window's share of a core", shares[0], "%", at_most=1)


BENCHMARKS = (idle, reuse, remembering_stages, logit_memory, switching, listing)
