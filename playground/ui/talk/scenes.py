"""Capturing, editing and going through the document's scenes."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any
from uuid import uuid4

from msgspec import structs
from PySide6.QtCore import QObject, Signal

from playground.errors import UserError
from playground.scenes import order, showing
from playground.scenes.capturing import capture
from playground.scenes.codec import MAX_SCENES
from playground.scenes.document import Document, Scene, Talk
from playground.ui.generate.runs import Runs
from playground.ui.session import Session
from playground.ui.store import Gesture
from playground.ui.talk.warm_up import WarmUp
from playground.ui.words import tr
from playground.ui.worker import Request


class Scenes(QObject):
    moved = Signal()
    captured = Signal()

    def __init__(self, session: Session, runs: Runs) -> None:
        super().__init__()
        self._session, self._store, self._runs = session, session.store, runs
        self.presses = 0  # Of Page Down, within the scene.
        self.warm_up = WarmUp(session)
        # However many scenes are looked at, one undo brings back the work from before.
        self._browsing = Gesture()

    @property
    def all(self) -> tuple[Scene, ...]:
        return self._store.document.talk.scenes

    @property
    def index(self) -> int | None:
        key = self._store.document.scene_key
        return next((at for at, scene in enumerate(self.all) if scene.key == key), None)

    def show(self, index: int, presses: int = 0) -> None:
        scene = self.all[index]
        self._runs.pause()
        self._session.notices.clear()
        self.presses = presses
        fields, view = showing.changes_to_show(scene, self._store.document)
        view |= showing.walked(scene.state, presses)
        self._store.edit(tr("Show a scene"), self._browsing, view, **fields)
        second = self._session.second_model
        is_on_one = scene.state.view.workspace == "compare" and not scene.state.second_recording
        if is_on_one and (second.live or second.wanted):
            self._session.use_one_model()
        self.moved.emit()
        self.warm_up.ahead_of(self.all, index)

    def begin(self) -> None:
        if self.all:
            self.show(self.index or 0)

    def reset(self) -> None:
        if (index := self.index) is not None:
            self.show(index, self.presses)

    def go(self, direction: int) -> None:
        """Within a scene, what the speaker has changed stays."""
        if (index := self.index) is None:
            self.begin()
        elif 0 <= self.presses + direction <= self.all[index].walk:
            self.presses += direction
            self._runs.pause()
            self._store.show(**showing.walked(self.all[index].state, self.presses))
            self.moved.emit()
        elif 0 <= (index := index + direction) < len(self.all):
            self.show(index, self.all[index].walk if direction < 0 else 0)

    def capture(self, *, as_reveal: bool = False) -> None:
        self._session.change_looks(lists_scenes=True)
        self._record(partial(self._insert, as_reveal))

    def update(self) -> None:
        if scene := self._store.document.scene:
            self._record(partial(self._renew, scene.key))

    def edit(self, key: int, gesture: Hashable = None, **fields: Any) -> None:
        edited = [replace(each, **fields) if each.key == key else each for each in self.all]
        self._commit(tr("Edit a scene"), edited, gesture and (key, gesture))

    def set_hidden(self, scene: Scene, hidden: tuple[str, ...]) -> None:
        state = replace(scene.state, view=structs.replace(scene.state.view, hidden=hidden))
        self.edit(scene.key, state=state)
        self._store.show(hidden=hidden)

    def move(self, index: int, to: int) -> None:
        self._commit(tr("Move a scene"), order.moved(self.all, index, to))

    def delete(self) -> None:
        if (index := self.index) is not None:
            rest = order.without(self.all, index)
            self._commit(tr("Delete a scene"), rest, scene_key=None)
            self._session.announced.emit(tr("Deleted the scene. Undo brings it back."))

    def _commit(
        self, text: str, scenes: Sequence[Scene], gesture: Hashable = None, **fields: Any
    ) -> None:
        if tuple(scenes) != self.all:
            self._store.edit(text, gesture, talk=Talk(tuple(scenes), uuid4().hex), **fields)

    def _record(self, use: Callable[[Document], None]) -> None:
        """In one turn of the model's thread, so that the model cannot be closed under it."""
        self._runs.pause()
        session, worker = self._session, self._session.model_worker
        work = partial(
            capture, self._store.document, session.model.engine, session.second_model.engine
        )
        session.announced.emit(tr("Recording the scene…"))
        worker.submit(Request(lambda request: [work(request.cancel)], use, self._ended, worker))

    def _ended(self, error: Exception | None) -> None:
        self._session.announced.emit("" if error else tr("Recorded the scene"))
        if error:
            self._session.failed.emit(error)

    def _insert(self, as_reveal: bool, state: Document) -> None:
        if len(self.all) >= MAX_SCENES:
            self._session.failed.emit(
                UserError("A file holds at most {limit} scenes.", limit=MAX_SCENES)
            )
            return
        key = max((each.key for each in self.all), default=0) + 1
        at = len(self.all) if self.index is None else self.index + 1
        if as_reveal and at:
            scene = Scene(key, self.all[at - 1].title, state, is_reveal=True)
        else:
            while at < len(self.all) and self.all[at].is_reveal:
                at += 1
            state = showing.with_usual_panes(state)
            scene = Scene(key, tr("Untitled"), state, walk=showing.usual_walk(state))
        self.presses = 0
        self._commit(tr("Capture a scene"), (*self.all[:at], scene, *self.all[at:]), scene_key=key)
        self._store.show(hidden=state.view.hidden)
        self.captured.emit()

    def _renew(self, key: int, state: Document) -> None:
        self.presses = 0
        for scene in self.all:
            if scene.key == key:
                self.edit(key, state=state, walk=min(scene.walk, showing.longest_walk(state)))
