import json
import math
import random
from contextlib import closing
from dataclasses import replace

import gguf
import msgspec
import numpy as np
import pytest

from playground.blobs import Blob
from playground.errors import UserError
from playground.exploring.inside import attention_at, embedded, layers_at
from playground.generation.engine import LogitCache, Place
from playground.generation.live import LiveEngine
from playground.generation.recording import probe_key
from playground.generation.replay import Replay
from playground.models.insides import NotAvailable, Probe
from tests.exploring.test_exploring import REFERENCES, explore
from tests.support import NEVER
from tests.support.models import load, quantised, tiny_model
from tests.support.runs import run

PLACE = Place((1, *range(270, 290)))


def opened(path, **options):
    return closing(LiveEngine(load(path, **options)))


def chances_of(engine, place):
    weights = np.exp(engine.logits(place, NEVER).astype(np.float64))
    return weights / weights.sum()


@pytest.mark.parametrize("expected", REFERENCES, ids=lambda each: each["model"])
def test_the_commands_match_transformers(expected, starter_path, gpt2_path):
    def result(question, text):
        done = explore(question, "--json", "--model", expected["model"], text)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)[question]

    for found, wanted in zip(result("layers", expected["prompt"]), expected["layers"], strict=True):
        assert found["top"][0]["id"] == wanted["top"][0]["id"]
        numbers = ([each["p_leader"], *(t["p"] for t in each["top"])] for each in (found, wanted))
        assert next(numbers) == pytest.approx(next(numbers), abs=0.003)
    attention = np.array(result("attention", expected["prompt"]))
    assert attention == pytest.approx(np.array(expected["attention"]), abs=0.001)
    assert result("neighbours", expected["token"]) == [
        each | {"cosine": pytest.approx(each["cosine"], abs=1e-4)}
        for each in expected["neighbours"]
    ]


@pytest.mark.parametrize("architecture", ["llama", "grouped", "experts", "gemma2", "mamba"])
def test_a_layer_says_what_a_model_that_ends_there_says(tmp_path, architecture):
    def cap(writer):
        if architecture == "gemma2":
            writer.add_final_logit_softcapping(2.0)

    whole, cut = (
        tiny_model(tmp_path / f"{n}.gguf", architecture, edit=cap, layers=n) for n in (3, 2)
    )
    with opened(whole) as engine, opened(cut) as shorter:
        for place in (PLACE, Place(PLACE.prompt[:9]), Place((1,))):
            _, guesses = layers_at(engine, place, 280, NEVER)
            chances = chances_of(shorter, place)
            assert len(guesses) == 3
            for token, own in (*guesses[1].top, (280, guesses[1].chosen)):
                assert math.exp(own) == pytest.approx(chances[token], rel=0.03)
            assert math.exp(guesses[2].chosen) == pytest.approx(chances_of(engine, place)[280])


def test_grouped_heads_each_have_their_own_attention(tmp_path):
    with opened(tiny_model(tmp_path / "a.gguf", "grouped")) as engine:
        heads = attention_at(engine, PLACE, NEVER).by_layer[2]
    assert heads.sum(1) == pytest.approx([1] * 4, abs=0.002)
    assert len(np.unique(heads, axis=0)) == 4


def test_a_sliding_window_reads_only_its_last_tokens_however_the_cache_was_used(tmp_path):
    path, dice = tiny_model(tmp_path / "a.gguf", "gemma2"), random.Random(1)
    text = (1, *dice.choices(range(270, 299), k=899))
    with opened(path) as used:
        for length in (900, 30, 700, 701, 650, 9):
            found = attention_at(used, Place(text[:length]), NEVER).by_layer
            assert (found[1][0, :-8].any(), found[2][0, :-8].any()) == (False, True)
        found = attention_at(used, Place(text[:500]), NEVER).by_layer
    with opened(path) as fresh:
        for layer, shares in attention_at(fresh, Place(text[:500]), NEVER).by_layer.items():
            assert found[layer] == pytest.approx(shares, abs=0.003)


def test_a_recurrent_model_has_no_attention_and_says_so(tmp_path):
    done = explore("attention", "--model", tiny_model(tmp_path / "a.gguf", "mamba"), "hi")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)
    assert "not available for this model" in done.stderr


def test_layers_that_do_not_end_in_the_charts_chances_are_refused(tiny, monkeypatch):
    logits = tiny.logits(PLACE, NEVER)
    monkeypatch.setattr(tiny, "logits", lambda *_: logits[::-1] * 4)
    with pytest.raises(NotAvailable):
        layers_at(tiny, PLACE, None, NEVER)


def test_a_quantised_or_split_table_is_read_as_gguf_reads_it(tmp_path, tiny_path):
    path = quantised(tiny_path, tmp_path / "q.gguf")
    tensor = next(t for t in gguf.GGUFReader(path).tensors if t.name == "token_embd.weight")
    assert tensor.tensor_type == gguf.GGMLQuantizationType.Q8_0
    table = gguf.dequantize(tensor.data, tensor.tensor_type)
    units = table / np.linalg.norm(table, axis=1, keepdims=True)
    cosines = units @ units[299]
    with opened(path) as engine:
        found = embedded(engine, 299, NEVER)
        assert len(layers_at(engine, PLACE, None, NEVER)[1]) == 2
    assert found.values == pytest.approx(table[299])
    nearest = np.argsort(-cosines)[1:13]
    assert list(found.neighbours) == [(t, pytest.approx(cosines[t], abs=1e-5)) for t in nearest]
    tiny_model(tmp_path / "s.gguf", split_max_tensors=7, small_first_shard=True)
    with opened(min(tmp_path.glob("s-*"))) as engine:
        assert embedded(engine, 299, NEVER).values == pytest.approx(table[299], abs=0.01)


def test_looking_inside_leaves_a_run_as_it_was(tiny_path):
    def logits_of(engine, *, looks):
        rows = []
        for end in range(3, 12):
            place = Place(PLACE.prompt[:end])
            if looks:
                attention_at(engine, Place(PLACE.prompt[::-1][:end]), NEVER)
                layers_at(engine, place, None, NEVER)
            rows.append(engine.logits(place, NEVER).tolist())
        return rows, [each.step.p_model for each in run(engine, "top_k=5", 8)]

    with opened(tiny_path) as plain, opened(tiny_path) as watched:
        assert logits_of(watched, looks=True) == logits_of(plain, looks=False)


@pytest.mark.parametrize(
    "stored",
    [b"", [], [{"layer": 1, "shares": b"odd"}], [{"layer": 0, "shares": bytes(42)}], {"a": 1}],
)
def test_damaged_attention_in_a_recording_is_refused(tiny, stored):
    insides = {probe_key(Probe("attention", PLACE.prompt)): Blob.of(msgspec.msgpack.encode(stored))}
    replay = Replay(
        replace(tiny.blank_recording(), insides=insides), tiny.info.vocabulary, LogitCache()
    )
    with pytest.raises(UserError, match="damaged"):
        attention_at(replay, PLACE, NEVER)
