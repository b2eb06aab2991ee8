"""A chain as the options of llama.cpp's own programs, and back.

Those programs hold one value for each parameter, apply logit bias first, and end with a draw.
"""

import math
import re
import shlex
from itertools import takewhile
from typing import Any, NamedTuple

from msgspec.structs import replace

from playground.errors import Phrase, UserError
from playground.llama.samplers import MAX_SEED
from playground.llama.vocabulary import Vocabulary
from playground.sampling.chain import Chain, Stage, make_chain, new_stage
from playground.sampling.native_faults import check_native
from playground.sampling.notation import parse_bias, parse_number, read_grammar
from playground.sampling.own_settings import PARAMETERS, own_flags
from playground.sampling.pasted import settings_in
from playground.sampling.stage_texts import biases_by_id, breakers, escape, unescape
from playground.sampling.table import KINDS

_BY_FLAG = {flag: each for each in PARAMETERS.values() for flag in each.flags}
_MIROSTATS = {"mirostat": 1, "mirostat_v2": 2}
# From common/common.h and common/sampling.cpp: the default order, and each stage's letter.
_LETTERS = {
    "e": "penalties",
    "d": "dry",
    "s": "top_n_sigma",
    "k": "top_k",
    "y": "typical_p",
    "p": "top_p",
    "m": "min_p",
    "x": "xtc",
    "t": "temperature",
    "a": "adaptive_p",
}
_DEFAULT_ORDER = "edskypmxt"
_ALIASES = {"typp": "typical_p", "typ": "typical_p", "nucleus": "top_p", "temp": "temperature"}
# Where llama.cpp's default is not that of a new card.
_DEFAULTS = {
    "repeat_penalty": 1.0,
    "typical_p": 1.0,
    "top_n_sigma": 0.0,
    "xtc_probability": 0.0,
    "dry_multiplier": 0.0,
    "dynatemp_range": 0.0,
    "temperature": 0.8,
    "adaptive_target": -1.0,
}
_ORDER_FLAGS = ("--samplers", "--sampler-seq", "--sampling-seq")
_OTHER_FLAGS = (
    *_ORDER_FLAGS,
    *("-s", "--seed", "-l", "--logit-bias", "--mirostat"),
    *("--grammar", "--grammar-file", "--dry-sequence-breaker"),
)


class Pasted(NamedTuple):
    """What some settings give, and the names of those that were and were not taken."""

    chain: Chain
    seed: int | None
    taken: list[str]
    left: list[str]


def server_options(chain: Chain, seed: int, vocabulary: Vocabulary) -> dict[str, Any]:
    """The sampling fields of a llama-server request that picks as the chain does."""
    *stages, picker = (stage for stage in chain if stage.acts)
    # A greedy pick that a later stage overrides changes nothing.
    stages = [stage for stage in stages if stage.name != "greedy"]
    stages = _without_bans(stages, vocabulary)
    options: dict[str, Any] = {"seed": seed}
    if "--mirostat" in own_flags(vocabulary):
        options["mirostat"] = 0
    if stages and stages[0].kind.extra == "biases":
        biases = biases_by_id(stages.pop(0).biases, vocabulary)
        options["logit_bias"] = [[t, b if math.isfinite(b) else False] for t, b in biases.items()]
    for stage in stages:
        if stage.name == "grammar":
            raise UserError(
                "llama.cpp's programs draw first and turn to the grammar only if it rejects the "
                "pick, which gives other tokens than this chain. Copy it as Python or C."
            )
        if stage.kind.picks or not stage.kind.listed_as:
            raise UserError(
                "llama.cpp's programs cannot put {stage} at that place in a chain.",
                stage=Phrase(stage.kind.title),
            )
    if picker.name in _MIROSTATS:
        if [stage.name for stage in stages] not in ([], ["temperature"]):
            raise UserError("llama.cpp's programs allow only a temperature before Mirostat.")
        options["mirostat"] = _MIROSTATS[picker.name]
        stages = stages or [new_stage("temperature", temperature=1)]
    elif picker.name == "greedy":
        is_taken = any(stage.kind.listed_as == "temperature" for stage in stages)
        stages.append(
            new_stage("top_k", top_k=1) if is_taken else new_stage("temperature", temperature=0)
        )
    stages.append(picker)
    if picker.name not in _MIROSTATS:
        # An empty list would bring back the default order.
        stages = stages if stages[:-1] else [new_stage("temperature", temperature=1), picker]
        options["samplers"] = [stage.kind.listed_as for stage in stages if stage.kind.listed_as]
    seen: dict[str, Stage] = {}
    for stage in stages:
        twin = seen.setdefault(stage.kind.listed_as or stage.name, stage)
        if replace(twin, key=stage.key) != stage:
            raise UserError(
                "llama.cpp's programs hold one setting for {stage}, and this chain needs two.",
                stage=Phrase(stage.kind.title),
            )
        options |= zip(stage.kind.defaults, stage.numbers, strict=True)
        if stage.kind.extra == "breakers":
            # llama-server refuses an empty list, and skips an empty breaker.
            options["dry_sequence_breakers"] = breakers(stage.text) or [""]
    check_native(chain, vocabulary)
    return options


