"""What a Mac needs, as far as it can be tried elsewhere."""

import os
import re
import subprocess
import sys

import pytest
from PySide6.QtGui import QAction

from playground.document.inside import LAYERS
from playground.ui.widgets import keys

FROM_FINDER = """
import sys
from PySide6.QtGui import QFileOpenEvent, QGuiApplication
from playground.app.waiting import wait_for
from playground.storage.scenes_file import tour_file
from playground.ui.shell.launch import run_window

def drive(window):
    QGuiApplication.sendEvent(QGuiApplication.instance(), QFileOpenEvent(str(tour_file("en"))))
    return 0 if wait_for(lambda: window.app.store.document.talk.scenes, 60) else 3

sys.exit(run_window(None, drive))
"""


def test_a_file_from_finder_opens(hub):
    variables = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    command = [sys.executable, "-c", FROM_FINDER]
    result = subprocess.run(command, env=variables, input=b"", capture_output=True, timeout=90)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("on_stage", [False, True])
def test_every_command_has_a_key_that_a_laptop_has(app, on_stage):
    for workspace in "123456":
        app.keys(f"Ctrl+{workspace}")
    app.open_page(LAYERS)
    app.keys("Ctrl+K")
    app.settle()
    if on_stage:
        app.keys("Ctrl+Shift+Return")
    assert app.window.isFullScreen() == on_stage
    named = [[key.toString() for key in a.shortcuts()] for a in app.window.findChildren(QAction)]
    assert ["F8", "Ctrl+J"] in named
    assert [each for each in named if each and all(re.search(r"F\d|Pg", k) for k in each)] == []


def test_the_laptops_keys_write_a_token_and_take_it_back(app):
    for key in ("Ctrl+J", "Ctrl+J", "Ctrl+Shift+J"):
        app.keys(key)
        app.settle()
    assert len(app.written) == 1


def test_a_mac_is_shown_its_own_keys(qapp, monkeypatch):
    assert keys.shortcuts("F8")[0].toString() == ("Ctrl+J" if sys.platform == "darwin" else "F8")
    monkeypatch.setattr(keys.sys, "platform", "darwin")
    assert [each.toString() for each in keys.shortcuts("F8")] == ["Ctrl+J", "F8"]
