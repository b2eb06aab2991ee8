"""What a card says about its stage's part in a step."""

from playground.sampling.chain import Stage
from playground.sampling.kinds import Parameter, StageKind
from playground.sampling.trace import Effect, StageTrace, Trace
from playground.ui.style.glossary import Term, terms_in
from playground.ui.style.wording import count_in, tr


def stage_terms(kind: StageKind) -> list[Term]:
    """The words of the glossary that its card uses."""
    words = (kind.title, kind.brief, kind.does, kind.use_when, *(p.label for p in kind.parameters))
    return terms_in(" ".join(words), Term.LOGIT, Term.BITS, Term.MASS, Term.SEED)


def brief(stage: Stage) -> str:
    """What the stage does at its settings, in one line."""
    if stage.is_neutral and stage.kind.parameters:
        return tr("No effect: {why}", why=tr("it is set to neutral"))
    if stage.name == "temperature" and stage.numbers[0] == 0:
        return tr("At 0, keeps only the likeliest")
    return tr(stage.kind.brief, *stage.numbers)


def remark(traced: StageTrace, trace: Trace) -> str:
    """Why the stage did nothing, or what it picked from. Empty when the counts say it all."""
    if traced.effect is Effect.PICKED:
        return _pick_remark(traced, trace)
    why = _idleness(traced, trace)
    return why and tr("No effect: {why}", why=why)


def _idleness(traced: StageTrace, trace: Trace) -> str:
    match traced.effect:
        case Effect.NEUTRAL:
            return tr("it is set to neutral")
        case Effect.ONLY_ONE_CAME_IN:
            earlier = next(each for each in trace.stages if len(each.after) == 1)
            return tr("{stage} left one", stage=tr(earlier.stage.kind.title))
        case Effect.UNCHANGED if traced.stage.name == "xtc":
            leaders = (traced.before.probabilities >= traced.stage.numbers[1]).sum()
            return tr(traced.stage.kind.idle) if leaders > 1 else tr("under 2 pass the threshold")
        case Effect.UNCHANGED:
            return tr(traced.stage.kind.idle)
        case Effect.OVERRIDDEN if not trace.failure:
            return tr("{stage} overrides it", stage=tr(trace.stages[-1].stage.kind.title))
        case Effect.SAME_LEADER:
            return tr("Greedy picks the same")
    return ""


def _pick_remark(traced: StageTrace, trace: Trace) -> str:
    count, kept = (count_in(trace, len(pool)) for pool in (traced.before, traced.after))
    if len(traced.before) == 1:
        return tr("Picks the only token that is left")
    if traced.stage.name == "greedy":
        return tr("Picks the likeliest of {count}", count=count)
    if len(traced.after) < len(traced.before):
        return tr("Keeps {kept} of {count} and picks one", kept=kept, count=count)
    return tr("Picks one of the {count} that are left", count=count)


def parameter_title(stage: Stage, parameter: Parameter) -> str:
    title = tr(stage.kind.title)
    return title if len(stage.kind.parameters) == 1 else f"{title}: {tr(parameter.label)}"
