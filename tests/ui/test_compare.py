import pytest

from playground.document.compare import MANY_SAMPLES, SIDE_BY_SIDE
from playground.document.generate import GENERATE
from tests.support.references import NEXT_TOKEN


@pytest.fixture
def pair(app):
    page = app.open_page(SIDE_BY_SIDE)
    app.type_into(app.workspace("compare").length, "6").settle()
    return page


def test_two_chains_show_both_charts_where_they_part(app, pair):
    app.set_up(chain="logit_bias=30-inf,greedy")
    assert [step.token for step in pair.pair.paths[1]] == NEXT_TOKEN[2]["greedy"][:6]
    assert (
        app.window.editing.status.message.text()
        == "They part at token 2: A writes “,” and B writes “.”"
    )
    assert [(pane.tokens.selected, pane.chart.content.pick) for pane in pair.panes] == [
        (1, 28),
        (1, 30),
    ]
    app.click_token(0, pair.panes[0].tokens)
    assert [pane.chart.content.pick for pane in pair.panes] == [7042, 7042]
    app.click(pair.copy_button)
    assert app.settle().window.editing.status.message.text() == "Both write the same 6 tokens"


def test_two_models(app, pair, gpt2_path):
    app.set_up("Today is").choose(pair.model.button, "GPT-2")
    assert [step.token for step in pair.pair.paths[1]] == NEXT_TOKEN[0]["greedy"][:6]
    assert [len(pane.chart.content.trace.model) for pane in pair.panes] == [49152, 50257]
    app.choose(pair.model.button, "The same model as A")
    assert app.engines.second is None


def test_a_sample_of_a_sweep_opens_with_its_own_chain_and_probabilities(app, pair):
    many = app.open_page(MANY_SAMPLES)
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
    sample = many.samples.value[4]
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


def test_a_chains_failure_has_the_same_words_everywhere_in_the_windows_language(app, pair):
    app.set_up(chain="top_k=1,grammar=json").open_page(GENERATE)
    app.generate()
    app.set_appearance(language="es").settle()
    why = app.card("grammar").problem.text()
    assert why.startswith("Gramática")
    assert why in app.window.editing.status.message.text()
    assert why in app.open_page(SIDE_BY_SIDE).panes[0].ending.text()
    for _ in range(2):
        assert why in app.open_page(MANY_SAMPLES).table.topLevelItem(0).text(1)
        app.capture().show(0)


def test_the_second_model_comes_back_after_a_restart(app, pair, gpt2_path, open_window):
    app.choose(pair.model.button, "GPT-2").window.close()
    again = open_window().settle()
    assert again.engines.second.info.summary.path == gpt2_path
    again.choose(again.open_page(SIDE_BY_SIDE).model.button, "The same model as A")
    again.window.close()
    assert open_window().settle().engines.second is None


def test_samples_are_numbered_and_the_page_says_what_repeats_them(app, pair):
    many = app.set_up(chain="temperature=1.5", seed=12345).open_page(MANY_SAMPLES)

    def column(number):
        app.settle()
        return [many.table.topLevelItem(i).text(number) for i in range(8)]

    texts = column(1)
    assert column(0) == list("12345678")
    assert many.recipe.text().startswith("Seed 12345, 8 samples and up to 6 tokens repeat this")
    app.click(app.workspace("compare").seed_button)
    app.type_into(many.controls.count, "3").settle()
    app.set_up(chain="temperature=1.5", seed=12345).type_into(many.controls.count, "8")
    assert column(1) == texts
    many.table.setCurrentItem(many.table.topLevelItem(2))
    app.click(many.open_button)
    note = app.settle().output.sample_note
    assert note.isVisible()
    assert note.text().startswith("From sample 3 of a batch of 8. Generate writes alone")
    app.generate()
    assert not note.isVisible()
