"""What a card says about its stage's part in a step."""

from playground.sampling.trace import Effect, Passage, Trace
from playground.ui.words import tr


def remark(passage: Passage, trace: Trace) -> str:
    """Why the stage did nothing, or what it picked from. Empty when the counts say it all."""
    match passage.effect:
        case Effect.OFF:
            return tr("Switched off.")
        case Effect.NEUTRAL:
            return tr("Does nothing as it is set.")
        case Effect.ONLY_ONE_CAME_IN:
            earlier = next((each for each in trace.passages if len(each.after) == 1), passage)
            return tr("Does nothing: {stage} left one token.", stage=tr(earlier.stage.kind.title))
        case Effect.UNCHANGED:
            return tr("Does nothing here: {why}.", why=tr(passage.stage.kind.idle))
        case Effect.OVERRIDDEN if not trace.failure:
            picker = tr(trace.passages[-1].stage.kind.title)
            return tr("Does nothing: {stage} overrides its pick.", stage=picker)
        case Effect.SAME_LEADER:
            return tr("Does nothing: Greedy picks the same token at any temperature.")
        case Effect.PICKED:
            return _pick_remark(passage)
    return ""


def _pick_remark(passage: Passage) -> str:
    count = len(passage.before)
    if count == 1:
        return tr("Picks the only token that is left")
    if passage.stage.name == "greedy":
        return tr("Picks the likeliest of {count:,}", count=count)
    if len(passage.after) < count:
        return tr("Keeps {kept:,} of {count:,} and picks one", kept=len(passage.after), count=count)
    return tr("Picks one of the {count:,} that are left", count=count)
