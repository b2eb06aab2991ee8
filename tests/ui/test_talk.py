import pytest
from PySide6.QtCore import QModelIndex, QSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from playground.scenes.file import read_scenes, tour_file
from playground.ui.desk import Desk
from tests.support.inspection import clipped
from tests.support.models import tiny_model


def titles(app):
    return [scene.title for scene in app.scenes.all]


def capture(app, title):
    app.keys("Ctrl+K").settle()
    return app.type_into(app.window.desk.panel.title, title)


def choices(app):
    return {b.text(): b for b in app.window.body.notice.findChildren(QPushButton) if b.isVisible()}


@pytest.fixture
def talk(app):
    app.generate()
    capture(app.click_token(0), "France")
    capture(app.keys("Ctrl+3").settle(), "Tokens")
    return app.settle()


@pytest.fixture
def saved(talk, tmp_path):
    talk.core.files.save_to(str(tmp_path / "talk.scenes"))
    talk.settle()
    return tmp_path / "talk.scenes"


def test_scenes_are_captured_renamed_reordered_and_deleted(talk):
    listed = talk.window.desk.panel.list
    assert titles(talk) == ["France", "Tokens"]
    listed.setFocus()
    assert titles(talk.keys("Ctrl+Up")) == ["Tokens", "France"]
    listed.model().moveRow(QModelIndex(), 0, QModelIndex(), 2)
    assert titles(talk.settle()) == ["France", "Tokens"]
    assert [listed.item(row).text() for row in range(2)] == ["1  France", "2  Tokens"]
    assert titles(talk.keys("Delete")) == ["France"]
    assert titles(talk.keys("Ctrl+Z")) == ["France", "Tokens"]
    talk.keys("Up").settle()
    assert talk.window.desk.generate.isVisible()
    assert "recorded" in talk.window.desk.model_button.accessibleName()


def test_improvising_changes_a_scene_only_on_update(talk):
    talk.scenes.show(0)
    scene = talk.scenes.all[0]
    talk.settle().slide(talk.card("temperature").sliders["temperature"], 0.9)
    talk.settle().generate()
    assert talk.scenes.all[0] is scene
    talk.click(talk.window.desk.panel.update_button)
    assert talk.settle().scenes.all[0].state.chain == talk.document.chain != scene.state.chain
    assert titles(talk) == ["France", "Tokens"]


def test_one_undo_brings_back_the_work_from_before_the_scenes(talk):
    talk.keys("Ctrl+1").set_up("My own prompt")
    for index in (0, 1, 0):
        talk.scenes.show(index)
    assert talk.settle().keys("Ctrl+Z").document.prompt.text == "My own prompt"


def test_showing_a_scene_during_a_run_shows_the_scenes_output(talk):
    expected = talk.scenes.all[0].state.output
    talk.keys("Ctrl+1").set_up("Once upon a time", pace=2, limit=99).press("generate")
    talk.wait(lambda: talk.written)
    talk.scenes.show(0)
    assert talk.settle().document.output == expected


def test_scenes_come_back_after_a_restart_with_whether_they_are_saved(talk, saved, open_window):
    assert talk.window.windowTitle() == "talk – Token Playground"
    talk.type_into(talk.window.desk.panel.notes, "Slowly").window.close()
    again = open_window().settle()
    assert (titles(again), again.scenes.all[1].notes) == (["France", "Tokens"], "Slowly")
    assert again.window.windowTitle() == "talk • – Token Playground"
    assert read_scenes(saved)[1].notes == ""
    again.keys("Ctrl+S").window.close()
    assert read_scenes(saved)[1].notes == "Slowly"


def test_opening_asks_about_scenes_that_are_not_saved(talk, saved):
    talk.type_into(talk.window.desk.panel.title, "Pieces").drop(tour_file("en")).settle()
    assert titles(talk) == ["France", "Pieces"]
    talk.click(choices(talk)["Save"])
    assert len(talk.settle().scenes.all) > 14
    assert read_scenes(saved)[1].title == "Pieces"


def test_a_damaged_file_leaves_the_open_scenes_alone(talk, saved):
    saved.write_bytes(saved.read_bytes()[:999])
    assert "cut short" in talk.drop(saved).settle().notice
    assert titles(talk) == ["France", "Tokens"]


