"""Scenes: opening them, going through them, and saving."""

import time
from functools import partial
from statistics import median

from playground.app.waiting import wait_for
from playground.storage.scenes_file import tour_file
from playground.ui.shell.launch import warm_up_for_the_tour
from playground.ui.talk.stage import StageView
from tests.bench.harness import ENDLESS, FRAME_MS, line, longest_stall, starter, wide_model, window

TOKENS_SCENE, TEMPERATURE_SCENE = 3, 15


def until_drawn(app, action):
    """Milliseconds until no thread has work left and the window is painted."""
    start = time.perf_counter()
    action()
    workers = (app.workers.model, app.workers.text, app.workers.cutting, app.workers.training)
    wait_for(lambda: all(each.idle for each in workers) and app.view.live.is_current, 60, poll_ms=0)
    app.view.repaint()
    return 1000 * (time.perf_counter() - start)


def tour():
    for is_offered in (False, True):
        with window(starter()) as app:
            app.set_appearance(offers_tour=is_offered, lists_scenes=False, previews_scenes=True)
            warm_up_for_the_tour(app.application)
            app.settle()
            start = time.perf_counter()
            app.files.open_tour("en")
            app.wait(lambda: app.scenes, poll=1)
            until_drawn(app, partial(app.viewer.show_number, TOKENS_SCENE))
            what = "Opening the tour " + ("on first start" if is_offered else "later")
            yield line(what, time.perf_counter() - start, " s", at_most=0.5)


def presenting():
    with window(starter()) as app:
        app.files.open_tour("en")
        app.settle()
        start = time.perf_counter()
        app.keys("F5").wait(lambda: isinstance(app.window.body, StageView), poll=1)
        until_drawn(app, lambda: None)
        yield line("F5 to the first slide", time.perf_counter() - start, " s")
        times = []
        for index in range(1, len(app.scenes)):
            app.settle()
            times.append(until_drawn(app, lambda i=index: app.viewer.show(i)))
        note = f"median {median(times):.0f} ms"
        worst = max(times)
        yield line("A change of scene, worst of the tour", worst, " ms", at_most=100, note=note)
        app.viewer.show_number(TEMPERATURE_SCENE)
        knob = app.settle().view.controls[1]
        points = [app.point_of(knob, share / 20) for share in range(2, 20)]
        times = [until_drawn(app, partial(app.click, app.view, point)) for point in points]
        yield line("Slider to repainted slide", median(times), " ms", at_most=16)


def autosave():
    with window(wide_model()) as app:
        app.preferences.set_load_options(app.preferences.load_options()._replace(context=4200))
        app.drop(wide_model()).settle().drop(tour_file("en")).settle()
        app.viewer.back_to_work()
        app.keys("Ctrl+1").set_up("hi", ENDLESS, limit=4096)
        assert len(app.generate()) == 4096

        def save_five_times():
            for _ in range(5):
                app.autosaver.save()
                app.settle()

        what = "Window's thread busy: autosave of 4,096 steps and the tour"
        yield line(what, longest_stall(save_five_times), " ms", at_most=FRAME_MS)


BENCHMARKS = (tour, presenting, autosave)
