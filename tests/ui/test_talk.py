import shutil

import pytest
from PySide6.QtCore import QModelIndex
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QPushButton

from playground.document.generate import EXAMPLE, GenerateState
from playground.storage.scenes_file import read_scenes, tour_file
from playground.ui.shell.editing_view import EditingView
from tests.support.models import tiny_model
from tests.support.platforms import changes_an_open_file
from tests.support.slides import faults


def capture(app, title):
    app.keys("Ctrl+K").settle()
    return app.type_into(app.window.editing.panel.title, title)


def choices(app):
    return {
        b.text(): b
        for b in app.window.body.notices.passing.findChildren(QPushButton)
        if b.isVisible()
    }


@pytest.fixture
def talk(app):
    app.generate()
    capture(app.click_token(0), "France")
    capture(app.keys("Ctrl+4").settle(), "Tokens")
    return app.settle()


@pytest.fixture
def saved(talk, tmp_path):
    talk.files.save_to(str(tmp_path / "talk.scenes"))
    talk.settle()
    return tmp_path / "talk.scenes"


def test_scenes_are_captured_renamed_reordered_and_deleted(talk):
    listed = talk.window.editing.panel.list
    assert talk.titles == ["France", "Tokens"]
    listed.setFocus()
    assert talk.keys("Ctrl+Up").titles == ["Tokens", "France"]
    listed.model().moveRow(QModelIndex(), 0, QModelIndex(), 2)
    assert talk.settle().titles == ["France", "Tokens"]
    assert [listed.item(row).text() for row in range(2)] == ["1  France", "2  Tokens"]
    assert talk.keys("Delete").titles == ["France"]
    assert talk.keys("Ctrl+Z").titles == ["France", "Tokens"]
    talk.keys("Up").settle()
    assert talk.window.editing.generate.isVisible()
    assert "recorded" in talk.window.editing.model_button.accessibleName()


def test_improvising_changes_a_scene_only_on_update(talk):
    talk.viewer.show(0)
    scene = talk.scenes[0]
    talk.settle().slide(talk.card("temperature").sliders["temperature"], 0.9)
    talk.settle().generate()
    assert talk.scenes[0] is scene
    talk.click(talk.window.editing.panel.update_button)
    assert (
        talk.settle().scenes[0].work.of(GenerateState).chain
        == talk.state.chain
        != scene.work.of(GenerateState).chain
    )
    assert talk.titles == ["France", "Tokens"]


def test_a_scene_never_replaces_the_work_and_one_click_goes_back_or_adopts(app, open_window):
    written, banner = app.set_up("My own prompt").generate(), app.window.editing.banner
    assert not banner.isVisible()
    app.drop(tour_file("en")).settle().show(15).window.close()
    app = open_window().settle()
    assert (app.prompt.editor.text(), app.written) == ("My own prompt", written)
    banner, shown = app.keys("Ctrl+PgDown").settle().window.editing.banner, app.state.prompt.text
    assert banner.message.text().startswith("This is a copy of scene 1")
    app.click(banner.back_button)
    assert (app.settle().prompt.editor.text(), app.written) == ("My own prompt", written)
    assert not banner.isVisible()
    app.keys("Ctrl+Z").settle().click(banner.adopt_button)
    assert app.document.own.of(GenerateState).prompt.text == shown != "My own prompt"
    assert not app.settle().window.editing.banner.isVisible()


def test_typing_right_after_a_capture_names_the_new_scene(app):
    app.generate()
    app.prompt.editor.setFocus()
    for title in ("One", "Two"):
        app.keys("Ctrl+K")
        assert "recording" in app.window.editing.panel.list.currentItem().text()
        for letter in title:
            QTest.keyClick(QApplication.focusWidget(), letter)
            QApplication.processEvents()
    assert (app.settle().titles, app.state.prompt.text) == (
        ["One", "Two"],
        "The capital of France is",
    )
    assert app.window.editing.panel.list.currentItem().text() == "2  Two"


def test_a_long_caption_is_shown_whole_and_a_longer_one_is_refused(talk):
    panel, caption = talk.window.editing.panel, "word " * 150 + "end"
    talk.paste(panel.caption, caption).paste(panel.caption, caption * 2)
    assert (talk.scenes[1].caption, panel.caption.text()) == (caption, caption)
    assert "at most 1,000" in talk.notice
    assert caption in " ".join(talk.keys("F5").settle().slide_texts)
    assert faults(talk.view.slide) == []


