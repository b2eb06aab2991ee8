"""How varied a set of samples is."""

from collections.abc import Sequence


def variety(samples: Sequence[Sequence[int]]) -> float | None:
    """The share of different ones among all the samples' pairs of neighbouring tokens."""
    pairs = [pair for ids in samples for pair in _runs(ids, 2)]
    return len(set(pairs)) / len(pairs) if pairs else None


def repetition(samples: Sequence[Sequence[int]]) -> float | None:
    """The share of runs of three tokens that came earlier in the same sample."""
    runs = [_runs(ids, 3) for ids in samples]
    total = sum(map(len, runs))
    return sum(len(each) - len(set(each)) for each in runs) / total if total else None


def _runs(ids: Sequence[int], length: int) -> list[tuple[int, ...]]:
    return [tuple(ids[start : start + length]) for start in range(len(ids) - length + 1)]
