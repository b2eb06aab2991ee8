import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from playground.errors import UserError
from playground.llama.vocabulary import MAX_RUN, Vocabulary
from playground.tokenizing.cutting import cut_text
from playground.tokenizing.opening import Source, open_tokenizer
from tests.support import shared_vocabulary


@pytest.mark.parametrize("name", ["bert-bge", "deepseek-llm", "llama-spm"])
def test_ids_match_llama_cpps_own_cases(name):
    path = shared_vocabulary(name)
    texts = (
        path.with_suffix(".gguf.inp").read_bytes().decode().split("\n__ggml_vocab_test__\n")[:-1]
    )
    lines = path.with_suffix(".gguf.out").read_text().splitlines()
    tokenizer = open_tokenizer(Source(name, path))
    assert len(texts) == 46
    assert [list(cut_text(tokenizer, text, False, wrapped=False).tokens.ids) for text in texts] == [
        list(map(int, line.split())) for line in lines
    ]


@pytest.mark.parametrize("character", "z 1!é中")
def test_a_run_that_would_overflow_the_stack_is_refused(character):
    vocabulary = Vocabulary.of_file(shared_vocabulary("deepseek-llm"))
    longest = character * MAX_RUN
    assert vocabulary.decode(vocabulary.encode(longest, special=False)).decode() == longest
    with pytest.raises(UserError, match="at most 10,000"):
        vocabulary.encode(character * 100_000, special=False)


def test_the_longest_run_is_cut_on_a_thread_with_a_small_stack():
    vocabulary = Vocabulary.of_file(shared_vocabulary("deepseek-llm"))
    with ThreadPoolExecutor(1) as pool:
        usual = threading.stack_size(1 << 20)
        pool.submit(int).result()
        threading.stack_size(usual)
        for length in (1000, MAX_RUN):
            ids = pool.submit(vocabulary.encode, "z" * length, special=False).result()
            assert vocabulary.decode(ids) == b"z" * length


@pytest.mark.parametrize("token", [-1, 49152])
def test_an_id_out_of_range_is_an_error_not_an_abort(vocabulary, token):
    with pytest.raises(UserError, match=f"no token with id {token}"):
        vocabulary.piece(token)


def test_long_tokens_keep_all_their_bytes(vocabulary):
    text = "\n" + " " * 70 + "x"
    ids = vocabulary.encode(text, special=False)
    assert max(len(vocabulary.piece(token)) for token in ids) > 32
    assert vocabulary.decode(ids).decode() == text


def test_a_continuation_gets_no_space_from_sentencepiece(tiny):
    vocabulary = tiny.info.vocabulary
    assert vocabulary.decode(vocabulary.encode("hi", special=True)) == b" hi"
    assert vocabulary.decode(vocabulary.encode_continuation("hi")) == b"hi"
    assert list(map(vocabulary.piece, vocabulary.encode_continuation(" hi"))) == [b" hi"]


@pytest.mark.parametrize("character", " \xa0z")
@pytest.mark.parametrize("before", [0, 1, 4999, 5000, 7501])
def test_a_long_run_is_found_wherever_it_begins(tiny, character, before):
    edge = "a" if character == " " else " "
    start = ("a " * before + edge)[-before:] * bool(before)
    assert tiny.info.vocabulary.encode(start + character * MAX_RUN + edge, special=False)
    with pytest.raises(UserError, match="in a row"):
        tiny.info.vocabulary.encode(start + character * (MAX_RUN + 1) + edge, special=False)
