"""Two chains or two models on one prompt and seed, kept up to date as they are edited."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from playground.generation.engine import Engine
from playground.generation.loop import Settings, outputs
from playground.generation.tree import Ending, Output, Step, Stop
from playground.models.prompt import Prompt
from playground.models.reading import read_prompt
from playground.sampling.trace import Trace
from playground.ui.session import Session
from playground.ui.words import explain
from playground.ui.worker import Channel, Request, Throttle, in_one_turn


class Order(NamedTuple):
    engine: Engine
    prompt: Prompt
    settings: Settings


def first_difference(first: Sequence[Step], second: Sequence[Step]) -> int | None:
    """By the tokens' bytes, since two models number them differently."""
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (a, b) in pairs if a.piece != b.piece), None)


class Side(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self.order: Order | None = None
        self.output: Output | None = None
        self.problem: Exception | None = None
        self.traced: tuple[int, Trace] | None = None
        self._looked_at: object = None
        self._frame = Throttle(self, self.changed.emit)
        worker = session.model_worker
        self._run = Channel[Output](self, worker, self._grown, self._failed, self.changed.emit)
        self._look = Channel[tuple[int, Trace]](self, worker, self._traced, self._failed)

    @property
    def path(self) -> tuple[Step, ...]:
        return self.output.path if self.output else ()

    @property
    def is_running(self) -> bool:
        return self._run.busy

    def set_order(self, order: Order | None) -> None:
        if order == self.order:
            return
        is_same_model = (
            order
            and self.order
            and order.engine.info.vocabulary is self.order.engine.info.vocabulary
        )
        self.order, self.output, self.problem, self._looked_at = order, None, None, None
        self._run.cancel()
        self._look.cancel()
        if not is_same_model:
            self.traced = None
        if order:
            self._run.start(lambda request: in_one_turn(request, _write(order, request)))
        self._frame.ask()

    def look_at(self, position: int) -> None:
        """Trace that step, or the last there is, or the one at which the chain failed."""
        order, output = self.order, self.output
        if not (order and output):
            return
        has_failed = bool(output.ending and output.ending.reason is Stop.CHAIN)
        at = min(position, len(output.path) - (not has_failed))
        if self._looked_at != (output.tree, at):
            self._looked_at = (output.tree, at)
            chain, seed = order.settings[:2]
            inspect = partial(order.engine.inspect, output.tree.prompt, output.path[:at], None)
            self._look.start(lambda request: [(at, inspect(chain, seed, request.cancel))])

    def _grown(self, output: Output) -> None:
        self.output = output
        self._frame.ask()

    def _traced(self, traced: tuple[int, Trace]) -> None:
        self.traced = traced
        self.changed.emit()

    def _failed(self, error: Exception) -> None:
        self.problem, self.traced = error, None
        self._session.offer_model(error)
        self.changed.emit()


def _write(order: Order, request: Request[Output]) -> Iterator[Output]:
    engine, prompt, settings = order
    ids = tuple(read_prompt(prompt, engine.info.vocabulary).tokens.ids)
    for output, trace in outputs(engine, ids, settings, request.cancel):
        failed = Ending(Stop.CHAIN, explain(trace.failure.error)) if trace.failure else None
        yield output.grown(output.head, failed) if failed else output
