"""Short ways to generate."""

from itertools import islice

from playground.generation.engine import new_tree
from playground.generation.loop import generate
from playground.generation.settings import Settings
from playground.sampling.notation import parse_chain
from tests.support import NEVER

STORY = "The old lighthouse keeper opened the door and saw the sea, and the sea saw"


def tree_for(engine, text=STORY):
    return new_tree(engine.info.vocabulary.encode(text, special=True), engine.info)


def run(engine, chain, count=12, seed=1, tree=None, head=None, forced=(), stops=()):
    """The outcomes of up to `count` more steps."""
    settings = Settings(
        parse_chain(chain) if isinstance(chain, str) else chain, seed, 10_000, stops
    )
    outcomes = generate(engine, tree or tree_for(engine), head, lambda: settings, NEVER, forced)
    return list(islice(outcomes, count))


def ids(outcomes):
    return [outcome.step.token for outcome in outcomes if outcome.step]


def text(outcomes):
    return b"".join(outcome.step.piece for outcome in outcomes if outcome.step).decode()
