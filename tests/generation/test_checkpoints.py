"""Stages that remember their candidates: going to any step costs no more than that step."""

import random
from contextlib import closing

import pytest

from playground.generation.engine import LogitCache, Place
from playground.generation.live import LiveEngine
from playground.sampling.notation import parse_chain
from tests.support import NEVER
from tests.support.chains import native_picks
from tests.support.models import load
from tests.support.runs import run, tree_for

ENDLESS, STEPS = "logit_bias=2-inf:4-inf,", 120
# Min-p often leaves one token, of which these stages make a special case.
CHAINS = ["min_p=0.5,xtc", "mirostat", "min_p=0.5,mirostat_v2", "min_p=0.5,xtc,adaptive_p"]


class CountingEngine(LiveEngine):
    asked = 0

    def logits(self, place, cancel):
        self.asked += 1
        return super().logits(place, cancel)


@pytest.fixture(scope="module")
def model(tiny_path):
    with closing(load(tiny_path)) as loaded:
        yield loaded


def written(model, chain):
    engine = CountingEngine(model, LogitCache(3 * 300 * 4))
    tree = tree_for(engine)
    outcomes = run(engine, ENDLESS + chain, STEPS, tree=tree)
    steps, engine.asked = [each.step for each in outcomes], 0
    all_logits = [each.trace.model.logits for each in outcomes]
    native = native_picks(steps[0].chain, model.info.vocabulary, 1, tree.prompt, all_logits)
    assert [step.token for step in steps] == native
    return engine, tree.prompt, steps


def pick_at(engine, prompt, steps, at, chain=None):
    return engine.inspect(Place(prompt, steps[:at]), chain or steps[0].chain, 1, NEVER).pick


@pytest.mark.parametrize("chain", CHAINS)
def test_any_step_needs_only_its_own_logits(model, chain):
    engine, prompt, steps = written(model, chain)
    for at in random.Random(1).sample(range(STEPS), STEPS):
        assert pick_at(engine, prompt, steps, at) == steps[at].token
    assert engine.asked == STEPS


@pytest.mark.parametrize("chain", CHAINS)
def test_after_a_restart_going_through_the_steps_is_linear(model, chain):
    _, prompt, steps = written(model, chain)
    engine = CountingEngine(model)
    assert [pick_at(engine, prompt, steps, at) for at in range(STEPS)] == [s.token for s in steps]
    assert engine.asked <= 3 * STEPS


def test_xtcs_own_slider_needs_no_earlier_step(model):
    engine, prompt, steps = written(model, "min_p=0.5,xtc")
    for setting in ("0.9", "1:xtc_threshold=0", "0.2:xtc_threshold=0.3"):
        chain, engine.asked = parse_chain(f"{ENDLESS}min_p=0.5,xtc={setting}"), 0
        picks = [pick_at(engine, prompt, steps, at, chain) for at in range(100, STEPS)]
        assert engine.asked == len(picks)
        afresh = (pick_at(LiveEngine(model), prompt, steps, at, chain) for at in (100, 110, 119))
        assert list(afresh) == [picks[0], picks[10], picks[19]]
