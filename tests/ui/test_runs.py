import pytest
from PySide6.QtCore import QPoint

from tests.support.references import NEXT_TOKEN
from tests.support.runs import ids, run, tree_for

GREEDY = NEXT_TOKEN[2]["greedy"]


def status(app):
    return app.window.editing.status.message.text()


def test_generate_writes_the_reference_tokens_and_says_why_it_stopped(app):
    assert app.set_up(chain="greedy").generate() == GREEDY[:8]
    assert status(app).startswith("Stopped at the length limit · ")
    assert all(
        part in status(app) for part in ("tokens/s", "words/s", "13 of 4,096 tokens of context")
    )
    app.click(app.output.form.buttons[True])
    assert app.output.text.toPlainText() == " Paris. Paris is the largest city in"


def test_the_window_gives_the_same_tokens_as_the_loop(app, engine):
    expected = ids(
        run(engine, app.state.chain, 8, 42, tree_for(engine, "The capital of France is"))
    )
    assert app.generate() == app.generate() == expected
    app.type_into(app.chain.editor.picker.seed, "7")
    assert app.generate() != expected


def test_a_new_seed_for_each_run_is_shown_and_repeatable(app):
    picker = app.set_up(chain="temperature=2").chain.editor.picker
    app.click(picker.fresh, QPoint(6, 8))
    runs = [(app.generate(), picker.seed.text()) for _ in range(3)]
    assert len({seed for _, seed in runs}) > 1
    app.click(picker.fresh, QPoint(6, 8))
    assert app.type_into(picker.seed, runs[0][1]).generate() == runs[0][0]


def test_step_back_and_continue(app):
    app.set_up(chain="greedy")
    assert app.press("step").press("step").press("step").settle().written == GREEDY[:3]
    assert app.press("back").press("back").settle().written == GREEDY[:1]
    assert (app.chart.place.text(), app.chart.chart.rows[0].token) == ("next token", GREEDY[1])
    assert app.keys("F8").settle().written == GREEDY[:2]
    assert app.press("pause").settle().written == GREEDY[:8]
    assert app.press("pause").settle().written[:12] == GREEDY


def test_pause_an_edit_and_stop_in_a_slow_run(app):
    app.set_up(chain="top_k=40", pace=4, limit=500).press("generate").wait(
        lambda: len(app.written) >= 2
    )
    app.type_into(app.card("top_k").fields["top_k"], "3")
    edited_at = len(app.written)
    app.wait(lambda: len(app.written) >= edited_at + 3)
    paused = app.press("pause").settle().written
    assert status(app).startswith("Paused")
    assert [step.chain[0].numbers for step in app.state.output.path][:: len(paused) - 1] == [
        [40],
        [3],
    ]
    app.press("pause").wait(lambda: len(app.written) > len(paused))
    assert status(app.keys("Esc").settle()).startswith("Stopped by you")
    assert app.written[: len(paused)] == paused


def test_a_stop_string_and_the_end_of_text(app):
    app.set_up(chain="greedy").output.limits.stops.insertPlainText("\\n\n is")
    assert app.generate() == GREEDY[:4]
    assert status(app).startswith("Stopped at the stop string “·is”")
    app.set_up(chain="grammar=yes_no").generate()
    assert status(app).startswith("The model ended its text with <|")
    assert not app.output.transport.buttons["step"].isEnabled()


def test_clicking_a_token_shows_its_step(app):
    written = app.generate()
    app.click_token(0)
    chart = app.chart.chart
    assert (app.chart.place.text(), chart.content.pick) == ("token 1 of 8", written[0])
    assert {row.token: row.before.probability for row in chart.rows[:8]} == pytest.approx(
        NEXT_TOKEN[2]["top"], abs=0.003
    )
    assert [chart.content.fate(row) for row in chart.rows[2:4]] == ["", "cut by Min-p"]
    assert app.card("top_k").counts.text().startswith("49,152 → 40")
    # The three tokens that pass min-p hold 0.469 + 0.266 + 0.083 of the probability.
    assert app.card("min_p").mass.text() == "82% of the mass"
    assert app.keys("Right").settle().chart.content.pick == written[1]


def test_undo_and_redo_cover_prompt_chain_and_output(app):
    start, written = app.state, app.generate()
    app.slide(app.card("top_k").sliders["top_k"], 0.2, 0.4, 0.9).type_into(
        app.prompt.editor, "Other words"
    )
    assert app.settle().written == []
    assert app.keys("Ctrl+Z").settle().written == written
    assert app.prompt.editor.text() == start.prompt.text
    assert app.keys("Ctrl+Z").state.chain == start.chain
    assert app.keys("Ctrl+Z").settle().written == []
    assert app.keys("Ctrl+Y").settle().written == written


def test_a_run_and_a_drag_during_it_are_one_entry_each(app):
    stack = app.set_up(pace=32, limit=20, chain="logit_bias=0-inf:2-inf,top_k=40").store.history
    entries, slider = stack.count(), app.card("top_k").sliders["top_k"]
    app.press("generate")
    slider.setSliderDown(True)
    for count in (2, 5, 8):
        app.wait(lambda count=count: len(app.written) >= count)
        slider.setValue(count * 100)
    slider.setSliderDown(False)
    assert (len(app.settle().written), stack.count()) == (20, entries + 2)


@pytest.mark.parametrize("keys", ["Ctrl+Z", "X"])
def test_undo_or_typing_during_a_run_ends_it(app, keys):
    app.set_up(limit=500).press("generate").wait(lambda: len(app.written) > 2)
    app.prompt.editor.setFocus()
    assert (app.keys(keys).settle().written, app.runs.is_running) == ([], False)


def test_the_work_is_back_at_the_next_start(app, open_window):
    written = app.set_up(chain="min_p=0.2,temperature=1.5").generate()
    final, chain = app.click_token(3).chart.content.trace.final, app.state.chain
    app.window.close()
    again = open_window().settle()
    assert (again.written, again.state.chain) == (written, chain)
    assert again.prompt.editor.text() == "The capital of France is"
    assert again.chart.content.trace.final.probabilities.tolist() == final.probabilities.tolist()
