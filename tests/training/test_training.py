import math
from collections import Counter
from fractions import Fraction
from itertools import pairwise, product
from random import Random

import pytest
import tokenizers
from hypothesis import given
from hypothesis import strategies as st

from playground.errors import UserError
from playground.tokenizing.hugging_face_adapter import HuggingFaceTokenizer
from playground.tokenizing.opening import Source, open_tokenizer
from playground.tokenizing.samples import sample_texts
from playground.tokenizing.word_cuts import word_cuts
from playground.training import unigram
from playground.training.lattices import Lattices, commonest_substrings
from playground.training.merge_replay import merge_steps, race, replay
from playground.training.recipe import Recipe
from playground.training.record import train
from playground.training.rolls import roll_cuts
from tests.support.models import hub_file

SPANISH = dict(sample_texts("languages"))["Spanish"]
RECIPES = [
    Recipe("bpe", 200),
    Recipe("bpe", 400, on_bytes=True),
    Recipe("wordpiece", 250),
    Recipe("unigram", 200),
]
each_recipe = pytest.mark.parametrize(
    "recipe", RECIPES, ids=["bpe", "bytes", "wordpiece", "unigram"]
)
corpora = st.lists(st.text("abc", min_size=1, max_size=7), min_size=1, max_size=15)


def naive_merges(words, algorithm):
    """Count everything afresh at each step."""
    inside = "##" * (algorithm == "wordpiece")
    cuts = [[word[0], *(inside + letter for letter in word[1:])] for word in words]
    order, merges = sorted({piece for cut in cuts for piece in cut}), []
    while pairs := Counter(pair for cut in cuts for pair in pairwise(cut)):
        singles = Counter(piece for cut in cuts for piece in cut)

        def rank(pair, pairs=pairs, singles=singles):
            score = Fraction(pairs[pair], singles[pair[0]] * singles[pair[1]] if inside else 1)
            return -score, -len("".join(pair).replace("#", "")), *map(order.index, pair)

        left, right = min(pairs, key=rank)
        order.append(left + right.removeprefix(inside))
        for cut in cuts:
            for at in range(len(cut)):
                if cut[at : at + 2] == [left, right]:
                    cut[at : at + 2] = order[-1:]
        merges.append(((left, right), sum(map(len, cuts))))
    return merges


@given(corpora, st.sampled_from(["bpe", "wordpiece"]))
def test_merges_equal_a_naive_recount(words, algorithm):
    training = train(" ".join(words), Recipe(algorithm, 500))
    assert [(step.leaders[0].pieces, step.tokens) for step in training.steps[1:]] == naive_merges(
        words, algorithm
    )


def test_comput_forms_in_the_opening_example():
    assert train("computadora computación computar", Recipe()).pieces[13:18] == [
        "co",
        "com",
        "comp",
        "compu",
        "comput",
    ]


def test_wordpiece_prefers_the_pair_that_belongs_together():
    firsts = [
        train("aa aa aa ab ba xy", Recipe(name, 9)).merges(1) for name in ("bpe", "wordpiece")
    ]
    assert firsts == [[("a", "a")], [("x", "##y")]]


def all_cuts(word, model):
    for gaps in product(["", "|"], repeat=len(word) - 1):
        cut = "".join(letter + gap for letter, gap in zip(word, [*gaps, ""], strict=True)).split(
            "|"
        )
        if all(piece in model for piece in cut):
            yield tuple(cut), math.prod(model[piece] for piece in cut)


@given(corpora)
def test_unigram_agrees_with_brute_force(words):
    model = train(" ".join(words), Recipe("unigram", 12)).steps[-1].model
    assert sum(model.values()) == pytest.approx(1)
    for word in words:
        lattice, cuts = unigram.edges(word, model), dict(all_cuts(word, model))
        total = sum(cuts.values())
        assert cuts[tuple(unigram.best_cut(lattice, len(word), model))] == pytest.approx(
            max(cuts.values())
        )
        cut, probability = unigram.sample_cut(word, model, Random(1), 0.5)
        assert probability == pytest.approx(cuts[tuple(cut)] / total)
        expected = {
            piece: sum(p * each.count(piece) for each, p in cuts.items()) / total for piece in model
        }
        lattices, chances = Lattices({word: 1}, list(model)), list(model.values())
        assert lattices.expected_counts(chances) == pytest.approx(list(expected.values()))
        assert lattices.tokens(chances) == len(unigram.best_cut(lattice, len(word), model))


@given(st.lists(st.text("ab中🦙", min_size=1, max_size=20), min_size=1), st.integers(1, 40))
def test_unigram_begins_with_the_substrings_that_cover_most(words, most):
    counts = Counter(
        word[start:end]
        for word in words
        for start in range(len(word))
        for end in range(start + 1, min(len(word), start + 16) + 1)
    )
    longer = sorted((counts[piece] * len(piece), piece) for piece in counts if len(piece) > 1)
    wanted = {*"".join(words), *(piece for _, piece in longer[-most:])}
    assert commonest_substrings(Counter(words), most) == {piece: counts[piece] for piece in wanted}


