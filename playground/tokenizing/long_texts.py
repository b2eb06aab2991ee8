"""Cutting a long text a stretch at a time, since the libraries take 150 times its size at once.

No place is safe to split at for every tokenizer. So stretches overlap, and two are joined only
where both have cut the middle of their overlap alike.
"""

from array import array
from collections.abc import Sequence

import numpy as np

from playground.tokenizing.tokenizer import Tokenizer
from playground.tokenizing.tokens import Spans, Tokens

_STRETCH = 400_000  # Characters.
_OVERLAP = 4000


def encode_any_length(tokenizer: Tokenizer, text: str, special: bool) -> Sequence[int]:
    if tokenizer.is_frugal or len(text) <= _STRETCH:
        return tokenizer.encode(text, special=special)
    return cut_any_length(tokenizer, text, special)[0].ids


def cut_any_length(
    tokenizer: Tokenizer, text: str, special: bool, stretch: int = _STRETCH, overlap: int = _OVERLAP
) -> tuple[Tokens, Spans]:
    if tokenizer.is_frugal or len(text) <= stretch:
        return tokenizer.cut(text, special=special)

    def cut(start: int, end: int, first_byte: int) -> Spans:
        """A row for each token: its span in the whole text, and its id."""
        tokens, spans = tokenizer.cut(text[start:end], special=special)
        return np.column_stack((spans + first_byte, np.asarray(tokens.ids, np.int32)))

    done: list[Spans] = []
    start, end, first_byte, skipped = 0, stretch, 0, 0
    rows = cut(start, end, first_byte)
    while end < len(text):
        last_byte = first_byte + len(text[start:end].encode())
        tail = text[end - overlap : end].encode()
        # To begin where a token does keeps a long run of one character in step.
        starts = rows[:, 0][rows[:, 0] >= last_byte - len(tail)]
        tail = tail[len(tail) - (last_byte - starts[0]) :] if len(starts) else tail
        shared = tail.decode(errors="ignore")
        next_start, next_byte = end - len(shared), last_byte - len(shared.encode())
        following = cut(next_start, next_start + stretch, next_byte)
        middle = np.linspace(next_byte, last_byte, 4, dtype=np.int32)[1:3]
        ours, theirs = (np.searchsorted(each[:, 1], middle) for each in (rows, following))
        meeting = rows[slice(*ours), 1:]
        if len(meeting) and np.array_equal(meeting, following[slice(*theirs), 1:]):
            done.append(rows[skipped : ours[1]])
            start, end, first_byte = next_start, next_start + stretch, next_byte
            rows, skipped = following, int(theirs[1])
        else:
            end += end - start
            rows = cut(start, end, first_byte)
    whole = np.concatenate((*done, rows[skipped:]))
    # Where each piece spans its whole word, a word on a seam would start twice.
    np.maximum.accumulate(whole[:, 0], out=whole[:, 0])
    return Tokens.of(tokenizer, array("i", whole[:, 2].tobytes())), whole[:, :2].copy()
