"""The one-line form of a chain, such as `top_k=40,temperature=0.8`."""

import re
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

from msgspec.structs import replace

from playground.errors import UserError
from playground.llama.vocabulary import Vocabulary
from playground.sampling.chain import Chain, Stage, make_chain, new_stage
from playground.sampling.kinds import Bias
from playground.sampling.stage_texts import BAN, GRAMMARS, MAX_BIAS, biases_by_id
from playground.text_files import read_text_file

# After this stands a grammar, or DRY's breakers, percent-encoded.
_TEXT = ":text="


def parse_chain(text: str) -> Chain:
    return make_chain(_parse_stage(part) for part in text.split(",") if part.strip())


def write_chain(chain: Chain, vocabulary: Vocabulary) -> str:
    """What `parse_chain` reads back as a chain that picks the same, with this vocabulary."""
    return ",".join(filter(None, (_write_stage(s, vocabulary) for s in chain if s.enabled)))


def parse_number(name: str, text: str) -> float:
    try:
        return float(text)
    except ValueError:
        raise UserError("{name} takes a number, not {text!r}.", name=name, text=text) from None


def parse_bias(text: str) -> Bias:
    """llama.cpp's form: a token id, a sign and an amount."""
    match = re.fullmatch(r"\s*(\d{1,9})([+-](?:inf|\d*\.?\d+(?:e[+-]?\d+)?))\s*", text, re.ASCII)
    if not match or float(match[2]) > MAX_BIAS:
        raise UserError(
            "A logit bias is a token id and an amount up to +100, such as 504+2 or 504-inf, "
            "not {text!r}.",
            text=text,
        )
    return int(match[1]), max(BAN, float(match[2]))


def read_grammar(name: str) -> str:
    file = read_text_file(Path(name))
    if file.guess:
        raise UserError("{name} is not Unicode. Save it as UTF-8.", name=name)
    if not file.text.strip():
        raise UserError("{name} is empty.", name=name)
    return file.text


def _write_stage(stage: Stage, vocabulary: Vocabulary) -> str:
    kind = stage.kind
    if kind.extra == "biases":
        each = (biases_by_id([bias], vocabulary) for bias in stage.biases)
        amounts = [f"{token}{amount:+}" for found in each for token, amount in found.items()]
        return f"{stage.name}={':'.join(amounts)}" if amounts else ""
    for name, source in GRAMMARS.items():
        if kind.extra == "grammar" and stage.text == source:
            return f"{stage.name}={name}"
    names = (stage.name, *(parameter.name for parameter in kind.parameters[1:]))
    settings = ":".join(f"{n}={value}" for n, value in zip(names, stage.numbers, strict=False))
    has_text = kind.extra and stage.text != kind.default_text
    return (settings or stage.name) + (_TEXT + quote(stage.text, safe="") if has_text else "")


def _parse_stage(text: str) -> Stage:
    head, has_text, encoded = text.partition(_TEXT)
    stage = _parse_settings(head)
    if has_text and stage.kind.extra not in ("grammar", "breakers"):
        raise UserError("{stage} has no parameter {name}.", stage=stage.name, name="text")
    try:
        return replace(stage, text=unquote_to_bytes(encoded).decode()) if has_text else stage
    except UnicodeError:
        raise UserError("The text of {stage} is not UTF-8.", stage=stage.name) from None


def _parse_settings(text: str) -> Stage:
    name, has_value, value = text.partition("=")
    stage = new_stage(_plain(name))
    if stage.kind.extra == "grammar" and (source := value.strip()):
        return replace(stage, text=GRAMMARS.get(source) or read_grammar(source))
    if stage.kind.extra == "biases":
        return replace(stage, biases=tuple(map(parse_bias, value.split(":"))))
    for setting in value.split(":") if has_value else ():
        parameter, _, number = setting.rpartition("=")
        if not stage.kind.parameters:
            raise UserError("{name} takes no value.", name=stage.name)
        parameter = _plain(parameter) or stage.kind.parameters[0].name
        stage = stage.with_values(**{parameter: parse_number(parameter, number)})
    return stage


def _plain(name: str) -> str:
    return name.strip().lower().replace("-", "_")