def test_unigram_draws_cuts_as_often_as_it_says():
    dice, model = Random(2), {"a": 0.5, "b": 0.3, "ab": 0.2}
    whole = sum(unigram.sample_cut("ab", model, dice, 1)[0] == ["ab"] for _ in range(2000))
    assert whole / 2000 == pytest.approx(0.2 / 0.35, abs=0.04)


@each_recipe
def test_a_saved_tokenizer_gives_the_same_ids_everywhere(recipe, tmp_path):
    training = train(SPANISH, recipe)
    training.tokenizer().save(str(tmp_path / "t.json"))
    library, reopened = (
        tokenizers.Tokenizer.from_file(str(tmp_path / "t.json")),
        open_tokenizer(Source("t", tmp_path / "t.json")),
    )
    text = SPANISH + " 🦙 kiwi [UNK]"
    replayed = HuggingFaceTokenizer(training.tokenizer(len(training.steps) - 1), "")
    assert (
        library.encode(text).ids
        == reopened.encode(text, special=True)
        == replayed.encode(text, special=True)
    )
    assert [
        library.id_to_token(token) for token in range(library.get_vocab_size())
    ] == training.pieces
    assert len(training.pieces) == recipe.size


@each_recipe
def test_each_steps_count_is_what_the_library_gives_for_that_step(recipe):
    training = train(SPANISH, recipe)
    for at in (0, len(training.steps) // 2, len(training.steps) - 1):
        assert (
            len(training.tokenizer(at, by_merges=True).encode(SPANISH).ids)
            == training.steps[at].tokens
        )


@each_recipe
def test_line_ends_make_no_difference(recipe):
    files = {
        train(SPANISH.replace("\n", end), recipe).tokenizer().to_str()
        for end in ("\n", "\r\n", "\r")
    }
    assert len(files) == 1


@each_recipe
def test_a_smaller_vocabulary_gives_smaller_pieces_and_then_unknowns(recipe):
    training = train(SPANISH, recipe)
    whole, half, tiny = (training.tokenizer(keep=n).encode(SPANISH).ids for n in (999, 90, 1))
    assert len(whole) == len(training.tokenizer().encode(SPANISH).ids)
    assert len(half) > len(whole)
    # The unknown token has id 0.
    assert tiny.count(0) > half.count(0) >= whole.count(0) == 0


@each_recipe
def test_odd_corpora(recipe):
    for corpus in ("", " \n"):
        with pytest.raises(UserError, match="no words"):
            train(corpus, recipe)
    with pytest.raises(UserError, match="too small"):
        train(SPANISH, Recipe(recipe.algorithm, 5, recipe.on_bytes))
    for corpus in ("a", "ab" * 500_000):
        assert "[UNK]" not in train(corpus, recipe).tokenizer().encode(corpus[:20]).tokens


def test_special_tokens_and_normalisation():
    recipe = Recipe("bpe", 50, lowercase=True, normalisation="no-accents", special=("<s>",))
    assert train("<s>AÑO año", recipe).tokenizer().encode("<s>Año").tokens == ["<s>", "ano"]


@pytest.mark.parametrize(
    "recipe", [RECIPES[0], RECIPES[1], RECIPES[3]], ids=["bpe", "bytes", "unigram"]
)
def test_rolls_differ_but_spell_the_same_text(recipe):
    rolls = roll_cuts(train(SPANISH, recipe), "biblioteca", 0.6, Random(1), 12)
    assert {roll.tokens.text.strip() for roll in rolls} == {"biblioteca"}
    assert len({tuple(roll.tokens.ids) for roll in rolls}) > 2


@pytest.mark.parametrize("name", ["r50k_base", "cl100k_base", "roberta"])
def test_a_replay_of_a_real_vocabulary_ends_in_its_tokens(name):
    tokenizer = open_tokenizer(Source(name, hub_file(name) if name == "roberta" else None))

    @given(st.text("abenrst ñ🦙1.", max_size=16))
    def holds(text):
        moments, tokens = replay(tokenizer, text)
        assert moments[-1].pieces == tokens.pieces()
        assert all(moment.rank is not None for moment in moments[1:])

    holds()
    assert race(tokenizer, SPANISH).agree
    assert [m.rank for m in merge_steps(b" the", tokenizer.merge_rules())][1:] == {
        "r50k_base": [256, 258, 262],
        "cl100k_base": [259, 270, 279],
        "roberta": [0, 2, 6],
    }[name]


def test_judging_a_cut():
    cuts = word_cuts(open_tokenizer(Source("o200k_base")), "strawberry")
    assert (cuts.cuts, cuts.ids[5, 10], (0, 10) in cuts.ids) == ({2, 5}, 19772, False)
    assert cuts.score(frozenset({5, 7})) == (1, 1, 1)
    assert word_cuts(open_tokenizer(Source("r50k_base")), "a🦙b")[2:4] == ({1, 2}, 2)
    assert (
        word_cuts(open_tokenizer(Source("bert", hub_file("bert"))), "Tokenizer").ids[5, 9] == 17629
    )
