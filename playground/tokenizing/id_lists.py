"""From ids, pasted in any usual form, back to text."""

import re
from typing import NamedTuple

from playground.errors import UserError
from playground.tokenizing.tokenizer import Tokenizer
from playground.tokenizing.tokens import Tokens

_INNERMOST_LIST = re.compile(r"\[([^\[\]]*)\]")
_CELL_NUMBER = re.compile(r"(?m)^[ \t]*(?:In|Out)? ?\[[0-9 *]*\]:")
# What follows a field's name: a list, or a list of lists, perhaps in a tensor.
_VALUE = r"""["']?\s*[:=][^\[]{0,20}(\[(?:[\s,]*\[[^\[\]]*\])++[\s,]*\]|\[[^\[\]]*\])"""
_ID_FIELDS = (
    re.compile(r"\b(?:input_|token_|prompt_)?ids" + _VALUE),
    re.compile(r"""["']id["']\s*:\s*(-?[0-9]+)"""),  # Beside each piece, from llama-server.
    re.compile(r"\btokens" + _VALUE),
)
_OTHER_FIELD = re.compile(r"\b\w{0,40}(?:mask|_type_ids|offsets|offset_mapping)" + _VALUE)
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[,\s][0-9]{3}")


class Decoded(NamedTuple):
    """The tokens and text of some ids, and the ids that have none."""

    tokens: Tokens
    text: str
    unassigned: list[int]
    out_of_range: list[int]
    size: int


def parse_ids(pasted: str) -> list[int]:
    """Of a printed tensor or a JSON object only the ids are read, and of a batch every row."""
    pasted = _OTHER_FIELD.sub(" ", _CELL_NUMBER.sub(" ", pasted))
    fields = next(filter(None, (each.findall(pasted) for each in _ID_FIELDS)), None)
    lists = fields or _INNERMOST_LIST.findall(pasted) or [pasted]
    text = re.sub(r"```\w*", " ", " ".join(lists))
    _refuse_thousands(text)
    words = re.findall(r"""[^\s,;|()\[\]{}"']+""", text)
    for word in words:
        if not re.fullmatch(r"-?[0-9]{1,18}(\.0?)?", word):
            raise UserError("“{word}” is not an id. Ids are whole numbers.", word=word[:40])
    return [int(word.partition(".")[0]) for word in words]


def _refuse_thousands(text: str) -> None:
    """Where a stronger separator is in use, 5,299 may be one id or two."""
    fields = re.split(r"""[;|\t"']|, """, text)
    lines = (line.strip() for field in fields if fields[1:] for line in field.splitlines())
    if grouped := next(filter(_THOUSANDS.fullmatch, lines), None):
        raise UserError(
            "“{word}” could be one id or several. Write ids without thousands separators.",
            word=grouped,
        )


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
