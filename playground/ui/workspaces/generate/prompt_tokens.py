"""How the prompt's tokens are coloured and described."""

from collections.abc import Callable, Sequence
from functools import partial

from playground.generation.replay import NotRecorded
from playground.models.reading import Reading
from playground.models.scoring import perplexity
from playground.ui.figures.chips import Look, rainbow
from playground.ui.style.theme import surprise_fill
from playground.ui.style.wording import fine_percent, token_count, tr


def prompt_summary(
    reading: Reading, bits: Sequence[float] | None, problem: Exception | None
) -> str:
    count = token_count(len(reading.tokens))
    if bits is None:
        return tr("{tokens} · {count:,} characters", tokens=count, count=reading.characters)
    if problem and not isinstance(problem, NotRecorded):
        return tr("{tokens} · too long to score", tokens=count)
    if not bits or len(bits) < len(reading.tokens) - 1:
        return count
    return tr("{tokens} · perplexity {value:,.1f}", tokens=count, value=perplexity(bits))


def prompt_look(reading: Reading, bits: Sequence[float] | None) -> Callable[[int], Look]:
    return partial(_role_look, reading) if bits is None else partial(_surprise_look, bits)


def _role_look(reading: Reading, index: int) -> Look:
    return rainbow(index) if reading.region_of(index) else Look("template")


def _surprise_look(bits: Sequence[float], index: int) -> Look:
    return Look(surprise_fill(bits[index - 1]) if 0 < index <= len(bits) else "template")


def role_tags(reading: Reading) -> dict[int, str]:
    """Name each role where its text begins, and each marker that should have stayed text."""
    if not reading.prompt.chat:
        return {}
    tags = {
        reading.first_token(region): tr("default system")
        if region.field is None
        else tr(reading.prompt.messages[region.field].role)
        for region in reading.regions
        if region.start < region.end
    }
    for index in reading.typed_markers:
        tags[index] = " · ".join(filter(None, (tags.get(index), tr("typed, but read as a marker"))))
    return {index: f"{text} ›" for index, text in tags.items()}


def token_remark(reading: Reading, bits: Sequence[float], index: int) -> str:
    region = reading.region_of(index)
    lines = []
    if region is None:
        lines.append(
            tr("From the chat template") if reading.prompt.chat else tr("Added by the tokenizer")
        )
    elif region.field is None:
        lines.append(tr("The template's default system prompt"))
    if 0 < index <= len(bits):
        share = fine_percent(2 ** -bits[index - 1])
        lines.append(
            tr("The model gave it {share}: {bits:.1f} bits", share=share, bits=bits[index - 1])
        )
    return "\n".join(lines)
