"""Which step of the document the chart is about."""

from typing import NamedTuple

from playground.generation.engine import Engine
from playground.generation.tree import Output, Step
from playground.models.model import TokenIds
from playground.models.reading import Reading
from playground.sampling.chain import Chain
from playground.ui.session import Session


class Focus(NamedTuple):
    engine: Engine
    prompt: TokenIds
    before: tuple[Step, ...]
    step: Step | None  # None for the token that would come next.
    chain: Chain
    seed: int

    @property
    def place(self) -> object:
        """Equal for two focuses that have the same logits."""
        return self.engine, self.prompt, self.before[-1:], self.step

    @property
    def is_what_if(self) -> bool:
        return bool(self.step and (self.step.chain, self.step.seed) != (self.chain, self.seed))


def own_output(session: Session) -> Output | None:
    """The output, if the present model wrote it: its ids mean nothing to another."""
    output, engine = session.store.document.output, session.model.engine
    return output if output and engine and output.tree.model == engine.info.fingerprint else None


def can_go_on(output: Output, engine: Engine) -> bool:
    head, info = output.head, engine.info
    has_ended = head and info.vocabulary.ends_generation(head.token)
    return not has_ended and len(output.tree.prompt) + len(output.path) < info.plan.context


def current_focus(session: Session) -> Focus | None:
    document, engine = session.store.document, session.model.engine
    if engine is None:
        return None
    if output := own_output(session):
        path = output.path
        at = max(0, min(document.view.position, len(path) - (not can_go_on(output, engine))))
        step = path[at] if at < len(path) else None
        return Focus(engine, output.tree.prompt, path[:at], step, document.chain, document.seed)
    if isinstance(reading := session.reader.current, Reading):
        return Focus(engine, tuple(reading.tokens.ids), (), None, document.chain, document.seed)
    return None
