"""The work: what is set up in the workspaces."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Annotated, ClassVar, Self, cast

from msgspec import Meta

from playground.blobs import Blob
from playground.generation.recording import Recording
from playground.llama.samplers import MAX_SEED

Seed = Annotated[int, Meta(ge=0, le=MAX_SEED)]
Count = Annotated[int, Meta(ge=0, lt=1 << 31)]
Share = Annotated[float, Meta(ge=0, le=1)]
Line = Annotated[str, Meta(max_length=2000)]


@dataclass(frozen=True)
class State:
    """All that one workspace remembers. Results are not kept: the same state gives them again."""

    workspace: ClassVar[str]

    page: str = ""  # Empty for the first.
    hidden_panes: tuple[str, ...] | None = None  # On stage; None for the page's usual ones.

    def check(self) -> None:
        """Raise a ValueError or a UserError for what a file must not hold."""

    def with_tokenizers(self, rename: Callable[[str], str]) -> Self:
        """Pass each tokenizer's name through `rename`."""
        return self


class States(dict[str, State]):
    """By workspace. One that is left out is as on the first start."""


_FIRST_STATES: dict[type[State], State] = {}


def _first_state(kind: type[State]) -> State:
    return _FIRST_STATES.get(kind) or _FIRST_STATES.setdefault(kind, kind())


@dataclass(frozen=True)
class Work:
    """The user's own set-up of every workspace, or the part of it that one scene holds."""

    workspace: str = "generate"  # The one in view.
    states: States = field(default_factory=States)
    recording: Recording | None = None  # It answers in place of the model.
    second_recording: Recording | None = None
    tokenizers: dict[str, Blob] = field(default_factory=dict)  # Files that came with a scene.

    def of[S: State](self, kind: type[S]) -> S:
        return cast(S, self.states.get(kind.workspace) or _first_state(kind))

    def with_states(self, *states: State) -> Work:
        changed = {each.workspace: each for each in states if each != self.of(type(each))}
        if not changed:
            return self
        merged = (self.states | changed).items()
        return replace(self, states=States((n, s) for n, s in merged if s != _first_state(type(s))))

    @property
    def recordings(self) -> list[Recording]:
        return [each for each in (self.recording, self.second_recording) if each]
