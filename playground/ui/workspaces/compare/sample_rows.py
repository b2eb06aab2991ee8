"""Many samples in words."""

from collections.abc import Sequence

from playground.document.compare import Sample, swept
from playground.document.work import Work
from playground.generation.tree import Output, Stop, log_chance
from playground.generation.variety import repetition, variety
from playground.ui.style.wording import log_percent, number, percent, tr, why_stopped


def sample_rows(
    work: Work, planned: Sequence[Sample], outputs: Sequence[Output]
) -> list[list[str]]:
    found = swept(work)

    def name(index: int, sample: Sample) -> str:
        """Never its seed, which would not repeat it alone."""
        if found and sample.value is not None:
            return number(sample.value, found.parameter.decimals)
        return str(index + 1)

    return [
        [
            name(index, sample),
            _line(output),
            _share(repetition([_ids(output)])),
            log_percent(log_chance(output.path)),
        ]
        for index, (sample, output) in enumerate(zip(planned, outputs, strict=False))
    ]


def variety_in_words(outputs: Sequence[Output]) -> list[tuple[str, bool]]:
    """The stretches of one line, each with whether it is a figure."""
    if not (ids := list(map(_ids, outputs))):
        return []
    return [
        (tr("Different texts") + " ", False),
        (tr("{count} of {total}", count=len(set(map(tuple, ids))), total=len(ids)), True),
        ("    " + tr("Variety") + " ", False),
        (_share(variety(ids)), True),
        ("    " + tr("Repeats") + " ", False),
        (_share(repetition(ids)), True),
    ]


def _ids(output: Output) -> list[int]:
    return [step.token for step in output.path]


def _share(value: float | None) -> str:
    return "–" if value is None else percent(value, 0) if value else "0%"


def _line(output: Output) -> str:
    text = output.text.replace("\r", "").replace("\n", " ↵ ").strip()
    if output.ending and output.ending.reason is Stop.END_OF_TEXT:
        return f"{text} ∎"
    if output.ending and output.ending.reason is not Stop.LENGTH:
        return f"{text}  [{why_stopped(output.ending)}]"
    return text
