import json
import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playground.errors import UserError
from playground.sampling.flags import as_flags, from_settings, server_options
from playground.sampling.notation import parse_chain
from playground.sampling.pasted import settings_in


@pytest.mark.parametrize(
    "text",
    [
        "llama-server -m m.gguf --temp 0.2 --top-k 10\n# --temp 1.5 --top-k 100",
        "# the author's values\nllama-server --temp 0.2 --top-k 10 # not --top-k 3",
        "REM it's old: --top-k 3\r\nllama-cli.exe --temp 0.2 ^\r\n --top-k 10\r\n:: --temp 1",
        r"llama-server \ -m m.gguf \ --temp 0.2 \ --top-k 10",
        r"llama-server.exe --slot-save-path D:\slots\ --temp 0.2 --top-k 10",
        'llama-cli -p "say \\"--top-k 3\\" #1" --temp “0.2” \\ \n --top_k=10',
        '{"temperature": 0.2, "top_k": 10, "prompt": "--temp 3", "seed": null}',
        """curl localhost/completion -d '{"temperature": 0.2, "top_k": 10}'""",
        '```json\n{"model": "a", "options": {"temperature": 0.2, "top_k": 10}}\n```',
        "FROM a\n# PARAMETER top_k 3\nPARAMETER temperature 0.2\r\nparameter top_k 10",
    ],
)
def test_the_same_settings_in_any_usual_form(text):
    assert from_settings(text, None).chain == parse_chain(
        "top_k=10,top_p=0.95,min_p=0.05,temperature=0.2"
    )


def test_what_was_not_understood_is_named():
    pasted = from_settings(
        "llama-cli --temp 0.2 --topk 10 –min-p 0.3 --repetition-penalty 1.3", None
    )
    assert pasted[2:] == (["--temp"], ["--topk", "–min-p", "--repetition-penalty"])
    assert from_settings('{"top_k": 1, "grammar_file": "a"}', None).left == ["grammar_file"]


def test_a_windows_path_keeps_its_backslashes():
    text = r'--grammar-file rules\answer.gbnf --grammar-file "C:\my rules\new.gbnf"'
    assert [each.value for each in settings_in(text, ["--grammar-file"])[0]] == [
        r"rules\answer.gbnf",
        r"C:\my rules\new.gbnf",
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("--dry-multiplier 0.8 --dry-penalty-last-n -1", "once meant the whole context"),
        ('{"top_k": 1,}', "JSON cannot be read"),
        ('{"logit_bias": [["a", 1]]}', "a token's id"),
        ('{"top_k": 1, "ignore_eos": true}', "no stage for ignore_eos"),
        ("--temp 1 -p 'open", "not closed"),
    ],
)
def test_what_cannot_be_taken_is_said(text, said):
    with pytest.raises(UserError, match=said):
        from_settings(text, None)


@given(st.text("ab '\"#\\$;“”", max_size=12))
def test_whatever_a_shell_quotes_is_read_back(value):
    (setting,), _ = settings_in(shlex.join(["--grammar", value]), ["--grammar"])
    assert setting.value == value


@pytest.mark.parametrize(
    "chain",
    ["logit_bias=260+2:4-inf,dry=0.8,top_k=5,temperature=0.5", "temperature=0.7,mirostat_v2"],
)
def test_the_apps_own_request_is_taken_back(vocabulary, chain):
    options = server_options(parse_chain(chain), 7, vocabulary)
    pasted = from_settings(json.dumps(options), vocabulary)
    assert (server_options(*pasted[:2], vocabulary), pasted.left) == (options, [])


def test_dry_with_no_breakers_is_exported_as_llama_server_takes_it(vocabulary):
    chain = from_settings("--dry-multiplier 1 --dry-sequence-breaker none", vocabulary).chain
    options = server_options(chain, 1, vocabulary)
    assert options["dry_sequence_breakers"] == [""]
    for text in (json.dumps(options), as_flags(chain, 1, vocabulary)):
        assert from_settings(text, vocabulary).chain == chain
