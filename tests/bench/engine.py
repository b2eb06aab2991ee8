"""Work that must not be repeated, and memory that must not grow."""

import shutil
from contextlib import closing
from itertools import islice

import gguf

from playground.folders import data_folder
from playground.generation.engine import LiveEngine
from playground.generation.loop import Settings, generate
from playground.models.finding import find_models
from playground.models.prompt import Message, Prompt
from playground.models.reading import read_prompt
from playground.sampling.notation import parse_chain
from tests.bench.harness import (
    ENDLESS,
    PROMPT,
    line,
    longest_stall,
    megabytes,
    seconds,
    starter,
    wide_model,
    window,
)
from tests.support import MODELS, NEVER
from tests.support.models import GPT2_ID, fetched, load
from tests.support.runs import run, tree_for


def reuse():
    with closing(LiveEngine(load(starter()))) as engine:
        context, tree = engine.model.context, tree_for(engine, PROMPT)
        trunk = run(engine, ENDLESS, 100, tree=tree)
        before = context.decoded_tokens
        run(engine, ENDLESS, 2, tree=tree, head=trunk[80].step, forced=[260])
        yield line(
            "Tokens decoded to branch with one token at step 82",
            context.decoded_tokens - before,
            " tokens",
            at_most=1,
        )

        chat, again = Prompt(True, messages=(Message("user", PROMPT),)), []
        old = ()
        for _ in range(10):
            ids, before = (
                tuple(read_prompt(chat, engine.info.vocabulary).tokens.ids),
                context.decoded_tokens,
            )
            engine.logits(ids, (), None, NEVER)
            again.append(context.decoded_tokens - before - (len(ids) - len(old)))
            old, chat = (
                ids,
                chat.with_reply(PROMPT * 3).with_content(len(chat.messages) + 1, "And then?"),
            )
        what = "Old tokens decoded again for a new chat turn, worst of 10"
        yield line(what, max(again), " tokens", note=f"of {len(old)}")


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
                lambda: (app.window.desk.models.local.add_folder(str(folder)), app.settle())
            )
        yield line("Window's thread busy: listing 50 models", stall, " ms", at_most=50)
    finally:
        shutil.rmtree(folder)
        (data_folder() / "settings.ini").unlink(missing_ok=True)


BENCHMARKS = (reuse, logit_memory, switching, listing)
