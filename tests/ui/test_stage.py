import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from playground.document.generate import GenerateState
from playground.document.guess import WHICH_COSTS_MORE, GuessState
from playground.document.tokenize import TokenizeState
from playground.storage.scenes_file import tour_file
from playground.ui.style.wording import chain_in_full
from tests.support.inspection import visible
from tests.support.slides import painted_texts
from tests.support.window import LEFT

# Numbers of the tour's scenes.
TOKENS, CUT_GAME, NEXT_GAME, TEMPERATURE, ORDER, DRAW = 3, 4, 12, 15, 17, 18
VECTORS = 7


@pytest.fixture
def stage(starter_path, bare_machine, open_window):
    """The tour, being presented on a computer that has only the starter."""
    return open_window(starter_path).settle().drop(tour_file("en")).settle().keys("F5").settle()


def jump(app, number):
    return app.type(str(number)).keys("Return").settle()


def place(app):
    return app.document.index, app.document.step


def test_every_key_of_a_clicker_works_after_a_slider_or_a_field(stage):
    for forward, back in (
        ("Right", "Left"),
        ("Down", "Up"),
        ("Space", "Backspace"),
        ("Return", "PgUp"),
    ):
        index, _ = place(jump(stage, TEMPERATURE))
        assert stage.turn("Temperature", 0.9).state.chain[0].numbers[0] > 1.2
        assert place(stage.keys(forward).settle()) == (index + 1, 0)
        stage.keys("Tab").keys("Tab").type("-")
        assert 1.3 < stage.state.chain[0].numbers[0] < 1.5
        assert place(stage.keys(back).settle()) == (index, 0)
    for keys in (["PgDown"], ["Right"], ["Down"], ["Return", "Space"]):
        jump(stage, TOKENS).click_spot("Text").type(" b.r 2")
        assert stage.store.work.of(TokenizeState).text.endswith("open? b.r 2")
        assert not stage.window.body.blank.isVisible()
        for key in keys:
            stage.keys(key)
        assert place(stage.settle()) == (3, 0)


def test_a_game_has_its_keys_only_while_it_is_played(stage):
    def cuts():
        return stage.store.work.of(GuessState).cuts

    assert place(jump(stage, CUT_GAME).keys("Space").settle()) == (3, 1)
    stage.keys("Left").settle().click_spot("Cut after letter 2")
    stage.keys("Right").keys("Right").keys("Right").keys("Space").settle()
    assert (cuts(), place(stage)) == ((2, 5), (3, 0))
    assert "Exactly right." in stage.keys("Return").settle().slide_texts
    assert place(stage.keys("Right").settle()) == (4, 0)
    jump(stage, NEXT_GAME).click_spot("A guess").type("cat").keys("Return").type("dog").keys(
        "Return"
    )
    assert stage.keys("PgDown").settle().store.work.of(GuessState).guesses == ("cat", "dog")
    assert stage.slide_texts.count("5.7%") == 2


def test_b_answers_which_costs_more_only_once_it_is_played(app):
    app.capture("", WHICH_COSTS_MORE).keys("F5").settle().type("b")
    assert app.window.body.blank.isVisible()
    app.type("b").click_spot("The same").type("b")
    assert (app.store.work.of(GuessState).dearer, app.window.body.blank.isVisible()) == (
        "second",
        False,
    )


def test_pointing_at_a_bar_does_not_branch_and_a_double_click_does(stage):
    before = jump(stage, DRAW).state.output
    assert stage.click_spot("·ship").state.output == before
    QTest.mouseDClick(stage.view, LEFT, pos=stage.point_of(stage.spot("·ship")))
    assert stage.settle().state.output.text.startswith(" ship")


def test_a_title_is_dragged_to_reorder_and_clicked_for_its_rule(stage):
    expected = jump(stage, ORDER).scenes[stage.document.index + 1].work.of(GenerateState).chain
    QTest.mousePress(stage.view, LEFT, pos=stage.point_of(stage.spot("Min-p")))
    QTest.mouseRelease(stage.view, LEFT, pos=stage.point_of(stage.spot("Temperature")))
    assert chain_in_full(stage.settle().state.chain) == chain_in_full(expected)
    assert stage.document.scene.caption not in stage.slide_texts
    assert "before" in stage.click_spot("Min-p").slide_texts
    assert stage.document.scene.caption in stage.keys("R").settle().slide_texts


def test_the_pointer_and_the_spotlight_follow_the_mouse(stage):
    def colours(*keys):
        for key in keys:
            stage.keys(key)
        QTest.mouseMove(stage.view, QPoint(1201, 301))
        QTest.mouseMove(stage.view, QPoint(1200, 300))
        image = stage.view.grab().toImage()
        return [image.pixelColor(*at).name() for at in ((1200, 300), (10, 10))]

    plain, _ = colours()
    assert colours("P") == ["#e61414", "#ffffff"]
    assert colours("S") == [plain, "#5a5a5a"]
    assert colours("Esc") == [plain, "#ffffff"]
    assert stage.window.isFullScreen()


