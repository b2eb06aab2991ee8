"""Tokenizers as their makers publish them, and as users save them."""

import base64
import json
import lzma
import os
import re
import shutil
import unicodedata
from random import Random

import pytest
import regex
import tokenizers
from hypothesis import given
from hypothesis import strategies as st

from playground.document.carried_tokenizers import tokenizer_source, with_tokenizers_carried
from playground.document.tokenize import TokenizeState
from playground.document.work import Work
from playground.errors import UserError
from playground.folders import RESOURCES
from playground.models.tokenizer_names import find_tokenizer
from playground.tokenizing.cutting import Mark, cut_text
from playground.tokenizing.families import PATTERNS, PatternWanted
from playground.tokenizing.opening import open_tokenizer
from playground.tokenizing.tiktoken_adapter import shipped_ranks
from playground.tokenizing.tokenizer_files import is_tokenizer
from tests.support import NEVER
from tests.support.models import hub_file, published_file
from tests.support.texts import awkward_texts

PIECES = [*(bytes([value]) for value in range(256)), b"12", b"123", b"1234", b" 1", "ñ".encode()]
RANKS = "".join(f"{base64.b64encode(piece).decode()} {n}\n" for n, piece in enumerate(PIECES))
WORD_PIECES = "[PAD]\n[UNK]\n[CLS]\n[SEP]\nkite\n##s\n"
SAVED_AS = {
    "clean": str.encode,
    "crlf": lambda text: (text.replace("\n", "\r\n") + "\r\n").encode("utf-8-sig"),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
}


def opened(name):
    return open_tokenizer(find_tokenizer(str(name), NEVER))


def ids(tokenizer, text):
    return list(cut_text(tokenizer, text, True).tokens.ids)


def written(path, text, saved="clean"):
    path.write_bytes(SAVED_AS[saved](text))
    return path


@pytest.mark.parametrize("saved", SAVED_AS)
def test_a_published_rank_file_is_known_by_its_content(tmp_path, saved):
    ranks = lzma.decompress((RESOURCES / "vocabularies/cl100k_base.tiktoken.xz").read_bytes())
    file = written(tmp_path / "download", ranks.decode(), saved)
    assert is_tokenizer(file)
    assert ids(opened(file), "Hello world<|endoftext|>") == [9906, 1917, 100257]


def test_any_other_rank_file_needs_a_pattern(tmp_path):
    file = written(tmp_path / "tokenizer.model", RANKS)
    with pytest.raises(PatternWanted, match="GPT-2, GPT-4,"):
        opened(file)
    cuts = {"gpt2": [258], "GPT-4": [257, 52], "Qwen": [49, 50, 51, 52], r"\d\d|\D": [256, 51, 52]}
    assert {name: ids(opened(f"{file}#pattern={name}"), "1234") for name in cuts} == cuts
    for wrong in ("gpt-5", r"(\d", r"\d*"):
        with pytest.raises(UserError, match="is not one of"):
            opened(f"{file}#pattern={wrong}")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"My ranks, version two\n{RANKS}", "Line 1 of"),
        (RANKS.partition("\n")[2], "incomplete"),
        (f"{RANKS}YWI= 3\n", "incomplete"),
    ],
    ids=["title", "byte missing", "rank twice"],
)
def test_a_faulty_rank_file_is_refused_with_the_cause(tmp_path, text, said):
    with pytest.raises(UserError, match=said):
        opened(f"{written(tmp_path / 'a.tiktoken', text)}#pattern=GPT-4")


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("GPT-2", "r50k_base"), ("GPT-4", "cl100k_base"), ("GPT-4o", "o200k_base")],
)
def test_the_patterns_split_as_tiktokens_own_do(name, encoding):
    @given(awkward_texts)
    def holds(text):
        own = shipped_ranks(encoding).pattern
        assert regex.findall(PATTERNS[name], text) == regex.findall(own, text)

    holds()


