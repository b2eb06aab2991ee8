import lzma

import pytest

from playground.errors import UserError
from playground.tokenizing import tiktoken_adapter
from playground.tokenizing.tiktoken_adapter import TiktokenTokenizer
from tests.support.references import TIKTOKEN


@pytest.mark.parametrize(
    ("column", "name"), [(1, "r50k_base"), (2, "cl100k_base"), (3, "o200k_base")]
)
def test_ids_match_tiktoken(column, name):
    tokenizer = TiktokenTokenizer(name)
    assert [tokenizer.encode(row[0], special=False) for row in TIKTOKEN] == [
        r[column] for r in TIKTOKEN
    ]


def test_p50k_has_tokens_for_runs_of_spaces():
    assert TiktokenTokenizer("p50k_base").encode("x   y", special=False) == [87, 50257, 331]


def test_a_marker_is_special_only_when_asked():
    tokenizer = TiktokenTokenizer("cl100k_base")
    assert tokenizer.encode("<|endoftext|>", special=True) == [100257]
    assert tokenizer.is_special(100257)
    assert len(tokenizer.encode("<|endoftext|>", special=False)) == 7


def test_a_million_spaces_give_a_message():
    with pytest.raises(UserError, match="tiktoken cannot cut"):
        TiktokenTokenizer("o200k_base").encode(" " * 1_000_000 + "x", special=False)


def test_a_changed_vocabulary_fails_its_hash(tmp_path, monkeypatch):
    (tmp_path / "vocabularies").mkdir()
    (tmp_path / "vocabularies" / "r50k_base.tiktoken.xz").write_bytes(lzma.compress(b"IQ== 0\n"))
    monkeypatch.setattr(tiktoken_adapter, "RESOURCES", tmp_path)
    with pytest.raises(UserError, match="damaged"):
        tiktoken_adapter.shipped_ranks.__wrapped__("r50k_base")
