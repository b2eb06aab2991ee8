"""How each kind of stage draws its own rule. A stage's entry in the table names one of these.

They put into words and marks what llama.cpp has done; none of them decides anything.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from playground.sampling.kinds import RuleDrawing
from playground.sampling.rows import Row, changed_tokens, edges_of_cut
from playground.sampling.trace import StageTrace
from playground.ui.figures.axis import Measure
from playground.ui.figures.chart.content import Content
from playground.ui.style.wording import count_in, figure, fine_percent, number, percent, tr

_MOST_CHANGED = 24


@dataclass(frozen=True)
class Rule:
    """What a stage adds to the chart. `band` and `mark` lie on the axis of `measure`."""

    sentence: str = ""
    measure: Measure = Measure.PROBABILITY
    at_cut: str = ""  # Beside the line where the cut falls.
    column: str = ""
    cell: Callable[[Row], str] = lambda _: ""
    band: tuple[float, float] | None = None
    mark: float | None = None
    tokens: Sequence[int] = ()  # They get rows, wherever they rank.
    # Of the text before the step, given the tokens on the chart.
    marked_places: Callable[[set[int]], set[int]] | None = None


def rule_of(content: Content) -> Rule:
    traced = content.chosen_stage
    if traced is None or not (traced.stage.enabled and len(traced.before)):
        return Rule()
    return _DRAWINGS[traced.stage.kind.drawing](traced, content)


def _keeps(traced: StageTrace, content: Content) -> str:
    kept, came = (count_in(content.trace, len(pool)) for pool in (traced.after, traced.before))
    return tr("Keeps {kept} of {count}.", kept=kept, count=came)


def _plain(traced: StageTrace, content: Content) -> Rule:
    is_cut = len(traced.after) < len(traced.before)
    return Rule(_keeps(traced, content) if is_cut else tr(traced.stage.kind.does))


def _cut(traced: StageTrace, content: Content, how: str) -> Rule:
    return Rule(f"{how} {_keeps(traced, content)}", tokens=edges_of_cut(traced))


def _divided_gaps(traced: StageTrace, _content: Content) -> Rule:
    top, temperature = float(traced.before.logits.max()), traced.stage.numbers[0]
    if not temperature:
        return Rule(tr("Nothing can be divided by 0, so the top token takes all."))
    by = number(temperature, 2)
    return Rule(
        tr(
            "Each logit's gap to the top one is divided by {by}. A wider gap is a smaller chance.",
            by=by,
        ),
        column=tr("new gap"),
        cell=lambda row: figure((top - row.before.logit) / temperature, ".2f"),
    )


def _count(traced: StageTrace, content: Content) -> Rule:
    def place(row: Row) -> str:
        return count_in(content.trace, int((traced.before.logits > row.before.logit).sum()) + 1)

    rule = _cut(traced, content, tr("Counts down from the leader."))
    at_cut = tr("{count} counted: cut here", count=count_in(content.trace, len(traced.after)))
    return replace(rule, at_cut=at_cut, column=tr("rank"), cell=place)


def _running_sum(traced: StageTrace, content: Content) -> Rule:
    before, p = traced.before, number(traced.stage.numbers[0], 2)

    def so_far(row: Row) -> str:
        total = np.sum(before.probabilities, where=before.logits >= row.before.logit)
        return percent(float(total)) if row.after.alive else ""

    rule = _cut(traced, content, tr("Adds up the leaders until they reach {p}.", p=p))
    at_cut = tr("{p} is reached: cut here", p=p)
    return replace(rule, at_cut=at_cut, column=tr("so far"), cell=so_far)


def _share_of_leader(traced: StageTrace, content: Content) -> Rule:
    leader, p = float(traced.before.probabilities.max()), traced.stage.numbers[0]
    how = tr(
        "The bar to clear is {p} × {leader} = {least}.",
        p=number(p, 2),
        leader=percent(leader),
        least=fine_percent(p * leader),
    )
    return replace(
        _cut(traced, content, how),
        at_cut=tr("under {p} × the leader: cut", p=number(p, 2)),
        column=tr("÷ leader"),
        cell=lambda row: figure(row.before.probability / leader, ".3f"),
        mark=p * leader,
    )


def _typical_band(traced: StageTrace, content: Content) -> Rule:
    before, after = traced.before, traced.after
    kept, top = after.logits if len(after) else before.logits, float(before.logits.max())
    least = Measure.BITS.of(float(before.probabilities.max()))
    how = tr(
        "From the average surprise, {bits:.1f} bits, the band widens until it holds {p}.",
        bits=before.entropy,
        p=number(traced.stage.numbers[0], 2),
    )
    # In logits, so that rounding cannot part a token from itself.
    average = np.float32(top - (before.entropy - least) * math.log(2))
    distances = np.abs(kept - average)

    def so_far(row: Row) -> str:
        nearer = kept[distances <= np.abs(np.float32(row.before.logit) - average)]
        return percent(float(np.exp(nearer - top).sum()) * 2**-least) if row.after.alive else ""

    low, high = (least + (top - float(each)) / math.log(2) for each in (kept.max(), kept.min()))
    rule = _cut(traced, content, how)
    return replace(
        rule,
        measure=Measure.BITS,
        at_cut=tr("outside the band"),
        column=tr("so far"),
        cell=so_far,
        band=(low, high),
        mark=before.entropy,
        tokens=(*rule.tokens, *after.leaders(2)) if len(after) else (),
    )


def _sigma_band(traced: StageTrace, content: Content) -> Rule:
    logits, n = traced.before.logits, traced.stage.numbers[0]
    top, sigma = float(logits.max()), float(logits.std())
    how = tr(
        "The band is {n} × σ deep, and the logits' σ is {sigma:.2f}.", n=number(n, 2), sigma=sigma
    )
    return replace(
        _cut(traced, content, how),
        measure=Measure.LOGITS,
        at_cut=tr("outside the band"),
        band=(top - n * sigma, top) if n else None,
    )


def _band_of_leaders(traced: StageTrace, content: Content) -> Rule:
    chance, threshold = traced.stage.numbers
    how = tr(
        "At {chance} of the steps, it cuts all that reach the band but the last.",
        chance=percent(chance, 0),
    )
    return Rule(f"{how} {_keeps(traced, content)}", band=(threshold, math.inf))


def _shifted_logits(traced: StageTrace, _content: Content) -> Rule:
    count, tokens = changed_tokens(traced, _MOST_CHANGED)
    idle = tr("No effect: {why}", why=tr(traced.stage.kind.idle)) + "."
    sentence = tr("Logits changed: {count:,}.", count=count) if count else idle
    return Rule(sentence, Measure.LOGITS, tokens=tokens)


def _repeated_tokens(traced: StageTrace, content: Content) -> Rule:
    rule, ids = _shifted_logits(traced, content), content.text_before
    window = range(len(ids))[max(0, len(ids) - int(traced.stage.numbers[-1])) :]

    def places(shown: set[int]) -> set[int]:
        return {at for at in window if ids[at] in shown and ids[at] in rule.tokens}

    note = tr("Marked: where they came before.") if rule.tokens else tr("Try it higher up.")
    sentence = f"{rule.sentence} {note}"
    return replace(rule, sentence=sentence, marked_places=places)


def _repeated_phrases(traced: StageTrace, content: Content) -> Rule:
    rule, ids = _repeated_tokens(traced, content), content.text_before
    occurrences, least = rule.marked_places, max(1, int(traced.stage.numbers[2]))

    def places(shown: set[int]) -> set[int]:
        """Only where a token followed the words that the text now ends with."""
        marked = set[int]()
        for at in occurrences(shown) if occurrences else ():
            length = 0
            while length < at and ids[at - 1 - length] == ids[-1 - length]:
                length += 1
            marked.update(range(at - length, at + 1) if length >= least else ())
        return marked

    return replace(rule, marked_places=places)


_DRAWINGS: Mapping[RuleDrawing, Callable[[StageTrace, Content], Rule]] = {
    "plain": _plain,
    "divided_gaps": _divided_gaps,
    "count": _count,
    "running_sum": _running_sum,
    "share_of_leader": _share_of_leader,
    "typical_band": _typical_band,
    "sigma_band": _sigma_band,
    "band_of_leaders": _band_of_leaders,
    "shifted_logits": _shifted_logits,
    "repeated_tokens": _repeated_tokens,
    "repeated_phrases": _repeated_phrases,
}
