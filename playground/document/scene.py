"""A scene, the talk that lists them, and the document that holds both the talk and the work."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, NamedTuple
from uuid import uuid4

from msgspec import Meta

from playground.document.page import Page
from playground.document.table import page_in_view, state_in_view
from playground.document.text import TEXT
from playground.document.work import Count, Work

MAX_SCENES = 500
MAX_CAPTION = 1000  # In characters. It takes a third of a slide.


def new_id() -> str:
    return uuid4().hex


class Unrecorded(NamedTuple):
    """Marks a scene that was captured, and whose recording is still to come."""

    id: str
    models: tuple[str, ...]  # The fingerprints of those that were on screen.


@dataclass(frozen=True)
class Scene:
    """One page as it was set up, with the words that go with it."""

    key: Count
    title: str
    work: Work  # Only what its page shows.
    caption: str = ""
    notes: str = ""
    is_reveal: bool = False  # It goes on from the scene before, under that one's number.
    steps: Count = 0  # Presses of Page Down that it takes before the next scene.
    unrecorded: Unrecorded | None = None

    @property
    def page(self) -> Page[Any]:
        return page_in_view(self.work)

    @property
    def most_steps(self) -> int:
        return self.page.most_steps(state_in_view(self.work))

    def at_step(self, step: int) -> Work:
        state = state_in_view(self.work)
        return self.work.with_states(self.page.at_step(state, state, step))


Scenes = Annotated[tuple[Scene, ...], Meta(max_length=MAX_SCENES)]


def without_notes(scenes: Iterable[Scene]) -> tuple[Scene, ...]:
    """The notes are the speaker's own, and leave the app only when they are asked for."""
    return tuple(replace(scene, notes="") for scene in scenes)


@dataclass(frozen=True)
class Talk:
    """The list of scenes."""

    scenes: Scenes = ()
    id: str = ""  # New with each New and Open. The talk's file is known by it.
    revision: str = ""  # New with each edit, so that undo and a restart know what is saved.

    def with_scenes(self, scenes: tuple[Scene, ...]) -> Talk:
        return self if scenes == self.scenes else replace(self, scenes=scenes, revision=new_id())


@dataclass(frozen=True)
class Document:
    """All that undo covers. A scene is shown as a scratch copy, which leaves the work alone."""

    own: Work = field(default_factory=Work)
    talk: Talk = field(default_factory=Talk)
    selected: int | None = None  # A scene's key.
    step: Count = 0  # Within that scene.
    scratch: Work | None = None
    shows_scratch: bool = False  # The copy waits while the user is in another workspace.

    @property
    def work(self) -> Work:
        """What is in view."""
        return self.scratch if self.scratch and self.shows_scratch else self.own

    @property
    def index(self) -> int | None:
        keys = [scene.key for scene in self.talk.scenes]
        return keys.index(self.selected) if self.selected in keys else None

    @property
    def scene(self) -> Scene | None:
        return None if (index := self.index) is None else self.talk.scenes[index]


def talk_title(scenes: Sequence[Scene], file_name: str) -> str:
    """An opening text slide names a talk, and else its file does, or its first scene."""
    first = scenes[0].title if scenes else ""
    return first if first and (scenes[0].page is TEXT or not file_name) else file_name
