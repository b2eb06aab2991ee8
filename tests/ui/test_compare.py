import pytest

from tests.support.references import NEXT_TOKEN


@pytest.fixture
def compare(app):
    app.click(app.window.desk.tabs.buttons["compare"])
    app.type_into(app.window.desk.pages.compare.length, "6").settle()
    return app.window.desk.pages.compare


def test_two_chains_show_both_charts_where_they_part(app, compare):
    pair = compare.pair
    app.set_up(chain="logit_bias=30-inf,greedy")
    assert [step.token for step in pair.sides[1].path] == NEXT_TOKEN[2]["greedy"][:6]
    assert (
        app.window.desk.status.message.text()
        == "They part at token 2: A writes “,” and B writes “.”"
    )
    assert [(pane.tokens.selected, pane.chart.content.pick) for pane in pair.panes] == [
        (1, 28),
        (1, 30),
    ]
    app.click_token(0, pair.panes[0].tokens)
    assert [pane.chart.content.pick for pane in pair.panes] == [7042, 7042]
    app.click(pair.copy_button)
    assert app.settle().window.desk.status.message.text() == "Both write the same 6 tokens"


def test_two_models(app, compare, gpt2_path):
    app.set_up("Today is").choose(compare.pair.model_button, "GPT-2")
    assert [step.token for step in compare.pair.sides[1].path] == NEXT_TOKEN[0]["greedy"][:6]
    assert [len(pane.chart.content.trace.model) for pane in compare.pair.panes] == [49152, 50257]
    app.choose(compare.pair.model_button, "The same model as A")
    assert app.session.second_model.engine is None


def test_a_sample_of_a_sweep_opens_with_its_own_chain_and_probabilities(app, compare):
    app.click(compare.mode.buttons[True])
    many = compare.many
    app.type_into(many.controls.count, "5").choose(many.controls.varied, "Temperature")
    assert [many.table.topLevelItem(i).text(0) for i in range(5)] == [
        "0.00",
        "0.50",
        "1.00",
        "1.50",
        "2.00",
    ]
    assert many.table.topLevelItem(0).text(1) == "Paris. Paris is the largest"
    assert "Variety" in many.figures.text()
    sample = many.outputs[4]
    many.table.setCurrentItem(many.table.topLevelItem(4))
    app.click(many.open_button)
    content, step = app.settle().click_token(4).chart.content, sample.path[4]
    assert (app.card("temperature").stage.numbers, app.chart.subject.text()) == (
        [2.0],
        "As generated",
    )
    assert (content.trace.pick, content.trace.model.probability(step.token)) == (
        step.token,
        step.p_model,
    )


def test_the_second_model_comes_back_after_a_restart(app, compare, gpt2_path, open_window):
    app.choose(compare.pair.model_button, "GPT-2").window.close()
    again = open_window().settle()
    assert again.session.second_model.engine.info.summary.path == gpt2_path
    again.choose(again.window.desk.pages.compare.pair.model_button, "The same model as A")
    again.window.close()
    assert open_window().settle().session.second_model.engine is None
