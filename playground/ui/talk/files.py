"""New, Open and Save for scenes, and the check before a talk."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from uuid import uuid4

from PySide6.QtCore import QObject, Signal

from playground.generation.recording import Recording
from playground.scenes.document import Scene, Talk, TalkFile, View
from playground.scenes.file import read_scenes, tour_file, write_scenes
from playground.scenes.order import numbers
from playground.scenes.readiness import missing_models, recordings_of
from playground.ui.language import current_language
from playground.ui.opening import offer_recorded
from playground.ui.session import Session
from playground.ui.talk.scenes import Scenes
from playground.ui.waiting import wait_for
from playground.ui.words import tr
from playground.ui.worker import Channel, Request

Then = Callable[[], object]


class Files(QObject):
    name_wanted = Signal(object)  # The function that takes the name to save under.

    def __init__(self, session: Session, scenes: Scenes) -> None:
        super().__init__()
        self._session, self._store, self._scenes = session, session.store, scenes
        self._saves = 0
        self._reads = Channel[tuple[Path | None, tuple[Scene, ...]]](
            self, session.saver, self._opened, session.failed.emit
        )
        self._checks = Channel[list[Recording]](
            self, session.finder, self._checked, session.failed.emit
        )

    @property
    def path(self) -> Path | None:
        name = self._store.document.file.path
        return Path(os.fsdecode(name)) if name else None

    @property
    def name(self) -> str:
        return self.path.stem if self.path else tr("Untitled")

    def new(self) -> None:
        self._opened((None, ()))

    def open(self, path: Path) -> None:
        self._reads.start(lambda _: [(path, read_scenes(path))])

    def open_tour(self) -> None:
        """It has no path, so Save asks for one."""
        self._reads.start(lambda _: [(None, read_scenes(tour_file(current_language())))])

    def save(self, then: Then = lambda: None) -> None:
        if self.path:
            self.save_to(str(self.path), then)
        else:
            self.save_as(then)

    def save_as(self, then: Then = lambda: None) -> None:
        self.name_wanted.emit(partial(self.save_to, then=then))

    def save_to(self, name: str, then: Then = lambda: None) -> None:
        path, talk, worker = Path(name).absolute(), self._store.document.talk, self._session.saver
        file = self._store.document.file

        def write(_request: Request[None]) -> tuple[()]:
            write_scenes(path, talk.scenes)
            return ()

        def ended(error: Exception | None) -> None:
            self._saves -= 1
            if error:
                self._session.failed.emit(error)
                return
            self._session.preferences.remember_scenes(path)
            self._session.announced.emit(tr("Saved as {name}", name=path.name))
            # Unless undo has brought back another file's scenes meanwhile.
            if self._store.document.file.path in (file.path, os.fsencode(path)):
                self._store.assign(file=TalkFile(os.fsencode(path), talk.revision))
            then()

        self._saves += 1
        worker.submit(Request(write, lambda _: None, ended, worker))

    def finish(self) -> None:
        """Quitting just after Save must not cancel it."""
        if self._saves:
            wait_for(lambda: not self._saves, 60)

    def check(self) -> None:
        scenes, recent = self._scenes.all, self._session.preferences.recent_models()
        self._checks.start(lambda _: [missing_models(scenes, recent)])

    def _checked(self, missing: list[Recording]) -> None:
        if not missing:
            text = tr("Ready: every scene can go on live, with no network.")
            self._session.notices.tell(text, problem=False)
            return
        scenes, lines = self._scenes.all, []
        for recording in missing:
            needing = (
                str(number)
                for number, scene in zip(numbers(scenes), scenes, strict=True)
                if any(each.model == recording.model for each in recordings_of(scene))
            )
            lines.append(
                tr(
                    "{name} is not on this computer. "
                    "These scenes replay, but cannot go on live: {scenes}.",
                    name=recording.name,
                    scenes=", ".join(dict.fromkeys(needing)),
                )
            )
        offer_recorded(self._session, " ".join(lines), self._session.model, missing[0])

    def _opened(self, opened: tuple[Path | None, tuple[Scene, ...]]) -> None:
        document, use = self._store.document, partial(self._use, *opened)
        if document.is_saved or not document.talk.scenes:
            use()
            return
        choices: dict[str, Then] = {tr("Save"): partial(self.save, use), tr("Discard"): use}
        text = tr("The scenes of “{name}” have changes that are not saved.", name=self.name)
        self._session.notices.tell(text, choices, problem=False)

    def _use(self, path: Path | None, scenes: tuple[Scene, ...]) -> None:
        talk = Talk(scenes, uuid4().hex)
        file = TalkFile(os.fsencode(path or ""), talk.revision)
        view = {"hidden": View().hidden}
        self._store.edit(tr("Open scenes"), None, view, talk=talk, file=file, scene_key=None)
        self._session.change_looks(lists_scenes=True, offers_tour=False)
        self._scenes.begin()
        if path:
            self._session.preferences.remember_scenes(path)
        elif scenes:
            text = tr("Press F5 to fill the screen, then Page Down to go through the tour.")
            self._session.notices.tell(text, problem=False)
