"""The fate, at one step, of any text's token."""

from collections.abc import Sequence

from playground.sampling.rows import describe
from playground.sampling.trace import Trace
from playground.ui.figures.chart.content import Content
from playground.ui.style.wording import count_in, fine_percent, quoted, tr

_NAMED = 5


def likeliest_first(forms: Sequence[list[int]], trace: Trace) -> list[list[int]]:
    """The ways to spell a text, without those that begin with the same token as another."""
    by_token = {ids[0]: ids for ids in reversed(forms)}
    return sorted(by_token.values(), key=lambda ids: -trace.model.logits[ids[0]])


def why_not(ids: Sequence[int], content: Content) -> str:
    piece = content.vocabulary.piece
    (row,) = describe(content.trace, ids[:1])
    opening = ""
    if len(ids) > 1:
        pieces = " + ".join(content.spelling(token).text for token in ids[:_NAMED])
        pieces += " …" * (len(ids) > _NAMED)
        opening = tr("That is {count} tokens: {pieces}. ", count=len(ids), pieces=pieces)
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
