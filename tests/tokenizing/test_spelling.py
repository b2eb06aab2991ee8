import pytest
from hypothesis import given
from hypothesis import strategies as st

from playground.tokenizing.spelling import spell
from playground.tokenizing.tiktoken_adapter import TiktokenTokenizer
from playground.tokenizing.tokens import Tokens, character_span, locate, shared_length


@pytest.mark.parametrize(
    ("piece", "shown"),
    [
        (b" a\tb\r\n", "·a→b\\r↵"),
        ("año".encode(), "año"),
        (b"\xf0\x9f", "‹F0›‹9F›"),
        ("\u200b".encode(), "‹U+200B›"),
        ("\u0303".encode(), "◌\u0303"),
        ("\ufffd".encode(), "‹U+FFFD›"),
        (b"", "∅"),
    ],
)
def test_nothing_is_invisible(piece, shown):
    assert spell(piece).text == shown


def test_each_part_of_a_character_names_it():
    tokens = Tokens.of(TiktokenTokenizer("r50k_base"), [64, 8582, 99, 247, 65])
    named = [
        spell(p, *tokens.neighbours(i)).split_characters for i, p in enumerate(tokens.pieces())
    ]
    assert named == ["", "🦙", "🦙", "🦙", ""]


@given(st.binary(max_size=12))
def test_any_bytes_are_spelled_without_blanks_or_replacement_characters(piece):
    text = spell(piece).text
    assert text.encode()
    assert not any(character.isspace() or character == "\ufffd" for character in text)


@given(st.text(max_size=30))
def test_a_tokens_characters_hold_its_bytes(text):
    tokenizer, source = TiktokenTokenizer("r50k_base"), text.encode()
    tokens = Tokens.of(tokenizer, tokenizer.encode(text, special=False))
    for piece, (start, end) in zip(tokens.pieces(), locate(tokens, source), strict=True):
        first, last = character_span(source, start, end)
        assert source[start:end] == piece
        assert piece in text[first:last].encode()
        assert len(text[first:last].encode()) <= len(piece) + 6


def test_spans_allow_for_added_spaces_and_changed_case():
    assert locate(Tokens.of_texts([b" hello", b" world", b" !"]), b"Hello World!").tolist() == [
        [0, 5],
        [5, 11],
        [11, 12],
    ]


@given(st.lists(st.booleans(), max_size=9), st.lists(st.booleans(), max_size=9))
def test_shared_length(first, second):
    length = shared_length(first, second)
    assert first[:length] == second[:length]
    assert length == min(len(first), len(second)) or first[length] != second[length]
