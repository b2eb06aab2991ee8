"""Settings as people paste them: a command line, JSON, or an Ollama Modelfile."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from playground.errors import UserError
from playground.sampling.own_settings import PARAMETERS
from playground.sampling.stage_texts import escape

# A backslash escapes only what a shell would otherwise take, so that Windows paths keep theirs.
_PART = r"""'([^']*)'|["“]((?:\\.|[^"”\\])*+)["”]|\\([;"'$*|&<>()\#])|([^\s'"“])"""
_WORD = re.compile(
    rf"""\#.*|^[ \t]*(?i:rem\ |::).*|(?P<word>(?s:{_PART})++)|(?P<open>['"“])""", re.M
)
_FLAG = re.compile(r"[-–—]{1,2}[a-zA-Z][\w-]*")
_PARAMETER = re.compile(r"""(?im)^[ \t]*PARAMETER[ \t]+(\w+)[ \t]+"?([^\s"]+)""")
_NO_STAGE_FOR = ("--ignore-eos", "-j", "--json-schema", "-jf", "--json-schema-file")


class Setting(NamedTuple):
    """One value, by its flag and by the name that it was pasted with."""

    flag: str
    value: str
    name: str


def settings_in(text: str, known: Collection[str]) -> tuple[list[Setting], list[str]]:
    """Those whose flags are `known`, and the names of all others."""
    fields = _json_object(text) or dict(_PARAMETER.findall(text))
    found = list(_from_fields(fields) if fields else _from_command(text, known))
    for each in found:
        if each.flag in _NO_STAGE_FOR:
            raise UserError(
                "There is no stage for {flag}. Remove it and paste again.", flag=each.name
            )
    others = dict.fromkeys(each.name for each in found if each.flag not in known)
    return [each for each in found if each.flag in known], list(others)


def _json_object(text: str) -> dict[str, Any]:
    """Alone, in a code block, or as the body that curl sends."""
    before, brace, rest = text.partition("{")
    if not (brace and re.fullmatch(r"\s*(```\w*\s*|curl\b.*)?", before, re.S)):
        return {}
    try:
        fields: dict[str, Any] = json.JSONDecoder().raw_decode(brace + rest)[0]
    except (ValueError, RecursionError) as error:
        raise UserError("This JSON cannot be read: {why}.", why=error) from None
    # Ollama's requests keep theirs apart.
    options = fields.pop("options", None)
    return fields | (options if isinstance(options, dict) else {})


def _from_fields(fields: Mapping[str, Any]) -> Iterator[Setting]:
    for name, value in fields.items():
        key = name.lower()
        flag = PARAMETERS[key].flags[0] if key in PARAMETERS else f"--{key.replace('_', '-')}"
        if value is None or value is False:
            continue
        if key == "logit_bias":
            yield from (Setting(flag, each, name) for each in _biases(value))
        elif key == "samplers" and isinstance(value, list):
            yield Setting(flag, ";".join(map(str, value)), name)
        elif key == "samplers":
            yield Setting("--sampler-seq", str(value), name)
        elif key == "dry_sequence_breakers" and isinstance(value, list):
            for each in [escape(str(text)) for text in value if text] or ["none"]:
                yield Setting("--dry-sequence-breaker", each, name)
        else:
            # A field must not make the app read a file.
            yield Setting("" if key == "grammar_file" else flag, str(value), name)


def _biases(value: Any) -> list[str]:
    with suppress(TypeError, ValueError, OverflowError):
        pairs = value.items() if isinstance(value, dict) else value
        return [f"{int(t)}{'-inf' if bias is False else format(bias, '+f')}" for t, bias in pairs]
    raise UserError("logit_bias takes pairs of a token's id and an amount.")


def _from_command(text: str, known: Collection[str]) -> Iterator[Setting]:
    words = _words(text)
    for word in words:
        name, has_value, value = word.partition("=")
        if (flag := name.replace("_", "-")) in known:
            following = value if has_value else next(words, None)
            if following is None:
                raise UserError("{flag} has no value.", flag=flag)
            yield Setting(flag, following, name)
        elif _FLAG.fullmatch(name):
            yield Setting(flag, "", name)


def _words(text: str) -> Iterator[str]:
    def unquoted(part: re.Match[str]) -> str:
        inner = part[part.lastindex or 0]
        return re.sub(r'\\([\\"$`])', r"\1", inner) if part.lastindex == 2 else inner

    for match in _WORD.finditer(re.sub(r"[\\^`][ \t]*\r?\n", " ", text)):
        if match["open"]:
            raise UserError("These flags have a quotation mark that is not closed.")
        # What is left of a line's continuation, where the lines were joined.
        if match["word"] not in (None, "\\", "^", "`"):
            yield re.sub(_PART, unquoted, match["word"], flags=re.S)