@changes_an_open_file
def test_quitting_asks_while_the_autosave_fails_and_a_copy_keeps_all(talk, home, tmp_path):
    shutil.rmtree(home / "autosave")
    (home / "autosave").touch()
    talk.keys("Ctrl+1").set_up("Not to be lost").show(0).keys("Ctrl+B").settle()
    warning = talk.window.editing.notices.standing["autosave"]
    assert warning.isVisible()
    assert warning.message.text().startswith("Your work cannot be saved")

    def quit_and_choose(text):
        assert not talk.window.close()
        (box,) = [b for b in talk.window.findChildren(QMessageBox) if b.isVisible()]
        next(each for each in box.buttons() if each.text() == text).click()

    quit_and_choose("Cancel")
    assert talk.settle().window.isVisible()
    quit_and_choose("Save a copy…")
    dialog = talk.window.findChild(QFileDialog)
    dialog.findChild(object, "fileNameEdit").setText(str(tmp_path / "copy.scenes"))
    dialog.accept()
    scenes = read_scenes(tmp_path / "copy.scenes")
    assert [each.title for each in scenes] == ["France", "Tokens", "copy"]
    assert scenes[2].work.of(GenerateState).prompt.text == "Not to be lost"
    assert not talk.window.isVisible()


def test_one_undo_brings_back_the_work_from_before_the_scenes(talk):
    talk.keys("Ctrl+1").set_up("My own prompt")
    for index in (0, 1, 0):
        talk.viewer.show(index)
    assert talk.settle().keys("Ctrl+Z").state.prompt.text == "My own prompt"


def test_showing_a_scene_during_a_run_shows_the_scenes_output(talk):
    expected = talk.scenes[0].work.of(GenerateState).output
    talk.keys("Ctrl+1").set_up("Once upon a time", pace=2, limit=99).press("generate")
    talk.wait(lambda: talk.written)
    talk.viewer.show(0)
    assert talk.settle().state.output == expected


def test_scenes_come_back_after_a_restart_with_whether_they_are_saved(talk, saved, open_window):
    assert talk.window.windowTitle() == "talk – Token Playground"
    talk.type_into(talk.window.editing.panel.notes, "Slowly").window.close()
    again = open_window().settle()
    assert (again.titles, again.scenes[1].notes) == (["France", "Tokens"], "Slowly")
    assert again.window.windowTitle() == "talk • – Token Playground"
    assert read_scenes(saved)[1].notes == ""
    again.keys("Ctrl+S").window.close()
    assert read_scenes(saved)[1].notes == "Slowly"


def test_opening_asks_about_scenes_that_are_not_saved(talk, saved):
    talk.type_into(talk.window.editing.panel.title, "Pieces").drop(tour_file("en")).settle()
    assert talk.titles == ["France", "Pieces"]
    talk.click(choices(talk)["Save"])
    assert len(talk.settle().scenes) > 14
    assert read_scenes(saved)[1].title == "Pieces"


def test_a_damaged_file_leaves_the_open_scenes_alone(talk, saved):
    saved.write_bytes(saved.read_bytes()[:999])
    assert "cut short" in talk.drop(saved).settle().notice
    assert talk.titles == ["France", "Tokens"]


def test_without_the_model_every_control_works_until_the_recording_ends(
    talk, saved, open_window, request
):
    live = talk.keys("Ctrl+1").settle().chart.content.trace.final.probabilities
    written = talk.written
    talk.window.close()
    hub = request.getfixturevalue("hub")
    request.getfixturevalue("home").joinpath("settings.ini").unlink()
    app = open_window(saved).settle()
    assert (app.loader.first.live, app.written) == (None, written)
    assert app.chart.content.trace.final.probabilities == pytest.approx(live, abs=1e-6)
    assert app.press("back").settle().press("step").settle().written == written
    app.click_token(0).type_into(app.chart.question, " zebra").settle()
    assert "ranks ≈" in app.chart.answer.text()
    app.click(app.chart.force_button)
    assert "Going on needs SmolLM2-135M-Instruct" in app.settle().notice
    assert "Get it (271 MB)" in choices(app)
    app.check.start()
    assert app.settle().notice.endswith("cannot go on live: 1.")
    assert hub.requests == []


