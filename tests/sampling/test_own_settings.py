import json
import subprocess
import sys

import pytest

from playground.errors import UserError
from playground.llama.vocabulary import Vocabulary
from playground.sampling.flags import as_flags, from_settings, own_chain
from playground.sampling.notation import parse_chain
from tests.support.models import own_settings, tiny_model


@pytest.fixture
def vocabulary_with(tmp_path):
    return lambda edit: Vocabulary.of_file(tiny_model(tmp_path / "m.gguf", edit=edit))


def settings(chain):
    return [(stage.name, *stage.numbers[:1]) for stage in chain]


def test_they_fill_llama_cpps_defaults_and_the_gaps_in_flags(vocabulary_with):
    vocabulary = vocabulary_with(own_settings)
    own = "suppress,top_k=20,top_p=0.95,min_p=0.05,temperature=0.6"
    assert own_chain(vocabulary) == parse_chain(own)
    assert from_settings("--temp 1.5", vocabulary)[0] == parse_chain(own.replace("0.6", "1.5"))
    assert own_chain(vocabulary_with(None)) is None


def test_an_order_and_odd_values(vocabulary_with):
    def edit(writer):
        writer.add_sampling_sequence("temperature;infill;top-k;penalties")
        writer.add_sampling_top_k(-1)
        writer.add_sampling_penalty_repeat(1.25)
        writer.add_string("general.sampling.temp", "warm")

    vocabulary = vocabulary_with(edit)
    expected = [("temperature", 0.8), ("penalties", 1.25), ("dist",)]
    assert settings(own_chain(vocabulary)) == expected
    assert settings(from_settings("--sampler-seq m", vocabulary)[0]) == expected
    assert settings(from_settings("--samplers min_p", vocabulary)[0]) == [
        ("min_p", 0.05),
        ("dist",),
    ]


def test_copied_flags_mean_the_same_whatever_the_file_says(vocabulary_with):
    vocabulary = vocabulary_with(lambda w: (own_settings(w), w.add_sampling_mirostat(2)))
    assert settings(own_chain(vocabulary))[1:] == [("temperature", 0.6), ("mirostat_v2", 5)]
    chain = parse_chain("suppress,min_p=0.2")
    assert from_settings(as_flags(chain, 1, vocabulary), vocabulary)[:2] == (chain, 1)
    with pytest.raises(UserError, match="tokens that this model bans"):
        as_flags(parse_chain("min_p=0.2"), 1, vocabulary)


def test_generate_uses_them_unless_it_is_given_a_chain(tmp_path):
    path = tiny_model(tmp_path / "m.gguf", edit=own_settings)

    def kept(*words):
        command = [sys.executable, "-m", "playground", "generate", "--model", path, "--json"]
        printed = subprocess.check_output([*command, "--max-tokens", "1", *words, "hi"])
        return [(each["name"], each["kept"]) for each in json.loads(printed)["steps"][0]["stages"]]

    assert kept()[:2] == [("suppress", 297), ("top_k", 20)]
    assert kept("--chain", "top_k=7") == [("top_k", 7), ("dist", 7)]
