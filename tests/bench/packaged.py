"""The frozen app in dist/, against a frozen bare window and against the native build."""

import subprocess
import sys
import time
from statistics import median

from playground.diagnostics import log_path
from playground.folders import data_folder
from tests.bench.harness import ENDLESS, PROMPT, line, seconds
from tests.support import ROOT

APP = ROOT / "dist" / "token-playground" / "token-playground"
BARE = """
import pyqtgraph
app = pyqtgraph.mkQApp()
window = pyqtgraph.PlotWidget()
window.setWindowTitle("Token Playground")
window.resize(1280, 720)
window.show()
app.exec()
"""


def frozen_bare_window():
    folder = data_folder() / "bare"
    folder.mkdir()
    (folder / "bare.py").write_text(BARE)
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", "bare.py"],
        cwd=folder,
        check=True,
        capture_output=True,
    )
    return folder / "dist" / "bare" / "bare"


def is_on_screen():
    search = ["xdotool", "search", "--onlyvisible", "--name", "^Token Playground$"]
    return subprocess.run(search, capture_output=True).returncode == 0


def has_chart():
    return "first chart" in log_path().read_text()


def start(program, *milestones):
    """The seconds from launch to each milestone."""
    log_path().unlink(missing_ok=True)
    began, times = time.perf_counter(), []
    with subprocess.Popen([program]) as process:
        for reached in milestones:
            while not reached():
                assert process.poll() is None
                time.sleep(0.015)
            times.append(time.perf_counter() - began)
        process.terminate()
    return times


def decode_rate(*program):
    def generate(tokens):
        words = ["generate", "--chain", ENDLESS, "--seed", "1", "--max-tokens", str(tokens), PROMPT]
        return seconds(lambda: subprocess.run([*program, *words], check=True, capture_output=True))

    return 256 / (generate(257) - generate(1))


def packaged():
    if not any(APP.parent.glob("_internal/playground/resources/models/*.gguf")):
        yield "| The packaged app | not measured: run `./run package` first | | |"
        return
    bare = frozen_bare_window()
    rounds = [(*start(APP, is_on_screen, has_chart), *start(bare, is_on_screen)) for _ in range(7)]
    window, chart, plain = map(median, zip(*rounds, strict=True))
    note = f"{window:.2f} and {plain:.2f} s"
    yield line(
        "Packaged: time to the window ÷ a frozen bare one", window / plain, at_most=1.5, note=note
    )
    yield line("Packaged: time to the first chart", chart, " s", at_most=2)
    ratios = [decode_rate(APP) / decode_rate(sys.executable, "-m", "playground") for _ in range(5)]
    yield line("Packaged: tokens/s ÷ the native build", median(ratios), at_least=0.9)


BENCHMARKS = (packaged,)
