"""The pictures themselves. After the prompt, transformers gives 46.9%, 26.6% and 8.3%."""

import math
import random
import re
from itertools import accumulate

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QAccessible, QImage, QPainter

from playground.document.compare import SIDE_BY_SIDE
from playground.generation.engine import Place
from playground.sampling.table import KINDS
from playground.ui.figures.axis import Measure
from playground.ui.figures.chart.arithmetic import Arithmetic
from playground.ui.figures.chart.bars import CandidateBars
from playground.ui.figures.chart.content import Content
from playground.ui.figures.chart.flow import ChainFlow
from playground.ui.style.theme import colour
from tests.support import NEVER
from tests.support.chains import random_chain

PARIS = 7042


@pytest.fixture
def app(app):
    return app.set_appearance(motion=False).settle()


def painted_share(chart, index, top, fill):
    """How far along the axis a bar's pixels reach."""
    lane, image = chart.bars.lane(index, top, 0), chart.viewport().grab().toImage()
    xs = range(round(lane.x()), round(lane.right()) + 1)
    last = max(x for x in xs if image.pixelColor(x, round(lane.y())) == colour(fill))
    return (last + 1 - lane.x()) / lane.width() * chart.bars.span.high


def chosen(app, chain, text=None):
    return app.set_up(text, chain, stage_key=1).chart.chart.bars


def number(text):
    return float(text.replace("−", "-").rstrip("%"))


def test_bars_are_as_long_as_their_axis_says_and_hold_still_under_a_slider(app):
    chart = app.set_up(chain="temperature=1").chart.chart
    assert chart.bars.lane(0).width() > 0.55 * chart.width()
    for temperature in (1, 1.3, 0.9):
        app.set_up(chain=f"temperature={temperature}")
        assert (chart.bars.span.high, chart.axis.is_new) == (0.8, False)
        assert painted_share(chart, 0, 0.2, "model") == pytest.approx(0.469, abs=0.008)
    app.set_up(chain="temperature=0.1")
    assert (chart.bars.span.high, chart.bars.is_axis_new) == (1, True)
    assert app.set_up(chain="temperature=1").chart.chart.bars.span.high == 1


def test_the_other_tokens_have_a_bar(app):
    chart = app.set_up("Once", "temperature=2").chart.chart
    rest = 1 - sum(row.after.probability for row in chart.rows)
    assert rest > 0.6
    assert painted_share(chart, len(chart.rows), 0.44, "accent") == pytest.approx(rest, abs=0.01)


def test_compare_shares_its_axis_and_has_plain_text(app):
    pair = app.set_up("For breakfast I had a cup of", "top_k=3").open_page(SIDE_BY_SIDE)
    first, second = (pane.chart.bars for pane in pair.panes)
    assert (first.needed.high < 1, first.span.high, second.span.high) == (True, 1, 1)
    app.click(pair.panes[0].form.buttons[True])
    texts = [pane.text.toPlainText() for pane in app.settle().open_page(SIDE_BY_SIDE).panes]
    assert texts == [run.value.text for run in pair.pair.runs]


def test_a_scene_keeps_one_axis_across_its_reveals(app):
    app.generate()
    app.click_token(0).capture().edit_scene(steps=4)
    assert {app.show(0, step).chart.chart.bars.span for step in range(5)} == {
        (Measure.PROBABILITY, 0, 1)
    }


def test_a_reveal_has_the_axis_of_its_scene(app):
    app.set_up(chain="temperature=1").capture().set_up(chain="temperature=0.2")
    app.editor.capture("", as_reveal=True)
    assert [app.settle().show(at).chart.chart.bars.span.high for at in (0, 1)] == [1, 1]


def test_top_p_adds_up_and_has_one_line(app):
    bars = chosen(app, "top_p=0.8")
    sums = [number(bars.rule.cell(row)) for row in bars.rows[:3]]
    assert sums == pytest.approx([46.9, 73.5, 81.8], abs=0.4)
    assert bars.cuts() == [(3, len(bars.rows), "0.80 is reached: cut here")]


def test_a_cut_beyond_the_leaders_is_brought_into_sight(app):
    bars = chosen(app, "top_k=500")
    assert [(row.rank, row.after.alive) for row in bars.rows[-2:]] == [(500, True), (501, False)]
    *leaders, kept, _, _, cut = bars.lines
    assert (len(leaders) + kept.size + 1, cut.size, cut.after.probability) == (500, 49152 - 501, 0)
    for side in ("before", "after"):
        assert sum(getattr(line, side).probability for line in bars.lines) == pytest.approx(
            1, abs=1e-4
        )


def test_min_p_shows_its_threshold(app):
    bars = chosen(app, "min_p=0.2")
    assert bars.rule.mark == pytest.approx(0.2 * 0.469, abs=0.001)
    assert number(bars.rule.cell(bars.rows[2])) == pytest.approx(0.083 / 0.469, abs=0.005)


@pytest.mark.parametrize("chain", ["typical_p=0.3", "top_n_sigma=1"])
def test_a_band_holds_exactly_the_tokens_that_are_kept(app, chain):
    bars = chosen(app, chain, "For breakfast I had a cup of")
    low, high = bars.rule.band
    inside = [low - 1e-4 <= bars.measure.of(*row.before) <= high + 1e-4 for row in bars.rows]
    assert inside == [row.after.alive for row in bars.rows]
    assert len(set(inside)) == 2


