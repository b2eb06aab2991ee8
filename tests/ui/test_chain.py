import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from playground.sampling.table import KINDS
from playground.ui.widgets.fields import NumberField


def names(app):
    cards = sorted(
        app.chain.editor.cards.values(),
        key=lambda card: card.mapToGlobal(card.rect().topLeft()).y(),
    )
    assert [card.stage for card in cards] == list(app.state.chain)
    return [card.stage.name for card in cards]


@pytest.mark.parametrize("kind", KINDS.values(), ids=list(KINDS))
def test_each_stage_has_a_working_card(open_window, tiny_path, kind):
    app = open_window(tiny_path).settle().set_up("hi", limit=8)
    editor = app.set_up(chain="greedy" if kind.name == "dist" else "dist").chain.editor
    if kind.picks:
        app.choose(editor.picker.kind_button, kind.title)
    else:
        app.choose(editor.add_button, *["More"] * (not kind.common), kind.title)
    card = app.card(kind.name)
    for index, parameter in enumerate(kind.parameters):
        app.slide(card.sliders[parameter.name], 0.99)
        assert (
            app.card(kind.name).stage.numbers[index]
            == float(card.fields[parameter.name].text())
            == parameter.slider[1]
        )
        app.type_into(card.fields[parameter.name], str(parameter.default).replace(".", ","))
        assert card.stage.numbers[index] == parameter.default
    assert app.generate()
    assert kind.use_when.replace("'", "&#x27;") in card.toolTip()
    assert card.remark.text()
    assert app.window.minimumSizeHint().width() <= 1280
    assert card.width() <= editor.width()


def test_the_keyboard_moves_switches_and_removes(app):
    app.card("temperature").setFocus()
    app.keys("Ctrl+Up").keys("Alt+Up").settle()
    assert names(app) == ["top_k", "temperature", "top_p", "min_p", "dist"]
    for _ in range(5):
        app.keys("Ctrl+Down")
    assert names(app.settle()) == ["top_k", "top_p", "min_p", "temperature", "dist"]
    assert not app.keys("Space").settle().state.chain[3].enabled
    assert app.card("temperature").height() < app.card("top_k").height() / 2
    assert names(app.keys("Delete").settle()) == ["top_k", "top_p", "min_p", "dist"]


def test_a_value_out_of_range_is_not_taken(app):
    field = app.card("top_p").fields["top_p"]
    app.type_into(field, "7")
    assert field.property("invalid")
    assert (app.keys("Tab").state.chain[1].numbers, field.text()) == ([0.95], "0.95")


def test_the_tutorial_chain_says_that_the_draw_overrides_greedy(app):
    app.set_up(chain="dist")
    for title in ("Greedy", "Min-p", "Temperature"):
        app.choose(app.chain.editor.add_button, title)
    assert names(app) == ["greedy", "min_p", "temperature", "dist"]
    assert app.card("greedy").remark.text() == "No effect: Random draw overrides it"
    app.type_into(app.card("min_p").fields["min_p"], "1").settle()
    assert app.card("temperature").remark.text() == "No effect: Min-p left one"


def test_a_bias_goes_first_and_bans_a_token_by_its_text(app):
    app.choose(app.chain.editor.add_button, "More", "Logit bias")
    assert names(app)[0] == "logit_bias"
    field, chart = app.card("logit_bias").extra.rows[0].token, app.chart.chart
    app.type_into(field, " Paris").settle()
    assert (chart.rows[0].token, chart.content.fate(chart.rows[0])) == (7042, "cut by Logit bias")
    app.type_into(field, " Paris is").settle()
    assert "is 2 tokens (·Paris + ·is)" in app.card("logit_bias").problem.text()


def test_a_chain_that_leaves_nothing_says_so_on_its_card_and_keeps_the_work(app):
    before = app.set_up(chain="top_k=1,grammar=json").state
    assert app.generate() == []
    assert "rejects all" in app.card("grammar").problem.text()
    assert app.window.editing.status.message.text().startswith("Stopped: Grammar rejects all")
    assert (app.state.prompt, app.state.chain) == (before.prompt, before.chain)
    app.paste(app.card("grammar").extra.editor, "root ::= (")
    assert "Not a valid grammar" in app.card("grammar").problem.text()
    app.click(app.card("grammar").switch)
    assert len(app.generate()) == 8


def test_presets_and_flags(app):
    presets = app.choose(app.chain.presets.button, "Creative").chain.presets.button
    creative = app.state.chain
    app.chain.presets.save("Q&A")
    assert names(app.choose(presets, "Exact")) == ["greedy"]
    assert app.choose(presets, "Q&&A").state.chain == creative
    app.choose(presets, "Copy as llama.cpp flags").choose(presets, "Exact")
    assert "--xtc-probability 0.3" in QApplication.clipboard().text()
    assert app.choose(presets, "Paste llama.cpp flags").state.chain == creative
    app.set_up(chain="top_k=5,top_k=3").choose(presets, "Copy as a llama-server request")
    assert "needs two" in app.notice


def test_an_arrow_in_a_field_that_has_no_value_yet_edits_nothing(qtbot):
    field, edits = NumberField("", (0, 9), 2), []
    qtbot.addWidget(field)
    field.edited.connect(edits.append)
    qtbot.keyClick(field, Qt.Key.Key_Up)
    field.set_value(1)
    qtbot.keyClick(field, Qt.Key.Key_Up)
    assert edits == [1.01]
