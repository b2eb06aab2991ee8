"""Seeded random use. MONKEY_ACTIONS and MONKEY_SEED give a longer or another run."""

import os
import random
from contextlib import closing

import numpy as np
import pytest

from playground.errors import UserError
from playground.generation.engine import LiveEngine, LogitCache
from playground.generation.replay import Replay
from playground.models.loading import fingerprint, load_vocabulary
from playground.ui.generate.focus import current_focus
from tests.support import NEVER
from tests.support.models import load, tiny_model
from tests.support.monkey import Monkey

ACTIONS = int(os.environ.get("MONKEY_ACTIONS", "600"))


def trace_afresh(focus, models):
    """From a model, or a recording, that has only just been loaded."""
    lane = focus.step.lane if focus.step else None
    place = (focus.prompt, focus.before, lane, focus.chain, focus.seed, NEVER)
    path = models.get(focus.engine.info.fingerprint)
    if path:
        with closing(LiveEngine(load(path))) as live:
            if not isinstance(focus.engine, Replay):
                return live.inspect(*place)
            recording = focus.engine.recording
            return Replay(recording, live.info.vocabulary, LogitCache(), live).inspect(*place)
    recording = focus.engine.recording
    vocabulary = load_vocabulary(recording.vocabulary.file(), NEVER)
    return Replay(recording, vocabulary, LogitCache()).inspect(*place)


def check_chart(app, models):
    app.runs.pause()
    app.store.show(workspace="generate")
    focus = current_focus(app.settle().session)
    if not (focus and app.chart.content):
        return 0
    shown, expected = app.chart.content.trace, trace_afresh(focus, models)
    assert np.array_equal(shown.model.logits, expected.model.logits)
    assert np.array_equal(shown.final.probabilities, expected.final.probabilities)
    output, is_desk = app.document.output, not app.window.isFullScreen()
    if (
        is_desk
        and hasattr(app.window.body.generate, "output")
        and not app.document.view.plain_output
    ):
        assert app.written == [step.token for step in (output.path if output else ())]
    return 1


@pytest.mark.timeout(300 + ACTIONS // 2)
def test_random_use_raises_nothing_and_leaves_a_true_chart(open_window, tiny_path, tmp_path, hub):
    paths = [tiny_path, tiny_model(tmp_path / "recurrent.gguf", "mamba", vocabulary=280)]
    models = {fingerprint(path): path for path in paths}
    app = open_window(tiny_path).settle().set_up(pace=32)
    monkey = Monkey(app, random.Random(int(os.environ.get("MONKEY_SEED", "1"))), paths, tmp_path)
    errors, checks = [], 0
    app.session.failed.connect(errors.append)
    for count in range(1, ACTIONS + 1):
        monkey.act()
        assert isinstance(app.inspector.problem, UserError | None)
        for error in errors:
            if not isinstance(error, UserError):
                raise error
        if count % 40 == 0:
            checks += check_chart(app, models)
    assert checks
