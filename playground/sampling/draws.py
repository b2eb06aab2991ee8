"""Watching llama.cpp's random draw."""

import secrets

import numpy as np

from playground.llama.samplers import Candidates, Sampler, create_sampler

_RULER_MARKS = 10_000


def new_seed() -> int:
    """Short enough to read out to a room."""
    return secrets.randbelow(100_000)


def next_random_number(draw: Sampler) -> float:
    """The number that `draw` will use next, to four places: a clone picks among equals."""
    ruler = _equal_candidates(_RULER_MARKS)
    draw.clone().apply(ruler)
    return (ruler.picked() + 0.5) / _RULER_MARKS


def skip_draws(draw: Sampler, count: int, among: int = 1) -> None:
    # Far apart, so that XTC seldom cuts one.
    logits, candidates = np.arange(among, dtype=np.float32) * -50, Candidates(among)
    for _ in range(count):
        if candidates.count != among:
            candidates.fill(logits)
        draw.apply(candidates)


def roll(probabilities: list[float], times: int, seed: int) -> list[int]:
    """How often llama.cpp's draw lands on each of these shares."""
    with np.errstate(divide="ignore"):
        logits = np.log(np.array(probabilities, np.float32))
    candidates, counts = Candidates(len(logits)), [0] * len(logits)
    candidates.fill(logits)
    draw = create_sampler("dist", [seed])
    for _ in range(times):
        draw.apply(candidates)
        counts[candidates.picked()] += 1
    return counts


def _equal_candidates(count: int) -> Candidates:
    candidates = Candidates(count)
    candidates.fill(np.zeros(count, np.float32))
    return candidates
