"""The sampler settings in a model's file, as the flags that would say the same."""

import math
from contextlib import suppress

from playground.llama.vocabulary import Vocabulary
from playground.sampling.table import KINDS

# From the last part of a general.sampling.* key to its parameter, as in common/common.cpp.
_NAMES = {
    "temp": "temperature",
    "penalty_last_n": "repeat_last_n",
    "penalty_repeat": "repeat_penalty",
    **{name: name for name in ("top_k", "top_p", "min_p", "xtc_probability", "xtc_threshold")},
    **{name: name for name in ("mirostat_tau", "mirostat_eta")},
}
PARAMETERS = {each.name: each for kind in KINDS.values() for each in kind.parameters}


def own_flags(vocabulary: Vocabulary) -> dict[str, str]:
    """A value that is no number is skipped, and one past a card's limits is brought inside them."""

    def setting(key: str) -> str:
        return vocabulary.metadata(f"general.sampling.{key}") or ""

    flags = {}
    for key, name in _NAMES.items():
        with suppress(ValueError):
            (low, high), parameter = PARAMETERS[name].limits, PARAMETERS[name]
            if math.isfinite(value := float(setting(key))):
                value = min(max(value, low), high)
                flags[parameter.flags[0]] = str(value if parameter.decimals else int(value))
    if setting("mirostat") in ("1", "2"):
        flags["--mirostat"] = setting("mirostat")
    if setting("sequence"):
        flags["--samplers"] = setting("sequence")
    return flags
