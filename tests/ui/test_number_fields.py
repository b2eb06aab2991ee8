import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from playground.document import compare
from playground.sampling.chain import new_stage, uses_seed
from playground.sampling.table import KINDS
from playground.ui.widgets.callout import Callout
from playground.ui.widgets.fields import NumberField


def told(field):
    return field.callout.text() if field.callout and field.callout.isVisible() else ""


@pytest.mark.parametrize(
    ("name", "typed", "kept", "words"),
    [
        ("temperature", "150", 0.8, "Type a number from 0 to 100.\nIt stays at 0.80."),
        ("temperature", "2x", 0.8, "Type a number from 0 to 100.\nIt stays at 0.80."),
        ("top_p", "1.5", 0.95, "Type a number from 0 to 1.\nIt stays at 0.95."),
        ("top_k", "2.5", 40, "Type a whole number from 0 to 1,000,000.\nIt stays at 40."),
        ("top_k", "0" * 12 + "x", 40, "Type a whole number from 0 to 1,000,000.\nIt stays at 40."),
    ],
)
def test_a_bad_entry_leaves_no_prefix_in_force_and_is_told_the_range(app, name, typed, kept, words):
    field = app.card(name).fields[name]
    app.type_into(field, typed)
    assert (app.card(name).stage.numbers, field.text(), told(field)) == ([kept], typed, words)
    assert app.window.rect().contains(field.callout.geometry())
    app.keys("Tab")
    assert (float(field.text()), told(field)) == (kept, words)


def test_an_entry_can_be_mended_and_the_next_one_falls_back_to_it(app):
    card = app.card("temperature")
    field = card.fields["temperature"]
    app.type_into(field, "150").keys("Backspace")
    assert (card.stage.numbers, told(field)) == ([15], "")
    app.type_into(field, "200")
    assert card.stage.numbers == [15]
    app.keys("Return")
    assert field.selectedText() == "15.00"
    app.slide(card.sliders["temperature"], 0.01).type_into(field, "300")
    assert card.stage.numbers == [0]


def test_a_bad_limit_keeps_its_pop_up_open(app):
    menu = app.output.limits
    menu.popup(app.window.pos())
    app.type_into(menu.limit, "99999999")
    QTest.keyClick(menu.limit, Qt.Key.Key_Return)
    assert (app.state.limit, menu.isVisible()) == (8, True)
    assert told(menu.limit).endswith("It stays at 8.")
    assert menu.rect().contains(menu.limit.callout.geometry())
    menu.close()


def test_the_note_goes_with_its_field(app):
    app.type_into(app.card("top_p").fields["top_p"], "7")
    assert app.window.findChildren(Callout)
    app.set_up(chain="dist")
    app.wait(lambda: not app.window.findChildren(Callout), 5)


@pytest.mark.parametrize(
    ("limits", "decimals", "typed", "expected"),
    [((2, 32), 0, "16", 16), ((-100, 100), 1, "-2,5", -2.5), ((1, 10**9), 0, "128,000", 128_000)],
)
def test_a_good_entry_may_pass_through_bad_ones(qtbot, limits, decimals, typed, expected):
    window, field, values = QWidget(), NumberField("", limits, decimals), []
    qtbot.addWidget(window)
    field.setParent(window)
    window.show()
    field.edited.connect(values.append)
    field.edited.connect(field.set_value)
    field.set_value(8)
    field.selectAll()
    QTest.keyClicks(field, typed)
    assert (values[-1], field.text(), told(field)) == (expected, typed, "")


def test_temperature_0_says_what_it_does(app):
    card = app.set_up(chain="temperature=0").card("temperature")
    assert card.remark.text() == "At 0, keeps only the likeliest"
    assert card.counts.text() == "49,152 → 1 token"


def test_the_seed_shows_only_while_a_stage_uses_it(app):
    def shown():
        picker = app.settle().chain.editor.picker
        return picker.seed.isVisible(), picker.fresh.isVisible()

    assert shown() == (True, True)
    app.set_up(chain="top_k=5,greedy")
    assert shown() == (False, False)
    app.set_up(chain="xtc=0.5,greedy")
    assert shown() == (True, True)
    app.click(app.card("xtc").switch)
    assert shown() == (False, False)
    app.change(compare.CompareState, length=2).open_page(compare.SIDE_BY_SIDE)
    assert not app.workspace("compare").seed_button.isVisible()
    app.change(compare.CompareState, chain=(new_stage("dist"),)).settle()
    assert app.workspace("compare").seed_button.isVisible()


@pytest.mark.parametrize("name", KINDS)
def test_a_stage_counts_as_using_the_seed_if_llama_cpp_is_given_it(name, vocabulary):
    stage = new_stage(name)
    assert uses_seed((stage,)) == (stage.arguments(vocabulary, 1) != stage.arguments(vocabulary, 2))
