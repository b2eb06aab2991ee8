"""Explore beside transformers, and its tree under the mouse."""

import json
import shutil
import subprocess
from contextlib import closing
from pathlib import Path
from statistics import median

from PySide6.QtWidgets import QApplication

from playground.document.explore import FUTURES, ExploreState
from playground.document.generate import prompt_ids
from playground.exploring.answers import leader_at, score_answers
from playground.exploring.futures import Grower
from playground.exploring.omissions import influences, parts_of
from playground.generation.engine import Place
from playground.generation.live import LiveEngine
from playground.models.prompt import Prompt
from tests.bench.harness import line, seconds, starter, window
from tests.support import NEVER, ROOT
from tests.support.models import STARTER_ID, load

TEXT = (
    "After three weeks at sea the crew of the little ship had eaten the last of the bread, "
    "and when the lookout finally shouted, everyone ran on deck to see"
)
TYPED = [
    " an island",
    " the coast of Africa",
    " a whale",
    " land at last",
    " nothing at all",
    " another ship",
    " the harbour lights",
    " a storm",
]
PEER = ROOT / ".tools" / "transformers"


def peer_seconds():
    if not PEER.exists():
        packages = ("python=3.12", "pytorch-cpu", "transformers")
        subprocess.run(
            ["micromamba", "create", "-yq", "-p", PEER, "-c", "conda-forge", *packages],
            check=True,
            capture_output=True,
        )
    prompt = Prompt(text=TEXT)
    shortened = [each.from_prompt(prompt).text for each in parts_of(prompt)[0]]
    command = [PEER / "bin" / "python", "-P", Path(__file__).with_name("transformers_peer.py")]
    asked = json.dumps([STARTER_ID, TEXT, TYPED, shortened])
    return json.loads(
        subprocess.run(command, input=asked, text=True, capture_output=True, check=True).stdout
    )


def questions():
    if not (PEER.exists() or shutil.which("micromamba")):
        yield "| Explore beside transformers | skipped: it needs micromamba | | |"
        return
    theirs, prompt = peer_seconds(), Prompt(text=TEXT)
    with closing(load(starter())) as model:
        place, encode = (
            Place(prompt_ids(prompt, LiveEngine(model))),
            model.info.vocabulary.encode_continuation,
        )
        works = {
            "answers": lambda engine: score_answers(
                engine, place, [[tuple(encode(a))] for a in TYPED], NEVER
            ),
            "words": lambda engine: influences(
                engine, prompt, place, leader_at(engine, place, NEVER), NEVER
            ),
            "beams": lambda engine: Grower(engine, place, (), 4, NEVER).search(16),
        }

        def cold(work):
            # Other texts push everything out of the KV cache.
            for first in (100, 200):
                model.branch_logits([(first + n, 7) for n in range(32)], NEVER)
            return seconds(lambda: list(work(LiveEngine(model))))

        for what, title, target in (
            ("answers", "eight answers", 4),
            ("words", "leaving out each word", 1.5),
            ("beams", "four beams of 16 tokens", 3),
        ):
            ours = median(cold(works[what]) for _ in range(5))
            yield line(
                f"transformers ÷ Explore, {title}",
                theirs[what] / ours,
                at_least=target,
                note=f"{ours:.2f} s",
            )


def panning():
    with window(starter()) as app:
        page = app.open_page(FUTURES)
        while len(nodes := page.result.facts.futures.nodes) < 200:
            state = app.store.work.of(ExploreState)
            app.change(ExploreState, clicks=(*state.clicks, *sorted(nodes)[::4])).settle()
        bar, times = page.result.area.verticalScrollBar(), []
        for frame in range(120):
            times.append(
                seconds(lambda at=frame: (bar.setValue(at * 25), QApplication.processEvents()))
            )
        what = f"Panning a tree of {len(page.view.spots)} nodes, at its 95th-percentile frame"
        yield line(what, 1 / sorted(times)[113], " fps", at_least=60)
        times = [
            seconds(
                lambda least=step / 1e6: (
                    page.pruning.moved.emit(least),
                    QApplication.processEvents(),
                )
            )
            for step in range(1, 21)
        ]
        yield line("Pruning that tree, slider to repaint", 1000 * median(times), " ms", at_most=16)


BENCHMARKS = (questions, panning)
