"""Tokens, steps and samples as CSV or JSON."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from threading import Event
from typing import Any

import msgspec

from playground.document.origin import chain_text, model_fields, prompt_fields
from playground.document.step_data import step_data
from playground.errors import check_cancel
from playground.generation.engine import Engine, place_in
from playground.generation.replay import NotRecorded
from playground.generation.tree import Output
from playground.sampling.runner import ChainRunner
from playground.tokenizing.spelling import spell, spell_all
from playground.tokenizing.tokens import Tokens

Record = dict[str, Any]
# These start with our own words, and are there to be copied as they are.
_UNQUOTED = ("bytes", "chain", "stop_reason", "parameter")


def token_records(tokens: Tokens) -> Iterator[Record]:
    for place, (token, piece) in enumerate(zip(tokens.ids, tokens.pieces(), strict=True), 1):
        yield _record(place, token, piece)


def step_records(engine: Engine, output: Output, cancel: Event) -> Iterator[Record]:
    runner = ChainRunner(engine.info.vocabulary)
    model, prompt = model_fields(engine.info), prompt_fields(output.tree.prompt, engine.info)
    written = cache(partial(chain_text, info=engine.info))
    for step in output.path:
        check_cancel(cancel)
        known = {"forced": step.forced, "p_model": step.p_model, "entropy": step.entropy}
        try:
            place = place_in(output, step.depth)
            trace = engine.trace(runner, place, step.chain, step.seed, cancel)
        except NotRecorded:
            traced: Record = {"p_final": None, "approximate": None}
        else:
            traced = step_data(step, trace, engine.info.vocabulary)
            traced["approximate"] = trace.is_approximate
            if not (trace.failure or runner.objection(step.token)):
                runner.accept(step)
        batch_size = step.lane.batch.lanes if step.lane else 1
        run = {"chain": written(step.chain), "seed": step.seed, "batch_size": batch_size}
        yield (
            _record(step.depth + 1, step.token, step.piece) | known | traced | model | run | prompt
        )
        # A long prompt in every row would dwarf the rest.
        prompt = dict.fromkeys(prompt)


def table(records: Iterable[Record], suffix: str) -> bytes:
    return msgspec.json.encode(list(records)) if suffix.lower() == ".json" else _csv(records)


def _record(place: int, token: int, piece: bytes) -> Record:
    text = piece.decode(errors="backslashreplace")
    return {"position": place, "id": token, "text": text, "bytes": f"0x{piece.hex()}"}


def _csv(records: Iterable[Record]) -> bytes:
    lines = io.StringIO()
    writer = csv.writer(lines)
    columns: Sequence[str] = ()
    for record in records:
        if not columns:
            writer.writerow(columns := [k for k, v in record.items() if not isinstance(v, list)])
        writer.writerow(_cell(record, name) for name in columns)
    # Excel needs the byte-order mark to read UTF-8.
    return lines.getvalue().encode("utf-8-sig")


def _cell(record: Record, name: str) -> object:
    """Inside curly quotes, a spreadsheet reads no text as a formula, a number or a date."""
    value = record[name]
    if name == "text" and "bytes" in record:
        return f"“{spell(bytes.fromhex(record['bytes'][2:])).text}”"
    if isinstance(value, str) and name not in _UNQUOTED:
        return f"“{spell_all(value.encode())}”"
    return value