def test_a_scene_loads_its_own_model_to_go_on_live(talk, tmp_path):
    talk.keys("Ctrl+1").drop(tiny_model(tmp_path / "other.gguf")).settle()
    talk.viewer.show(0)
    talk.settle().type_into(talk.chart.question, " Madrid").settle().click(talk.chart.force_button)
    assert len(talk.settle().written) == 8
    assert talk.state.output.text.startswith(" Madrid")
    talk.check.start()
    assert talk.settle().notice.startswith("Ready")


def test_choosing_a_model_leaves_the_recording(talk, tiny_path):
    talk.viewer.show(0)
    talk.settle().drop(tiny_path).settle()
    assert talk.engines.first.info.summary.path == tiny_path


def test_the_keys_of_the_stage(talk):
    talk.viewer.show(0)
    talk.edit_scene(0, caption="<b>True</b> for now", notes="Breathe")
    stage = talk.keys("F5").settle().window.body
    assert talk.window.isFullScreen()
    assert talk.keys("PgDown").keys("PgDown").settle().state.position == 2
    assert len(talk.view.slide.exhibits[0].tokens) == 3
    assert "<b>True</b> for now" not in talk.turn("Temperature", 0.9).slide_texts
    assert talk.keys("R").settle().state.chain == talk.scenes[0].work.of(GenerateState).chain
    assert "<b>True</b> for now" in talk.slide_texts
    assert talk.keys("B").window.grab().toImage().pixelColor(99, 99).name() == "#000000"
    assert talk.keys("PgDown").state.position == 2
    assert not stage.blank.isVisible()
    talk.keys("N").settle()
    assert (stage.speaker.notes.toPlainText(), stage.speaker.coming.text()) == (
        "Breathe",
        "Next: France",
    )
    assert isinstance(talk.keys("Esc").settle().window.body, EditingView)
    assert not talk.window.isFullScreen()


def test_undo_on_stage_never_shows_the_room_the_speakers_own_work(talk):
    talk.keys("Ctrl+1").set_up("Private").show(0).keys("Ctrl+B").keys("F5").settle()
    chain, own = talk.state.chain, talk.document.own
    moved = talk.turn("Top-k", 0.9).state.chain
    for _ in range(4):
        talk.keys("Ctrl+Z")
    assert (talk.state.chain, talk.state.prompt.text) == (chain, "The capital of France is")
    assert (talk.keys("Ctrl+Y").state.chain, talk.document.own) == (moved, own)
    assert moved != chain


def test_with_no_scenes_page_down_writes_a_token(app):
    app.keys("F5").settle().keys("PgDown").settle().keys("PgDown").settle()
    assert len(app.view.slide.exhibits[0].tokens) == 2


def test_the_first_scenes_title_can_be_typed_as_the_list_opens(app):
    app.keys("Ctrl+4").settle().keys("Ctrl+K").settle()
    QTest.keyClicks(QApplication.focusWidget(), "Pieces")
    assert app.titles == ["Pieces"]


def test_enter_goes_from_a_new_scenes_title_to_its_caption(app):
    app.keys("Ctrl+T").settle().type("Welcome").keys("Return").type("Year 11")
    assert [(each.title, each.caption) for each in app.scenes] == [("Welcome", "Year 11")]


def test_the_prompt_stays_whole_when_the_list_of_scenes_narrows_it(app):
    editor = app.set_up(EXAMPLE.text).prompt.editor
    app.keys("F9").settle()
    assert (editor.document().size().height(), editor.verticalScrollBar().maximum()) == (2, 0)


def test_the_rows_keep_their_height_when_the_scroll_bar_comes(talk):
    """Or there is a height at which the bar comes and goes for ever."""
    listed, heights = talk.window.editing.panel.list, set()
    for room, has_bar in ((400, False), (70, True)):
        listed.setFixedHeight(room)
        talk.settle()
        assert listed.verticalScrollBar().isVisible() == has_bar
        heights.add(listed.sizeHintForRow(0))
    assert len(heights) == 1
