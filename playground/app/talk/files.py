"""New, Open and Save for scenes."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from playground.app.jobs import LatestJob, Request, Worker
from playground.app.notices import Notice, Notices
from playground.app.preferences import Preferences
from playground.app.store import Store
from playground.app.talk.recorder import SceneRecorder
from playground.app.talk.viewer import showing_scene, without_scratch
from playground.app.waiting import wait_for
from playground.document.scene import Talk, new_id
from playground.errors import Phrase
from playground.storage.scenes_file import as_on_disk, open_talk, save_talk
from playground.storage.talk_file import ChangedOnDisk, TalkFile
from playground.storage.tour import read_tour

Then = Callable[[], object]

_PATIENCE_SECONDS = 120


def _nothing() -> None:
    """What follows a plain Save."""


def talk_name(file: TalkFile) -> str:
    return file.location.stem if file.location else Phrase("Untitled")


class TalkFiles(QObject):
    """Each talk's file is known by the talk's id, so that undo cannot mix them up."""

    changed = Signal()
    opened = Signal()
    name_wanted = Signal(object)  # The function that takes the name to save under.

    def __init__(
        self,
        store: Store,
        restored: TalkFile,
        recorder: SceneRecorder,
        preferences: Preferences,
        worker: Worker,
        notices: Notices,
    ) -> None:
        super().__init__()
        self._store, self._recorder, self._preferences = store, recorder, preferences
        self._worker, self._notices = worker, notices
        self._files = {self._talk.id: restored}
        self._is_verified = restored.location is None
        self._waiting: list[Then] = []  # Saves that wait for a recording, or for each other.
        self._is_saving = self._has_failed = False
        self._reads = LatestJob[Then](self, worker, lambda use: use(), notices.report)
        recorder.finished.connect(self._save_next)

    @property
    def file(self) -> TalkFile:
        return self._files[self._talk.id]

    @property
    def is_saved(self) -> bool:
        return self._is_verified and self.file.holds(self._talk)

    def verify(self, then: Then = _nothing) -> None:
        """Look whether the file is still as it was."""
        talk, file = self._talk, self.file

        def looked(found: TalkFile) -> None:
            self._is_verified = True
            self._remember(talk.id, found if self._files[talk.id] == file else self._files[talk.id])
            then()

        self._worker.submit(lambda _: [as_on_disk(file, talk)], looked, self._report)

    def verify_restored(self) -> None:
        def tell(before: TalkFile) -> None:
            if (path := before.location) and self.file.revision != before.revision:
                text = Phrase(
                    "{name} has changed on disk, or is gone. The scenes here are as you left them.",
                    name=path.name,
                )
                actions = {Phrase("Open the file"): partial(self.open, path)}
                self._notices.tell(Notice([text], actions if path.exists() else {}))

        self.verify(partial(tell, self.file) if self.file.holds(self._talk) else _nothing)

    def new(self) -> None:
        self.replace_talk(Talk(id=new_id()), TalkFile())

    def open(self, path: Path) -> None:
        def read(_request: Request[Then]) -> list[Then]:
            remember = partial(self._preferences.remember_scenes, path)
            return [partial(self.replace_talk, *open_talk(path), remember)]

        self._reads.start(read)

    def open_tour(self, language: str, *, is_short: bool = False) -> None:
        """It has no path, so Save asks for one."""
        text = Phrase("Press Present to fill the screen, then → to go through the tour.")
        welcome = partial(self._notices.tell, Notice([text]))

        def read(_request: Request[Then]) -> list[Then]:
            talk = read_tour(language, is_short=is_short)
            return [partial(self.replace_talk, talk, TalkFile(revision=talk.revision), welcome)]

        self._reads.start(read)

    def replace_talk(self, talk: Talk, file: TalkFile, then: Then = _nothing) -> None:
        """Asks first if the present one has scenes that no file holds."""
        use = partial(self._use, talk, file, then)

        def ask() -> None:
            if self.is_saved or not self._talk.scenes:
                use()
                return
            text = Phrase(
                "The scenes of “{name}” have changes that are not saved.", name=talk_name(self.file)
            )
            choices = {Phrase("Save"): partial(self.save, partial(self.verify, ask))}
            self._notices.tell(Notice([text], {**choices, Phrase("Discard"): use}))

        self._after_saves(partial(self.verify, ask))

    def save(self, then: Then = _nothing) -> None:
        if path := self.file.location:
            self._save(path, then, may_replace=False)
        else:
            self.save_as(then)

    def save_as(self, then: Then = _nothing) -> None:
        self.name_wanted.emit(partial(self.save_to, then=then))

    def save_to(self, name: str, then: Then = _nothing) -> None:
        """The user has chosen this name, and has been asked about replacing it."""
        self._save(Path(name).absolute(), then, may_replace=True)

    def finish(self) -> bool:
        """Quitting must not cut a recording or a Save short. Returns whether all went well."""
        self._has_failed = False

        def is_done() -> bool:
            return not (self._recorder.is_busy or self._is_saving or self._waiting)

        return (is_done() or wait_for(is_done, _PATIENCE_SECONDS)) and not self._has_failed

    @property
    def _talk(self) -> Talk:
        return self._store.document.talk

    def _save(self, path: Path, then: Then, *, may_replace: bool) -> None:
        wanted = self._talk

        def write() -> None:
            # It has its recordings by now, unless undo has taken the whole talk away.
            talk = self._talk if self._talk.id == wanted.id else wanted
            known = self._files[talk.id]
            expected = None if may_replace else known if known.location == path else TalkFile()
            self._is_saving = True
            self._worker.submit(
                lambda _: [save_talk(path, talk, expected)],
                partial(self._saved, talk.id),
                partial(self._save_ended, path, then),
            )

        if self._recorder.is_busy:
            self._notices.announce(Phrase("Saving as soon as the scene is recorded…"))
        self._waiting.append(write)
        self._save_next()

    def _after_saves(self, act: Then) -> None:
        if self._is_saving or self._waiting:
            self._waiting.append(act)
        else:
            act()

    def _save_next(self) -> None:
        while self._waiting and not (self._is_saving or self._recorder.is_busy):
            self._waiting.pop(0)()

    def _saved(self, talk_id: str, file: TalkFile) -> None:
        for other, known in self._files.items():
            if known.path == file.path:
                self._files[other] = replace(known, revision=new_id())
        self._is_verified = True
        self._remember(talk_id, file)
        self._preferences.remember_scenes(path := Path(os.fsdecode(file.path)))
        self._notices.announce(Phrase("Saved as {name}", name=path.name))

    def _save_ended(self, path: Path, then: Then, error: Exception | None) -> None:
        self._is_saving = False
        if error:
            self._has_failed = True
            actions: dict[Phrase, Then] = {Phrase("Save as…"): partial(self.save_as, then)}
            if isinstance(error, ChangedOnDisk):
                actions[Phrase("Replace it")] = partial(self.save_to, str(path), then)
            self._notices.report(error, actions)
            self.verify()
        else:
            then()
        self._save_next()

    def _remember(self, talk_id: str, file: TalkFile) -> None:
        self._files[talk_id] = file
        self.changed.emit()

    def _report(self, error: Exception | None) -> None:
        if error:
            self._notices.report(error)

    def _use(self, talk: Talk, file: TalkFile, then: Then) -> None:
        self._store.gestures_ending.emit()
        self._notices.clear()
        talk = replace(talk, id=new_id())
        self._files[talk.id] = file
        document = replace(without_scratch(self._store.document), talk=talk, selected=None)
        shown = showing_scene(document, talk.scenes[0]) if talk.scenes else document
        self._store.edit_document(Phrase("Open scenes"), shown)
        self.opened.emit()
        then()
