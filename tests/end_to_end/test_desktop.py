"""The app as its own process on a real X server, worked by xdotool."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import pytest

from tests.support.display import xdotool, xvfb

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb and xdotool")


@pytest.fixture(autouse=True)
def _desktop(home, starter_path, monkeypatch):
    with xvfb() as display:
        monkeypatch.setenv("DISPLAY", display)
        monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
        yield


def until(condition):
    for _ in range(2400):
        with suppress(FileNotFoundError):
            if result := condition():
                return result
        time.sleep(0.05)
    raise AssertionError("it did not happen in time")


@contextmanager
def running(*words):
    with subprocess.Popen(
        [sys.executable, "-m", "playground", *words], stderr=subprocess.PIPE
    ) as app:
        try:
            xdotool("search --sync --onlyvisible --name ^Token.Playground$ windowfocus --sync")
            yield app
        finally:
            app.kill()


def generate_state(file):
    states = json.loads(file.read_bytes())["document"]["own"]["states"]
    if "generate" not in states:
        raise FileNotFoundError  # Not yet.
    return states["generate"]


def saved(home):
    return generate_state(home / "autosave" / "1.json")


def steps(home):
    return (saved(home)["output"] or {"steps": []})["steps"]


def generate(home):
    """The shortcut does nothing until the model is there."""
    until(lambda: "first chart" in (home / "logs" / "token-playground.log").read_text())
    xdotool("key ctrl+Return")
    until(lambda: steps(home))


def quit_cleanly(app):
    xdotool("key ctrl+q")
    assert (app.wait(60), app.stderr.read()) == (0, b"")


def test_the_self_test_passes_and_leaves_the_users_work_alone(home):
    result = subprocess.run(
        [sys.executable, "-m", "playground", "--self-test"], capture_output=True
    )
    assert result.returncode == 0, result.stderr
    assert all(line.startswith(b"ok: ") for line in result.stderr.splitlines())
    assert os.listdir(home) == []


def test_a_real_drag_reorders_the_chain_and_closing_during_a_run_exits_0(home):
    with running() as app:
        generate(home)
        xdotool(
            "mousemove 100 412 mousedown 1 sleep 0.1 mousemove 100 380 sleep 0.1 "
            "mousemove 100 140 sleep 0.1 mouseup 1"
        )
        until(lambda: saved(home)["chain"][0]["name"] == "temperature")
        xdotool("key ctrl+Return")
        quit_cleanly(app)
    assert [stage["name"] for stage in saved(home)["chain"]] == [
        "temperature",
        "top_k",
        "top_p",
        "min_p",
        "dist",
    ]


def test_closing_during_a_load_exits_0(home):
    with running() as app:
        quit_cleanly(app)


def test_closing_during_a_stalled_download_exits_0(hub):
    hub.files["HuggingFaceTB/SmolLM2-135M-Instruct", "config.json"], hub.stalls = b"{}", True
    with running() as app:
        until(lambda: any(method == "GET" for method, _, _ in hub.requests))
        quit_cleanly(app)


def test_work_survives_kill_9(home):
    with running() as app:
        xdotool("key ctrl+a type Once")
        generate(home)
        xdotool("key Escape")
        until(lambda: saved(home)["output"]["ending"])
        before = saved(home)
        app.kill()
    with running() as app:
        quit_cleanly(app)
    assert (saved(home), before["prompt"]["text"]) == (before, "Once")


def test_two_copies_keep_their_own_work(home):
    def texts():
        files = (home / "autosave").glob("*.json")
        return sorted(generate_state(file)["prompt"]["text"] for file in files)

    with running() as first:
        xdotool("key ctrl+a type One")
        until(lambda: texts() == ["One"])
        xdotool("getwindowfocus windowunmap --sync")
        with running() as second:
            xdotool("key ctrl+a type Two")
            until(lambda: texts() == ["One", "Two"])
            quit_cleanly(second)
        first.terminate()
        assert first.wait(60) == 0
    assert texts() == ["One", "Two"]
