import itertools
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from playground.blobs import Blob
from playground.document.generate import GenerateState
from playground.document.work import Work
from playground.errors import UserError
from playground.generation.engine import LogitCache, place_in
from playground.generation.recorder import Recorder
from playground.generation.recording import pack_logits, place_key, unpack_logits
from playground.generation.replay import NotRecorded, Replay
from playground.generation.settings import Settings
from playground.generation.tree import Output
from playground.models.loading import load_vocabulary
from playground.models.prompt import Prompt
from playground.sampling.chain import make_chain
from playground.sampling.notation import parse_chain
from playground.sampling.presets import PRESETS
from playground.sampling.table import KINDS
from tests.support import NEVER
from tests.support.chains import random_chain, random_stage
from tests.support.runs import STORY, ids, run, tree_for
from tests.support.scenes import scene_of

HOT = "temperature=1.8"


def alone(recording, live=None):
    vocabulary = load_vocabulary(recording.vocabulary, recording.name, NEVER)
    return Replay(recording, vocabulary, LogitCache(), live)


def recording_of(engine, output, **fields):
    step = output.path[0]
    prompt = Prompt(text=STORY)
    state = GenerateState(prompt=prompt, chain=step.chain, seed=step.seed, output=output, **fields)
    return scene_of(Work().with_states(state), engine).work.recording


def written(engine, chain, count):
    tree = tree_for(engine)
    return Output(tree, run(engine, chain, count, tree=tree)[-1].step)


@pytest.fixture(scope="module")
def output(engine):
    return written(engine, HOT, 6)


@pytest.fixture(scope="module")
def replay(engine, output):
    return alone(recording_of(engine, output, shows_surprise=True))


def spread(trace):
    chances = np.zeros(len(trace.model))
    chances[trace.final.ids] = trace.final.probabilities
    return chances


@given(st.integers(1, 5000), st.floats(0.1, 30), st.integers(0, 99))
def test_the_leaders_come_back_exact_and_the_tail_stays_below_them(size, width, seed):
    logits = np.random.default_rng(seed).normal(0, width, size).astype(np.float32)
    last = int(logits.argmin())
    back, rounding = unpack_logits(pack_logits(logits, [last]), size)
    order = np.argsort(-logits, kind="stable")
    assert np.array_equal(back[order[:1024]], logits[order[:1024]])
    assert back[last] == logits[last]
    assert (np.abs(back - logits) <= rounding * 1.01).all()
    assert rounding.max() < 0.008
    assert (back[order[1024:]] <= back[order[:1024]].min()).all()


@given(st.binary(max_size=60))
def test_other_bytes_give_a_message_or_finite_logits(data):
    for blob in (Blob(data), Blob.of(data)):
        try:
            assert np.isfinite(unpack_logits(blob, 10)).all()
        except UserError as error:
            assert "damaged" in str(error)  # noqa: PT017


def test_a_replayed_chain_gives_the_live_result_or_says_that_it_may_not(engine, output, replay):
    dice, marked = random.Random(1), []
    chains = [*map(parse_chain, (HOT, "temperature=2,top_p=0.9")), *PRESETS.values()]
    chains += [make_chain([random_stage(dice, name)]) for name in KINDS]
    with_model = alone(replay.recording, engine)
    for chain in (*chains, *(random_chain(dice) for _ in range(60))):
        asked = (place_in(output, dice.randrange(6)), chain, dice.randrange(9), NEVER)
        live, recorded, helped = (each.inspect(*asked) for each in (engine, replay, with_model))
        assert np.abs(live.model.probabilities - recorded.model.probabilities).max() < 1e-4
        assert not helped.is_approximate
        for trace in (helped,) if recorded.is_approximate else (helped, recorded):
            assert (trace.pick, len(trace.final)) == (live.pick, len(live.final)), chain
            assert np.abs(spread(live) - spread(trace)).max() < 0.0005, chain
        marked.append(recorded.is_approximate)
    assert marked[2:6] == [False] * len(PRESETS)
    assert sum(marked) < len(marked) / 2


@pytest.mark.parametrize(
    "chain", ["temperature=2,typical_p=0.2,top_k=5", "temperature=2,top_p=0.9"]
)
def test_a_chain_that_cuts_among_rounded_logits_is_live_or_marked(engine, output, replay, chain):
    with_model = alone(replay.recording, engine)
    for at, seed in itertools.product(range(6), range(4)):
        asked = (place_in(output, at), parse_chain(chain), seed, NEVER)
        live, helped = engine.inspect(*asked), with_model.inspect(*asked)
        assert (helped.pick, spread(helped).tolist()) == (live.pick, spread(live).tolist())
        assert replay.inspect(*asked).is_approximate


def test_a_rare_token_that_is_asked_about_is_ranked_by_the_model(engine, output, replay):
    asked = (place_in(output, 0), PRESETS["Exact"], 0, NEVER, [rare := 30_000])
    live, helped = engine.inspect(*asked), alone(replay.recording, engine).inspect(*asked)
    assert (helped.rank(rare), helped.exact_ranks) == (live.rank(rare), np.inf)
    assert replay.inspect(*asked).exact_ranks < live.rank(rare)


def test_generating_again_follows_the_recorded_path_and_then_asks_for_the_model(replay, output):
    assert ids(run(replay, HOT, 6)) == [step.token for step in output.path]
    with pytest.raises(NotRecorded, match="SmolLM2-135M-Instruct"):
        run(replay, HOT, 8)


def test_past_the_recording_it_goes_on_as_the_model_would(engine, replay):
    assert ids(run(alone(replay.recording, engine), HOT, 10)) == ids(run(engine, HOT, 10))


def test_the_surprise_of_the_prompt_is_recorded(engine, replay, output):
    prompt = output.tree.prompt
    assert [*replay.surprises(prompt, NEVER)][-1] == [*engine.surprises(prompt, NEVER)][-1]


def test_samples_replay_as_they_were_written(engine):
    prompt = tree_for(engine).prompt
    settings = [Settings(parse_chain(HOT), seed, 4) for seed in range(3)]
    *_, live = (recorder := Recorder(engine)).samples(prompt, settings, NEVER)
    list(recorder.finish(NEVER))
    for count in (3, 2):
        *_, again = alone(recorder.recording).samples(prompt, settings[:count], NEVER)
        assert [each.text for each in again] == [each.text for each in live[:count]]


def test_a_long_output_is_recorded_around_the_step_in_view(tiny):
    output = written(tiny, "logit_bias=2-inf:4-inf", 600)
    steps = recording_of(tiny, output, position=400).steps
    keys = (place_key(output.tree.prompt, [s.token for s in output.path[:at]]) for at in range(600))
    kept = [at for at, key in enumerate(keys) if key in steps]
    assert len(kept) == 256
    assert kept[0] < 400 < kept[-1]


def test_the_recorded_vocabulary_cuts_as_the_models_own(engine, replay):
    text = "<|im_start|>¿Qué es 1234 🦙?\n"
    ours, theirs = replay.info.vocabulary, engine.info.vocabulary
    assert ours.encode(text, special=True) == theirs.encode(text, special=True)
    assert ours.metadata("tokenizer.chat_template") == theirs.metadata("tokenizer.chat_template")
