"""Timing, a live window, and the rows of the table."""

import gc
import itertools
import shutil
import time
from contextlib import contextmanager
from functools import cache

import psutil
from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer

from playground.app.garbage import keep_garbage_collection_here
from playground.folders import data_folder
from playground.ui.shell.display import create_application
from tests.support.models import STARTER_ID, fetched, tiny_model
from tests.support.window import Driver

FRAME_MS = 16.7
PROMPT = "Long before the first ships crossed the strait, the people of the coast"
# With the end-of-text tokens banned, so that every run has its full length.
ENDLESS = "logit_bias=0-inf:2-inf:4-inf,top_k=40,top_p=0.95,min_p=0.05,temperature=0.8"


def line(what, value, unit="", *, at_least=None, at_most=None, note=""):
    decimals = 0 if isinstance(value, int) or value >= 100 else 2 if value < 10 else 1
    shown = f"{value:,.{decimals}f}{unit}"
    target = f"≥ {at_least}{unit}" if at_least else f"≤ {at_most}{unit}" if at_most else ""
    is_met = (at_least is None or value >= at_least) and (at_most is None or value <= at_most)
    verdict = "" if not target else "met" if is_met else "**missed**"
    return f"| {what} | {shown}{f' ({note})' if note else ''} | {target} | {verdict} |"


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def megabytes():
    """Of this process and its children."""
    gc.collect()
    process = psutil.Process()
    return sum(each.memory_info().rss for each in (process, *process.children())) / 1e6


def starter():
    return fetched(STARTER_ID)


def larger_model():
    return fetched("HuggingFaceTB/SmolLM2-1.7B-Instruct")


@cache
def wide_model():
    """A vocabulary of 262,144 tokens, with random weights."""
    return tiny_model(data_folder() / "wide.gguf", vocabulary=262_144)


@cache
def application():
    app = create_application()
    keep_garbage_collection_here(app)
    return app


def quit_application():
    if application.cache_info().currsize:
        application().shutdown()


@contextmanager
def window(model):
    application()
    shutil.rmtree(data_folder() / "autosave", ignore_errors=True)
    app = Driver(model)
    try:
        yield app.settle().set_up(PROMPT)
    finally:
        app.close()


class Repaint(QObject):
    """Times an action until a view has been painted with new content."""

    def __init__(self, view, content):
        super().__init__()
        self.content, self.loop, self.old = content, QEventLoop(), None
        view.viewport().installEventFilter(self)

    def eventFilter(self, _watched, event):
        if (
            event.type() == QEvent.Type.Paint
            and self.loop.isRunning()
            and self.content() is not self.old
        ):
            QTimer.singleShot(0, self.loop.quit)
        return False

    def milliseconds(self, action):
        self.old, start = self.content(), time.perf_counter()
        QTimer.singleShot(0, action)
        self.loop.exec()
        return 1000 * (time.perf_counter() - start)


def longest_stall(work):
    """The longest time, in ms, for which a 2 ms timer on the window's thread could not fire."""
    beats = [time.perf_counter()]
    timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: beats.append(time.perf_counter()))
    timer.start()
    work()
    timer.stop()
    return 1000 * max(later - earlier for earlier, later in itertools.pairwise(beats))
