"""What the pages work out, with no window."""

import math
from dataclasses import replace

import pytest

from playground.app.generating.rolls import roll_counts, with_new_rolls
from playground.app.guessing import score
from playground.app.languages import ratios
from playground.document.generate import GenerateState
from playground.document.guess import next_token
from playground.generation.engine import new_tree
from playground.tokenizing.samples import Cost
from tests.support import NEVER
from tests.support.references import NEXT_TOKEN
from tests.support.runs import ids, run


def test_a_guess_is_tried_with_its_space(engine):
    facts = next_token(engine, "The capital of France is", ("Paris", "Le Havre"), NEVER)
    paris, havre = (score(each, facts, engine.info.vocabulary) for each in ("Paris", "Le Havre"))
    assert (paris.ids, len(havre.ids), havre.is_bound) == ((7042,), 3, False)
    assert math.exp(paris.log_chance) == pytest.approx(NEXT_TOKEN[2]["top"][7042], abs=0.003)


def test_a_language_is_measured_against_the_first():
    assert ratios([Cost(10, 0), Cost(15, 2), Cost(0, 0)]) == [
        (1, False),
        (1.5, True),
        (None, False),
    ]
    assert ratios([Cost(0, 0), Cost(5, 0)])[1].times is None


def test_rolls_follow_the_chances_of_the_whole_vocabulary_and_replay_in_a_scene(
    start, starter_path
):
    app = start(starter_path).set_up("The capital of France is", "temperature=1.5")
    part = app.store.part(GenerateState)
    counts = roll_counts(app.application, part, app.inspector, app.workers.text)
    part.show(with_new_rolls(app.state))
    part.show(replace(app.state, rolls=app.state.rolls._replace(seed=1)))
    pool, rolled = app.settle().inspector.shown.trace.final, counts.value
    assert sum(rolled.values()) == 1000
    for count in (1, 10, 300, 5000):
        share = sum(map(pool.probability, leaders := pool.leaders(count)))
        assert sum(rolled.get(token, 0) for token in leaders) == pytest.approx(1000 * share, abs=55)
    app.set_up(chain="top_k=3")
    assert counts.value is None
    part.show(with_new_rolls(app.state))
    rolled = app.capture() and counts.value
    assert (app.show(0).engines.first.is_recorded, counts.value) == (True, rolled)


def test_a_run_steps_back_and_branches(app, tiny):
    app.runs.generate()
    expected = ids(
        run(
            tiny,
            app.state.chain,
            6,
            42,
            new_tree(app.settle().reader.reading.tokens.ids, tiny.info),
        )
    )
    assert [step.token for step in app.runs.output.path] == expected
    app.runs.back()
    app.runs.look_at(2)
    app.settle().runs.branch([299])
    output = app.settle().runs.output
    assert ([step.token for step in output.path[:3]], output.others[0].depth) == (
        [*expected[:2], 299],
        4,
    )
