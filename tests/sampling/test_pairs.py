"""A stage does what its card says whatever stands before it, and a copy picks the same."""

from itertools import product
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from playground.errors import UserError
from playground.generation.engine import Place
from playground.llama.vocabulary import Vocabulary
from playground.sampling import exports
from playground.sampling.chain import make_chain, new_stage
from playground.sampling.checkpoints import Checkpoints
from playground.sampling.native_faults import LEADERS_SPREAD, MODEL_SPREAD, check_native
from playground.sampling.notation import parse_chain
from playground.sampling.runner import ChainRunner, History
from playground.sampling.table import KINDS
from tests.support import NEVER, formulas
from tests.support.chains import native_picks
from tests.support.models import own_settings, tiny_model
from tests.support.runs import ids, run, tree_for

SIZE = 1500  # Above 1,024, llama.cpp sorts in another way.
LEADERS = [400, 266, 401, 402, 403, 404]  # The model bans the second.
SEEN = (*range(500, 512), 401, *range(500, 512))  # So DRY lowers the third.
FORMS = (exports.flags, exports.server_request, exports.python_program, exports.c_function)
CARDS = {
    text: parse_chain(text)[0]
    for text in (
        *("temperature=0", "temperature=0.05", "temperature=0.7", "temperature=3"),
        *("top_k=1", "top_k=12", "top_k=300", "top_p=0.8", "min_p=0.02", "typical_p=0.45"),
        *("top_n_sigma=1.5", "xtc=1", "xtc=1:xtc_threshold=0", "dry=0.01", "dry=0.8"),
        "penalties=1.3:frequency_penalty=0.2:presence_penalty=0.4",
        *("dynamic_temperature", "dynamic_temperature=0.6:dynatemp_range=0"),
        *("logit_bias=900-inf", "logit_bias=400-inf:404+6", "logit_bias=403-99", "suppress"),
        *("dist", "greedy", "mirostat", "mirostat_v2", "adaptive_p=0.1"),
    )
} | {
    source: replace(new_stage("grammar"), text=f"root ::= {source}")
    for source in ("[ w1-7]+", "[ w135]+")
}


@pytest.fixture(scope="module")
def words(tmp_path_factory):
    path = tmp_path_factory.mktemp("pairs") / "words.gguf"
    return Vocabulary.of_file(tiny_model(path, vocabulary=SIZE, edit=own_settings))


def some_logits(seed):
    dice = np.random.default_rng(seed)
    logits = dice.normal(0, 2, SIZE)
    logits[:262] -= 30  # The formula for a grammar knows nothing of bytes and markers.
    logits[LEADERS] = np.linspace(11, 8.5, len(LEADERS)) + dice.normal(0, 0.1, len(LEADERS))
    return logits.astype(np.float32)


def traced(runner, chain, logits, seed=1):
    return runner.trace(chain, seed, History(SEEN, (), None, Checkpoints()), logits)


def whole(pool):
    logits = np.full(pool.vocabulary_size, -np.inf)
    logits[pool.ids] = pool.logits
    return logits


def follows_formulas(trace, words):
    pieces = [words.piece(token) for token in range(words.size)]
    for each in trace.stages:
        want = formulas.expected(each.stage, whole(each.before), SEEN, pieces, words.suppressed)
        got = whole(each.after)
        # Sorted, since either of two equal tokens may be the one that is kept.
        if not np.allclose(np.sort(got), np.sort(want), rtol=2e-4, atol=1e-4):
            return False
        both = np.isfinite(got) & np.isfinite(want)
        if not np.allclose(got[both], want[both], rtol=2e-4, atol=1e-4):
            return False
    return trace.pick in trace.final.ids if trace.pick is not None else not len(each.after)


def test_every_kind_has_a_card():
    assert {card.name for card in CARDS.values()} == set(KINDS)


@pytest.mark.parametrize("first", CARDS)
def test_every_pair_follows_the_formulas(words, first):
    runner, logits = ChainRunner(words), some_logits(1)
    # The top-k marks the candidates as sorted.
    wrong = [
        (*opening, second)
        for opening, second in product([(first,), ("top_k=300", first)], CARDS)
        if not follows_formulas(
            traced(runner, make_chain(CARDS[name] for name in (*opening, second)), logits), words
        )
    ]
    assert wrong == []


@pytest.mark.parametrize("first", CARDS)
def test_every_pair_that_can_be_copied_picks_as_one_native_chain(words, first):
    runner, wrong = ChainRunner(words), []
    for opening, second in product([(first,), ("top_k=300", first)], CARDS):
        chain = make_chain(CARDS[name] for name in (*opening, second))
        try:
            check_native(chain, words)
        except UserError:
            continue
        for seed in range(4):
            pick = traced(runner, chain, logits := some_logits(seed), seed).pick
            if pick is not None and [pick] != native_picks(chain, words, seed, SEEN, [logits]):
                wrong.append((*opening, second, seed))
    assert wrong == []


@pytest.mark.parametrize("cut", ["top_k=300", "top_p=0.8", "typical_p=0.5"])
def test_logits_too_large_for_llama_cpps_sort_keep_their_leader(words, cut):
    trace = traced(ChainRunner(words), parse_chain(f"temperature=1e-9,{cut}"), some_logits(1))
    assert trace.pick == LEADERS[0]


