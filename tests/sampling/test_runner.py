import json
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from playground.generation.engine import Place
from playground.generation.tree import Stop
from playground.sampling.chain import make_chain, new_stage, with_added, with_changed
from playground.sampling.draws import roll
from playground.sampling.notation import parse_chain
from playground.sampling.rows import describe, leading_rows
from playground.sampling.table import KINDS
from playground.sampling.trace import Effect, Pool, Trace
from tests.support import NEVER
from tests.support.chains import native_picks, random_chain, random_stage
from tests.support.runs import ids, run, text, tree_for


def what_if(engine, outcomes, at, chain, seed=1):
    before = [outcome.step for outcome in outcomes[:at]]
    return engine.inspect(Place(tree_for(engine).prompt, before), chain, seed, NEVER)


def assert_same_as_native(engine, chain, seed):
    outcomes = [each for each in run(engine, chain, 10, seed) if each.step]
    logits = [each.trace.model.logits for each in outcomes]
    assert outcomes
    assert ids(outcomes) == native_picks(
        chain, engine.info.vocabulary, seed, tree_for(engine).prompt, logits
    )
    for at in (len(outcomes) - 1, 0, len(outcomes) // 2, len(outcomes) // 2):
        again, recorded = what_if(engine, outcomes, at, chain, seed), outcomes[at].trace
        assert (again.pick, again.random_number) == (recorded.pick, recorded.random_number)
        assert np.array_equal(again.final.ids, recorded.final.ids)
        assert np.array_equal(again.final.probabilities, recorded.final.probabilities)


@pytest.mark.parametrize("name", KINDS)
def test_each_stage_picks_as_llama_cpp_does_and_replays_exactly(engine, name):
    assert_same_as_native(engine, make_chain([random_stage(random.Random(name), name)]), 7)


# Chain 38 has top-n-sigma before Mirostat 1, where llama.cpp's own chain always takes the leader.
@pytest.mark.parametrize("seed", [*range(38), 39, 40])
def test_random_chains_pick_as_llama_cpp_does_and_replay_exactly(engine, seed):
    assert_same_as_native(engine, random_chain(random.Random(seed)), seed)


def test_extreme_chains_pick_a_live_token_or_name_a_stage(tiny):
    failures = 0
    for seed in range(400):
        chain = random_chain(random.Random(seed), extreme=True)
        for step, trace, _ in run(tiny, chain, 4, seed):
            if step:
                assert step.token in trace.final.ids
                assert trace.final.probabilities.sum() == pytest.approx(1, abs=1e-4)
            else:
                assert trace.failure.stage in chain
                failures += 1
    assert 0 < failures < 100


def test_counts_and_probabilities_follow_the_textbook(engine):
    trace = run(engine, "top_k=40,top_p=0.9,min_p=0.1,temperature=0.5", 1)[0].trace
    p = np.exp(trace.model.logits.astype(np.float64))
    p = np.sort(p / p.sum())[::-1]
    nucleus = int(np.searchsorted(np.cumsum(p[:40] / p[:40].sum()), 0.9)) + 1
    kept = int((p[:nucleus] >= 0.1 * p[0]).sum())
    counts = [40, nucleus, kept, kept, kept]
    assert [len(each.after) for each in trace.stages] == counts
    assert [trace.mass(each.after) for each in trace.stages] == pytest.approx(
        [p[:n].sum() for n in counts], abs=1e-5
    )
    assert trace.final.probabilities == pytest.approx(
        p[:kept] ** 2 / (p[:kept] ** 2).sum(), abs=1e-5
    )
    assert trace.model.entropy == pytest.approx(-(p * np.log2(p)).sum(), abs=1e-4)
    rows = describe(trace, trace.model.leaders(41))
    names = [None] * kept + ["min_p"] * (nucleus - kept) + ["top_p"] * (40 - nucleus) + ["top_k"]
    assert [row.cut_by and row.cut_by.name for row in rows] == names
    assert [row.rank for row in rows] == list(range(1, 42))


def test_rows_and_the_rest_add_up_and_show_a_pick_from_far_down(engine):
    step, trace, _ = run(engine, "temperature=5", 1)[0]
    rows, rest = leading_rows(trace, (trace.model, trace.final), 10, [step.token])
    assert (len(rows), rest.size) == (10, 49142)
    assert rows[-1].token == step.token
    assert rows[-1].rank > 100
    assert sum(row.before.probability for row in rows) + rest.before == pytest.approx(1, abs=1e-5)
    assert sum(row.after.probability for row in rows) + rest.after == pytest.approx(1, abs=1e-5)


def test_the_random_number_is_the_mersenne_twisters_and_falls_on_the_pick(engine):
    words = np.random.RandomState(5).randint(0, 2**32, 24, np.uint32).astype(float)
    numbers = (words[::2] + words[1::2] * 2**32) / 2**64
    for number, (step, trace, _) in zip(numbers, run(engine, "top_k=40", 12, 5), strict=True):
        assert trace.random_number == pytest.approx(number, abs=6e-5)
        assert (
            trace.final.ids[np.searchsorted(np.cumsum(trace.final.probabilities), number)]
            == step.token
        )


def test_rolls_follow_the_probabilities():
    counts = roll([0.7, 0.0, 0.3], 1000, 1)
    assert (sum(counts), counts[1]) == (1000, 0)
    assert counts[0] == pytest.approx(700, abs=50)


@pytest.mark.parametrize(
    ("chain", "place", "effect"),
    [
        ("greedy,min_p=0.05,temperature=0.8", 0, Effect.OVERRIDDEN),
        ("top_k=1,temperature=2", 1, Effect.ONLY_ONE_CAME_IN),
        ("temperature=1", 0, Effect.NEUTRAL),
        ("top_k=5,top_k=9", 1, Effect.UNCHANGED),
        ("temperature=0.5,greedy", 0, Effect.SAME_LEADER),
        ("temperature=0.5", 0, Effect.RESHAPED),
        ("temperature=0", 0, Effect.CUT),
    ],
)
def test_the_trace_knows_when_a_stage_does_nothing(engine, chain, place, effect):
    assert run(engine, chain, 1)[0].trace.stages[place].effect is effect


def test_a_later_draw_overrides_greedy(engine):
    tutorial = ids(run(engine, "greedy,min_p=0.05,temperature=0.8"))
    assert tutorial == ids(run(engine, "min_p=0.05,temperature=0.8")) != ids(run(engine, "greedy"))


def test_banning_the_leader_after_top_k_gives_the_runner_up(engine):
    first, second = run(engine, "greedy", 1)[0].trace.model.leaders(2)
    assert ids(run(engine, f"top_k=5,logit_bias={first}-inf,top_k=1", 1)) == [second]


def test_mirostat_keeps_the_state_it_had_when_an_earlier_card_changes(engine):
    chain = parse_chain("temperature=1.3,mirostat_v2=3:mirostat_eta=0.5")
    outcomes = run(engine, chain, 10)
    # From its definition: the limit starts at twice the target and moves against each error.
    limit = 6 - sum(
        0.5 * (-np.log2(o.trace.final.probability(o.step.token)) - 3) for o in outcomes[:9]
    )
    trace = what_if(engine, outcomes, 9, with_changed(chain, chain[0].with_values(temperature=0.9)))
    surprises = -np.log2(trace.stages[-1].before.probabilities.astype(float) + 1e-300)
    assert len(trace.final) == max(1, (surprises <= limit).sum())


def test_a_grammar_added_late_starts_at_the_next_token(engine):
    tree, chain = tree_for(engine), parse_chain("greedy")
    head = run(engine, chain, 3, tree=tree)[-1].step
    answer = run(engine, with_added(chain, "grammar"), 9, tree=tree, head=head)
    assert text(answer[:-1]).strip() in ("Yes.", "No.")
    assert answer[-1].ending.reason is Stop.END_OF_TEXT


def test_the_json_grammar_gives_json(engine):
    outcomes = run(
        engine,
        "grammar=json,greedy",
        80,
        tree=tree_for(engine, '{"name": "Ana", "age": 31}\n{"name": "Luis", "age": 45}\n'),
    )
    assert isinstance(json.loads(text(outcomes[:-1])), dict)


def grammar(source, *before):
    return make_chain([*map(new_stage, before), replace(new_stage("grammar"), text=source)])


@pytest.mark.parametrize(
    ("chain", "message"),
    [
        (grammar('root ::= ("a"'), r"Not a valid grammar: expecting '\)'"),
        (grammar('start ::= "a"'), "root"),
        (grammar("root ::= missing"), "missing"),
        (grammar('root ::= root "a"'), "left recursion"),
        (grammar("root ::= " + "(" * 9000 + '"a"' + ")" * 9000), "depth"),
        (grammar('root ::= "§§§"', "top_k"), r"rejects all that the stages before it left \(40\)"),
        (
            make_chain([replace(new_stage("logit_bias"), biases=(("two words", 1.0),))]),
            "is 2 tokens",
        ),
        (parse_chain("logit_bias=999999+1"), "no token with id 999999"),
        (parse_chain("temperature=1e-30,temperature=1e-30"), "overflow"),
    ],
)
def test_a_chain_that_cannot_pick_says_why(engine, chain, message):
    ((step, trace, ending),) = run(engine, chain)
    assert (step, ending.reason, trace.failure.stage) == (None, Stop.CHAIN, chain[-2])
    with pytest.raises(type(trace.failure.error), match=message):
        raise trace.failure.error


@pytest.mark.parametrize(
    ("source", "forced"),
    [
        # So ambiguous that llama.cpp never finishes a step.
        ("root ::= (([^a]?){50}){50}", []),
        # Passes llama.cpp's own check of a token, and then throws when it is accepted.
        ('root ::= [a-z]+ ("h" | !<[2]>) "é"{9}', [265, 6 + 0xC0, 6 + 0x80]),
    ],
)
def test_a_grammar_that_llama_cpp_cannot_follow_does_not_take_us_down(tiny, source, forced):
    last = run(tiny, grammar(source), 25, forced=forced)[-1]
    assert "cannot follow this grammar" in str(last.trace.failure.error)
    assert run(tiny, grammar('root ::= "hi"'), 1)[0].step.piece in (b"h", b"hi")


def test_banning_every_token_is_a_failure(tiny):
    banned = replace(new_stage("logit_bias"), biases=tuple((token, -100.0) for token in range(300)))
    assert "leaves no token" in str(run(tiny, make_chain([banned]))[0].trace.failure.error)


@pytest.mark.parametrize("token", [260, 2])
def test_a_forced_token_that_the_grammar_rejects_is_refused(engine, token):
    ((step, trace, _),) = run(engine, "grammar=yes_no", forced=[token])
    assert step is None
    assert "does not allow" in str(trace.failure.error)


@given(st.integers(1, 9000), st.integers(1, 30), st.integers(0, 99))
def test_leaders_ranks_and_places_agree_with_a_plain_sort(size, count, seed):
    dice = np.random.default_rng(seed)
    logits = dice.normal(0, 3, size).round(1).astype(np.float32)
    model, ids = Pool(np.arange(size, dtype=np.int32), logits, size), dice.permutation(size)
    order = sorted(range(size), key=lambda token: -logits[token])
    assert model.leaders(count) == order[:count]
    assert Trace(model, (), None).ranks(ids[:5]) == [1 + sum(logits > logits[t]) for t in ids[:5]]
    for kept in (ids, ids[:count], ids[: size // 2]):
        places = Pool(kept, logits[kept], size).find(order[:count]).tolist()
        assert places == [list(kept).index(t) if t in kept else -1 for t in order[:count]]
