"""How a token's bytes are written so that nothing in them is invisible or garbled."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

_PLAIN_OR_OTHER = re.compile("([0-9A-Za-z]+)|(.)", re.DOTALL)
_MARKS = {" ": "·", "\t": "→", "\n": "↵", "\r": "\\r", "\u00a0": "⍽"}
_ESCAPED_BYTES = range(0xDC80, 0xDD00)


class Stretch(NamedTuple):
    """Some characters of a spelling: all plain text, or all marks."""

    text: str
    is_mark: bool  # Stands for something else: a space, a byte or a code point.


class Spelling(NamedTuple):
    """A token's bytes, written so that each can be seen."""

    runs: tuple[Stretch, ...]
    split_characters: str  # Those of which the token holds only a part.

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


@lru_cache(maxsize=1 << 15)
def spell(piece: bytes, before: bytes = b"", after: bytes = b"") -> Spelling:
    """`before` and `after` are the bytes around the token, which name a split character."""
    characters = piece.decode(errors="surrogateescape")
    parts = [
        Stretch(plain, False) if plain else _visible(other, index == 0)
        for index, (plain, other) in enumerate(_PLAIN_OR_OTHER.findall(characters))
    ]
    runs = tuple(
        Stretch("".join(part.text for part in group), is_mark)
        for is_mark, group in groupby(parts, lambda part: part.is_mark)
    )
    return Spelling(runs or (Stretch("∅", True),), _split_characters(piece, before, after))


def spell_all(pieces: bytes) -> str:
    """A stretch of text on one line, with its spaces left as they are."""
    return " ".join(spell(word).text if word else "" for word in pieces.split(b" "))


def hexadecimal(piece: bytes) -> str:
    return piece.hex(" ").upper()


def _visible(character: str, is_first: bool) -> Stretch:
    code = ord(character)
    if code in _ESCAPED_BYTES:
        return Stretch(f"‹{code - 0xDC00:02X}›", True)
    if character in _MARKS:
        return Stretch(_MARKS[character], True)
    category = unicodedata.category(character)
    # Unassigned code points (Cn) may be characters newer than this Python.
    hidden = category[0] == "Z" or category in ("Cc", "Cf", "Co")
    if hidden or code == 0xFFFD or 0xFE00 <= code <= 0xFE0F:
        return Stretch(f"‹U+{code:04X}›", True)
    return Stretch("◌" + character if is_first and category[0] == "M" else character, False)


def _split_characters(piece: bytes, before: bytes, after: bytes) -> str:
    if piece.isascii() and piece:
        return ""
    first, last = len(before), len(before) + len(piece)
    split, start = "", 0
    for character in (before + piece + after).decode(errors="surrogateescape"):
        end = start + len(character.encode(errors="surrogateescape"))
        if start < first < end or start < last < end:
            split += character
        start = end
    return split
