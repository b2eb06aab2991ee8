import re
import unicodedata
from random import Random

import numpy as np
import pytest
import sentencepiece
import tokenizers
from hypothesis import given
from hypothesis import strategies as st

from playground.errors import UserError
from playground.llama.library import native
from playground.tokenizing.cutting import Mark, cut_text, disputed, occurrences, pipeline, variants
from playground.tokenizing.id_lists import decode_ids, parse_ids
from playground.tokenizing.listing import Listing, TokenKind
from playground.tokenizing.long_texts import cut_any_length
from playground.tokenizing.opening import Source, built_in, open_tokenizer
from playground.tokenizing.samples import costs, declarations, sample_texts
from playground.tokenizing.tiktoken_adapter import shipped_ranks
from tests.support import shared_vocabulary
from tests.support.models import GPT2_ID, HUB_FILES, fetched, hub_file, tiny_model
from tests.support.texts import awkward_texts

LOSSLESS = ["o200k_harmony", "p50k_edit", "roberta", "gguf", "characters"]


def tokenizer(name):
    file = hub_file(name) if name in HUB_FILES else fetched(GPT2_ID) if name == "gguf" else None
    return open_tokenizer(Source(name, file))


def library_encoder(name):
    if name == "spiece":
        return sentencepiece.SentencePieceProcessor(model_file=str(hub_file(name))).encode
    if name in HUB_FILES:
        own = tokenizers.Tokenizer.from_file(str(hub_file(name)))
        return lambda text: own.encode(text).ids
    if name == "gguf":
        own = native.Llama(str(fetched(GPT2_ID)), vocab_only=True, verbose=False)
        return lambda text: own.tokenize(text.encode(), special=True)
    if name == "characters":
        return lambda text: list(map(ord, text))
    return lambda text: shipped_ranks(name).encoding.encode(text, allowed_special="all")


@pytest.mark.parametrize("name", [*LOSSLESS, "bert", "t5", "spiece"])
def test_ids_are_the_librarys_and_spans_are_sound(name):
    ours, theirs = tokenizer(name), library_encoder(name)

    @given(awkward_texts.filter(bool))
    def holds(text):
        cutting, source = cut_text(ours, text, True), text.encode()
        assert list(cutting.tokens.ids) == theirs(text)
        starts, ends = cutting.spans.T
        assert np.all((starts >= 0) & (starts <= ends) & (ends <= len(source)))
        assert np.all(np.diff(starts) >= 0)
        if name in LOSSLESS:
            bare = cut_text(ours, text, False, wrapped=False)
            assert [source[start:end] for start, end in bare.spans] == bare.tokens.pieces()
            assert (bare.tokens.text, bare.dropped, bare.marks.any()) == (text, 0, False)

    holds()


def marked(cutting):
    return [
        (piece.decode(), Mark(int(mark)))
        for piece, mark in zip(cutting.tokens.pieces(), cutting.marks, strict=True)
    ]


def test_what_wordpiece_adds_changes_drops_and_does_not_know():
    result = pipeline(tokenizer("bert"), "Año tokenizer 🦙", True)
    assert result.preparation == ("ano tokenizer 🦙", [b"ano", b"tokenizer", "🦙".encode()])
    assert marked(result.cutting) == [
        ("[CLS]", Mark.ADDED),
        ("an", Mark.CHANGED),
        ("##o", Mark(0)),
        ("token", Mark.AFTER_DROPPED),
        ("##izer", Mark(0)),
        ("[UNK]", Mark.UNKNOWN | Mark.AFTER_DROPPED),
        ("[SEP]", Mark.ADDED),
    ]
    assert result.cutting.dropped == 2


def test_a_wordpiece_gguf_gets_the_spans_of_its_source():
    gguf = open_tokenizer(Source("bge", shared_vocabulary("bert-bge")))
    ours, theirs = (
        cut_text(each, "Año tokenizer, 🦙 Cádiz", True) for each in (gguf, tokenizer("bert"))
    )
    assert (ours.tokens.ids, ours.spans.tolist()) == (theirs.tokens.ids, theirs.spans.tolist())
    assert ours.marks.tolist() == theirs.marks.tolist()


def test_pieces_are_readable_and_the_stored_form_is_a_detail():
    cutting = cut_text(tokenizer("roberta"), "año", True, wrapped=False)
    assert (cutting.tokens.pieces(), list(cutting.stored.values())) == (
        [b"a", "ño".encode()],
        ["Ã±o"],
    )


@pytest.mark.parametrize(
    ("name", "marker"),
    [("bert", "[SEP]"), ("o200k_harmony", "<|start|>"), ("gguf", "<|endoftext|>")],
)
def test_the_switch_for_markers(name, marker):
    assert [len(tokenizer(name).encode(marker, special=on)) == 1 for on in (True, False)] == [
        True,
        False,
    ]


