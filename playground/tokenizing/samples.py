"""The texts that come with the app, and what each language costs."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import msgspec

from playground.folders import RESOURCES
from playground.tokenizing.tokenizer import Tokenizer

Translations = tuple[tuple[str, str], ...]  # Each language's name and text; the first is the base.


class Cost(NamedTuple):
    """How many tokens a text takes."""

    tokens: int
    unknown: int  # Among them. Unknown tokens make a text look cheaper than it is.


@cache
def sample_texts(name: str) -> Translations:
    """`languages` or `kinds`."""
    data = (RESOURCES / "samples" / f"{name}.toml").read_bytes()
    return tuple(
        (key, text.strip()) for key, text in msgspec.toml.decode(data, type=dict[str, str]).items()
    )


def costs(tokenizer: Tokenizer, texts: Sequence[str]) -> list[Cost]:
    encoded = (tokenizer.encode(text, special=False) for text in texts)
    return [
        Cost(len(ids), 0 if tokenizer.unknown is None else ids.count(tokenizer.unknown))
        for ids in encoded
    ]
