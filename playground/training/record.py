"""A whole training, from which the real tokenizer of any step can be built."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import tokenizers
from tokenizers import models

from playground.errors import UserError
from playground.tokenizing.hugging_face_adapter import HuggingFaceTokenizer
from playground.training import corpus
from playground.training.merging import (
    INSIDE,
    Leader,
    by_count,
    by_likelihood,
    learn_merges,
    spell_out,
)
from playground.training.recipe import UNKNOWN, Recipe
from playground.training.unigram import Model, learn_unigram


class TrainingStep(NamedTuple):
    """One merge or pruning, with the candidates that led."""

    leaders: list[Leader]
    size: int  # Of the vocabulary, afterwards.
    tokens: int  # In the corpus, afterwards.
    model: Model | None = None  # Unigram's.


@dataclass(frozen=True, eq=False)
class Training:
    """A learned vocabulary, and every step that led to it."""

    recipe: Recipe
    pieces: list[str]  # The final vocabulary, in the order of its ids.
    steps: list[TrainingStep]  # The first is the state before any merge or pruning.
    by_frequency: list[str]  # The pieces that were learned, from the commonest in the corpus.

    def vocabulary(self, step: int) -> list[str]:
        _, size, _, model = self.steps[step]
        return self.pieces[:size] if model is None else _unigram_pieces(self.recipe, model)

    def merges(self, step: int) -> list[tuple[str, ...]]:
        return [each.leaders[0].pieces for each in self.steps[1:][: step % len(self.steps)]]

    def tokenizer(self, step: int = -1, *, keep: int | None = None, by_merges: bool = False) -> Any:
        """`keep` cuts the vocabulary to its commonest pieces.

        `by_merges` cuts words as WordPiece's trainer sees them, not by its longest match.
        """
        recipe, pieces, model = self.recipe, self.vocabulary(step), self.steps[step].model
        if keep is not None:
            kept = {*recipe.reserved, *self.by_frequency[:keep]}
            pieces = list(dict.fromkeys([UNKNOWN, *(piece for piece in pieces if piece in kept)]))
        ids = {piece: token for token, piece in enumerate(pieces)}
        inside = INSIDE * (recipe.algorithm == "wordpiece")
        core: Any
        if model is not None:
            scores = [(piece, math.log(model.get(piece, 1))) for piece in pieces]
            core = models.Unigram(scores, ids[UNKNOWN])
        elif inside and not by_merges:
            core = models.WordPiece(ids, unk_token=UNKNOWN)
        else:
            merges = [
                (left, right)
                for left, right in self.merges(step)
                if left in ids and right in ids and left + right.removeprefix(inside) in ids
            ]
            options = {"unk_token": UNKNOWN} if UNKNOWN in ids else {}
            core = models.BPE(
                ids, merges, **options | ({"continuing_subword_prefix": inside} if inside else {})
            )
        result = tokenizers.Tokenizer(core)
        result.normalizer = corpus.normaliser(recipe)
        result.pre_tokenizer, result.decoder = corpus.splitter_and_decoder(recipe)
        result.add_special_tokens([piece for piece in (UNKNOWN, *recipe.special) if piece in ids])
        return result

    def opened(
        self, step: int = -1, *, keep: int | None = None, by_merges: bool = False
    ) -> HuggingFaceTokenizer:
        return HuggingFaceTokenizer(self.tokenizer(step, keep=keep, by_merges=by_merges), "")


def train(text: str, recipe: Recipe, report: Callable[[float], None] = lambda _: None) -> Training:
    """`report` is given the share done."""
    words = corpus.count_words(text, recipe)
    inside = INSIDE * (recipe.algorithm == "wordpiece")
    alphabet = sorted({piece for word in words for piece in spell_out(word, inside)})
    pieces = list(
        dict.fromkeys(
            recipe.reserved + (corpus.byte_alphabet() if recipe.is_byte_level else alphabet)
        )
    )
    if recipe.size < len(pieces):
        raise UserError(
            "A vocabulary of {size:,} is too small: the alphabet and the special "
            "tokens alone are {least:,}.",
            size=recipe.size,
            least=len(pieces),
        )
    if recipe.algorithm == "unigram":
        steps = []
        for leaders, model, tokens in learn_unigram(
            words, recipe.size - len(set(pieces) - set(alphabet))
        ):
            pieces = _unigram_pieces(recipe, model)
            steps.append(TrainingStep(leaders, len(pieces), tokens, model))
            report(min(1.0, recipe.size / len(pieces)))
    else:
        steps = [
            TrainingStep([], len(pieces), sum(len(word) * count for word, count in words.items()))
        ]
        known = dict.fromkeys(pieces)
        for leaders, piece, tokens in learn_merges(
            words, pieces, recipe.size, by_likelihood if inside else by_count, inside
        ):
            known[piece] = None
            steps.append(TrainingStep(leaders, len(known), tokens))
            if len(known) % 50 == 0:
                report(len(known) / recipe.size)
        pieces = list(known)
    learned = [piece for piece in pieces if piece not in recipe.reserved]
    return Training(recipe, pieces, steps, _by_frequency(learned, words, inside))


def _unigram_pieces(recipe: Recipe, model: Model) -> list[str]:
    return list(dict.fromkeys(recipe.reserved + sorted(model, key=lambda piece: -model[piece])))


def _by_frequency(pieces: list[str], words: Mapping[str, int], inside: str) -> list[str]:
    """Counted wherever they fit, so that a piece never outranks its own parts."""
    counts = Counter[str]()
    prefixes = {piece[:end] for piece in pieces for end in range(1, len(piece) + 1)}
    for word, count in words.items():
        for start in range(len(word)):
            piece = inside if start else ""
            for character in word[start:]:
                piece += character
                if piece not in prefixes:
                    break
                counts[piece] += count
    return sorted(pieces, key=lambda piece: (-counts[piece], len(piece.removeprefix(inside))))


def train_each(
    text: str,
    recipes: Sequence[Recipe],
    report: Callable[[list[float | Training | UserError]], None],
) -> None:
    """For a child process. Each report is in a list, so that an error does not end the others."""
    for recipe in recipes:
        try:
            report([train(text, recipe, lambda share: report([share]))])
        except UserError as error:
            report([error])