def test_composed_characters_point_at_what_was_typed(tmp_path):
    qwen = opened(f"{written(tmp_path / 'a.tiktoken', RANKS)}#pattern=Qwen")
    cutting = cut_text(qwen, "an\u0303o", True)
    assert (cutting.spans.tolist(), cutting.dropped) == ([[0, 1], [1, 4], [4, 5]], 0)
    assert cutting.marks.tolist() == [0, Mark.CHANGED, 0]

    @given(st.text("an\u0303\u0301ñ \u1100\u1161"))
    def holds(text):
        cutting = cut_text(qwen, text, True)
        assert (cutting.tokens.text, cutting.dropped) == (unicodedata.normalize("NFC", text), 0)

    holds()


def tekken(**more):
    settings = {"pattern": PATTERNS["GPT-2"], "num_vocab_tokens": len(PIECES)}
    settings |= {"default_vocab_size": 1258, "default_num_special_tokens": 1000}
    vocabulary = [
        {"rank": rank, "token_bytes": base64.b64encode(piece).decode()}
        for rank, piece in enumerate(PIECES)
    ]
    return json.dumps({"config": settings, "vocab": vocabulary, **more})


def test_tekken_puts_its_markers_first_and_leaves_spare_tokens_out(tmp_path):
    old = opened(written(tmp_path / "tekken.json", tekken()))
    assert (ids(old, "[INST]1234<SPECIAL_20>"), old.size) == ([1, 3, 1257, 1052, 20], 1258)
    listed = [{"rank": n, "token_str": name} for n, name in enumerate(["<unk>", "<s>", "[THINK]"])]
    new = opened(written(tmp_path / "renamed", tekken(special_tokens=listed), "utf-16"))
    assert ids(new, "[THINK]a") == [1, 2, 1097]


@pytest.mark.parametrize(
    ("repository", "files"),
    [
        ("openai-community/gpt2", ["vocab.json", "merges.txt"]),
        ("FacebookAI/roberta-base", ["merges.txt", "vocab.json"]),
        ("google-bert/bert-base-uncased", ["vocab.txt"]),
        ("google-bert/bert-base-cased", ["vocab.txt"]),
        ("google-bert/bert-base-cased", ["vocab.txt", "tokenizer_config.json"]),
        ("HuggingFaceTB/SmolLM2-135M-Instruct", ["vocab.json", "merges.txt", "tokenizer.json"]),
    ],
)
def test_bare_vocabularies_cut_as_their_tokenizer_json_does(tmp_path, repository, files):
    for name in files:
        shutil.copy(published_file(repository, name), tmp_path)
    theirs = tokenizers.Tokenizer.from_file(str(published_file(repository, "tokenizer.json")))
    both = opened(tmp_path / files[0]), opened(tmp_path)

    @given(awkward_texts.filter(bool))
    def holds(text):
        assert [ids(ours, text) for ours in both] == [theirs.encode(text).ids] * 2

    holds()


@pytest.mark.parametrize("saved", SAVED_AS)
def test_word_pieces_however_they_are_saved(tmp_path, saved):
    shutil.copy(hub_file("roberta"), tmp_path)  # Another download, in the same folder.
    file = written(tmp_path / "my words.TXT", WORD_PIECES, saved)
    assert ids(opened(file), "Kites fly") == [2, 4, 5, 1, 3]


def test_what_is_missing_or_in_doubt_is_named(tmp_path):
    with pytest.raises(UserError, match="no tokenizer in the folder"):
        opened(tmp_path)
    with pytest.raises(UserError, match=r"Line 5 of .* is empty"):
        opened(written(tmp_path / "vocab.txt", WORD_PIECES.replace("kite", "\nkite")))
    with pytest.raises(UserError, match=r"needs merges \(1\).txt"):
        opened(file := written(tmp_path / "vocab (1).json", '{"Ġ": 0, "a": 1, "Ġa": 2}'))
    written(tmp_path / "merges (1).txt", "#version: 0.2\nĠ a\n")
    with pytest.raises(PatternWanted):
        opened(file)
    assert ids(opened(f"{file}#pattern=GPT-2"), "a a") == [1, 2]
    written(tmp_path / "added_tokens.json", '{"<x>": 900}')
    with pytest.raises(UserError, match="another tokenizer's"):
        opened(f"{file}#pattern=GPT-4")


@pytest.mark.parametrize(
    ("name", "text"),
    [("vocab.txt", "kite\ncometa\n" * 9), ("a.txt", "The [UNK] token\n"), ("b.json", '{"a": 1}')],
)
def test_a_text_is_not_taken_for_a_tokenizer(tmp_path, name, text):
    assert not is_tokenizer(written(tmp_path / name, text))


