"""A chain as a llama-server request, a Python program or a C function."""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from string import Template
from typing import NamedTuple

from playground.folders import RESOURCES
from playground.llama.batches import batch_ends
from playground.llama.library import VERSION
from playground.llama.model import BATCH_TOKENS
from playground.llama.samplers import Argument
from playground.llama.vocabulary import Vocabulary
from playground.sampling.chain import Chain, Stage
from playground.sampling.flags import as_flags, server_options
from playground.sampling.kinds import Memory
from playground.sampling.native_faults import check_native


class RunSetup(NamedTuple):
    """All that an export may need."""

    chain: Chain
    seed: int
    vocabulary: Vocabulary
    model_path: Path
    context: int
    prompt: Sequence[int]
    limit: int
    stop_strings: Sequence[str] = ()


def flags(run: RunSetup) -> str:
    return as_flags(run.chain, run.seed, run.vocabulary)


def server_request(run: RunSetup) -> str:
    """The body of a POST to /completion."""
    request = {"prompt": list(run.prompt), "n_predict": run.limit, "stop": list(run.stop_strings)}
    return json.dumps(request | server_options(run.chain, run.seed, run.vocabulary))


def python_program(run: RunSetup) -> str:
    stages = "".join(
        f"    (llama.{_call(stage, run, _python)}, {stage.kind.memory is Memory.TOKENS}),\n"
        for stage in _native_stages(run)
    )
    return _fill(
        "program.py.txt",
        version=VERSION,
        path=repr(str(run.model_path)),
        prompt=list(run.prompt),
        limit=min(run.limit, run.context - len(run.prompt)),
        stops=[text.encode() for text in run.stop_strings if text],
        context=run.context,
        batch=BATCH_TOKENS,
        ends=batch_ends(len(run.prompt)),
        stages=stages,
    )


def c_function(run: RunSetup) -> str:
    stages = "".join(
        f"    add(chain, {_call(stage, run, _c)}, prompt, "
        f"{'n_prompt' if stage.kind.memory is Memory.TOKENS else 0});\n"
        for stage in _native_stages(run)
    )
    return _fill("chain.c.txt", stages=stages)


def _fill(name: str, **values: object) -> str:
    return Template((RESOURCES / "exports" / name).read_text(encoding="utf-8")).substitute(values)


def _native_stages(run: RunSetup) -> list[Stage]:
    check_native(run.chain, run.vocabulary)
    return [stage for stage in run.chain if stage.acts]


def _call(stage: Stage, run: RunSetup, write: Callable[[Argument], str]) -> str:
    arguments = ", ".join(map(write, stage.arguments(run.vocabulary, run.seed)))
    return f"llama_sampler_init_{stage.kind.function}({arguments})"


def _python(argument: Argument) -> str:
    match argument:
        case Vocabulary():
            return "vocab"
        case str():
            return repr(argument.encode())
        case Mapping():
            pairs = "".join(f"({token}, float('{bias}')), " for token, bias in argument.items())
            return f"(llama.llama_logit_bias * {len(argument)})({pairs.rstrip(', ')})"
        case Sequence():
            return f"(ctypes.c_char_p * {len(argument)})({', '.join(map(_python, argument))})"
    return repr(argument)


def _c(argument: Argument) -> str:
    match argument:
        case Vocabulary():
            return "vocab"
        case str():
            plain = set(range(32, 127)) - set(b'"\\?')
            named = {10: "\\n", 34: '\\"', 92: "\\\\"}
            letters = (
                chr(b) if b in plain else named.get(b, f"\\{b:03o}") for b in argument.encode()
            )
            return f'"{"".join(letters)}"'
        case Mapping():
            pairs = ", ".join(f"{{{token}, {_c(bias)}}}" for token, bias in argument.items())
            return f"(llama_logit_bias[]){{{pairs}}}" if argument else "NULL"
        case Sequence():
            return f"(const char *[]){{{', '.join(map(_c, argument))}}}" if argument else "NULL"
        case float():
            return f"{argument}f" if math.isfinite(argument) else "-INFINITY"
    return str(argument)
