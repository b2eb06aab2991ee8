"""The runs that a comparison stands for."""

from playground.generation.loop import Settings
from playground.llama.samplers import MAX_SEED
from playground.sampling.chain import Stage, with_changed
from playground.sampling.kinds import Parameter
from playground.scenes.document import Document, Sweep


def pair_settings(document: Document) -> tuple[Settings, Settings]:
    first = document.settings._replace(limit=document.comparison.length)
    return first, first._replace(chain=document.comparison.chain)


def swept(document: Document) -> tuple[Sweep, Stage, Parameter] | None:
    """None when the seed is what varies, or the swept card is gone."""
    sweep = document.comparison.sweep
    for stage in document.chain:
        for parameter in stage.kind.parameters:
            if (
                sweep
                and stage.enabled
                and (stage.key, parameter.name) == (sweep.stage_key, sweep.parameter)
            ):
                return sweep, stage, parameter
    return None


def sample_settings(document: Document) -> list[tuple[float, Settings]]:
    """Each sample's seed or swept value, and its settings."""
    count, (base, _) = document.comparison.samples, pair_settings(document)
    if not (found := swept(document)):
        seeds = [(base.seed + index) % (MAX_SEED + 1) for index in range(count)]
        return [(seed, base._replace(seed=seed)) for seed in seeds]
    sweep, stage, parameter = found
    low, high = parameter.limits
    exact = (
        sweep.first + (sweep.last - sweep.first) * index / (count - 1) for index in range(count)
    )
    values = [min(max(round(value, parameter.decimals), low), high) for value in exact]
    stages = (stage.with_values(**{parameter.name: value}) for value in values)
    return [
        (value, base._replace(chain=with_changed(base.chain, each)))
        for value, each in zip(values, stages, strict=True)
    ]
