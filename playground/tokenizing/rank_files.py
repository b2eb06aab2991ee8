"""Vocabularies for tiktoken that users bring: its rank files, and Mistral's tekken.json."""

import binascii
import hashlib
from collections.abc import Mapping
from typing import Any

import msgspec

from playground.errors import UserError
from playground.tokenizing.families import PUBLISHED, chosen_family
from playground.tokenizing.tiktoken_adapter import Ranks, TiktokenTokenizer, shipped_ranks
from playground.tokenizing.tokenizer import MOST_IDS

# Files up to version 7 do not list theirs.
_FIRST_TEKKEN_MARKERS = """
    <unk> <s> </s> [INST] [/INST] [AVAILABLE_TOOLS] [/AVAILABLE_TOOLS] [TOOL_RESULTS]
    [/TOOL_RESULTS] [TOOL_CALLS] [IMG] <pad> [IMG_BREAK] [IMG_END] [PREFIX] [MIDDLE] [SUFFIX]
    [SYSTEM_PROMPT] [/SYSTEM_PROMPT] [TOOL_CONTENT]
"""


class _Settings(msgspec.Struct):
    pattern: str
    default_vocab_size: int
    default_num_special_tokens: int


class _Token(msgspec.Struct):
    rank: int
    token_bytes: bytes


class _Marker(msgspec.Struct):
    rank: int
    token_str: str


class _Tekken(msgspec.Struct):
    config: _Settings
    vocab: list[_Token]
    special_tokens: list[_Marker] | None = None


def open_ranks(text: str, name: str, pattern: str) -> TiktokenTokenizer:
    """Each line is a token in base64, and its rank."""
    rows = [line.split() for line in text.splitlines()]
    # However it was saved, it is known by the bytes that its maker wrote.
    clean = "".join(f"{' '.join(row)}\n" for row in rows if row)
    known = PUBLISHED.get(hashlib.sha256(clean.encode()).hexdigest()[:16])
    if isinstance(known, str):
        return TiktokenTokenizer(name, shipped_ranks(known))
    ranks = {}
    for number, row in enumerate(rows, 1):
        try:
            if row:
                token, rank = row
                ranks[binascii.a2b_base64(token, strict_mode=True)] = int(rank)
        except ValueError:
            raise UserError(
                "Line {line:,} of {name} is not a token in base64 and its rank.",
                line=number,
                name=name,
            ) from None
    _check(ranks, name)
    family = known or chosen_family(pattern, name)
    markers = {marker: token for token, marker in enumerate(family.markers, len(ranks))}
    whole = Ranks.of(name, family.pattern, ranks, markers)
    return TiktokenTokenizer(name, whole, family.first, composes=family.composes)


def open_tekken(content: Any, name: str) -> TiktokenTokenizer:
    """Its markers take the lowest ids, and it lists more tokens than the model has."""
    try:
        tekken = msgspec.convert(content, _Tekken)
    except msgspec.ValidationError as error:
        raise UserError("{name} is not a tekken.json: {why}", name=name, why=error) from error
    size, reserved = tekken.config.default_vocab_size, tekken.config.default_num_special_tokens
    used = tekken.vocab[: max(size - reserved, 0)]
    ranks = {token.token_bytes: reserved + token.rank for token in used}
    _check(ranks, name)
    listed = {marker.rank: marker.token_str for marker in tekken.special_tokens or ()}
    listed = listed or dict(enumerate(_FIRST_TEKKEN_MARKERS.split()))
    markers = {listed.get(token, f"<SPECIAL_{token}>"): token for token in range(reserved)}
    return TiktokenTokenizer(name, Ranks.of(name, tekken.config.pattern, ranks, markers), "<s>")


def _check(ranks: Mapping[bytes, int], name: str) -> None:
    """tiktoken panics at these."""
    ids = set(ranks.values())
    has_bytes = all(bytes([value]) in ranks for value in range(256))
    if not (has_bytes and len(ids) == len(ranks) and min(ids) >= 0 and max(ids) < MOST_IDS):
        raise UserError(
            "{name} is incomplete: each of the 256 bytes needs a token, and each token a rank "
            "of its own.",
            name=name,
        )
