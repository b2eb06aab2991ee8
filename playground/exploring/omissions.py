"""Which words of a prompt matter: the chance of one answer with each left out in turn."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import batched
from threading import Event
from typing import NamedTuple

import regex

from playground.errors import UserError
from playground.exploring.answers import Scored, score_each
from playground.generation.engine import Engine, Place
from playground.models.prompt import Prompt
from playground.models.reading import read_prompt

# A longer prompt goes by sentences, and only so many of the last.
MOST_PARTS = 120
_WORD = regex.compile(r"\s*(?:\p{Han}|[^\s\p{Han}]+)")
_SENTENCE = regex.compile(r"\s*\S[^.!?。！？\n]*(?:[.!?]++(?!\s|$)[^.!?。！？\n]*)*[.!?。！？]*")


class Omission(NamedTuple):
    """One word or sentence, with the white space before it."""

    text: str
    field: int  # Its message, in a chat.
    start: int

    def field_of(self, prompt: Prompt) -> str:
        return prompt.messages[self.field].content if prompt.chat else prompt.text

    def from_prompt(self, prompt: Prompt) -> Prompt:
        whole = self.field_of(prompt)
        before, after = whole[: self.start], whole[self.start + len(self.text) :]
        space = self.text[: len(self.text) - len(self.text.lstrip())]
        # The next word takes its place at the start of a line.
        if not before or "\n" in space:
            after = space + after.lstrip(" ")
        rest = before + after
        return prompt.with_content(self.field, rest) if prompt.chat else replace(prompt, text=rest)


@dataclass(frozen=True)
class Influence:
    """The log chance of the target with every part, and without each one that is done."""

    target: Scored
    parts: Sequence[Omission]
    by_sentences: bool
    without: Mapping[int, float | None]  # None where the model would have nothing to read.


def parts_of(prompt: Prompt) -> tuple[list[Omission], bool]:
    """And whether they are sentences."""
    fields = [each.content for each in prompt.messages] if prompt.chat else [prompt.text]
    for pattern in (_WORD, _SENTENCE):
        parts = [
            Omission(found[0], field, found.start())
            for field, text in enumerate(fields)
            for found in pattern.finditer(text.rstrip())
        ]
        if len(parts) <= MOST_PARTS:
            break
    return parts[-MOST_PARTS:], pattern is _SENTENCE


def influences(
    engine: Engine,
    prompt: Prompt,
    place: Place,
    target: Scored,
    cancel: Event,
    most: int = MOST_PARTS,
) -> Iterator[Influence]:
    """It fills in from the end, where the least has to be read again."""
    (parts, by_sentences), info = parts_of(prompt), engine.info
    if not parts:
        raise UserError("The prompt has no word to leave out.")
    written, without = tuple(step.token for step in place.before), dict[int, float | None]()
    yield Influence(target, parts, by_sentences, {})
    for group in batched(range(len(parts))[::-1][:most], 4 if by_sentences else 32, strict=False):
        readings = {at: read_prompt(parts[at].from_prompt(prompt), info.vocabulary) for at in group}
        contexts = {at: (*each.tokens.ids, *written) for at, each in readings.items()}
        usable = [
            at
            for at, ids in contexts.items()
            if 0 < len(ids) <= info.plan.context - len(target.ids)
        ]
        scores = score_each(engine, place, [(contexts[at], target.ids) for at in usable], cancel)
        for at in group:
            without[at] = next(scores).log_chance if at in usable else None
            yield Influence(target, parts, by_sentences, dict(without))
