"""The texts that come with the app, and what each language costs."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import msgspec

from playground.folders import RESOURCES
from playground.tokenizing.long_texts import encode_any_length
from playground.tokenizing.tokenizer import Tokenizer

Translations = tuple[tuple[str, str], ...]  # Each language's name and text; the first is the base.


_DECLARATIONS = RESOURCES / "samples" / "declaration"
_USUAL_LANGUAGES = "English Spanish Portuguese German Russian Arabic Hindi Chinese Japanese"


class Cost(NamedTuple):
    """How many tokens a text takes."""

    tokens: int
    unknown: int  # Among them. Unknown tokens make a text look cheaper than it is.


@cache
def sample_texts(name: str) -> Translations:
    """`kinds`, or `languages`, which is one short story."""
    data = (RESOURCES / "samples" / f"{name}.toml").read_bytes()
    return tuple(
        (key, text.strip()) for key, text in msgspec.toml.decode(data, type=dict[str, str]).items()
    )


@cache
def declarations() -> dict[str, str]:
    """The Universal Declaration of Human Rights, by the English name of each language."""
    files = sorted(_DECLARATIONS.glob("*.txt"))
    return {file.stem: file.read_text("utf-8").strip() for file in files}


@cache
def usual_declarations() -> Translations:
    return tuple((name, declarations()[name]) for name in _USUAL_LANGUAGES.split())


def costs(tokenizer: Tokenizer, texts: Sequence[str]) -> list[Cost]:
    encoded = (encode_any_length(tokenizer, text, False) for text in texts)
    return [
        Cost(len(ids), 0 if tokenizer.unknown is None else ids.count(tokenizer.unknown))
        for ids in encoded
    ]
