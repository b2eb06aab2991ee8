"""What an entry in the table of pages holds."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from threading import Event
from typing import Any, NamedTuple

from playground.document.tables import Record
from playground.document.work import State, Work
from playground.errors import Phrase
from playground.generation.engine import Engine
from playground.training.recipe import Recipe


class Engines(NamedTuple):
    """What a page may ask. Only Compare uses the second."""

    first: Engine
    second: Engine | None = None


class TrainingJob(NamedTuple):
    """Vocabularies to learn from one corpus."""

    corpus: str
    recipes: tuple[Recipe, ...]


@dataclass(frozen=True, eq=False)
class Page[S: State]:
    """One screen of a workspace. Scenes, replay, the stage and exports go by this entry alone."""

    state: type[S]
    name: str
    title: Phrase
    # What a scene holds: copies all that the page shows from the first state into the second.
    holds: Callable[[S, S], S]
    # The same, for what it shows of other workspaces.
    borrows: Callable[[Work, Work], Work] = lambda _source, onto: onto
    # The parts that can be left out on stage, and those that are unless the user says otherwise.
    panes: Mapping[str, Phrase] = field(default_factory=dict)
    usually_hidden: Callable[[S], Iterable[str]] = lambda _: ()
    # How many presses of Page Down a scene can take, and what so many of them do to the state in
    # view, given the scene's own.
    most_steps: Callable[[S], int] = lambda _: 0
    usual_steps: int = 5  # That a new scene takes, if it can.
    at_step: Callable[[S, S, int], S] = lambda state, *_: state
    # As it opens, with any answer covered.
    opened: Callable[[S], S] = lambda state: state
    is_game: bool = False  # Its one step reveals the answer.
    # Asks for all that is shown within so many steps, and yields the share done. Recording and
    # checking a scene both run it, so what was recorded is what replay needs.
    ask_models: Callable[[Work, int, Engines, Event], Iterator[float]] | None = None
    uses_second_model: bool = False
    tokenizers: Callable[[S], Sequence[str]] = lambda _: ()
    training: Callable[[S], TrainingJob | None] = lambda _: None
    # For exports, besides the tokens that are on screen.
    tables: Callable[[Work, Engines, Event], Mapping[str, list[Record]]] | None = None


class Workspace(NamedTuple):
    """A tab of the window. What draws it is in the folder of its name under ui/workspaces/."""

    title: Phrase
    pages: tuple[Page[Any], ...]
    has_tab: bool = True

    @property
    def state(self) -> type[State]:
        kind: type[State] = self.pages[0].state
        return kind