@pytest.mark.parametrize(
    "before", ["logit_bias=40000-inf", "grammar=json", "top_n_sigma=2", "temperature=0.2"]
)
def test_typical_p_on_a_real_model(engine, before):
    typical = run(engine, f"{before},typical_p=0.5", 1)[0].trace.stages[1]
    want = formulas.typical_p(whole(typical.before), 0.5)
    assert sorted(typical.after.ids) == np.flatnonzero(np.isfinite(want)).tolist()
    assert len(typical.after) < 30


@pytest.mark.parametrize(
    "chain", ["top_n_sigma=1,mirostat", "top_n_sigma=1,xtc=0.5:xtc_threshold=0"]
)
def test_a_stage_that_remembers_is_handed_the_same_in_a_replay(engine, chain):
    chain = parse_chain(chain)
    outcomes, runner = run(engine, chain, 12), ChainRunner(engine.info.vocabulary)
    steps, logits = [o.step for o in outcomes], [o.trace.model.logits for o in outcomes]
    for at in range(len(steps)):
        history = History(tree_for(engine).prompt, steps[:at], logits.__getitem__, Checkpoints())
        again = runner.trace(chain, 1, history, logits[at])
        assert again.final.ids.tolist() == outcomes[at].trace.final.ids.tolist()
        assert again.pick == steps[at].token


def test_xtcs_checkpoints_hold_when_its_threshold_moves_to_zero(engine):
    outcomes = run(engine, "top_n_sigma=0.5,xtc=0.5", 16)
    steps, logits = [o.step for o in outcomes], [o.trace.model.logits for o in outcomes]
    assert {len(each.trace.stages[1].before) > 1 for each in outcomes} == {True, False}
    chain, prompt = parse_chain("top_n_sigma=0.5,xtc=0.5:xtc_threshold=0"), tree_for(engine).prompt
    for at in range(len(steps)):
        kept = engine.inspect(Place(prompt, steps[:at]), chain, 1, NEVER)
        history = History(prompt, steps[:at], logits.__getitem__, Checkpoints())
        replayed = ChainRunner(engine.info.vocabulary).trace(chain, 1, history, logits[at])
        assert kept.final.ids.tolist() == replayed.final.ids.tolist()


def test_a_dynamic_temperature_near_zero_picks_the_leader(engine):
    chain, runner = "temperature=0.1,dynamic_temperature=0.5", ChainRunner(engine.info.vocabulary)
    logits = np.zeros(engine.info.vocabulary.size, np.float32)
    for lead in np.arange(5, 13, 0.5):
        logits[7] = lead
        assert traced(runner, parse_chain(chain), logits).pick == 7
    for form in FORMS:
        with pytest.raises(UserError, match="so near 0"):
            form(setup_of(engine, "dynamic_temperature=0.5:dynatemp_exponent=8"))
    with pytest.raises(UserError, match="so near 0"):
        exports.c_function(setup_of(engine, chain))


def setup_of(engine, chain):
    prompt, vocabulary = tree_for(engine).prompt, engine.info.vocabulary
    return exports.RunSetup(parse_chain(chain), 1, vocabulary, Path("a.gguf"), 512, prompt, 16)


def natively(engine, chain, outcomes):
    job, logits = setup_of(engine, chain), [each.trace.model.logits for each in outcomes]
    return native_picks(job.chain, job.vocabulary, 1, job.prompt, logits)


@pytest.mark.parametrize(
    ("chain", "reason"),
    [
        ("logit_bias=40000-inf,typical_p=0.5", "Typical-p still counts .* Logit bias"),
        ("top_n_sigma=1,dynamic_temperature", "Dynamic temp. still counts .* Top-n-sigma"),
        ("top_n_sigma=1,xtc=1:xtc_threshold=0", "XTC still counts"),
        ("temperature=0.2,typical_p=0.2", "After Temperature, .* round to 0.* Typical-p"),
        ("temperature=2e-8,top_k=200", "too large"),
    ],
)
def test_all_forms_refuse_a_chain_that_llama_cpp_runs_otherwise(engine, chain, reason):
    outcomes = run(engine, chain, 24)
    assert ids(outcomes) != natively(engine, chain, outcomes)
    for form in FORMS:
        with pytest.raises(UserError, match=reason):
            form(setup_of(engine, chain))


@pytest.mark.parametrize(
    "chain",
    [
        "logit_bias=40000-inf,penalties,dry,top_k=40,typical_p=0.5,top_p,min_p,dynamic_temperature",
        "logit_bias=260-inf,temperature=0.8,mirostat",
        "temperature=0,mirostat",
        "top_k=40,temperature=0.5,typical_p=0.5",
        "dynamic_temperature=0.5",
        "temperature=0.2,min_p=0.001,typical_p=0.5",
        "top_n_sigma=1,min_p=0.001,dynamic_temperature",
        "top_n_sigma=1,xtc",
    ],
)
def test_all_forms_take_a_chain_that_llama_cpp_runs_the_same(engine, chain):
    outcomes = run(engine, chain, 12)
    assert ids(outcomes) == natively(engine, chain, outcomes)
    assert all(form(setup_of(engine, chain)) for form in FORMS)


def test_the_starters_logits_lie_within_what_the_forms_assume(engine):
    for outcome in run(engine, "greedy", 40):
        logits = np.sort(outcome.trace.model.logits)
        assert logits[-1] - logits[0] < MODEL_SPREAD
        assert logits[-1] - logits[-100] < LEADERS_SPREAD
