"""Whatever is typed or pasted gives a result or a message. FUZZ_TEXTS gives a longer run."""

import os
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from playground.errors import UserError
from playground.sampling.flags import from_settings
from playground.sampling.notation import parse_chain
from playground.sampling.table import KINDS
from playground.tokenizing.id_lists import decode_ids
from playground.tokenizing.opening import built_in, open_tokenizer
from tests.support.runs import run, tree_for

PARAMETERS = [each for kind in KINDS.values() for each in kind.parameters]
FLAGS = [flag for each in PARAMETERS for flag in each.flags]
FLAGS += ["--samplers", "--sampling-seq", "-s", "-l", "--mirostat", "--dry-sequence-breaker"]
ODD = [
    "0",
    "1",
    "2",
    "0.5",
    "-1",
    "-0",
    "nan",
    "inf",
    "-inf",
    "1e99",
    "1e-99",
    "1_0",
    "١",
    "²",
    "5+2",
    "999999999+1",
    "260-inf",
    "none",
    "kpt",
    '"',
    "'",
    "\\",
]
values = st.sampled_from([*ODD, "top_k;min_p", "json", "\0", "9" * 5000]) | st.text(max_size=3)
fuzzed = settings(max_examples=int(os.environ.get("FUZZ_TEXTS", "300")))


def joined(separator, parts):
    return st.lists(parts, max_size=4).map(separator.join)


def pairs(separator, names, rest):
    return st.tuples(st.sampled_from(names), rest).map(separator.join)


def runs_or_says_why(engine, chain):
    outcome = run(engine, chain, 2, tree=tree_for(engine, "hi"))[-1]
    assert outcome.step or isinstance(outcome.trace.failure.error, UserError)


settings_text = joined(":", values | pairs("=", [each.name for each in PARAMETERS], values))


@fuzzed
@given(joined(",", st.sampled_from(list(KINDS)) | pairs("=", list(KINDS), settings_text)))
def test_chain_text(tiny, text):
    with suppress(UserError):
        runs_or_says_why(tiny, parse_chain(text))


@fuzzed
@given(joined(" ", pairs(" ", FLAGS, values) | pairs("=", FLAGS, values)))
def test_pasted_flags(tiny, text):
    with suppress(UserError):
        runs_or_says_why(tiny, from_settings(text, tiny.info.vocabulary)[0])


@fuzzed
@given(
    st.sampled_from(["cl100k_base", "characters", "words"]),
    joined(" ", values | st.integers().map(str) | st.sampled_from([*"[],", '"ids":', "55296"])),
)
def test_id_lists(name, text):
    with suppress(UserError):
        decoded = decode_ids(open_tokenizer(built_in(name)), text)
        assert all(0 <= token < decoded.size for token in decoded.tokens.ids)
        decoded.text.encode()
