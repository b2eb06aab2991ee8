import math

import numpy as np
import pytest

from playground.document.generate import GenerateState
from playground.document.work import Work
from playground.generation.engine import place_in
from playground.generation.settings import Settings
from playground.generation.tree import Stop
from playground.generation.variety import repetition, variety
from playground.models.scoring import perplexity
from playground.sampling.notation import parse_chain
from tests.support import NEVER
from tests.support.runs import STORY, ids, run, tree_for
from tests.support.scenes import reopened


def samples(engine, chains, length=8):
    settings = [
        Settings(parse_chain(chain), seed, length + seed) for seed, chain in enumerate(chains)
    ]
    return list(engine.samples(tree_for(engine).prompt, settings, NEVER))[-1]


def test_each_sample_has_its_own_chain_and_context(engine):
    outputs = samples(
        engine, ["temperature=1.5", "greedy", "top_k=1", "grammar=json,grammar=yes_no"]
    )
    assert [len(output.path) for output in outputs[:3]] == [8, 9, 10]
    assert [step.token for step in outputs[1].path] == ids(run(engine, "greedy", 9))
    assert outputs[3].ending.reason is Stop.CHAIN
    hot = outputs[0].path
    alone = run(engine, "greedy", 8, forced=[step.token for step in hot])
    assert [s.p_model for s in hot] == pytest.approx([o.step.p_model for o in alone], abs=0.005)


def test_a_saved_sample_gets_back_its_own_probabilities(engine):
    sample = samples(engine, ["temperature=1.2"] * 5)[3]
    engine.cache.clear()
    output = reopened(Work().with_states(GenerateState(output=sample))).of(GenerateState).output
    for at in (10, 3, 0):
        step = output.path[at]
        trace = engine.inspect(place_in(output, at), step.chain, step.seed, NEVER)
        assert (trace.pick, trace.model.probability(step.token)) == (step.token, step.p_model)


def test_variety_and_repetition():
    assert variety([[1, 2, 3], [1, 2, 4]]) == 3 / 4
    assert repetition([[1, 2, 1, 2, 1, 2], [5, 6, 7]]) == 2 / 5
    assert (variety([[1]]), repetition([[1, 2]])) == (None, None)


def test_surprise_matches_the_reference_probability(engine):
    *_, bits = engine.surprises((504, 3575, 282, 4649, 314, 7042), NEVER)
    assert len(bits) == 5
    assert 2 ** -bits[-1] == pytest.approx(0.46933, abs=0.003)
    assert perplexity([1, 3]) == 4


def test_surprise_across_chunks_and_its_effect_on_generation(engine, starter):
    prompt = tree_for(engine, STORY * 9).prompt[:129]
    before = starter.logits(prompt, (), NEVER)
    *_, bits = engine.surprises(prompt, NEVER)
    assert len(bits) == 128
    assert np.array_equal(starter.logits(prompt, (), NEVER), before)
    for at in (63, 64, 65, 128):
        p = np.exp(starter.logits(prompt[:at], (), NEVER).astype(float))
        assert bits[at - 1] == pytest.approx(-math.log2(p[prompt[at]] / p.sum()), abs=0.05)
