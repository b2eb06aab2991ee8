import pytest

PARIS, THE = 7042, 260


@pytest.fixture
def app(app):
    app.set_up(chain="top_k=3,temperature=0.1").generate()
    return app.click_token(0)


def test_what_if_redraws_without_decoding_and_can_be_continued(app):
    written, model = app.written, app.loader.first.model
    decoded = model.decoded_tokens()
    app.type_into(app.card("temperature").fields["temperature"], "2").settle()
    # The square roots of the reference probabilities, 0.469, 0.266 and 0.083, scaled to one.
    assert [row.after.probability for row in app.chart.chart.rows[:4]] == pytest.approx(
        [0.460, 0.346, 0.194, 0], abs=0.003
    )
    assert (model.decoded_tokens(), app.written) == (decoded, written)
    assert (
        app.output.what_if.message.text() == "What if: this chain would pick “·the”, not “·Paris”."
    )
    app.click(app.output.what_if.go_on)
    assert app.settle().written[0] == THE
    assert not app.output.what_if.isVisible()
    assert app.state.output.path_count == 2


def test_restore_puts_back_the_chain_of_the_step(app):
    chain = app.state.chain
    app.slide(app.card("top_k").sliders["top_k"], 0.8).settle().click(app.output.what_if.restore)
    assert (app.settle().state.chain, app.chart.subject.text()) == (chain, "As generated")


def test_a_card_shows_what_goes_in_and_out_on_every_scale(app):
    app.click(app.card("temperature").title)
    chart = app.settle().chart
    assert [row.before.probability for row in chart.chart.rows] == pytest.approx(
        [0.574, 0.325, 0.102], abs=0.003
    )
    app.choose(chart.scale_button, "Logits")
    assert [row.after.logit for row in chart.chart.rows] == pytest.approx(
        [row.before.logit * 10 for row in chart.chart.rows]
    )
    app.click(chart.whole_chain)
    app.choose(chart.scale_button, "Table")
    assert [chart.table.topLevelItem(3).text(column) for column in range(5)] == [
        "4",
        "·called",
        "1217",
        "1.8%",
        "Top-k",
    ]
    app.choose(chart.scale_button, "Rank curve")
    assert [text.toPlainText() for _, text in chart.curve.cuts] == ["Top-k keeps 3"]
    assert 10 ** chart.curve.before.getData()[0][-1] == pytest.approx(49152)
    assert 10 ** chart.curve.before.getData()[1][0] == pytest.approx(0.469, abs=0.003)
    app.choose(chart.scale_button, "Log scale")
    assert [text for _, text in chart.chart.bars.span.ticks(400)][-2:] == ["1%", "100%"]


def test_why_not(app):
    def answer(text):
        return app.type_into(app.chart.question, text).chart.answer.text()

    assert answer(" Le").splitlines()[0] == "“·Le” ranks 5 at 1.5%; Top-k cut it."
    likelier, as_typed = answer("Paris").splitlines()
    assert likelier.startswith("“·Paris” ranks 1 at 4")
    assert as_typed.startswith("“Paris” ranks 2")
    assert len(answer(r"\n").splitlines()) == 1
    assert answer(" Le Havre").startswith("That is 3 tokens, ·Le + ")
    assert "the draw fell elsewhere" in answer(" the")
    answer(" banana")
    assert "·banana" in [app.chart.content.spelling(row.token).text for row in app.chart.chart.rows]


def test_a_thousand_rolls(app):
    app.set_up(chain="top_k=3").click(app.chart.roll_button)
    rolls = app.settle().chart.content.rolls
    assert sum(rolls.values()) == 1000
    assert rolls[PARIS] == pytest.approx(574, abs=100)
    assert sum(count > 0 for count in rolls.values()) == 3


def test_branches_keep_the_old_path_and_can_be_undone(app):
    trunk = app.written
    second = app.click_candidate(THE).written
    assert (second[0], len(second)) == (THE, 8)
    assert all(part in app.output.tokens.describe(0) for part in ("Forced by you", "Another path"))
    app.click_token(2).type_into(app.chart.question, " of all").keys("Return")
    assert app.settle().written == second
    app.click(app.chart.force_button)
    app.settle()
    assert [step.forced for step in app.state.output.path[:5]] == [
        True,
        False,
        True,
        True,
        False,
    ]
    app.click(app.output.footer.buttons[True])
    tree = app.output.branches
    assert (app.output.footer.buttons[True].text(), len(tree.stretches)) == ("Branches (3)", 4)
    app.click(tree.viewport(), tree.visualItemRect(tree.topLevelItem(0)).center())
    assert app.settle().written == trunk
    assert app.keys("Ctrl+Z").keys("Ctrl+Z").settle().written == second
    assert (app.keys("Ctrl+Z").settle().written, app.state.output.others) == (trunk, ())


def test_a_leader_that_a_penalty_lowers_is_not_called_unlikely(app):
    app.set_up("The dog ran and the", "penalties=1.3,greedy")
    leader, *others = app.chart.chart.rows
    assert app.chart.content.fate(leader) == "overtaken"
    assert app.chart.content.fate(others[-1]) == "not the likeliest"
