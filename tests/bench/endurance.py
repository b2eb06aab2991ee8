"""Long runs that must lose nothing and leak nothing. They run only when they are named."""

import itertools
import random
import shutil
import subprocess
import sys
import time

from playground.folders import data_folder
from playground.storage.autosave import Autosave
from playground.storage.scenes_file import read_scenes, tour_file
from tests.bench.harness import ENDLESS, line, megabytes, starter, window
from tests.support.display import xdotool

MINUTES, KILLS = 20, 50


def twenty_minutes():
    with window(starter()) as app:
        start, samples = time.monotonic(), []
        for seed in itertools.count():
            app.set_up(chain=ENDLESS, limit=1000, seed=seed).generate()
            samples.append(megabytes())
            if time.monotonic() - start > 60 * MINUTES:
                break
    # The store of logits is full after the first run.
    note = f"{samples[2]:.0f} and {samples[-1]:.0f} MB, {len(samples)},000 tokens"
    what = f"Memory after {MINUTES} minutes of generating ÷ after 3,000 tokens"
    yield line(what, samples[-1] / samples[2], at_most=1.1, note=note)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.0002)


def kills():
    """The real app is killed while a draft of its file, or of its autosave, is on the disk."""
    folder, dice, lost = data_folder(), random.Random(1), 0
    file = shutil.copy(tour_file("en"), folder / "talk.scenes")
    starter()
    for attempt in range(KILLS):
        before = read_scenes(file)
        shutil.rmtree(folder / "autosave", ignore_errors=True)
        for draft in folder.glob("*.draft"):
            draft.unlink()
        with subprocess.Popen([sys.executable, "-m", "playground", file]) as app:
            xdotool("search --sync --onlyvisible --name ^talk.*Playground$ windowfocus --sync")
            wait_until(lambda: b"Order matters" in autosaved(folder))
            xdotool("key ctrl+k")
            wait_until(lambda: b"Untitled" in autosaved(folder))
            keys, drafts = (("ctrl+s", "*.draft"), ("ctrl+k", "autosave/*.draft"))[attempt % 2]
            with subprocess.Popen(["xdotool", "key", keys]):
                wait_until(lambda drafts=drafts: any(folder.glob(drafts)))
                time.sleep(dice.random() * 0.004)
                app.kill()
        autosave, after = Autosave(), read_scenes(file)
        autosave.close()
        is_kept = not autosave.problem and len(autosave.restored.document.talk.scenes) > len(before)
        lost += not (is_kept and len(after) - len(before) in (0, 1))
        shutil.copy(tour_file("en"), file)
    yield line(f"Kills during a save that lost nothing, of {KILLS}", KILLS - lost, at_least=KILLS)


def autosaved(folder):
    file = folder / "autosave" / "1.json"
    return file.read_bytes() if file.exists() else b""


BENCHMARKS = (twenty_minutes, kills)
