"""The decode loop: a plain generator, which the window's thread and the command line both drive."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from threading import Event
from typing import NamedTuple

from playground.errors import check_cancel
from playground.generation.engine import Engine, Place, check_prompt, new_tree
from playground.generation.settings import Settings
from playground.generation.tree import Ending, Lane, Output, Step, Stop, Tree, path_to
from playground.models.model import TokenIds
from playground.sampling.runner import ChainRunner
from playground.sampling.trace import Trace


class Outcome(NamedTuple):
    """What one turn of the loop gave."""

    step: Step | None  # None when the chain could not pick.
    trace: Trace
    ending: Ending | None


class Writer:
    """Adds steps to one path of a tree."""

    def __init__(
        self, engine: Engine, tree: Tree, head: Step | None, *, hurries: bool = False
    ) -> None:
        """If it `hurries`, the model begins on the next token as soon as one is picked."""
        self.tree, self._hurries = tree, hurries
        self.path = path_to(head)
        self._engine = engine
        self._vocabulary = engine.info.vocabulary
        self._runner = ChainRunner(self._vocabulary)
        self.forced_until = 0  # No limit ends the path before this length.
        self._is_past_limit = False

    def write(
        self,
        settings: Settings,
        cancel: Event,
        forced: int | None = None,
        lane: Lane | None = None,
    ) -> Outcome:
        check_cancel(cancel)
        place = Place(self.tree.prompt, self.path, lane)
        about = () if forced is None else (forced,)
        trace = self._engine.trace(self._runner, place, *settings[:2], cancel, about)
        token = trace.pick if forced is None else forced
        if token is not None and not trace.failure:
            trace = replace(trace, failure=self._runner.objection(token))
        if token is None or trace.failure:
            problem = trace.failure.error if trace.failure else None
            return Outcome(None, trace, Ending(Stop.CHAIN, problem=problem))
        if self._hurries and (len(self.path) + 1) % settings.limit:
            self._engine.expect(place, token)
        step = Step(
            self.path[-1] if self.path else None,
            token,
            self._vocabulary.piece(token),
            self._vocabulary.is_special(token),
            forced is not None,
            settings.chain,
            settings.seed,
            float(trace.model.probabilities[token]),
            trace.model.entropy,
            lane,
        )
        step = self.tree.add(step)
        self._runner.accept(step)
        self.path += (step,)
        return Outcome(step, trace, self._ending(step, settings))

    def _ending(self, step: Step, settings: Settings) -> Ending | None:
        if self._vocabulary.ends_generation(step.token):
            return Ending(Stop.END_OF_TEXT, step.piece.decode(errors="backslashreplace"))
        if len(self.tree.prompt) + len(self.path) >= self._engine.info.plan.context:
            return Ending(Stop.CONTEXT)
        self._is_past_limit |= len(self.path) % settings.limit == 0
        if len(self.path) < self.forced_until:
            return None
        for text in () if step.forced else filter(None, settings.stop_strings):
            wanted = text.encode()
            tail = b"".join(each.piece for each in self.path[-len(wanted) :])
            if wanted in tail[-(len(step.piece) + len(wanted) - 1) :]:
                return Ending(Stop.STOP_STRING, text)
        return Ending(Stop.LENGTH) if self._is_past_limit else None


def generate(
    engine: Engine,
    tree: Tree,
    head: Step | None,
    settings: Callable[[], Settings],
    cancel: Event,
    forced: Sequence[int] = (),
    lane: Lane | None = None,
    *,
    hurries: bool = False,
) -> Iterator[Outcome]:
    """Go on from `head`, with the `forced` tokens first. `settings` is read for every token.

    `lane` is where the first token's logits come from, when it replaces one of a sample's.
    """
    check_prompt(tree.prompt, engine.info)
    writer, waiting = Writer(engine, tree, head, hurries=hurries), iter(forced)
    writer.forced_until = len(writer.path) + len(forced)
    while True:
        outcome = writer.write(settings(), cancel, next(waiting, None), lane)
        lane = None
        yield outcome
        if outcome.ending:
            return


def outputs(
    engine: Engine, prompt: TokenIds, settings: Settings, cancel: Event
) -> Iterator[Output]:
    """A run from the prompt, as it grows."""
    output = Output(new_tree(prompt, engine.info))
    for step, _, ending in generate(engine, output.tree, None, lambda: settings, cancel):
        output = output.grown(step or output.head, ending)
        yield output


def whole_run(engine: Engine, prompt: TokenIds, settings: Settings, cancel: Event) -> Output:
    return [*outputs(engine, prompt, settings, cancel)][-1]
