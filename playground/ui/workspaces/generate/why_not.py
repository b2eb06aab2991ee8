"""The fate, at one step, of any text's token."""

from collections.abc import Mapping, Sequence

from playground.exploring.answers import whole_score
from playground.models.model import TokenIds
from playground.sampling.rows import describe
from playground.sampling.trace import Trace
from playground.ui.figures.chart.content import Content
from playground.ui.style.wording import count_in, fine_percent, log_percent, quoted, tr

_NAMED = 5


def likeliest_first(
    forms: Sequence[list[int]], trace: Trace, rests: Mapping[TokenIds, float]
) -> list[list[int]]:
    """The ways to spell a text, without those that begin with the same token as another."""
    by_token = {ids[0]: ids for ids in reversed(forms)}
    return sorted(
        by_token.values(), key=lambda ids: -whole_score(tuple(ids), trace, rests).log_chance
    )


def why_not(ids: Sequence[int], content: Content, rests: Mapping[TokenIds, float]) -> str:
    piece = content.vocabulary.piece
    (row,) = describe(content.trace, ids[:1])
    opening = ""
    if len(ids) > 1:
        pieces = " + ".join(content.spelling(token).text for token in ids[:_NAMED])
        pieces += " …" * (len(ids) > _NAMED)
        whole = whole_score(tuple(ids), content.trace, rests)
        opening = tr(
            "That is {count} tokens, {pieces}, with a chance of {share} together. ",
            count=len(ids),
            pieces=pieces,
            share="≤ " * whole.is_bound + log_percent(whole.log_chance),
        )
    standing = tr(
        "{token} ranks {rank} at {share}",
        token=quoted(piece(row.token)),
        rank=count_in(content.trace, row.rank),
        share="≈" * (row.rank > content.trace.exact_ranks)
        + fine_percent(max(row.before.probability, 1e-45)),
    )
    chance = "≈" * content.trace.is_approximate + fine_percent(max(row.after.probability, 1e-45))
    if row.cut_by:
        fate = tr("{stage} cut it", stage=tr(row.cut_by.kind.title))
    elif content.trace.pick is None:
        fate = tr("the chain picks nothing here")
    elif not row.after.alive:
        fate = tr("Greedy takes only the likeliest")
    elif row.token == content.pick and not content.is_forced:
        fate = tr("it is the pick, at a chance of {share}", share=chance)
    elif content.pick is None or content.is_forced:
        fate = tr("the chain gives it a chance of {share}", share=chance)
    else:
        fate = tr("it had a chance of {share}, and the draw fell elsewhere", share=chance)
    return f"{opening}{standing}; {fate}."
