"""What each stage's card says, in float64 and without llama.cpp.

A formula takes the logits of the whole vocabulary, with minus infinity for what is cut.
"""

import math
import re
from collections import Counter

import numpy as np

CUT = -np.inf


def chances(logits):
    weights = np.exp(logits - logits.max())
    return weights / weights.sum()


def only(logits, kept):
    result = np.full(len(logits), CUT)
    result[kept] = logits[kept]
    return result


def ranked(logits):
    return np.argsort(-logits, kind="stable")[: np.isfinite(logits).sum()]


def entropy(logits):
    p = chances(logits)
    return -(p[p > 0] * np.log(p[p > 0])).sum()


def up_to(logits, order, share):
    return only(logits, order[: np.searchsorted(np.cumsum(chances(logits)[order]), share) + 1])


def temperature(logits, value):
    return logits / value if value else only(logits, logits.argmax())


def dynamic_temperature(logits, middle, reach, exponent):
    if not reach:
        return temperature(logits, middle)
    if (count := np.isfinite(logits).sum()) == 1:
        return logits
    low, high = max(0, middle - reach), middle + reach
    return temperature(logits, low + (high - low) * (entropy(logits) / math.log(count)) ** exponent)


def typical_p(logits, share):
    surprise = logits.max() - logits - math.log(chances(logits).max())
    return up_to(logits, np.argsort(abs(surprise - entropy(logits)), kind="stable"), share)


def top_n_sigma(logits, n):
    return only(logits, logits >= logits.max() - n * logits[np.isfinite(logits)].std())


def xtc(logits, probability, threshold):
    assert probability == 1
    above = (chances(logits)[ranked(logits)] >= threshold).sum()
    return only(logits, ranked(logits)[max(above - 1, 0) :])


def penalties(logits, seen, factor, frequency, presence, window):
    result = logits.copy()
    for token, count in Counter(seen[-window:]).items():
        scaled = result[token] / factor if result[token] > 0 else result[token] * factor
        result[token] = scaled - count * frequency - presence
    return result


def dry(logits, seen, strength, base, free, window):
    """For a text with no breakers."""
    seen, longest, result = seen[-window:], Counter(), logits.copy()
    for place, token in enumerate(seen):
        for length in range(1, place + 1):
            if seen[place - length : place] == seen[-length:]:
                longest[token] = max(longest[token], length)
    for token, length in longest.items():
        result[token] -= strength * base ** (length - free) * (length >= free)
    return result


def logit_bias(logits, biases):
    result = logits.copy()
    for token, amount in biases:
        result[token] += CUT if amount == -100 else amount
    return result


def grammar(logits, source, pieces):
    """For a rule that is one class of characters, which reads the same as a pattern."""
    pattern = re.compile(source.removeprefix("root ::= ").encode())
    return only(logits, [token for token, piece in enumerate(pieces) if pattern.fullmatch(piece)])


def mirostat(logits, tau, _eta):
    """At its first step, as in Basu et al. It fits Zipf's law to the chances that float32 holds."""
    order = ranked(logits)
    order = order[chances(logits)[order] >= 2.0**-149]
    if len(order) == 1:
        return only(logits, order)
    drops = -np.diff(logits[order[:100]])
    steps = np.diff(np.log(np.arange(1, len(drops) + 2)))
    s = steps @ drops / (steps @ steps)
    k = ((s - 1) * 2 ** (2 * tau) / (1 - len(logits) ** (1 - s))) ** (1 / s)
    return only(logits, order[: max(int(k), 1)])


def mirostat_v2(logits, tau, _eta):
    """At its first step."""
    return only(logits, ranked(logits)[: max(1, (chances(logits) >= 2 ** (-2 * tau)).sum())])


def adaptive_p(logits, target, _decay):
    """At its first step."""
    distance = abs(chances(logits) - target) / 0.3
    return only(5 - 10 * distance**2 / (1 + distance), np.isfinite(logits))


def expected(stage, logits, seen, pieces, suppressed):
    numbers = stage.numbers
    return {
        "temperature": lambda: temperature(logits, *numbers),
        "top_k": lambda: only(logits, ranked(logits)[: numbers[0]]),
        "top_p": lambda: up_to(logits, ranked(logits), *numbers),
        "min_p": lambda: only(logits, chances(logits) >= numbers[0] * chances(logits).max()),
        "penalties": lambda: penalties(logits, seen, *numbers),
        "typical_p": lambda: typical_p(logits, *numbers),
        "top_n_sigma": lambda: top_n_sigma(logits, *numbers),
        "xtc": lambda: xtc(logits, *numbers),
        "dry": lambda: dry(logits, seen, *numbers),
        "dynamic_temperature": lambda: dynamic_temperature(logits, *numbers),
        "logit_bias": lambda: logit_bias(logits, stage.biases),
        "suppress": lambda: logit_bias(logits, [(token, -100) for token in suppressed]),
        "grammar": lambda: grammar(logits, stage.text, pieces),
        "dist": lambda: logits,
        "greedy": lambda: logits,
        "mirostat": lambda: mirostat(logits, *numbers),
        "mirostat_v2": lambda: mirostat_v2(logits, *numbers),
        "adaptive_p": lambda: adaptive_p(logits, *numbers),
    }[stage.name]()