def test_names():
    names = ["gpt-4", "GPT-4o-mini", "gpt2", "o200k", "gpt-oss-20b", "Words", "llama"]
    expected = [
        "cl100k_base",
        "o200k_base",
        "r50k_base",
        "o200k_base",
        "o200k_harmony",
        "words",
        None,
    ]
    assert [source and source.name for source in map(built_in, names)] == expected


def test_whole_words_run_out():
    cutting = cut_text(tokenizer("words"), "the tokenizers, año", True)
    assert cutting.tokens.pieces() == [b"the", b"[UNK]", b",", b"[UNK]"]
    assert cutting.spans.tolist() == [[0, 3], [4, 14], [14, 15], [16, 20]]


def test_variants_and_hidden_letters():
    forms = {
        form: list(tokens.ids) for form, tokens in variants(tokenizer("r50k_base"), "strawberry")
    }
    assert list(forms) == ["strawberry", " strawberry", "Strawberry", "STRAWBERRY"]
    assert list(forms.values())[:3] == [[301, 1831, 8396], [41236], [1273, 1831, 8396]]
    assert occurrences(
        "R", "strawberry", cut_text(tokenizer("r50k_base"), "strawberry", True).tokens
    ) == (3, 2)


def test_only_the_places_that_differ_are_disputed():
    cuttings = [
        cut_text(tokenizer(name), "the fresa is", True, False)
        for name in ("cl100k_base", "bert", "words")
    ]
    pieces = [
        np.array(each.tokens.pieces(), object)[mask].tolist()
        for each, mask in zip(cuttings, disputed(cuttings), strict=True)
    ]
    assert [b"".join(each).replace(b"#", b"").strip() for each in pieces] == [
        b"fresa",
        b"fresa",
        b"[UNK]",
    ]


@pytest.mark.parametrize(
    "pasted",
    [
        "[1, 22, 3]",
        "1 22\r\n3\n",
        "(1;22;3,)",
        "Out[7]: [1, 22, 3]",
        "{'input_ids': [[1, 22], [3]], 'token_type_ids': [[0, 0], [0]]}",
        "tensor([[1, 22, 3]])\nattention_mask: tensor([[1, 1, 1]])",
        "[{'input_ids': [1, 22], 'attention_mask': [1, 1]}, {'input_ids': [3]}]",
        '{"tokens":[{"id":1,"piece":[195]},{"id":22,"piece":[177]},{"id":3,"piece":"4"}]}',
        '{"tokens": [1, 22, 3]}',
        "tensor([[1, 22, 3]], dtype=torch.int64)",
        "'1','22','3'",
        '{"ids": [1, 22, 3], "pieces": ["a"]}',
        "{'input_ids': tensor([[1, 22, 3]]), 'attention_mask': [1]}",
    ],
)
def test_ids_in_any_usual_form(pasted):
    assert parse_ids(pasted) == [1, 22, 3]


def test_ids_that_no_token_has_are_named():
    decoded = decode_ids(tokenizer("cl100k_base"), "64 100256 14871 -1 99999999999")
    assert (decoded.text, decoded.unassigned, decoded.out_of_range) == (
        "año",
        [100256],
        [-1, 99999999999],
    )
    assert decode_ids(tokenizer("bert"), "19204 17629").text == "tokenizer"
    with pytest.raises(UserError, match=r"“1\.5” is not an id"):
        parse_ids("1.5")


def test_the_vocabulary_search_agrees_with_a_plain_scan():
    source = tokenizer("cl100k_base")
    listing = Listing(source)
    assert np.count_nonzero(listing.kinds == TokenKind.PART_OF_A_CHARACTER) == 773
    for text in ("berry", "Ñ", " the", "e"):
        expected = [
            t
            for t in listing.ids
            if text.lower() in source.piece(t).decode(errors="replace").lower()
        ]
        assert listing.ids[listing.search(text, None, 0)].tolist() == expected
    assert listing.ids[listing.search("999", None, 0)][0] == 999
    longest = listing.search("", TokenKind.WHITE_SPACE, 1)[0]
    assert listing.pieces[longest] == b" " * 128


def test_the_parallel_text_shows_the_gap_closing():
    languages = dict(sample_texts("languages"))
    assert len(re.findall(r"\S+", languages["English"])) >= 300
    assert all(
        unicodedata.is_normalized("NFC", text) and text.count("\n\n") == 4
        for text in languages.values()
    )
    old, new = (
        [c.tokens for c in costs(tokenizer(name), list(languages.values()))]
        for name in ("r50k_base", "o200k_base")
    )
    assert all(1 < b / new[0] < a / old[0] for a, b in zip(old[1:], new[1:], strict=True))


