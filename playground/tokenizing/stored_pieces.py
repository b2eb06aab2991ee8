"""From the way that vocabularies write tokens back to their bytes."""

import re

_PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_OTHERS = [value for value in range(256) if value not in _PRINTABLE]
# GPT-2 writes each byte as one printable character: itself, or one from U+0100 on.
BYTE_CHARACTERS = {value: chr(value) for value in _PRINTABLE} | {
    value: chr(256 + place) for place, value in enumerate(_OTHERS)
}
_BYTES = {character: bytes([value]) for value, character in BYTE_CHARACTERS.items()}
_BYTE_TOKEN = re.compile(r"<0x([0-9A-F]{2})>")


def from_byte_level(stored: str) -> bytes:
    return b"".join(_BYTES.get(character) or character.encode() for character in stored)


def from_sentencepiece(stored: str) -> bytes:
    byte = _BYTE_TOKEN.fullmatch(stored)
    return bytes.fromhex(byte[1]) if byte else stored.replace("▁", " ").encode()
