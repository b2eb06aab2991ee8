import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from playground.blobs import Blob
from playground.errors import UserError
from playground.generation.engine import LogitCache
from playground.generation.loop import Settings
from playground.generation.recorder import MAX_RECORDED_STEPS, record
from playground.generation.recording import pack_logits, place_key, unpack_logits
from playground.generation.replay import NotRecorded, Replay
from playground.generation.samples import sample_side_by_side
from playground.generation.scoring import surprises
from playground.generation.tree import Output
from playground.models.loading import load_vocabulary
from playground.sampling.chain import make_chain
from playground.sampling.notation import parse_chain
from playground.sampling.presets import PRESETS
from playground.sampling.table import KINDS
from tests.support import NEVER
from tests.support.chains import random_chain, random_stage
from tests.support.runs import ids, run, tree_for

HOT = "temperature=1.8"


def replay_of(engine, outputs, live=None, **options):
    recording = record(engine, outputs, NEVER, **options)
    return Replay(
        recording, load_vocabulary(recording.vocabulary.file(), NEVER), LogitCache(), live
    )


def written(engine, chain, count):
    tree = tree_for(engine)
    return Output(tree, run(engine, chain, count, tree=tree)[-1].step)


@pytest.fixture(scope="module")
def output(engine):
    return written(engine, HOT, 6)


@pytest.fixture(scope="module")
def replay(engine, output):
    return replay_of(engine, [output], with_surprise=True)


def spread(trace):
    chances = np.zeros(len(trace.model))
    chances[trace.final.ids] = trace.final.probabilities
    return chances


@given(st.integers(1, 5000), st.floats(0.1, 30), st.integers(0, 99))
def test_the_leaders_come_back_exact_and_the_tail_stays_below_them(size, width, seed):
    logits = np.random.default_rng(seed).normal(0, width, size).astype(np.float32)
    last = int(logits.argmin())
    back = unpack_logits(pack_logits(logits, [last]), size)
    order = np.argsort(-logits, kind="stable")
    assert np.array_equal(back[order[:1024]], logits[order[:1024]])
    assert back[last] == logits[last]
    assert np.abs(back - logits).max() < 0.008
    assert (back[order[1024:]] <= back[order[:1024]].min()).all()


@given(st.binary(max_size=60))
def test_other_bytes_give_a_message_or_finite_logits(data):
    for blob in (Blob(data), Blob.of(data)):
        try:
            assert np.isfinite(unpack_logits(blob, 10)).all()
        except UserError as error:
            assert "damaged" in str(error)  # noqa: PT017


def test_every_stage_gives_the_live_probabilities_within_the_stated_error(engine, output, replay):
    dice = random.Random(1)
    chains = [*map(parse_chain, (HOT, "temperature=2,top_p=0.9")), *PRESETS.values()]
    chains += [make_chain([random_stage(dice, name)]) for name in KINDS]
    for chain in (*chains, *(random_chain(dice) for _ in range(40))):
        place = (output.tree.prompt, output.path[: dice.randrange(6)], None, chain, 3, NEVER)
        live, recorded = engine.inspect(*place), replay.inspect(*place)
        assert np.abs(spread(live) - spread(recorded)).max() < 0.005, chain
        assert np.abs(live.model.probabilities - recorded.model.probabilities).max() < 1e-4


def test_generating_again_follows_the_recorded_path_and_then_asks_for_the_model(replay, output):
    assert ids(run(replay, HOT, 6)) == [step.token for step in output.path]
    with pytest.raises(NotRecorded, match="SmolLM2-135M-Instruct"):
        run(replay, HOT, 7)


def test_past_the_recording_it_goes_on_as_the_model_would(engine, output):
    assert ids(run(replay_of(engine, [output], engine), HOT, 10)) == ids(run(engine, HOT, 10))


def test_the_surprise_of_the_prompt_is_recorded(engine, replay, output):
    prompt = output.tree.prompt
    assert [*surprises(replay, prompt, NEVER)][-1] == [*surprises(engine, prompt, NEVER)][-1]


def test_samples_replay_as_they_were_written(engine):
    prompt = tree_for(engine).prompt
    settings = [Settings(parse_chain(HOT), seed, 4) for seed in range(3)]
    *_, live = sample_side_by_side(engine, prompt, settings, NEVER)
    *_, again = sample_side_by_side(replay_of(engine, live), prompt, settings, NEVER)
    assert [each.text for each in again] == [each.text for each in live]


def test_a_long_output_is_recorded_around_the_step_in_view(tiny):
    output = written(tiny, "logit_bias=2-inf:4-inf", 600)
    steps = record(tiny, [output], NEVER, start=400).steps
    keys = (place_key(output.tree.prompt, [s.token for s in output.path[:at]]) for at in range(600))
    kept = [at for at, key in enumerate(keys) if key in steps]
    assert len(kept) == MAX_RECORDED_STEPS
    assert kept[0] < 400 < kept[-1]


def test_the_recorded_vocabulary_cuts_as_the_models_own(engine, replay):
    text = "<|im_start|>¿Qué es 1234 🦙?\n"
    ours, theirs = replay.info.vocabulary, engine.info.vocabulary
    assert ours.encode(text, special=True) == theirs.encode(text, special=True)
    assert ours.metadata("tokenizer.chat_template") == theirs.metadata("tokenizer.chat_template")
