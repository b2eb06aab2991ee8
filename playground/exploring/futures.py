"""The continuations of one step as a tree, with the greedy path and those of a beam search."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from threading import Event
from typing import NamedTuple

from playground.errors import Phrase, UserError
from playground.generation.engine import Engine, Place, ids_before
from playground.generation.odds import Question
from playground.generation.replay import NotRecorded
from playground.models.model import TokenIds
from playground.sampling.chain import Chain
from playground.sampling.kinds import Memory

MAX_WIDTH, MAX_DEPTH = 32, 64
_LEADERS = 8
_USUAL_NODES, _PER_ROUND, PER_CLICK = 40, 12, 3


class Continuation(NamedTuple):
    """A path from the step, with natural logarithms of chances."""

    ids: TokenIds
    log_chance: float  # Of the whole path.
    own: float = 0  # Of its last token.


class BeamStep(NamedTuple):
    """What a search kept at one length, and the best of what it dropped."""

    kept: Sequence[Continuation]
    dropped: Sequence[Continuation]


@dataclass(frozen=True)
class Futures:
    """A tree so far. With each path, `nodes` has all its beginnings."""

    nodes: Mapping[TokenIds, Continuation]
    greedy: Continuation
    search: Sequence[BeamStep]
    asked_for: frozenset[TokenIds] = frozenset()  # By clicks.
    lacks_model: bool = False  # A click led past the recording.

    @property
    def best(self) -> Continuation:
        return self.search[-1].kept[0] if self.search else self.greedy


class Grower:
    """Asks the engine once for what follows each path."""

    def __init__(
        self, engine: Engine, place: Place, chain: Chain, width: int, cancel: Event
    ) -> None:
        for stage in chain:
            if stage.acts and stage.kind.memory is Memory.REPLAY:
                raise UserError(
                    "{stage} depends on earlier draws, so this chain has no one tree. "
                    "Switch it off, or choose the model.",
                    stage=Phrase(stage.kind.title),
                )
        self._engine, self._place, self._cancel = engine, place, cancel
        self._chain, self._width, self._root = chain, width, ids_before(place)
        self._children: dict[TokenIds, list[Continuation]] = {}
        self._known = dict[TokenIds, Continuation]()
        self._greedy, self._search = Continuation((), 0), list[BeamStep]()

    def search(self, depth: int) -> Iterator[Futures]:
        """With no length penalty. A path that has ended keeps its place and its chance."""
        beams: Sequence[Continuation] = [self._greedy]
        for _ in range(depth):
            self._expand([*beams, self._greedy])
            self._greedy = next(iter(self._children.get(self._greedy.ids, ())), self._greedy)
            ranked = _ranked(
                each for beam in beams for each in self._children.get(beam.ids) or [beam]
            )
            if ranked[: self._width] != beams:
                beams = ranked[: self._width]
                self._search.append(BeamStep(beams, ranked[self._width :][: self._width]))
            yield self._tree()

    def grow(self, depth: int, clicks: Sequence[TokenIds]) -> Iterator[Futures]:
        """The likeliest paths first, and then further wherever the user has clicked."""
        while True:
            short = (each for each in self._known.values() if len(each.ids) <= depth)
            best = _ranked(short)[:_USUAL_NODES]
            waiting = [each for each in best if len(each.ids) < depth and self._can_expand(each)]
            if not waiting:
                break
            self._expand(waiting[:_PER_ROUND])
            yield self._tree([each for each in best if each not in waiting[_PER_ROUND:]])
        asked, lacks_model = list[Continuation](), False
        for ids, times in Counter(clicks).items():
            try:
                self._expand([self._known[ids]] if ids in self._known else [])
            except NotRecorded:
                lacks_model = True
            asked += self._children.get(ids, [])[: times * PER_CLICK]
        tree = self._tree([*best, *asked])
        yield replace(
            tree, asked_for=frozenset(each.ids for each in asked), lacks_model=lacks_model
        )

    def _can_expand(self, path: Continuation) -> bool:
        info = self._engine.info
        has_ended = bool(path.ids) and info.vocabulary.ends_generation(path.ids[-1])
        has_room = len(self._root) + len(path.ids) < info.plan.context
        return has_room and not has_ended and path.ids not in self._children

    def _expand(self, paths: Sequence[Continuation]) -> None:
        parents = list(filter(self._can_expand, dict.fromkeys(paths)))
        leaders = max(_LEADERS, self._width)
        questions = [
            Question(self._root + each.ids, None, leaders, self._chain) for each in parents
        ]
        answers = self._engine.odds(self._place, questions, self._cancel)
        for parent, odds in zip(parents, answers, strict=True):
            children = [
                Continuation((*parent.ids, token), parent.log_chance + own, own)
                for token, own in odds
            ]
            self._children[parent.ids] = children
            self._known |= {each.ids: each for each in children}

    def _tree(self, more: Sequence[Continuation] = ()) -> Futures:
        searched = (each for step in self._search for each in (*step.kept, *step.dropped))
        tips = (self._greedy, *searched, *more)
        paths = {tip.ids[:length] for tip in tips for length in range(1, len(tip.ids) + 1)}
        return Futures({ids: self._known[ids] for ids in paths}, self._greedy, tuple(self._search))


def _ranked(paths: Iterable[Continuation]) -> list[Continuation]:
    return sorted(paths, key=lambda each: (-each.log_chance, len(each.ids), each.ids))
