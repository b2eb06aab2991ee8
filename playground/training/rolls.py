"""Subword regularisation: other ways in which a trained vocabulary could cut a text."""

from random import Random
from typing import NamedTuple

from playground.errors import UserError
from playground.tokenizing.tokens import Tokens
from playground.training.merge_replay import merge_steps
from playground.training.record import Training
from playground.training.unigram import sample_cut

_LONGEST_WORD = 40


class Roll(NamedTuple):
    """One random cut of a text."""

    tokens: Tokens
    word_starts: list[int]
    probability: float | None  # Unigram's, among all cuts of the text.


def smoothing(amount: float) -> float:
    """Other cuts are so unlikely that only a small exponent brings them out."""
    return round((1 - amount) ** 4, 3)


def roll_cuts(training: Training, text: str, amount: float, dice: Random, count: int) -> list[Roll]:
    """`amount` goes from 0 to 1: it is BPE's dropout, and sets Unigram's smoothing."""
    if training.recipe.algorithm == "wordpiece":
        raise UserError("WordPiece always takes the longest match. Choose BPE or Unigram.")
    tokenizer, model = training.opened(), training.steps[-1].model
    words = tokenizer.prepare(text).pre_tokens or []
    if any(len(word.decode(errors="ignore")) > _LONGEST_WORD for word in words):
        raise UserError("Use words of at most {limit} letters here.", limit=_LONGEST_WORD)
    ids = {tokenizer.piece(token): token for token in range(tokenizer.size)}
    rolls = []
    for _ in range(count):
        pieces: list[bytes] = []
        starts, probability = [], 1.0
        for word in words:
            starts.append(len(pieces))
            if model is None:
                *_, last = merge_steps(word, tokenizer.merge_rules(), amount, dice)
                pieces += last.pieces
            else:
                stored = word.decode().replace(" ", "▁")
                # An unknown character is in every cut, so its probability cancels out.
                cut, share = sample_cut(
                    stored, dict.fromkeys(stored, 1.0) | model, dice, smoothing(amount)
                )
                pieces += [piece.replace("▁", " ").encode() for piece in cut]
                probability *= share
        tokens = Tokens.of(tokenizer, [ids.get(piece, tokenizer.unknown or 0) for piece in pieces])
        rolls.append(Roll(tokens, starts, None if model is None else probability))
    return rolls
