"""How likely a whole text is, token by token."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from threading import Event
from typing import NamedTuple

from playground.errors import UserError
from playground.generation.engine import Engine, Place, ids_before
from playground.generation.odds import Question
from playground.generation.replay import NotRecorded
from playground.models.model import ModelInfo, TokenIds
from playground.sampling.trace import Trace

MAX_ANSWERS = 12


class Scored(NamedTuple):
    """One text after one context, with the natural logarithm of each token's chance."""

    ids: TokenIds
    log_chances: tuple[float, ...]

    @property
    def log_chance(self) -> float:
        return sum(self.log_chances)

    @property
    def mean(self) -> float:
        """The geometric mean of its tokens' chances, which does not punish length."""
        return math.exp(self.log_chance / len(self.ids))


def check_room(context: TokenIds, answer: TokenIds, info: ModelInfo) -> None:
    if (over := len(context) + len(answer) - info.plan.context) > 0:
        raise UserError(
            "With this answer the text is {over:,} tokens longer than the context of {size:,}.",
            over=over,
            size=info.plan.context,
        )


def score_each(
    engine: Engine, place: Place, pairs: Sequence[tuple[TokenIds, TokenIds]], cancel: Event
) -> Iterator[Scored]:
    """Each pair is a context and the text that is to follow it."""
    questions = [
        Question(context + ids[:at], ids[at]) for context, ids in pairs for at in range(len(ids))
    ]
    odds = engine.odds(place, questions, cancel)
    for _, ids in pairs:
        yield Scored(ids, tuple(next(odds)[0][1] for _ in ids))


def score_answers(
    engine: Engine, place: Place, answers: Sequence[Sequence[TokenIds]], cancel: Event
) -> Iterator[Scored | UserError]:
    """Each answer is given in all its spellings, and gets the score of the likeliest."""
    context, problems = ids_before(place), dict[int, UserError]()
    for at, spellings in enumerate(answers):
        try:
            if not spellings:
                raise UserError("An empty answer has no chance to work out.")
            check_room(context, max(spellings, key=len), engine.info)
        except UserError as error:
            problems[at] = error
    pairs = [
        (context, ids) for at, each in enumerate(answers) if at not in problems for ids in each
    ]
    scores = score_each(engine, place, pairs, cancel)
    for at, spellings in enumerate(answers):
        yield problems.get(at) or max(islice(scores, len(spellings)), key=lambda s: s.log_chance)


def shares(scores: Sequence[Scored]) -> list[float]:
    top = max((each.log_chance for each in scores), default=0)
    weights = [math.exp(each.log_chance - top) for each in scores]
    return [each / sum(weights) for each in weights]


def chances_of_the_rest(
    engine: Engine, place: Place, texts: Iterable[Sequence[int]], cancel: Event
) -> dict[TokenIds, float]:
    """For each text that can be scored, the log chance of all but its first token."""
    context, found = ids_before(place), dict[TokenIds, float]()
    for ids in map(tuple, texts):
        if len(context) + len(ids) <= engine.info.plan.context:
            with suppress(NotRecorded):
                (scored,) = score_each(engine, place, [(context + ids[:1], ids[1:])], cancel)
                found[ids] = scored.log_chance
    return found


def leader_at(engine: Engine, place: Place, cancel: Event) -> Scored:
    (odds,) = engine.odds(place, [Question(ids_before(place))], cancel)
    return Scored((odds[0][0],), (odds[0][1],))


class WholeScore(NamedTuple):
    """The chance of a text, whose first token is on a chart."""

    ids: TokenIds
    log_chance: float
    is_bound: bool  # Only its first token is known, so the whole is at most as likely.


def whole_score(ids: TokenIds, trace: Trace, rests: Mapping[TokenIds, float]) -> WholeScore:
    first = math.log(max(trace.model.probability(ids[0]), 1e-45))
    return WholeScore(ids, first + rests.get(ids, 0), len(ids) > 1 and ids not in rests)
