"""Seeded random use. MONKEY_ACTIONS and MONKEY_SEED give a longer or another run."""

import os
import random
from threading import Event

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QPlainTextEdit, QWidget

from playground.errors import UserError
from playground.generation.engine import LiveEngine
from playground.ui.generate.focus import current_focus
from playground.ui.waiting import wait_for
from tests.support.models import load, tiny_model

KEYS = [
    "Ctrl+Z",
    "Ctrl+Y",
    "Ctrl+Return",
    "Ctrl+Return",
    "F6",
    "F7",
    "F8",
    "Esc",
    "Ctrl+1",
    "Ctrl+1",
    "Ctrl+2",
    "Ctrl+3",
    "Ctrl+4",
    "Ctrl+5",
    "Ctrl+1",
]
KEYS += ["Tab", "Left", "Right", "Up", "Down", "Ctrl+Up", "Delete", "Backspace", "Return"]
TEXTS = ["0", "1", "0.5", "9", "-3", "100", " hi", "<s>", "(", "\\n", "1e-9"]
# These open dialogs, or reach the network.
AVOIDED = ("…", "Get", "Look up", "Load", "Try again", "Choose a model")


def act(app, dice, models):
    widgets = [
        each for each in app.window.findChildren(QWidget) if each.isVisible() and each.isEnabled()
    ]
    widgets = [
        each
        for each in widgets
        if each.window() is app.window and not app.window.menuBar().isAncestorOf(each)
    ]
    buttons = [each for each in widgets if isinstance(each, QAbstractButton)]
    buttons = [
        each
        for each in buttons
        if not each.text().endswith(AVOIDED) and each is not app.window.desk.model_button
    ]
    kind = dice.choices(
        ["key", "button", "text", "drag", "model", "wait"], [25, 25, 10, 30, 1, 10]
    )[0]
    if kind == "key":
        app.keys(dice.choice(KEYS))
    elif kind == "button":
        button = dice.choice(buttons)
        menu = button.menu() if hasattr(button, "menu") else None
        if menu is None:
            button.click()
        while menu:
            menu.aboutToShow.emit()
            actions = [
                each for each in menu.actions() if each.text() and not each.text().endswith("…")
            ]
            action = dice.choice(actions) if actions else None
            menu = action and (action.menu() or action.trigger())
    elif kind == "text":
        fields = [each for each in widgets if isinstance(each, QLineEdit | QPlainTextEdit)]
        if fields:
            app.type_into(dice.choice(fields), dice.choice(TEXTS))
    elif kind == "drag":
        point = QPoint(dice.randrange(1280), dice.randrange(70, 690))
        widget = app.window.childAt(point)
        if (
            widget
            and not isinstance(widget, QAbstractButton)
            and "Splitter" not in type(widget).__name__
        ):
            start = widget.mapFrom(app.window, point)
            end = start + QPoint(dice.randint(-99, 99), dice.randint(-200, 200)) * dice.randint(
                0, 1
            )
            QTest.mousePress(widget, Qt.MouseButton.LeftButton, pos=start)
            QTest.mouseMove(widget, end)
            QTest.mouseRelease(widget, Qt.MouseButton.LeftButton, pos=end)
    elif kind == "model":
        app.drop(dice.choice(models))
    else:
        wait_for(lambda: False, dice.random() / 20)
    QApplication.processEvents()


def check_chart(app):
    """Against a model that has only just been loaded."""
    app.runs.pause()
    focus = current_focus(app.keys("Ctrl+1").settle().session)
    if not (focus and app.chart.content):
        return 0
    fresh = LiveEngine(load(focus.engine.info.summary.path))
    lane = focus.step.lane if focus.step else None
    expected = fresh.inspect(focus.prompt, focus.before, lane, focus.chain, focus.seed, Event())
    fresh.close()
    shown = app.chart.content.trace
    assert np.array_equal(shown.model.logits, expected.model.logits)
    assert np.array_equal(shown.final.probabilities, expected.final.probabilities)
    assert (
        app.written
        == [step.token for step in (app.document.output.path if app.document.output else ())]
        or app.document.view.plain_output
    )
    return 1


def test_random_use_raises_nothing_and_leaves_a_true_chart(
    open_window, tiny_path, tmp_path, monkeypatch
):
    monkeypatch.delenv("TOKEN_PLAYGROUND_MODELS")
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    models = [tiny_path, tiny_model(tmp_path / "recurrent.gguf", "mamba", vocabulary=280)]
    dice = random.Random(int(os.environ.get("MONKEY_SEED", "1")))
    app = open_window(tiny_path).settle().set_up(pace=32)
    errors, checks = [], 0
    app.session.failed.connect(errors.append)
    for count in range(1, int(os.environ.get("MONKEY_ACTIONS", "600")) + 1):
        act(app, dice, models)
        assert isinstance(app.inspector.problem, UserError | None)
        if count % 40 == 0:
            checks += check_chart(app)
    assert [error for error in errors if not isinstance(error, UserError)] == []
    assert checks
