"""The one-line form of a chain, such as `top_k=40,temperature=0.8`."""

import re
from pathlib import Path

from msgspec.structs import replace

from playground.errors import UserError
from playground.sampling.chain import Chain, Stage, make_chain, new_stage
from playground.sampling.kinds import Bias
from playground.sampling.stage_texts import BAN, GRAMMARS, MAX_BIAS
from playground.text_files import read_text_file


def parse_chain(text: str) -> Chain:
    return make_chain(_parse_stage(part) for part in text.split(",") if part.strip())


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
    text = read_text_file(Path(name)).text
    if not text.strip():
        raise UserError("{name} is empty.", name=name)
    return text


def _parse_stage(text: str) -> Stage:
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
