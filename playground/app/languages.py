"""What each language costs, relative to the first, and the edits of their texts."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from playground.document.tokenize import TokenizeState
from playground.tokenizing.samples import Cost

MOST_LANGUAGES = 12


class Ratio(NamedTuple):
    """How many times the first language's tokens another takes."""

    times: float | None  # None when either text is empty.
    has_unknown: bool  # Then it looks cheaper than it is.


def ratios(costs: Sequence[Cost]) -> list[Ratio]:
    base = costs[0].tokens
    return [Ratio(n / base if base and n else None, unknown > 0) for n, unknown in costs]


def chosen_language(state: TokenizeState) -> int:
    return min(state.language, len(state.languages) - 1)


def with_language(state: TokenizeState, name: str, text: str) -> TokenizeState:
    old, at = state.languages, chosen_language(state)
    return replace(state, own_languages=(*old[:at], (name, text), *old[at + 1 :]))


def with_another_language(state: TokenizeState, name: str) -> TokenizeState:
    old = state.languages
    return replace(state, own_languages=(*old, (name, "")), language=len(old))


def without_language(state: TokenizeState) -> TokenizeState:
    old, at = state.languages, chosen_language(state)
    return replace(state, own_languages=(*old[:at], *old[at + 1 :]) or old)
