"""Which tokens get a line of the chart, and where all the others go."""

from collections.abc import Sequence
from typing import NamedTuple

from playground.sampling.rows import Rest, Row, Share, pools, surviving_rest
from playground.ui.figures.chart.content import Content

_LAST, _SURVIVORS = -1, -2


class Group(NamedTuple):
    """Many tokens on one line. It has a row's fields, with a `token` that is no id."""

    token: int
    before: Share
    after: Share
    size: int

    @staticmethod
    def of(token: int, rest: Rest) -> Group:
        return Group(token, Share.of(rest.before), Share.of(rest.after), rest.size)


Line = Row | Group


def chart_lines(content: Content, count: int, wanted: Sequence[int]) -> list[Line]:
    """No survivor is counted under a cut: there they get a line of their own, above it."""
    rows, rest = content.rows(count - 1, wanted)
    if not (rest.after and rows and rows[-1].cut_by and count > 3):
        return [*rows, *([Group.of(_LAST, rest)] if rest.size else [])]
    rows, rest = content.rows(count - 2, wanted)
    kept = surviving_rest(pools(content.trace, content.stage_key), rows, rest)
    cut = Rest(rest.size - kept.size, max(0.0, rest.before - kept.before), 0.0)
    alive = [at for at, row in enumerate(rows) if row.after.alive]
    gaps = [at for at in alive if at and skips(content, rows[at - 1], rows[at])]
    at = max(gaps, default=max(alive, default=-1) + 1)
    last = [Group.of(_LAST, cut)] if cut.size else []
    return [*rows[:at], Group.of(_SURVIVORS, kept), *rows[at:], *last]


def is_the_rest(line: Line) -> bool:
    return line.token == _LAST


def skips(content: Content, above: Line, below: Line) -> bool:
    """Whether tokens that have no line rank between these two."""
    if isinstance(above, Group) or isinstance(below, Group) or below.rank == above.rank + 1:
        return False
    logits = pools(content.trace, content.stage_key)[0].logits
    return bool(((logits < above.before.logit) & (logits > below.before.logit)).any())
