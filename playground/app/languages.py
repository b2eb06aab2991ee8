"""What each language costs, relative to the first, and the edits of their texts."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from playground.document.tokenize import TokenizeState
from playground.errors import Phrase
from playground.tokenizing.samples import Cost, declarations, sample_texts

MOST_LANGUAGES = 12


class Ratio(NamedTuple):
    """How many times the first language's tokens another takes."""

    times: float | None  # None when either text is empty.
    has_unknown: bool  # Then it looks cheaper than it is.


def ratios(costs: Sequence[Cost]) -> list[Ratio]:
    base = costs[0].tokens
    return [Ratio(n / base if base and n else None, unknown > 0) for n, unknown in costs]


def credits(texts: Collection[str]) -> list[Phrase]:
    """Whose the texts are, of those that come with the app."""
    official = Phrase("Text: the Universal Declaration of Human Rights, in the UN's translations.")
    story = Phrase("The story that comes with the app is model-written and model-translated.")
    sources = {official: declarations(), story: dict(sample_texts("languages"))}
    return [credit for credit, own in sources.items() if any(t in texts for t in own.values())]


def with_declaration(state: TokenizeState, name: str) -> TokenizeState:
    """Adds that language's, or takes it out. A text that the user has edited is never taken."""
    old, language = state.languages, (name, declarations()[name])
    if language not in old:
        return with_another_language(state, *language) if len(old) < MOST_LANGUAGES else state
    return replace(state, own_languages=tuple(each for each in old if each != language) or old)


def chosen_language(state: TokenizeState) -> int:
    return min(state.language, len(state.languages) - 1)


def with_language(state: TokenizeState, name: str, text: str) -> TokenizeState:
    old, at = state.languages, chosen_language(state)
    return replace(state, own_languages=(*old[:at], (name, text), *old[at + 1 :]))


def with_another_language(state: TokenizeState, name: str, text: str = "") -> TokenizeState:
    old = state.languages
    return replace(state, own_languages=(*old, (name, text)), language=len(old))


def without_language(state: TokenizeState) -> TokenizeState:
    old, at = state.languages, chosen_language(state)
    return replace(state, own_languages=(*old[:at], *old[at + 1 :]) or old)