@pytest.mark.parametrize("pasted", ['"5,299",428', "5,299, 428", "428;5 299", "5\xa0299\t428"])
def test_an_id_with_a_thousands_separator_is_not_read_as_two(pasted):
    with pytest.raises(UserError, match="thousands"):
        parse_ids(pasted)


@pytest.mark.parametrize("pasted", ["5,299", "5 299", "5.0, 299.0", "```csv\n5,299\n```"])
def test_short_ids_with_one_kind_of_separator_are_read_apart(pasted):
    assert parse_ids(pasted) == [5, 299]


@pytest.mark.parametrize("name", [*LOSSLESS, "t5", "spiece", "phi-3", "llama-spm"])
def test_decoding_and_cutting_again_gives_the_same_ids(name, phi_3):
    if name == "llama-spm":
        ours = open_tokenizer(Source(name, shared_vocabulary(name)))
    else:
        ours = phi_3 if name == "phi-3" else tokenizer(name)
    marker = [] if name == "spiece" else ["</s>"]

    @given(st.lists(st.sampled_from(["Hello", " there", ",", " año", *marker]), max_size=6))
    def holds(parts):
        ids = ours.encode("".join(parts), special=True)
        if ours.unknown not in ids:
            assert ours.encode(ours.decode(ids), special=True) == ids

    holds()
    assert ours.decode(ours.encode("Hello there", special=True)) == "Hello there"


@pytest.fixture
def phi_3(tmp_path):
    """llama.cpp makes the markers of a model so named swallow the white space after them."""

    def add_markers(writer):
        tokens = writer.kv_data[0]["tokenizer.ggml.tokens"].value
        tokens[3:6] = ["<|user|>", "<|end|>", "<|endoftext|>"]

    return open_tokenizer(Source("phi-3", tiny_model(tmp_path / "Phi-3.gguf", edit=add_markers)))


@pytest.mark.parametrize("spaces", [20, 500])
def test_words_after_swallowed_white_space_are_not_shown_as_added(spaces, phi_3):
    text = "<|user|>\n" + " " * spaces + "hi there, my old friend<|end|>"
    cutting = cut_text(phi_3, text, True)
    assert (cutting.count(Mark.ADDED), cutting.dropped) == (1, spaces + 1)


EVERY_KIND = [*LOSSLESS, "bert", "t5", "spiece", "words", "phi-3", "llama-spm", "bert-bge"]


@pytest.fixture(params=EVERY_KIND)
def each_kind(request, phi_3):
    if (name := request.param) in ("llama-spm", "bert-bge"):
        return open_tokenizer(Source(name, shared_vocabulary(name)))
    return phi_3 if name == "phi-3" else tokenizer(name)


def test_no_typed_word_is_shown_as_added_or_dropped(each_kind):
    parts = ["hi", " there", " old", "\n", " " * 40, "</s>", "<|user|>", "[SEP]", "<|endoftext|>"]

    @given(st.lists(st.sampled_from(parts), max_size=8))
    def holds(parts):
        text = "".join(parts)
        cutting = cut_text(each_kind, text, True, wrapped=False)
        added = np.flatnonzero(cutting.marks & Mark.ADDED)
        assert not b"".join(map(cutting.tokens.piece, added)).strip()
        covered = {at for start, end in cutting.spans.tolist() for at in range(start, end)}
        assert all(at in covered for at, character in enumerate(text) if not character.isspace())

    holds()


def test_a_text_cut_in_stretches_is_cut_as_it_is_whole(each_kind):
    dice = Random(1)
    parts = [declarations()[name][:900] for name in ("English", "Chinese", "Hindi", "Spanish")]
    parts += ["a" * 700, "7" * 500, " " * 450, "</s>", "[SEP]", "🦙" * 150, "n\u0303" * 99]
    for _ in range(4):
        text = "".join(dice.sample(parts, len(parts)))
        tokens, spans = cut_any_length(each_kind, text, True, stretch=600, overlap=200)
        whole, whole_spans = each_kind.cut(text, special=True)
        assert tokens.ids == whole.ids
        assert np.all(np.diff(spans[:, 0]) >= 0)
        # A stretch that is cut without loss gets finer spans than the library's own.
        assert np.mean(spans[:, 1] == whole_spans[:, 1]) > 0.7
        assert tokens.text != text or np.array_equal(spans, whole_spans)


def test_the_declaration_costs_what_the_official_translations_do():
    assert len(declarations()) >= 20
    texts = [declarations()[name] for name in ("English", "Spanish")]
    pairs = (costs(tokenizer(name), texts) for name in ("cl100k_base", "o200k_base"))
    assert [round(spanish.tokens / english.tokens, 2) for english, spanish in pairs] == [1.48, 1.23]
