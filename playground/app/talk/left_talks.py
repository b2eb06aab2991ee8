"""Offers the scenes that another copy of the app has left unsaved."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from playground.app.autosaver import Autosaver
from playground.app.jobs import LatestJob, Worker
from playground.app.notices import Actions, Notice, Notices
from playground.app.talk.files import TalkFiles, talk_name
from playground.errors import Phrase
from playground.storage.autosave import Autosave, Snapshot


class LeftTalks(QObject):
    """One at a time. Until it is opened or discarded, a talk is offered at every start."""

    def __init__(
        self,
        autosave: Autosave,
        autosaver: Autosaver,
        files: TalkFiles,
        worker: Worker,
        notices: Notices,
    ) -> None:
        super().__init__()
        self.found: dict[Path, Snapshot] = {}
        self._autosave, self._autosaver, self._files = autosave, autosaver, files
        self._worker, self._notices = worker, notices
        self._search = LatestJob[tuple[Path, Snapshot]](self, worker, self._add, notices.report)

    def look(self) -> None:
        self._search.start(lambda _: self._autosave.left_talks())

    def _add(self, left: tuple[Path, Snapshot]) -> None:
        self.found.setdefault(*left)
        self._offer()

    def _offer(self) -> None:
        notice = None
        if slot := next(iter(self.found), None):
            scenes = self.found[slot].document.talk.scenes
            text = Phrase(
                "Another copy of the app left scenes that are not saved: “{name}”, which begins "
                "with “{title}” ({count:,} in all).",
                name=talk_name(self.found[slot].file),
                title=scenes[0].title[:60],
                count=len(scenes),
            )
            actions = {
                Phrase("Open them"): partial(self._open, slot),
                Phrase("Discard"): partial(self._confirm, slot),
                Phrase("Later"): partial(self._pass, slot),
            }
            notice = Notice([text], actions, is_for_stage=False)
        self._notices.set_standing("left talk", notice)

    def _open(self, slot: Path) -> None:
        left = self.found[slot]
        self._files.replace_talk(left.document.talk, left.file, partial(self._moved, slot))

    def _moved(self, slot: Path) -> None:
        """The other copy lets go only once this one has them on disk."""
        if self._autosaver.finish():
            self._pass(slot)
        else:
            self._forget(slot)

    def _confirm(self, slot: Path) -> None:
        actions: Actions = {
            Phrase("Discard"): partial(self._forget, slot),
            Phrase("Cancel"): self._offer,
        }
        text = Phrase("Discard those scenes for good?")
        self._notices.set_standing("left talk", Notice([text], actions, True, is_for_stage=False))

    def _forget(self, slot: Path) -> None:
        if left := self.found.get(slot):
            talk = left.document.talk
            self._worker.do(lambda _: self._autosave.forget_left_talk(slot, talk), lambda _: None)
        self._pass(slot)

    def _pass(self, slot: Path) -> None:
        self.found.pop(slot, None)
        self._offer()
