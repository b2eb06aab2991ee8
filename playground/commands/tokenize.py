"""`token-playground tokenize`."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from threading import Event

from playground.child_process import ChildDied, reports_from_child
from playground.commands.texts import given_text
from playground.errors import UserError
from playground.models.tokenizer_names import find_tokenizer
from playground.tokenizing.long_texts import encode_any_length
from playground.tokenizing.opening import Source, crashed, open_tokenizer

_SLICE = 1 << 16


def run(options: Namespace) -> int:
    source = find_tokenizer(options.tokenizer, Event())
    text = given_text(options.file, options.encoding)
    work = partial(_write, source, text, options.special, options.json)
    if source.file is None:
        work(_print)
        return 0
    # A stranger's file can crash the library that reads it.
    try:
        for line in reports_from_child(work, Event()):
            _print(line)
    except ChildDied as error:
        if error.values.get("status") in (-9, -15):  # Killed from outside, by no fault of its own.
            raise
        raise crashed(source.name) from error
    return 0


def _print(line: str | list[UserError]) -> None:
    """The result, or what to bear in mind about it."""
    if isinstance(line, str):
        print(line)
    else:
        print(*line, file=sys.stderr)


def _write(
    source: Source,
    text: str,
    special: bool,
    as_json: bool,
    write: Callable[[str | list[UserError]], None],
) -> None:
    tokenizer = open_tokenizer(source)
    ids = encode_any_length(tokenizer, text, special)
    if tokenizer.doubt:
        write([tokenizer.doubt])
    if as_json:
        texts = {t: tokenizer.piece(t).decode(errors="backslashreplace") for t in set(ids)}
        result = {"tokenizer": tokenizer.name, "ids": list(ids), "pieces": [texts[t] for t in ids]}
        write(json.dumps(result, ensure_ascii=False))
    else:
        # In slices, since `join` first makes a text of every id.
        slices = (ids[start : start + _SLICE] for start in range(0, len(ids), _SLICE))
        write(" ".join(" ".join(map(str, each)) for each in slices))
