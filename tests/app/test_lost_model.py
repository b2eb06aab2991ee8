import socket
from contextlib import closing

import pytest

from playground.document.compare import MANY_SAMPLES
from playground.models.fitting import LoadOptions
from playground.storage.scenes_file import encode_scenes
from tests.support.lender import Lender, free_port
from tests.support.models import tiny_model
from tests.support.platforms import changes_an_open_file


def written(app):
    return [(step.token, step.forced) for step in app.state.output.path]


def whole_run(app):
    app.runs.generate()
    tokens = written(app.settle())
    app.engines.first.cache.clear()
    return tokens


def interrupt(app, how):
    app.set_up(pace=30).runs.generate()
    app.wait(lambda: len(app.state.output.path) > 2)
    how()
    return written(app.settle().set_up())


@pytest.mark.parametrize("chain", ["top_k=40", "xtc,mirostat_v2"])
def test_a_run_goes_on_after_a_crash_as_one_undo_step(app, chain):
    expected = whole_run(app.set_up(chain=f"logit_bias=2-inf:4-inf,{chain}", limit=90))
    app.store.history.undo()
    so_far = interrupt(app, app.loader.first.model.process.kill)
    assert (len(so_far) < 90, app.told) == (
        True,
        "tiny has stopped: it crashed, or memory ran out.",
    )
    assert (written(app.answer("Go on")), app.told) == (expected, "")
    app.store.history.undo()
    assert app.state.output is None


def test_a_branch_keeps_its_forced_tokens(app):
    app.loader.first.model.process.kill()
    app.runs.branch([20, 21, 22])
    assert written(app.settle()) == [(20, True)]
    assert written(app.answer("Go on"))[:3] == [(20, True), (21, True), (22, True)]


@changes_an_open_file
def test_a_file_that_is_copied_over_and_then_put_back(start, tmp_path):
    path = tiny_model(tmp_path / "mine.gguf")
    app, content = start(path).set_up("hi", "logit_bias=2-inf:4-inf", limit=90), path.read_bytes()
    expected = whole_run(app)
    interrupt(app, lambda: path.write_bytes(content[:5000]))
    assert "its file was changed" in app.told
    assert "cut short" in app.answer("Go on").told
    path.write_bytes(content)
    assert written(app.answer("Try again")) == expected


def test_a_scene_waits_for_its_model(app):
    app.loader.first.model.process.kill()
    assert app.capture(page=MANY_SAMPLES).scenes[0].unrecorded
    (scene,) = app.answer("Go on").scenes
    assert (scene.unrecorded, bool(scene.work.recording.samples)) == (None, True)


@pytest.mark.parametrize("way", ["Go on", "Use this computer alone"])
def test_a_server_that_dies_in_mid_run(app, servers, way):
    expected = whole_run(app.set_up(limit=90))
    app.preferences.set_load_options(LoadOptions(servers=tuple(each.address for each in servers)))
    app.loader.first.reload()
    interrupt(app, servers[1].close)
    assert app.told == "tiny has stopped: another machine went silent."
    with closing(Lender(servers[1].port).ready()):
        assert written(app.answer(way)) == expected
        assert app.engines.first.info.plan.machines == (2 if way == "Go on" else 0)
        assert b"127.0.0.1" not in encode_scenes(app.capture().scenes)


def test_a_scene_causes_no_connection(app, tiny_path, tmp_path):
    app.capture().loader.load(tiny_model(tmp_path / "other.gguf", vocabulary=280))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"127.0.0.1:{listener.getsockname()[1]}"
        app.settle().preferences.set_load_options(LoadOptions(servers=(address,)))
        assert app.show(0).loader.first.path == tiny_path
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_asking_for_a_token_again_loads_the_model(app):
    expected = whole_run(app.set_up(limit=90))
    interrupt(app, app.loader.first.model.process.kill)
    app.runs.pause_or_go_on()
    assert (written(app.settle()), app.told) == (expected, "")


@changes_an_open_file
def test_a_file_that_now_holds_another_model_is_named(start, tmp_path):
    path, other = (
        tiny_model(tmp_path / "mine.gguf"),
        tiny_model(tmp_path / "b.gguf", vocabulary=280),
    )
    app, content = start(path).set_up("hi", "logit_bias=2-inf:4-inf", limit=90), path.read_bytes()
    expected = whole_run(app)
    interrupt(app, lambda: path.write_bytes(other.read_bytes()))
    assert app.answer("Go on").told.startswith("mine.gguf now holds another model.")
    path.write_bytes(content)
    assert (written(app.answer("Load it again")), app.told) == (expected, "")


def test_using_this_computer_alone_lasts(app, tmp_path):
    app.preferences.set_load_options(LoadOptions(servers=(f"127.0.0.1:{free_port()}",)))
    app.loader.first.reload()
    assert app.settle().told.startswith("tiny.gguf was not loaded. Nothing answers")
    app.answer("Use this computer alone").loader.load(other := tiny_model(tmp_path / "b.gguf"))
    assert (app.settle().loader.first.path, app.told) == (other, "")
