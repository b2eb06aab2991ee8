"""Results as plain data, for the command line and for exported tables."""

import math
from collections.abc import Sequence
from typing import Any

from playground.exploring.answers import Scored, shares
from playground.exploring.futures import Continuation
from playground.exploring.inside import Embedded
from playground.exploring.omissions import Influence
from playground.llama.vocabulary import Vocabulary
from playground.models.insides import LayerGuess
from playground.models.prompt import Prompt

type Fields = dict[str, Any]


def text_of(ids: Sequence[int], vocabulary: Vocabulary) -> str:
    return vocabulary.decode(ids).decode(errors="backslashreplace")


def path_record(path: Scored | Continuation, vocabulary: Vocabulary) -> Fields:
    return {
        "text": text_of(path.ids, vocabulary),
        "ids": list(path.ids),
        "log_probability": path.log_chance,
    }


def answer_records(scores: Sequence[Scored], vocabulary: Vocabulary) -> list[Fields]:
    return [
        path_record(each, vocabulary)
        | {"share": share, "mean_p": each.mean, "token_log_probabilities": list(each.log_chances)}
        for each, share in zip(scores, shares(scores), strict=True)
    ]


def word_records(influence: Influence, prompt: Prompt, name: str) -> list[Fields]:
    """`name` is that of the field for the target's chance."""
    return [
        {
            "word": part.text,
            "prompt": part.field_of(part.from_prompt(prompt)),
            name: None if (chance := influence.without[at]) is None else math.exp(chance),
        }
        for at, part in enumerate(influence.parts)
        if at in influence.without
    ]


def layer_records(guesses: Sequence[LayerGuess], vocabulary: Vocabulary, name: str) -> list[Fields]:
    """`name` is that of the field for the chosen token's chance."""
    return [
        {
            "layer": number,
            "text": text_of(guess.top[0][:1], vocabulary),
            "p": math.exp(guess.top[0][1]),
            name: math.exp(guess.chosen),
            "top": [
                {"id": t, "text": text_of([t], vocabulary), "p": math.exp(own)}
                for t, own in guess.top[:3]
            ],
        }
        for number, guess in enumerate(guesses, 1)
    ]


def neighbour_records(vector: Embedded, vocabulary: Vocabulary) -> list[Fields]:
    return [
        {"id": t, "text": text_of([t], vocabulary), "cosine": cosine}
        for t, cosine in vector.neighbours
    ]