def test_a_scene_carries_every_kind_without_its_path(tmp_path, bare_machine):
    (folder := tmp_path / "private" / "saved").mkdir(parents=True)
    written(folder / "vocab.txt", WORD_PIECES)
    ranks, whole = written(folder.parent / "r", RANKS), written(folder.parent / "t", tekken())
    names = (str(folder), rf"{ranks}#pattern=\d\d|[^/\d]", str(whole))
    expected = [ids(opened(name), "kites 1234") for name in names]
    work = with_tokenizers_carried(Work().with_states(TokenizeState(compared=names)), NEVER)
    shutil.rmtree(folder.parent)
    carried = work.of(TokenizeState).compared
    sources = [tokenizer_source(name, work.tokenizers, NEVER) for name in carried]
    assert [ids(open_tokenizer(source), "kites 1234") for source in sources] == expected
    assert "private" not in str(carried)


def test_links_and_ids_fetch_what_the_repository_has(hub):
    hub.files = {
        ("some/one", "README.md"): b"Hello",
        ("some/one", "tekken.json"): tekken().encode(),
        ("some/one", "old/vocab.txt"): WORD_PIECES.encode(),
        ("some/weights", "model.gguf"): b"GGUF",
    }
    site = "https://huggingface.co/some/one"
    for name in ("some/one", site, f"{site}/blob/main/README.md"):
        assert ids(opened(name), "a") == [1, 1097]
    for name in (f"{site}/tree/main/old", f"{site}/resolve/main/old/vocab.txt?download=true"):
        assert ids(opened(name), "kites") == [2, 4, 5, 3]
    with pytest.raises(UserError, match="no tokenizer in some/weights"):
        opened("https://huggingface.co/some/weights/blob/main/model.gguf")
    hub.files = {}
    assert ids(opened(site), "a") == [1, 1097]


@pytest.mark.parametrize("error_codes", [True, False], ids=["hub", "mirror"])
def test_a_404_does_not_blame_the_connection(hub, error_codes):
    hub.gives_error_codes = error_codes
    with pytest.raises(UserError, match="The hub has no no/such"):
        opened("no/such")


def test_a_folder_is_never_asked_of_the_hub(hub, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("mine/saved", "words"):
        (tmp_path / name).mkdir(parents=True)
    with pytest.raises(UserError, match="no tokenizer in the folder saved"):
        opened("mine/saved")
    assert (hub.requests, opened("words").name) == ([], "words")


FUZZ_ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "60"))
FUZZED = {
    "a.tiktoken": RANKS,
    "tekken.json": tekken(special_tokens=[{"rank": 1, "token_str": "<s>"}]),
    "vocab.txt": WORD_PIECES,
    "vocab.json": '{"Ġ": 0, "a": 1, "Ġa": 2, "<s>": 3}',
    "merges.txt": "#version: 0.2\nĠ a\n",
    "tokenizer_config.json": '{"added_tokens_decoder": {"3": {"content": "<s>"}}}',
}


@pytest.mark.parametrize("name", FUZZED)
def test_a_damaged_file_opens_or_gives_a_message(tmp_path, name):
    dice, refused = Random(name), 0
    junk = [
        "",
        "-1",
        "0",
        "9" * 12,
        "null",
        '""',
        "[]",
        "{}",
        "\n",
        " ",
        "\0",
        '"\\ud800"',
        "é",
        "(",
    ]
    for attempt in range(FUZZ_ROUNDS):
        (folder := tmp_path / str(attempt)).mkdir()
        for each in ("vocab.json", "merges.txt"):
            written(folder / each, FUZZED[each])
        parts = re.findall(r'"[^"]*"|\w+|\W', FUZZED[name])
        for _ in range(dice.randint(1, 2)):
            near_an_end = dice.randrange(-min(len(parts), 40), min(len(parts), 40))
            parts[near_an_end] = dice.choice([*junk, dice.choice(parts)])
        written(folder / name, "".join(parts))
        try:
            cut_text(opened(f"{folder / name}#pattern=GPT-2"), "kites a 12 <s> ñ", True)
        except UserError:
            refused += 1
    assert refused
