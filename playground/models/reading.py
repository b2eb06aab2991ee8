"""From a prompt to exactly the ids that the model reads, and back to the places they came from."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from playground.llama.vocabulary import Vocabulary
from playground.models.chat_layout import Region, lay_out
from playground.models.chat_template import TemplateProblem
from playground.models.prompt import Prompt
from playground.tokenizing.tiktoken_adapter import TiktokenTokenizer
from playground.tokenizing.tokens import Spans, Speller, Tokens, character_span, locate


@dataclass(frozen=True, eq=False)
class Reading:
    """A prompt's tokens, and the text that each came from."""

    prompt: Prompt
    tokens: Tokens
    source: bytes
    spans: Spans
    regions: Sequence[Region]

    @property
    def characters(self) -> int:
        return len(self.source.decode())

    def region_of(self, index: int) -> Region | None:
        """None for a token that the template or the tokenizer added."""
        start, end = self.spans[index]
        inside = (each for each in self.regions if max(start, each.start) < min(end, each.end))
        return next(inside, None)

    def first_token(self, region: Region) -> int:
        return int(np.searchsorted(self.spans[:, 1], region.start, side="right"))

    def place_of(self, index: int) -> tuple[int, int, int] | None:
        """The field that a token was typed in, and its first and last character there."""
        region = self.region_of(index)
        if region is None or region.field is None:
            return None
        start, end = (max(0, int(at) - region.start) for at in self.spans[index])
        first, last = character_span(self.source[region.start : region.end], start, end)
        return region.field, region.skipped + first, region.skipped + last

    @property
    def typed_markers(self) -> list[int]:
        """Where the tokenizer matched a marker in a chat message although told not to."""
        special = np.isin(self.tokens.ids, list(self.tokens.special_ids)) & self.prompt.chat
        regions = ((index, self.region_of(index)) for index in np.flatnonzero(special).tolist())
        return [index for index, region in regions if region and region.field is not None]


def read_prompt(prompt: Prompt, vocabulary: Vocabulary) -> Reading:
    if prompt.chat:
        source, regions = lay_out(prompt, vocabulary)
        ids = _encode_chat(prompt, source, regions, vocabulary)
    else:
        source = prompt.text.encode()
        regions, ids = [Region(0, len(source), 0)], vocabulary.encode(prompt.text, special=True)
    reading = _reading(prompt, vocabulary, ids, source, regions)
    if not vocabulary.wants_bos or ids[:1] == [vocabulary.bos]:
        return reading
    tokens = Tokens.of(vocabulary, [vocabulary.bos, *ids])
    return Reading(prompt, tokens, source, np.pad(reading.spans, ((1, 0), (0, 0))), regions)


def cut_prompt(prompt: Prompt, encoding: str) -> Reading:
    """How one of tiktoken's encodings cuts what was typed: a chat's messages, a line apart."""
    fields = [message.content for message in prompt.messages] if prompt.chat else [prompt.text]
    source, regions = b"", []
    for index, field in enumerate(fields):
        if field:
            source += b"\n" * bool(source)
            regions.append(Region(len(source), len(source) + len(field.encode()), index))
            source += field.encode()
    tokenizer = TiktokenTokenizer(encoding)
    ids = tokenizer.encode(source.decode(), special=not prompt.chat)
    return _reading(prompt, tokenizer, ids, source, regions)


def _reading(
    prompt: Prompt, tokenizer: Speller, ids: list[int], source: bytes, regions: Sequence[Region]
) -> Reading:
    tokens = Tokens.of(tokenizer, ids)
    return Reading(prompt, tokens, source, locate(tokens, source), regions)


def _encode_chat(
    prompt: Prompt, source: bytes, regions: Sequence[Region], vocabulary: Vocabulary
) -> list[int]:
    """Markers that the template wrote are special; those in a message stay text."""
    markers = vocabulary.markers
    contents = [message.content.encode() for message in prompt.messages]
    typed = {i for i, text in enumerate(contents) if any(marker in text for marker in markers)}
    if not typed:
        return vocabulary.encode(source.decode(), special=True)
    if typed - {region.field for region in regions}:
        raise TemplateProblem(
            "This template rewrites messages, so a marker typed in one cannot be kept as text. "
            "Remove the marker, or use Text."
        )
    # llama.cpp cuts at markers first and tokenizes each stretch between them on its own.
    pattern = b"|".join(map(re.escape, sorted(markers, key=len, reverse=True)))
    ids: list[int] = []
    cursor, strip_start = 0, False

    def add_stretch(end: int, strip_end: bool) -> None:
        stretch = source[cursor:end].lstrip() if strip_start else source[cursor:end]
        stretch = stretch.rstrip() if strip_end else stretch
        ids.extend(vocabulary.encode(stretch.decode(), special=False))

    for match in re.finditer(pattern, source):
        if any(
            r.field in typed and r.start < match.end() and match.start() < r.end for r in regions
        ):
            continue
        before, after = vocabulary.strips_space(markers[match[0]])
        add_stretch(match.start(), before)
        ids.append(markers[match[0]])
        cursor, strip_start = match.end(), after
    add_stretch(len(source), False)
    return ids