def _without_bans(stages: list[Stage], vocabulary: Vocabulary) -> list[Stage]:
    """Those programs apply the model's bans unasked, with the biases."""
    leading = takewhile(lambda stage: stage.kind.leads, stages)
    if vocabulary.suppressed and all(stage.name != "suppress" for stage in leading):
        raise UserError(
            "llama.cpp's programs first cut the tokens that this model bans. Put {stage} at the "
            "top of the chain.",
            stage=Phrase(KINDS["suppress"].title),
        )
    return [stage for stage in stages if stage.name != "suppress"]


def as_flags(chain: Chain, seed: int, vocabulary: Vocabulary) -> str:
    words = []
    for name, value in server_options(chain, seed, vocabulary).items():
        if name == "samplers":
            words += ["--samplers", ";".join(value)]
        elif name == "logit_bias":
            for token, bias in value:
                words += ["--logit-bias", f"{token}{-math.inf if bias is False else bias:+}"]
        elif name == "dry_sequence_breakers":
            for text in value if value != breakers(KINDS["dry"].default_text) else ():
                words += ["--dry-sequence-breaker", escape(text) or "none"]
        else:
            words += [
                PARAMETERS[name].flags[0] if name in PARAMETERS else f"--{name}",
                str(value),
            ]
    return shlex.join(words)


def from_settings(text: str, vocabulary: Vocabulary | None) -> Pasted:
    """The chain that llama.cpp builds from them, and its seed if they fix one."""
    given, left = settings_in(text, {*_BY_FLAG, *_OTHER_FLAGS})
    if not given:
        raise UserError("There are no llama.cpp sampling flags here, such as --top-k 40.")
    for flag, value, name in given:
        if flag.endswith("-last-n") and value == "-1":
            raise UserError(
                "{name} -1 once meant the whole context, and llama.cpp no longer takes it. "
                "Put a number of tokens in its place.",
                name=name,
            )
    chain, seed = _chain_of([each[:2] for each in given], vocabulary)
    return Pasted(chain, seed, list(dict.fromkeys(each.name for each in given)), left)


def own_chain(vocabulary: Vocabulary) -> Chain | None:
    """What llama.cpp's programs do with this model, if its file says anything about that."""
    return _chain_of([], vocabulary)[0] if own_flags(vocabulary) or vocabulary.suppressed else None


