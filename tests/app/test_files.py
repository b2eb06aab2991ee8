import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QSettings

from playground.app.preferences import Preferences
from playground.document.generate import GenerateState
from playground.sampling.notation import parse_chain
from playground.sampling.presets import DEFAULT_CHAIN, PRESETS
from playground.storage.scenes_file import read_scenes, write_scenes
from tests.support import ROOT
from tests.support.platforms import changes_an_open_file


def titles_in(path):
    return [scene.title for scene in read_scenes(path)]


@pytest.fixture
def file(app, tmp_path):
    return app.capture("One").save_to(tmp_path / "A.scenes")


def change_on_disk(path):
    write_scenes(path, [replace(read_scenes(path)[0], title="A colleague's")])


def test_undo_and_redo_never_change_which_file_save_writes(app, file, tmp_path):
    app.files.new()
    app.settle().files.open(file)
    other = app.settle().edit_scene(title="Two").save_to(tmp_path / "B.scenes")
    history = app.store.history
    history.setIndex(history.count() - 2)
    assert (app.scenes, app.files.file.location) == ((), None)
    history.setIndex(history.count())
    app.edit_scene(title="Three").files.save()
    app.settle()
    assert (titles_in(file), titles_in(other)) == (["One"], ["Three"])


def test_a_recording_that_arrives_does_not_mix_up_empty_talks(app, tmp_path):
    app.save_to(tmp_path / "A.scenes")
    app.files.new()
    app.settle().capture("One").store.history.undo()
    assert app.files.file.location is None
    app.store.history.undo()
    assert app.files.file.location.name == "A.scenes"


def test_a_file_that_changed_on_disk_is_replaced_only_on_request(app, file):
    change_on_disk(file)
    app.edit_scene(title="Mine").files.save()
    assert "changed on disk" in app.settle().told
    assert (titles_in(file), app.files.is_saved) == (["A colleague's"], False)
    assert (app.answer("Replace it").files.is_saved, titles_in(file)) == (True, ["Mine"])


def test_a_read_only_file_is_left_as_it_is_and_quitting_waits_for_that_news(app, file):
    file.chmod(0o444)
    app.edit_scene(title="Mine").files.save()
    assert not app.files.finish()
    assert (app.told, titles_in(file)) == (
        "A.scenes is read-only, so it was left as it is.",
        ["One"],
    )


@pytest.mark.parametrize("happening", [change_on_disk, Path.unlink])
def test_a_restart_does_not_call_a_stale_talk_saved(app, file, start, happening):
    app.close()
    again = start()
    assert again.files.is_saved
    again.close()
    happening(file)
    again = start()
    assert (again.titles, again.files.is_saved) == (["One"], False)
    assert "has changed on disk, or is gone" in again.told


def test_new_asks_when_the_file_that_held_the_talk_is_gone(app, file):
    file.unlink()
    app.files.new()
    assert app.settle().titles == ["One"]
    assert (app.answer("Save").titles, titles_in(file)) == ([], ["One"])


def test_a_released_data_folder_opens_as_saved_with_its_presets(home, start, monkeypatch):
    shutil.copytree(ROOT / "tests/storage/released/every-page", home, dirs_exist_ok=True)
    monkeypatch.chdir(home)
    app = start()
    assert (len(app.scenes), app.files.is_saved, app.told) == (19, True, "")
    assert app.preferences.presets() == {
        "Warm, with a comma": parse_chain("top_k=7,temperature=1.3")
    }
    assert (app.preferences.appearance.palette, app.preferences.appearance.zoom) == ("dark", 1)
    app.edit_scene(0, title="Edited").files.save()
    assert app.settle().files.is_saved


def test_the_copy_that_quits_last_is_the_one_that_comes_back(start):
    first, second = start().set_up("first"), start().set_up("second")
    second.close()
    first.close()
    assert start().state.prompt.text == "first"


def test_every_talk_that_other_copies_left_is_offered_until_it_is_dealt_with(start):
    copies = [start().set_up(f"work {name}").capture(name) for name in "ABC"]
    for each in (*copies, start().set_up("last")):
        each.change(seed=1).close()
    app = start()
    assert (app.titles, len(app.left_talks.found)) == ([], 3)
    app.answer("Later", "left talk").answer("Open them", "left talk")
    assert (app.titles, app.files.is_saved) == (["B"], False)
    assert app.document.own.of(GenerateState).prompt.text == "last"
    app.answer("Discard", "left talk").answer("Discard", "left talk").close()
    app = start()
    left = [each.document.talk.scenes[0].title for each in app.left_talks.found.values()]
    assert (app.titles, left) == (["B"], ["C"])
    assert [start().state.prompt.text for _ in copies] == ["work C", "work B", "work A"]


@pytest.mark.parametrize("from_the_start", [pytest.param(False, marks=changes_an_open_file), True])
def test_a_failing_autosave_warns_until_it_is_cured(home, start, from_the_start):
    folder = home / "autosave"
    if not from_the_start:
        app = start().capture("One")
        shutil.rmtree(folder)
    folder.touch()
    app = start().capture("One") if from_the_start else app
    app.set_up("Not to be lost").show(0).wait(lambda: app.notices.standing)
    assert "cannot be saved" in str(app.autosaver.finish())
    folder.unlink()
    app.wait(lambda: not app.notices.standing, seconds=20)
    app.close()
    again = start()
    assert again.document.own.of(GenerateState).prompt.text == "Not to be lost"
    assert again.scenes[0].work.recording.steps


@pytest.mark.parametrize("bad", ['[{"name":"from_a_later_release"}]', "7", "[]"])
def test_a_preset_that_cannot_be_read_is_kept_and_spares_the_others(qapp, home, bad):
    settings = QSettings(str(home / "settings.ini"), QSettings.Format.IniFormat)
    settings.setValue("presets", f'{{"bad":{bad},"good":[{{"name":"greedy","key":1}}]}}')
    settings.sync()
    Preferences().set_preset("new", DEFAULT_CHAIN)
    assert Preferences().presets() == {"bad": None, "good": PRESETS["Exact"], "new": DEFAULT_CHAIN}
    settings.sync()
    assert f'"bad":{bad}' in settings.value("presets")


def test_presets_that_cannot_be_read_at_all_are_set_aside(qapp, home):
    (home / "settings.ini").write_text('[General]\npresets="{cut short"\n')
    Preferences().set_preset("new", DEFAULT_CHAIN)
    assert "{cut short" in (home / "settings.ini").read_text()