def test_typical_p_adds_up_from_the_average(app):
    bars = chosen(app, "typical_p=0.5", "For breakfast I had a cup of")
    kept = [row for row in bars.rows if row.after.alive]
    kept.sort(key=lambda row: abs(-math.log2(row.before.probability) - bars.rule.mark))
    sums = list(accumulate(100 * row.before.probability for row in kept))
    assert [number(bars.rule.cell(row)) for row in kept] == pytest.approx(sums, abs=0.06)
    assert sums[-2] < 50 <= sums[-1]


def test_penalties_and_dry_mark_what_they_remember(app):
    def marked(bars):
        places = bars.rule.marked_places({row.token for row in bars.rows})
        return bars.content.vocabulary.decode(bars.content.text_before[at] for at in sorted(places))

    bars = chosen(app, "penalties=2:repeat_last_n=3", "A dog ran off and then a dog ran")
    changed = [row for row in bars.rows if row.before.logit != row.after.logit]
    assert (len(changed), marked(bars)) == (3, b" a dog ran")
    assert all(
        row.after.logit == row.before.logit * (0.5 if row.before.logit > 0 else 2)
        for row in changed
    )
    assert marked(chosen(app, "dry=2")) == b" dog ran off"


@pytest.mark.parametrize("chain", ["temperature=0.7", "top_k=3,dynamic_temperature=1", "top_k=9"])
def test_the_arithmetic_checks_on_a_calculator(app, chain):
    head, *lines, rest, total = app.set_up(
        chain=chain, scale="arithmetic"
    ).chart.chart.drawing.table()
    temperature, top = number(head[3][2:]), number(lines[0][1])
    for logit, below, scaled, weight, chance in (
        [*map(number, each[1:])] for each in lines if "<" not in each[5]
    ):
        assert below == pytest.approx(logit - top, abs=0.011)
        assert scaled == pytest.approx(below / temperature, abs=0.02)
        assert weight == pytest.approx(math.exp(scaled), abs=0.005)
        assert chance == pytest.approx(100 * weight / number(total[4]), abs=0.1)
    assert sum(number(each[4]) for each in (*lines, rest)) == pytest.approx(
        number(total[4]), abs=0.006
    )


def test_the_flow_loses_what_each_stage_cuts_and_follows_the_order(app):
    def masses(chain):
        levels = app.set_up(chain=chain, scale="flow").chart.chart.drawing.levels
        return [sum(level.widths) for level in levels]

    assert masses("top_p=0.8,temperature=0.3") == pytest.approx([1, 0.818, 0.818, 1], abs=0.004)
    assert masses("temperature=0.3,top_p=0.8") == pytest.approx([1, 1, 0.469, 1], abs=0.004)


def test_every_view_of_any_chain_paints_at_any_size(app, engine):
    dice, drawn = random.Random(4), set()
    ids = tuple(engine.info.vocabulary.encode("a b a b a", special=False))
    for _ in range(70):
        chain = random_chain(dice, extreme=dice.random() < 0.5)
        trace, stage = engine.inspect(Place(ids), chain, 1, NEVER), dice.choice(chain)
        content = Content(
            trace, engine.info.vocabulary, trace.pick, stage_key=stage.key, text_before=ids
        )
        size = QSize(dice.choice([30, 290, 1200]), dice.choice([20, 150, 700]))
        views = [CandidateBars(content, measure, None, size) for measure in Measure]
        image = QImage(size, QImage.Format.Format_RGB32)
        for drawing in (*views, Arithmetic(content, size), ChainFlow(content, size)):
            with QPainter(image) as painter:
                drawing.paint(painter)
            assert all(spot.words and "nan" not in spot.words.split() for spot in drawing.spots())
        drawn.add(stage.kind.drawing)
    assert drawn == {kind.drawing for kind in KINDS.values()}


def test_a_screen_reader_gets_the_rows_of_every_view(app):
    def rows(**fields):
        chart = QAccessible.queryAccessibleInterface(app.set_up(**fields).chart.chart)
        return [chart.child(at).text(QAccessible.Text.Name) for at in range(chart.childCount())]

    first, second, *_, rest = rows(chain="top_k=1")
    assert re.fullmatch(r"·Paris, model 4[67]\.\d%, chain 100%", first)
    assert second.endswith("chain 0, cut by Top-k")
    assert re.fullmatch(r"49,1\d\d more, model \d+\.\d%, chain 0", rest)
    assert "− top 0.00" in rows(scale="arithmetic")[0]
    assert "A logit is" in app.chart.answer.text()
    assert re.fullmatch(r"Top-k, cuts 5[23]\.\d%, 1 left", rows(scale="flow")[1])


@pytest.mark.parametrize(("chain", "after"), [("dist", None), ("top_k=1", "0")])
def test_the_long_tail_accounts_for_every_token(app, chain, after):
    chart = app.set_up(chain=chain, scale="tail").chart.chart
    first, *_, rest = (each.words for each in chart.spots)
    assert re.match(r"·Paris, model 4[67]\.\d%", first)
    count, model, left = re.search(r"([\d,]+) more .* model ([\d.]+)%, chain (\S+)", rest).groups()
    chances = sorted(chart.content.trace.model.probabilities)
    assert (count, left) == ("49,052", after or f"{model}%")
    assert float(model) == pytest.approx(100 * sum(chances[:-100]), abs=0.06)