def _chain_of(
    typed: list[tuple[str, str]], vocabulary: Vocabulary | None
) -> tuple[Chain, int | None]:
    own = own_flags(vocabulary) if vocabulary else {}
    given = [*own.items(), *typed]
    last = dict(given)
    numbers = _DEFAULTS | {
        _BY_FLAG[flag].name: parse_number(flag, value) for flag, value in given if flag in _BY_FLAG
    }
    mirostat = last.get("--mirostat", "0")
    if mirostat not in ("0", "1", "2"):
        raise UserError("--mirostat takes 0, 1 or 2.")
    if mirostat == "0":
        names = _order(typed, own.get("--samplers"))
        if numbers["dynatemp_range"] > 0:
            names = ["dynamic_temperature" if name == "temperature" else name for name in names]
        if "adaptive_p" in names:
            # With no target, llama.cpp's adaptive-p is a plain draw.
            names = [name for name in names if name != "adaptive_p"]
            names += ["adaptive_p"] * (numbers["adaptive_target"] >= 0)
    else:
        names = ["temperature", list(_MIROSTATS)[int(mirostat) - 1]]
    stages = [
        *([new_stage("suppress")] if vocabulary and vocabulary.suppressed else []),
        *_leading_stages(given, vocabulary),
        *(_stage(name, numbers, given) for name in names),
    ]
    seeds = [parse_number(flag, value) for flag, value in given if flag in ("-s", "--seed")]
    seed = int(seeds[-1]) if seeds and 0 <= seeds[-1] <= MAX_SEED else None
    return make_chain(stage for stage in stages if stage.acts), seed


def _order(given: list[tuple[str, str]], models_own: str | None) -> list[str]:
    """In llama.cpp the model's order gives way to --samplers, but not to --sampler-seq."""
    by_name = _ALIASES | {name.replace("_", ""): name for name in _LETTERS.values()}

    def names(text: str) -> list[str]:
        return [re.sub(r"[-_\s]", "", word.lower()) for word in text.split(";") if word.strip()]

    if models_own and "--samplers" not in dict(given):
        return [by_name[word] for word in names(models_own) if word in by_name]
    flag, value = next(
        (pair for pair in reversed(given) if pair[0] in _ORDER_FLAGS), ("", _DEFAULT_ORDER)
    )
    known, words = (by_name, names(value)) if flag == "--samplers" else (_LETTERS, list(value))
    for word in words:
        if word not in known:
            raise UserError("{flag} names an unknown sampler, {name!r}.", flag=flag, name=word)
    return [known[word] for word in words]


def _stage(name: str, numbers: dict[str, float], given: list[tuple[str, str]]) -> Stage:
    values = {key: numbers[key] for key in KINDS[name].defaults if key in numbers}
    # llama.cpp reads a negative value of these as zero.
    for key in values.keys() & {"top_k", "top_n_sigma", "temperature"}:
        values[key] = max(0, values[key])
    stage = new_stage(name, **values)
    words = [value for flag, value in given if flag == "--dry-sequence-breaker"]
    if stage.kind.extra != "breakers" or not words:
        return stage
    if any(" " in word for word in words):
        raise UserError("A DRY breaker cannot hold a space.")
    kept = words[len(words) - words[::-1].index("none") :] if "none" in words else words
    return replace(stage, text=" ".join(escape(unescape(word)) for word in kept))


def _leading_stages(given: list[tuple[str, str]], vocabulary: Vocabulary | None) -> list[Stage]:
    grammar = ""
    biases = []
    for flag, value in given:
        if flag in ("--grammar", "--grammar-file"):
            grammar = value if flag == "--grammar" else read_grammar(value)
        elif flag in ("-l", "--logit-bias"):
            token, amount = parse_bias(value)
            biases.append((_text_of(int(token), vocabulary), amount))
    return [
        replace(new_stage("grammar"), text=grammar),
        replace(new_stage("logit_bias"), biases=tuple(biases)),
    ]


def _text_of(token: int, vocabulary: Vocabulary | None) -> str | int:
    """A token's text, where that text gives the token back."""
    if vocabulary is None:
        return token
    text = vocabulary.piece(token).decode(errors="ignore")
    return text if vocabulary.encode_continuation(text) == [token] else token
