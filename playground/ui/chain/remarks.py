"""What a card says about its stage's part in a step."""

from playground.sampling.trace import Effect, Passage, Trace
from playground.ui.words import count_in, tr


def remark(passage: Passage, trace: Trace) -> str:
    """Why the stage did nothing, or what it picked from. Empty when the counts say it all."""
    if passage.effect is Effect.PICKED:
        return _pick_remark(passage, trace)
    why = _idleness(passage, trace)
    return why and tr("No effect: {why}", why=why)


def _idleness(passage: Passage, trace: Trace) -> str:
    match passage.effect:
        case Effect.NEUTRAL:
            return tr("it is set to neutral")
        case Effect.ONLY_ONE_CAME_IN:
            earlier = next(each for each in trace.passages if len(each.after) == 1)
            return tr("{stage} left one", stage=tr(earlier.stage.kind.title))
        case Effect.UNCHANGED if passage.stage.name == "xtc":
            leaders = (passage.before.probabilities >= passage.stage.numbers[1]).sum()
            return tr(passage.stage.kind.idle) if leaders > 1 else tr("under 2 pass the threshold")
        case Effect.UNCHANGED:
            return tr(passage.stage.kind.idle)
        case Effect.OVERRIDDEN if not trace.failure:
            return tr("{stage} overrides it", stage=tr(trace.passages[-1].stage.kind.title))
        case Effect.SAME_LEADER:
            return tr("Greedy picks the same")
    return ""


def _pick_remark(passage: Passage, trace: Trace) -> str:
    count, kept = (count_in(trace, len(pool)) for pool in (passage.before, passage.after))
    if len(passage.before) == 1:
        return tr("Picks the only token that is left")
    if passage.stage.name == "greedy":
        return tr("Picks the likeliest of {count}", count=count)
    if len(passage.after) < len(passage.before):
        return tr("Keeps {kept} of {count} and picks one", kept=kept, count=count)
    return tr("Picks one of the {count} that are left", count=count)
