"""How soon the live window answers."""

import time
from dataclasses import replace
from statistics import median

from PySide6.QtWidgets import QApplication

from playground.app.waiting import wait_for
from playground.document.compare import MANY_SAMPLES
from playground.sampling.presets import PRESETS
from tests.bench.harness import (
    ENDLESS,
    FRAME_MS,
    PROMPT,
    Repaint,
    larger_model,
    line,
    longest_stall,
    starter,
    wide_model,
    window,
)
from tests.support import ROOT
from tests.support.models import GPT2_ID, fetched


def prose(characters):
    text = (ROOT / "resources/fonts/OFL.txt").read_text()
    return (text * (characters // len(text) + 1))[:characters]


def stop():
    with window(starter()) as app:
        worker = app.workers.model
        for what, text in (
            ("while writing", PROMPT),
            ("during a prompt of 3,000 tokens", prose(12_000)),
        ):
            times = []
            for attempt in range(8):
                prompt = replace(app.state.prompt, text=f"{attempt} {text}")
                app.set_up(PROMPT, ENDLESS, limit=900).change(prompt=prompt, output=None)
                app.press("generate")
                wait_for(lambda: False, 0.4 + attempt * 0.13)
                start = time.perf_counter()
                app.press("stop")
                while app.runs.is_running or not worker.idle:
                    QApplication.processEvents()
                    time.sleep(0.001)
                times.append(1000 * (time.perf_counter() - start))
            yield line(
                f"Stop {what}, until its thread is idle; worst of 8", max(times), " ms", at_most=100
            )


def stalls():
    with window(starter()) as app:
        app.set_up(chain=ENDLESS, limit=1000)
        editor, tokenizers = app.prompt.editor, app.prompt.tokenizer_button

        def type_slowly():
            for key in "ABCDEFGH":
                app.keys(key).settle()

        def open_samples():
            app.click(app.workspace("compare").tabs.buttons[MANY_SAMPLES])
            app.settle().keys("Ctrl+1").settle()

        for what, work in {
            "a run of 1,000 tokens": app.generate,
            "loading another model": lambda: app.drop(fetched(GPT2_ID)).settle(),
            "first opening of Compare": lambda: app.keys("Ctrl+2").settle(),
            "first opening of Many samples": open_samples,
            "opening the list of models": lambda: (
                app.keys("Ctrl+L").settle().keys("Ctrl+L").settle()
            ),
            "first use of o200k": lambda: app.choose(tokenizers, "GPT-4o (o200k_base)"),
            "first opening of Tokenize": lambda: (
                app.keys("Ctrl+4").settle().keys("Ctrl+1").settle()
            ),
            "pasting 100 KB": lambda: app.paste(editor, prose(100_000)),
            "typing after 100 KB": type_slowly,
            "pasting 1 MB": lambda: app.paste(editor, prose(999_000)),
        }.items():
            yield line(f"Window's thread busy: {what}", longest_stall(work), " ms", at_most=50)


def what_if():
    for name, model, target in (
        ("the starter", starter(), 16),
        ("262,144 tokens", wide_model(), 33),
    ):
        with window(model) as app:
            repaint, medians = Repaint(app.chart.chart, lambda: app.chart.chart.content), {}
            for preset, chain in PRESETS.items():
                app.change(chain=chain, limit=16)
                app.generate()
                for stage in chain:
                    for parameter, slider in list(app.card(stage.name).sliders.items())[:1]:
                        times = []
                        slider.setValue(200)
                        app.settle()
                        for position in range(300, 901, 50):
                            times.append(
                                repaint.milliseconds(lambda s=slider, p=position: s.setValue(p))
                            )
                            wait_for(lambda: False, 0.02)
                        medians[preset, parameter] = median(times)
                        app.change(chain=chain)
                        app.settle()
        key = max(medians, key=medians.get)
        what = f"Slider to repainted chart, {name}, slowest slider of any preset"
        yield line(what, medians[key], " ms", at_most=target, note=key[1])


def views():
    """The first card's slider, with that card chosen or in another view."""
    cards = ("top_k", "top_p", "min_p", "typical_p", "top_n_sigma", "xtc", "penalties", "dry")
    cases = [(f"{name},temperature=0.8", 1, "probability") for name in cards]
    others = ("probability", "log", "logits", "arithmetic", "flow", "tail", "curve", "table")
    cases += [("temperature=0.8,top_k=40,top_p=0.95", None, view) for view in others]
    with window(starter()) as app:
        medians = {}
        for chain, key, view in cases:
            app.set_up(chain=chain, limit=16, stage_key=key, scale=view).generate()
            shown = {"curve": app.chart.curve, "table": app.chart.table}.get(view, app.chart.chart)
            repaint, name = Repaint(shown, lambda: app.chart.content), app.state.chain[0].name
            slider, times = next(iter(app.card(name).sliders.values())), []
            for position in range(280, 901, 40):
                times.append(repaint.milliseconds(lambda s=slider, p=position: s.setValue(p)))
                wait_for(lambda: False, 0.02)
            medians[name if key else view] = median(times)
        for what, names in (("card's rule", cards), ("view", others)):
            name = max(names, key=medians.get)
            what = f"Slider to repainted chart, the starter, the slowest {what}"
            yield line(what, medians[name], " ms", at_most=FRAME_MS, note=name)


def step():
    for name, model in (
        ("135M", starter()),
        ("1.7B", larger_model()),
        ("262,144 tokens", wide_model()),
    ):
        with window(model) as app:
            chart = app.set_up(chain=ENDLESS).chart.chart
            repaint, times = Repaint(chart, lambda chart=chart: chart.content), []
            for _ in range(15):
                times.append(repaint.milliseconds(app.runs.step))
                app.settle()
        yield line(f"Step to repainted chart, {name}", median(times), " ms", at_most=FRAME_MS)


BENCHMARKS = (stop, stalls, what_if, views, step)