def test_the_overview_and_a_number_jump_to_any_scene(stage):
    assert jump(stage, 21).document.scene.title == "Why a model loops"
    assert jump(stage, 99).window.body.remark.text() == "There is no scene 99"
    overview = stage.keys("O").settle().window.body.overview
    assert (overview.count(), overview.currentRow()) == (23, 20)
    assert not overview.verticalScrollBar().isVisible()
    stage.keys("Left").keys("Return").settle()
    assert (stage.view.isVisible(), stage.slide_texts[-1][-7:]) == (True, "20 / 23")
    stage.keys("O").settle().click(
        overview.viewport(), overview.visualItemRect(overview.item(2)).center()
    )
    assert stage.settle().document.scene.title == "Text becomes tokens"


def test_a_prompt_from_the_room_is_a_detour_that_never_blanks(stage):
    before = jump(stage, TEMPERATURE).turn("Temperature", 0.6).document
    for letter in "qb. 1 R" + "\b" * 6 + "The capital of France is":
        QTest.keyClick(
            QApplication.focusWidget(), Qt.Key.Key_Backspace if letter == "\b" else letter
        )
    assert stage.settle().state.prompt.text == "The capital of France is"
    assert not stage.window.body.blank.isVisible()
    (chart,) = stage.view.slide.charts
    assert chart.content.spelling(chart.rows[0].token).text == "·Paris"
    assert stage.state.chain == before.work.of(GenerateState).chain
    assert len(stage.keys("Return").settle().state.output.path) == 1
    assert stage.keys("Esc").keys("S").settle().document == before
    assert stage.view.pointing == "spotlight"


def test_the_room_asks_which_words_mattered_and_esc_goes_back_one_step_at_a_time(stage):
    before = jump(stage, TEMPERATURE).document
    stage.type("qThe capital of France is").keys("Return").settle()
    written = stage.state.output.text
    texts = stage.keys("Ctrl+E").settle().slide_texts
    assert texts[0] == "Which words made it say that?"
    assert texts[1].startswith(f"“{written.replace(' ', '·')}” has a chance of")
    assert stage.spot("without France")
    assert stage.keys("Esc").settle().state.output.text == written
    assert stage.type("!").state.prompt.text == "The capital of France is!"
    assert stage.keys("Esc").settle().document == before
    assert stage.keys("Ctrl+E").settle().spot("without lighthouse")
    assert stage.keys("PgDown").settle().document == before


def test_a_slide_with_no_prompt_has_no_words_to_weigh(stage):
    for number in (1, TOKENS, VECTORS, NEXT_GAME):
        before = jump(stage, number).document
        assert stage.keys("Ctrl+E").settle().document == before
        assert stage.window.body.remark.text().startswith("First show a prompt")


def test_the_room_gets_the_loaded_model_where_the_scenes_own_is_not_here(stage):
    assert not jump(stage, VECTORS).engines.first.goes_on_live
    (chart,) = stage.type("qThe capital of France is").view.slide.charts
    assert chart.content.spelling(chart.rows[0].token).text == "·Paris"


def test_leaving_in_the_rooms_turn_leaves_the_own_work_as_it_was(app):
    before = app.document
    app.keys("F5").settle().type("qHello you").keys("Ctrl+E").settle().window.leave_stage()
    assert app.settle().document == before


def test_all_controls_appear_only_when_asked_for(stage):
    index, _ = place(jump(stage, TEMPERATURE))
    assert visible(stage.window.body, QAbstractButton) == []
    generate = stage.keys("E").settle().window.body.pages.generate
    assert generate.isVisible()
    stage.type_into(
        generate.chain.editor.cards[stage.state.chain[0].key].fields["temperature"], "0.25"
    )
    assert "0.25" in stage.keys("Esc").settle().slide_texts
    assert place(stage.keys("Space")) == (index + 1, 0)


def test_the_speaker_sees_what_the_next_press_shows(stage):
    speaker = jump(stage, CUT_GAME).keys("N").settle().window.body.speaker
    for _ in range(2):
        coming = painted_texts(speaker.next_slide.slide)
        stage.window.body.go(1)
        assert coming == [each for each in stage.settle().slide_texts if each != "Another word…"]


def test_a_screen_reader_reads_the_slide(stage):
    reader = QAccessible.queryAccessibleInterface(jump(stage, TEMPERATURE).view)
    said = [reader.child(at).text(QAccessible.Text.Name) for at in range(reader.childCount())]
    assert said[0] == "Temperature sharpens or flattens"
    assert {"·young, model 11.6%, chain 46.1%", "Temperature 0.50"} <= {*said}


def test_an_arrow_clicker_gets_out_of_a_game(stage):
    jump(stage, CUT_GAME).click_spot("Cut after letter 8")
    assert place(stage.keys("Right").keys("Right").settle()) == (3, 1)


def test_a_field_stays_open_while_the_model_is_slow(stage):
    jump(stage, NEXT_GAME).click_spot("A guess").type("cat")
    stage.workers.model.do(lambda cancel: cancel.wait(1.5), lambda _: None)
    stage.keys("Return").wait(lambda: "The model is reading…" in stage.slide_texts, poll=100)
    assert stage.type("dog").keys("Return").store.work.of(GuessState).guesses == ("cat", "dog")


def test_the_chart_of_an_earlier_prompt_does_not_linger(stage):
    stage.type("qThe sea is")
    stage.workers.model.do(lambda cancel: cancel.wait(2), lambda _: None)
    QTest.keyClicks(QApplication.focusWidget(), " not")
    stage.wait(lambda: "The model is reading…" in stage.slide_texts, seconds=1.9, poll=100)
    assert stage.settle().view.slide.charts
