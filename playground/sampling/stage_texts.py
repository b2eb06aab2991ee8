"""The parts of a stage that are text: grammars, DRY's breakers and biased tokens."""

import math
from collections.abc import Sequence

from playground.errors import UserError
from playground.llama.vocabulary import Vocabulary
from playground.sampling.kinds import Bias
from playground.tokenizing.spelling import spell

BAN = -100.0
MAX_BIAS = 100.0
MAX_GRAMMAR = 20_000

GRAMMARS = {
    "yes_no": 'root ::= " "? ("Yes" | "No") "."\n',
    "json": r"""root ::= " "? object
object ::= "{" gap (pair ("," gap pair)*)? gap "}"
pair ::= string ":" gap value
value ::= object | list | string | number | "true" | "false" | "null"
list ::= "[" gap (value ("," gap value)*)? gap "]"
string ::= "\"" (plain | "\\" escape)* "\""
plain ::= [^"\\\x00-\x1F]
escape ::= ["\\/bfnrt] | "u" [0-9a-fA-F]{4}
number ::= "-"? ("0" | [1-9] [0-9]{0,8}) ("." [0-9]{1,6})?
gap ::= " "?
""",
}

_ESCAPES = (("\\", "\\\\"), ("\n", "\\n"), ("\t", "\\t"), ("\r", "\\r"))


def unescape(typed: str) -> str:
    r"""Read \n, \t, \r and \\ in a one-line field."""
    parts = typed.split("\\\\")
    for character, written in _ESCAPES[1:]:
        parts = [part.replace(written, character) for part in parts]
    return "\\".join(parts)


def escape(text: str) -> str:
    for character, written in _ESCAPES:
        text = text.replace(character, written)
    return text


def breakers(text: str) -> list[str]:
    return [unescape(word) for word in text.split()]


def checked_grammar(text: str) -> str:
    if len(text) > MAX_GRAMMAR:
        raise UserError("A grammar takes at most {limit:,} characters.", limit=MAX_GRAMMAR)
    return text


def biases_by_id(biases: Sequence[Bias], vocabulary: Vocabulary) -> dict[int, float]:
    totals: dict[int, float] = {}
    for name, amount in biases:
        ids = [name] if isinstance(name, int) else vocabulary.encode_continuation(name)
        vocabulary.check(ids)
        if len(ids) > 1:
            raise UserError(
                "“{text}” is {count} tokens ({pieces}). Name one of them.",
                text=name,
                count=len(ids),
                pieces=" + ".join(spell(vocabulary.piece(token)).text for token in ids[:6]),
            )
        for token in ids:
            totals[token] = totals.get(token, 0.0) + (-math.inf if amount <= BAN else amount)
    return totals
