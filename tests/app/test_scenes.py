import re
from contextlib import closing
from dataclasses import replace

import pytest

from playground.document import compare, guess, tokenize
from playground.document.generate import GENERATE, GenerateState
from playground.document.guess import GuessState
from playground.document.tokenize import TokenizeState
from playground.storage.autosave import Autosave, Snapshot
from playground.storage.scenes_file import read_scenes, tour_file
from tests.support.models import tiny_model
from tests.support.scenes import comparable


def write(app):
    app.runs.generate()
    return app.settle()


def test_opening_scenes_and_improvising_leave_the_work_alone_even_after_a_restart(app, start, hub):
    own = comparable(write(app).document.own)
    app.files.open(tour_file("en"))
    for index in range(len(app.settle().scenes)):
        app.viewer.show(index)
        app.change(seed=index).change(TokenizeState, text="improvised")
    app.close()
    again = start(None)
    assert (comparable(again.document.own), again.state.seed) == (own, index)
    again.viewer.back_to_work()
    assert again.settle().runs.output.path


def test_a_restart_with_a_talk_open_downloads_no_model(hub, start):
    start(tour_file("en")).close()
    assert (start(None).titles != [], hub.requests) == (True, [])


def test_update_cannot_put_the_users_work_into_a_scene_that_they_have_left(app):
    scenes = app.capture().set_up("private").show(0).scenes
    app.viewer.back_to_work()
    app.editor.update()
    assert app.settle().scenes is scenes


def test_the_offer_of_a_model_goes_once_the_model_is_there(app, start):
    app.capture().show(0).set_up("not recorded").close()
    again = start(with_models=False)
    assert again.told.startswith("The recording ends here")
    again.application.start(None)
    assert (again.settle().told, again.inspector.problem) == ("", None)


def test_another_workspace_shows_the_users_work_and_the_copy_waits(app):
    app.capture().set_up("mine").show(0).set_up("improvised")
    app.store.open_workspace("compare")
    assert app.state.prompt.text == "mine"
    app.store.open_workspace("generate")
    assert app.state.prompt.text == "improvised"
    app.store.history.undo()
    assert (app.state.prompt.text, app.document.own.of(GenerateState).prompt.text) == ("hi", "mine")


def test_the_users_models_come_back_with_their_work(app, tiny_path, tmp_path):
    other = tiny_model(tmp_path / "other.gguf", vocabulary=280)
    app.capture(page=compare.SIDE_BY_SIDE).loader.load(other)
    app.settle().loader.load(tiny_path, app.loader.second)
    app.settle().loader.unload_second()
    app.loader.load(other, app.loader.second)
    engines = app.settle().show(0).engines
    assert (engines.first.goes_on_live, app.loader.first.path, engines.second) == (
        True,
        tiny_path,
        None,
    )
    app.viewer.back_to_work()
    assert [each.info.summary.path for each in app.settle().engines.both] == [other, other]
    assert app.preferences.recent_models()[0] == other


@pytest.mark.parametrize("then", ["save", "quit", "another model"])
def test_a_scene_exists_at_once_and_gets_its_recording_whatever_follows(app, start, tmp_path, then):
    write(app).editor.capture("First")
    assert (app.titles, app.recorder.is_busy) == (["First"], True)
    app.edit_scene(title="Typed meanwhile")
    if then == "save":
        scenes = read_scenes(app.save_to(tmp_path / "a.scenes"))
        assert app.files.is_saved
    elif then == "quit":
        app.close()
        scenes = start(with_models=False).scenes
    else:
        app.loader.first.unload()
        scenes = app.settle().scenes
    assert [(each.title, len(each.work.recording.steps)) for each in scenes] == [
        ("Typed meanwhile", 7)
    ]


def test_undo_never_brings_back_a_scene_without_its_recording(app):
    app.editor.capture("First")
    app.edit_scene(title="Second").settle().store.history.undo()
    assert (app.titles, app.scenes[0].unrecorded, app.recorder.is_busy) == (["First"], None, False)


def test_a_scene_that_a_crash_left_unrecorded_is_recorded_at_the_next_start(app, start):
    app.editor.capture("First")
    crashed = Snapshot(app.document)
    app.close()
    with closing(Autosave()) as autosave:
        autosave.save(crashed)
    assert start().scenes[0].work.recording.steps


def test_a_scene_that_cannot_replay_says_so_at_capture_and_in_the_check(app):
    app.capture().change(TokenizeState, tokenizer="/no/such.json").capture(page=tokenize.TOKENS)
    assert app.told.startswith("Scene 2 will not replay as it is. /no/such.json is not a file")
    app.store.open_page(GENERATE)
    recorded = app.capture().scenes[2].work
    app.edit_scene(work=replace(recorded, recording=replace(recorded.recording, steps={})))
    app.check.start()
    assert re.findall(r"Scene (\d) does not replay", app.settle().told) == ["2", "3"]


def test_a_talk_that_outgrows_its_file_says_so_at_capture(app, monkeypatch):
    monkeypatch.setattr("playground.storage.scenes_file.MAX_BYTES", 1000)
    assert app.capture().told.startswith("With this scene, the talk cannot be saved.")


def test_a_game_always_opens_with_its_answer_covered(app, start):
    def is_revealed(app):
        return app.store.work.of(GuessState).is_revealed

    app.capture(page=guess.NEXT_TOKEN).show(0, 1)
    assert is_revealed(app)
    app.editor.update()
    assert (app.settle().scenes[0].steps, is_revealed(app.show(0))) == (1, False)
    app.show(0, 1).viewer.back_to_work()
    assert not is_revealed(app)
    assert app.change(GuessState, is_revealed=True).capture().scenes[1].steps == 1
    for page in (guess.CUT_THE_WORD, GENERATE):
        app.change(GuessState, is_revealed=True).store.open_page(page)
        app.store.open_page(guess.NEXT_TOKEN)
        assert not is_revealed(app)
    app.change(GuessState, is_revealed=True).close()
    assert not is_revealed(start())
