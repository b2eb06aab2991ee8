"""Seeded random use. MONKEY_ACTIONS and MONKEY_SEED give a longer or another run.

MONKEY_TRAINED=1 adds the starter and GPT-2 to its small random models.
"""

import os
import random
from contextlib import ExitStack, closing
from dataclasses import replace

import numpy as np
import pytest

from playground.document.table import as_opened, page_in_view
from playground.errors import UserError
from playground.generation.engine import LogitCache
from playground.generation.live import LiveEngine
from playground.generation.replay import Replay
from playground.models.loading import load_vocabulary
from playground.models.model_file import fingerprint
from playground.storage.scenes_file import read_scenes
from playground.storage.talk_file import ChangedOnDisk
from playground.ui.talk.stage import StageView
from tests.support import NEVER
from tests.support.models import GPT2_ID, STARTER_ID, fetched, load, tiny_model
from tests.support.monkey import Monkey
from tests.support.scenes import comparable

ACTIONS = int(os.environ.get("MONKEY_ACTIONS", "600"))


def trace_afresh(focus, models):
    """From a model, or a recording, that has only just been loaded."""
    asked = (focus.place, focus.chain, focus.seed, NEVER, focus.about)
    path = models.get(focus.engine.info.fingerprint) if focus.engine.goes_on_live else None
    with ExitStack() as stack:
        engine = live = path and stack.enter_context(closing(LiveEngine(load(path))))
        if focus.engine.is_recorded:
            recording = focus.engine.recording
            vocabulary = load_vocabulary(recording.vocabulary, recording.name, NEVER)
            engine = Replay(recording, vocabulary, LogitCache(), live)
        return engine.inspect(*asked)


def check_chart(app, models):
    for slot in app.settle().engines.slots:
        if slot.model and slot.model.loss:
            slot.reload()
    app.settle().runs.pause()
    app.store.open_workspace("generate")
    focus = app.settle().inspector.focus
    body = app.window.body
    is_stage = isinstance(body, StageView)
    is_slide = body.shows_slide if is_stage else not body.generate.isVisible()
    if is_slide:
        content = (
            next((each.content for each in app.view.slide.charts), None)
            if app.view.isVisible()
            else None
        )
    else:
        content = body.pages.generate.chart.content
    if not (focus and content):
        return 0
    shown, expected = content.trace, trace_afresh(focus, models)
    assert np.array_equal(shown.model.logits, expected.model.logits)
    assert np.array_equal(shown.final.probabilities, expected.final.probabilities)
    output = app.state.output
    if not (is_stage or is_slide or app.state.shows_plain_text):
        assert app.written == [step.token for step in (output.path if output else ())]
    return 1


def restarted(app, open_window):
    """Quits with work still under way. All that was made must be back, and no title may lie."""
    errors = []
    app.notices.reported.connect(errors.append)
    if not app.window.close():
        # A Save that was under way has been refused, and its notice holds the window once.
        assert isinstance(errors[-1], ChangedOnDisk)
        assert app.window.close()
    document, file = app.document, app.files.file
    app = open_window().settle()
    assert comparable(app.document.own) == comparable(as_opened(document.own))
    # A scene whose model was killed under it is recorded once that model is back.
    cut_short = {scene.key for scene in document.talk.scenes if scene.unrecorded}
    for scene, before in zip(app.scenes, document.talk.scenes, strict=True):
        if scene.key in cut_short:
            scene = replace(scene, work=before.work, unrecorded=before.unrecorded)
        assert comparable(scene) == comparable(before)
    assert cut_short or app.document.talk.revision == document.talk.revision
    if document.scratch and document.selected not in cut_short:
        copy = app.document.scratch or app.document.scene.at_step(document.step)
        assert comparable(copy.states) == comparable(document.scratch.states)
    assert app.files.file.path == file.path
    if app.files.is_saved and file.path:
        assert comparable(read_scenes(file.location)) == comparable(app.scenes)
    return app


@pytest.mark.timeout(300 + ACTIONS // 2)
def test_random_use_raises_nothing_and_leaves_a_true_chart(open_window, tiny_path, tmp_path, hub):
    paths = [tiny_path, tiny_model(tmp_path / "recurrent.gguf", "mamba", vocabulary=280)]
    if os.environ.get("MONKEY_TRAINED"):
        paths += [fetched(STARTER_ID), fetched(GPT2_ID)]
    models = {fingerprint(path): path for path in paths}
    app = open_window(tiny_path).settle().set_up(pace=32)
    monkey = Monkey(app, random.Random(int(os.environ.get("MONKEY_SEED", "1"))), paths, tmp_path)
    errors, checks, most_scenes = [], 0, 0
    app.notices.reported.connect(errors.append)
    visited = set()
    for count in range(1, ACTIONS + 1):
        monkey.act()
        visited.add(page_in_view(app.store.work).title)
        assert isinstance(app.inspector.problem, UserError | None)
        for error in errors:
            if not isinstance(error, UserError):
                raise error
        if count % 40 == 0:
            checks += check_chart(app, models)
        if count % 100 == 90:
            monkey.app = app = restarted(app, open_window)
            app.notices.reported.connect(errors.append)
            most_scenes = max(most_scenes, len(app.scenes))
    print(f"{checks} charts checked, on a way through {len(visited)} pages: {sorted(visited)}")
    assert checks
    assert most_scenes
