"""From ids, pasted in any usual form, back to text."""

import re
from typing import NamedTuple

from playground.errors import UserError
from playground.tokenizing.tokenizer import Tokenizer
from playground.tokenizing.tokens import Tokens

_INNERMOST_LIST = re.compile(r"\[([^\[\]]*)\]")
_IDS_FIELD = re.compile(r"""["'](?:input_)?ids["']\s*:[^\[]{0,20}\[+([^\[\]]*)\]""")


class Decoded(NamedTuple):
    tokens: Tokens
    text: str
    unassigned: list[int]
    out_of_range: list[int]
    size: int


def parse_ids(pasted: str) -> list[int]:
    """Of a printed tensor or a JSON object, only the list is read."""
    lists = _IDS_FIELD.findall(pasted)[:1] or _INNERMOST_LIST.findall(pasted) or [pasted]
    words = re.findall(r"""[^\s,;|()\[\]{}"']+""", " ".join(lists))
    for word in words:
        if not re.fullmatch(r"-?[0-9]{1,18}", word):
            raise UserError("“{word}” is not an id. Ids are whole numbers.", word=word[:40])
    return list(map(int, words))


def decode_ids(tokenizer: Tokenizer, pasted: str) -> Decoded:
    ids = parse_ids(pasted)
    missing = {token: None for token in ids if not tokenizer.has(token)}
    known = [token for token in ids if token not in missing]
    return Decoded(
        Tokens.of(tokenizer, known),
        tokenizer.decode(known),
        [token for token in missing if 0 <= token < tokenizer.size],
        [token for token in missing if not 0 <= token < tokenizer.size],
        tokenizer.size,
    )
