import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from playground.errors import UserError
from playground.sampling.chain import (
    checked,
    make_chain,
    new_stage,
    with_added,
    with_moved,
    without,
)
from playground.sampling.notation import parse_chain, write_chain
from playground.sampling.stage_texts import escape, unescape
from playground.sampling.table import KINDS
from tests.support.chains import random_chain


def outline(chain):
    return [(stage.name, *stage.numbers) for stage in chain]


def test_the_draw_is_added_unless_the_last_stage_picks():
    assert outline(parse_chain(" Top-K = 40, temperature=0.8,")) == [
        ("top_k", 40),
        ("temperature", 0.8),
        ("dist",),
    ]
    assert outline(parse_chain("greedy")) == [("greedy",)]
    assert outline(parse_chain("penalties=1.2:repeat_last_n=8"))[0] == ("penalties", 1.2, 0, 0, 8)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("top_q=1", "no stage 'top_q'"),
        ("top_k=4.5", "whole number"),
        ("top_k=inf", "whole number"),
        ("top_p=2", "from 0 to 1"),
        ("top_p=nan", "from 0 to 1"),
        ("top_p=", "takes a number"),
        ("greedy=1", "takes no value"),
        ("top_k=4:size=3", "no parameter size"),
        ("top_k=5:text=a", "no parameter text"),
        ("grammar:text=%FF", "not UTF-8"),
        ("top_k:5", "no stage 'top_k:5'"),
        ("top_k," * 30, "at most 24"),
    ],
)
def test_a_bad_chain_names_its_fault(text, message):
    with pytest.raises(UserError, match=message):
        parse_chain(text)


@given(
    st.lists(
        st.tuples(st.sampled_from(list(KINDS)), st.integers(0, 9), st.integers(-2, 12)), max_size=12
    )
)
def test_no_edit_takes_the_picker_from_the_end(edits):
    chain = parse_chain("greedy")
    picker = chain[0]
    for name, key, place in edits:
        chain = checked(without(with_moved(with_added(chain, name), key, place), place))
        assert chain[-1] == picker


@given(st.text("a\\nt\n\t", max_size=8))
def test_escapes_round_trip(text):
    assert unescape(escape(text)) == text


def test_an_empty_grammar_file_is_not_taken_for_no_grammar(tmp_path):
    (tmp_path / "a.gbnf").write_text("\n")
    with pytest.raises(UserError, match="empty"):
        parse_chain(f"grammar={tmp_path / 'a.gbnf'}")


def test_a_written_chain_is_read_back(vocabulary):
    for seed in range(200):
        chain = random_chain(random.Random(seed), extreme=seed % 2)
        assert parse_chain(write_chain(chain, vocabulary)) == chain


@given(st.sampled_from(["grammar", "dry"]), st.text('a,:=% \n"é;text', max_size=12))
def test_any_grammar_and_any_breakers_are_read_back(vocabulary, name, text):
    chain = make_chain([replace(new_stage(name), text=text)])
    assert parse_chain(write_chain(chain, vocabulary)) == chain


def test_a_chain_is_written_with_ids_and_without_what_is_off(vocabulary):
    bias = replace(new_stage("logit_bias"), biases=((" the", -100.0), ("", 3.0), (5, 1.5)))
    off = replace(new_stage("top_p"), enabled=False)
    chain = make_chain([bias, new_stage("logit_bias"), off, *parse_chain("grammar=json,xtc")])
    assert write_chain(chain, vocabulary) == (
        "logit_bias=260-inf:5+1.5,grammar=json,xtc=0.5:xtc_threshold=0.1,dist"
    )
