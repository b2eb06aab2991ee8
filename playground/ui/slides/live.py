"""The slide of the work in view, kept up to date."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from threading import Event
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from playground.app.derived import Derived
from playground.app.jobs import Sleep, Workers
from playground.app.models.engines import EnginesInView
from playground.app.store import Store
from playground.app.talk.room import RoomPrompt
from playground.app.talk.sources import Sources
from playground.document.capturing import is_as_captured
from playground.document.explore import WORDS_THAT_MATTER
from playground.document.generate import GENERATE, GenerateState
from playground.document.page import Engines, Page
from playground.document.table import hidden_panes, page_in_view, with_hidden_panes
from playground.document.work import Work
from playground.ui.slides.entry import Composition, SlideEntry, composed, entry_of
from playground.ui.slides.layout import Above
from playground.ui.slides.slide import Heading, heading_of, source_of
from playground.ui.slides.words import prompt_field
from playground.ui.style.wording import explain, tr
from playground.ui.widgets.keys import key_name

# Not a plain letter, which would go into the room's prompt.
WEIGHING_KEYS = "Ctrl+E"
# How long the old picture stays while the facts for a new one are on their way.
_SAME_SCENE_MS, _NEW_SCENE_MS = 50, 250
# After this, the facts of an earlier prompt would mislead.
_STALE_MS = 500


class _Asked(NamedTuple):
    subject: tuple[Page[Any], int | None, bool]  # The page, the scene's key, and the room's turn.
    work: Work
    engines: Engines | None
    entry: SlideEntry[Any]


def _lets_finish(asked: _Asked) -> object:
    """A drag lets quick work end, so as to show results. Slow work is dropped at once."""
    page = asked.subject[0]
    return asked if page.ask_models and page is not GENERATE else asked.subject


class LiveSlide(QObject):
    """It rests while it is not wanted."""

    changed = Signal()

    def __init__(
        self,
        store: Store,
        engines: EnginesInView,
        room: RoomPrompt,
        workers: Workers,
        sources: Callable[[Work, Engines | None, Event], Sources],
    ) -> None:
        super().__init__()
        self.heading, self.composition = Heading(), Composition()
        self.subject: object = None  # Of those two.
        self.work = Work()  # Likewise.
        self._store, self._engines, self._room, self._sources = store, engines, room, sources
        self._is_wanted = False
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self.compose)
        self._aging = QTimer(self, singleShot=True, interval=_STALE_MS)
        self._aging.timeout.connect(self._drop_stale)
        self._shown: object = None
        self._stale: object = None
        signals = (store.changed, engines.changed, room.changed)
        self._facts = {
            uses_model: Derived[_Asked, object](
                self,
                workers.model if uses_model else workers.cutting,
                partial(self._asked, uses_model),
                self._gather,
                *signals,
                subject=_lets_finish,
                in_one_turn=uses_model,
            )
            for uses_model in (False, True)
        }
        for signal in (*signals, *(each.changed for each in self._facts.values())):
            signal.connect(self._look)

    @property
    def is_current(self) -> bool:
        """Whether the composition is of the work in view, with all its facts."""
        return bool(
            self._in_view.current and not (self._in_view.is_running or self._patience.isActive())
        )

    def set_wanted(self, is_wanted: bool) -> None:
        self._is_wanted = is_wanted
        for each in self._facts.values():
            each.refresh()
        self._look()

    def _subject(self) -> tuple[Page[Any], int | None, bool]:
        document = self._store.document
        key = document.selected if self._store.shows_scene else None
        return page_in_view(document.work), key, self._room.is_open

    def _asked(self, uses_model: bool) -> _Asked | None:
        work, (first, second) = self._store.work, self._engines.both
        page = page_in_view(work)
        if not self._is_wanted or uses_model != bool(page.ask_models):
            return None
        # A recording that still waits for its vocabulary is not stood in for.
        if uses_model and (first is None or (work.second_recording and second is None)):
            return None
        engines = Engines(first, second) if uses_model and first else None
        return _Asked(self._subject(), work, engines, entry_of(work))

    def _gather(self, asked: _Asked, cancel: Event) -> Iterator[object]:
        for facts in asked.entry.gather(
            asked.work, self._sources(asked.work, asked.engines, cancel)
        ):
            yield Sleep(0) if facts is None else facts

    @property
    def _in_view(self) -> Derived[_Asked, object]:
        return self._facts[bool(page_in_view(self._store.work).ask_models)]

    def _look(self) -> None:
        if not self._is_wanted:
            self._patience.stop()
        elif self._in_view.current and not self._in_view.is_running:
            self._patience.start(0)
        elif not self._patience.isActive() or not self._patience.interval():
            self._patience.start(
                _SAME_SCENE_MS if self._subject() == self.subject else _NEW_SCENE_MS
            )

    def compose(self) -> None:
        work, self.subject, answer = self._store.work, self._subject(), self._in_view.latest
        if not (answer and self._in_view.asked and answer.inputs.subject == self.subject):
            answer = None
        if answer is not self._shown or answer is self._in_view.current:
            self._aging.stop()
        if answer and answer is not self._in_view.current and not self._aging.isActive():
            self._aging.start()
        self._shown = answer
        if answer is self._stale and answer is not self._in_view.current:
            answer = None
        facts = answer.value if answer else None
        reason = explain(answer.problem) if answer and answer.problem else self._waiting_for()
        self.heading, self.work = self._heading(), work
        if self._room.takes_prompt:
            self.composition = _for_the_room(work, facts, reason)
        elif self._room.is_open:
            plain = composed(work, facts, reason)
            self.composition = replace(plain, remark=plain.remark or tr("Esc goes back"))
        else:
            self.composition = composed(work, facts, reason)
        self.changed.emit()

    def _drop_stale(self) -> None:
        if self._is_wanted and self._stale is not self._shown:
            self._stale = self._shown
            self.compose()

    def _waiting_for(self) -> str:
        if not page_in_view(self._store.work).ask_models:
            return "…"
        is_coming = (
            self._engines.first or self._store.work.recording or self._engines.slots[0].wanted
        )
        return tr("The model is reading…") if is_coming else tr("No model is loaded")

    def _heading(self) -> Heading:
        document = self._store.document
        source = source_of(document.work, self._engines.both)
        if self._room.is_open:
            is_weighing = page_in_view(document.work) is WORDS_THAT_MATTER
            return Heading(tr("Which words made it say that?") * is_weighing, footer=source)
        if document.index is None or not (document.scene and self._store.shows_scene):
            return Heading(footer=source)
        # A caption speaks of the scene's own numbers, so it goes while those are changed.
        is_true = is_as_captured(document.scene, document.step, document.work)
        return heading_of(document.talk.scenes, document.index, source)._replace(
            is_caption_true=is_true
        )


def _for_the_room(work: Work, facts: object, reason: str) -> Composition:
    state = work.of(GenerateState)
    if state.output is None:
        work = with_hidden_panes(work, hidden_panes(work) | {"output"})
    if not state.prompt.text:
        facts, reason = None, tr("Type the beginning of a text")
    plain, field = composed(work, facts, reason), prompt_field(work, (17, 24))
    keys = tr(
        "Enter writes a token · {keys} asks why · Esc goes back", keys=key_name(WEIGHING_KEYS)
    )
    return replace(plain, body=Above(field, plain.body, gap=10), remark=plain.remark or keys)