def test_without_the_model_every_control_works_until_the_recording_ends(
    talk, saved, open_window, request
):
    live = talk.keys("Ctrl+1").settle().chart.content.trace.final.probabilities
    written = talk.written
    talk.window.close()
    hub = request.getfixturevalue("hub")
    request.getfixturevalue("home").joinpath("settings.ini").unlink()
    app = open_window(saved).settle()
    assert (app.session.model.live, app.written) == (None, written)
    assert app.chart.content.trace.final.probabilities == pytest.approx(live, abs=1e-6)
    assert app.press("back").settle().press("step").settle().written == written
    app.click_token(0).type_into(app.chart.question, " zebra").settle()
    assert "ranks ≈" in app.chart.answer.text()
    app.click(app.chart.force_button)
    assert "Going on needs SmolLM2-135M-Instruct" in app.settle().notice
    assert "Get it (271 MB)" in choices(app)
    app.core.files.check()
    assert app.settle().notice.endswith("cannot go on live: 1.")
    assert hub.requests == []


def test_a_scene_loads_its_own_model_to_go_on_live(talk, tmp_path):
    talk.keys("Ctrl+1").drop(tiny_model(tmp_path / "other.gguf")).settle()
    talk.scenes.show(0)
    talk.settle().type_into(talk.chart.question, " Madrid").settle().click(talk.chart.force_button)
    assert len(talk.settle().written) == 8
    assert talk.document.output.text.startswith(" Madrid")
    talk.core.files.check()
    assert talk.settle().notice.startswith("Ready")


def test_choosing_a_model_leaves_the_recording(talk, tiny_path):
    talk.scenes.show(0)
    talk.settle().drop(tiny_path).settle()
    assert talk.session.model.engine.info.summary.path == tiny_path


def test_the_keys_of_the_stage(talk):
    talk.scenes.show(0)
    talk.scenes.edit(talk.scenes.all[0].key, caption="<b>True</b> for now", notes="Breathe")
    stage = talk.keys("F5").settle().window.body
    assert talk.window.isFullScreen()
    assert talk.keys("PgDown").keys("PgDown").settle().document.view.position == 2
    assert len(stage.generate.story.tokens) == 3
    talk.slide(talk.card("temperature").sliders["temperature"], 0.9).settle()
    assert not stage.caption.isVisible()
    assert talk.keys("R").settle().document.chain == talk.scenes.all[0].state.chain
    assert stage.caption.isVisible()
    assert talk.keys("B").window.grab().toImage().pixelColor(99, 99).name() == "#000000"
    assert talk.keys("PgDown").document.view.position == 2
    assert not stage.blank.isVisible()
    talk.keys("N").settle()
    assert (stage.speaker.notes.toPlainText(), stage.speaker.coming.text()) == (
        "Breathe",
        "Next: Tokens",
    )
    assert isinstance(talk.keys("Esc").settle().window.body, Desk)
    assert not talk.window.isFullScreen()


def test_with_no_scenes_page_down_writes_a_token(app):
    app.keys("F5").settle().keys("PgDown").settle().keys("PgDown").settle()
    assert len(app.window.body.generate.story.tokens) == 2


def test_the_first_scenes_title_can_be_typed_though_the_list_changes_the_type_size(app):
    app.keys("Ctrl+3").settle().keys("Ctrl+K").settle()
    QTest.keyClicks(QApplication.focusWidget(), "Pieces")
    assert titles(app) == ["Pieces"]


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_scene_of_any_page_fits_the_stage_as_it_is_captured(app, language):
    app.session.change_looks(language=language)
    app.settle().generate()
    app.keys("Ctrl+K").settle()
    for name in ("tokenize", "train", "guess"):
        for page in app.window.desk.pages.named(name).tabs.buttons:
            app.store.show_page(name, page)
            app.settle().scenes.capture()
    with app.settle().stage_of_size(QSize(1280, 720)) as stage:
        for index, scene in enumerate(app.scenes.all):
            app.scenes.show(index)
            app.settle()
            assert clipped(stage, whole_texts=scene.state.page in ("", "three")) == []
            assert stage.minimumSizeHint().height() <= 720, scene.state.page
