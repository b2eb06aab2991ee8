"""Capturing scenes, and editing their words and their order."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from playground.app.models.engines import EnginesInView
from playground.app.notices import Notices
from playground.app.store import Store
from playground.app.talk.recorder import SceneRecorder
from playground.app.talk.viewer import showing_scene, without_scratch
from playground.document import order
from playground.document.capturing import captured
from playground.document.page import Engines
from playground.document.scene import MAX_SCENES, Document, Scene, Unrecorded, new_id
from playground.document.table import as_opened, hidden_panes, page_in_view, with_hidden_panes
from playground.document.text import TextState
from playground.document.work import Work
from playground.errors import Phrase, UserError


class SceneEditor(QObject):
    """A captured scene is in the talk at once, and its recording follows."""

    captured = Signal()

    def __init__(
        self, store: Store, engines: EnginesInView, recorder: SceneRecorder, notices: Notices
    ) -> None:
        super().__init__()
        self._store, self._engines = store, engines
        self._recorder, self._notices = recorder, notices

    def capture(self, title: str, *, as_reveal: bool = False) -> None:
        if (key := self._new_key()) is None:
            return
        scenes, index = self._scenes, self._store.document.index
        at = len(scenes) if index is None else index + 1
        if as_reveal and at:
            before = scenes[at - 1]
            blank = Scene(key, before.title, before.work, is_reveal=True)
            scene = self._filled(blank, before.work)
        else:
            at = self._after_chosen()
            scene = self._filled(
                Scene(key, title, Work(), steps=page_in_view(self._store.work).usual_steps), None
            )
        if scene:
            self._commit_capture(
                Phrase("Capture a scene"), scene, (*scenes[:at], scene, *scenes[at:])
            )
            self.captured.emit()

    def add_text(self, title: str) -> None:
        if (key := self._new_key()) is not None:
            scene = Scene(key, title, Work(TextState.workspace))
            self._insert(Phrase("Add a text slide"), self._after_chosen(), [scene])
            self.captured.emit()

    def duplicate(self) -> None:
        """A scene is copied with its reveals, and a reveal alone."""
        if (index := self._store.document.index) is None:
            return
        is_reveal = bool(index) and self._scenes[index].is_reveal
        originals = [self._scenes[index]] if is_reveal else order.with_reveals(self._scenes, index)
        if (key := self._new_key(len(originals))) is not None:
            copies = [
                replace(each, key=key + at, is_reveal=is_reveal or at > 0)
                for at, each in enumerate(originals)
            ]
            self._insert(Phrase("Duplicate a scene"), index + len(copies), copies)

    def update(self) -> None:
        """Put what is on screen into the chosen scene."""
        if (old := self._store.document.scene) is None:
            return
        if scene := self._filled(old, self._store.work if self._store.shows_scene else old.work):
            self._commit_capture(Phrase("Update the scene"), scene, self._with(scene))

    def edit(self, scene: Scene, gesture: Hashable = None) -> None:
        """It takes the place of the one with its key."""
        edited = self._with_scenes(self._with(scene))
        self._store.edit_document(Phrase("Edit a scene"), edited, gesture and (scene.key, gesture))

    def change_work(self, change: Callable[[Work], Work], gesture: Hashable = None) -> None:
        """Of the chosen scene and of its copy alike, for what needs no new recording."""
        if (scene := self._store.document.scene) is None:
            return
        document = self._with_scenes(self._with(replace(scene, work=change(scene.work))))
        if document.scratch and page_in_view(document.scratch) is scene.page:
            document = replace(document, scratch=change(document.scratch))
        self._store.edit_document(
            Phrase("Edit a scene"), document, gesture and (scene.key, gesture)
        )

    def set_hidden_panes(self, names: frozenset[str]) -> None:
        self.change_work(lambda work: with_hidden_panes(work, names))

    def move(self, index: int, to: int) -> None:
        moved = self._with_scenes(order.moved(self._scenes, index, to))
        self._store.edit_document(Phrase("Move a scene"), moved)

    def delete(self) -> None:
        if (index := self._store.document.index) is not None:
            self._store.gestures_ending.emit()
            rest = without_scratch(self._with_scenes(order.without(self._scenes, index)))
            self._store.edit_document(Phrase("Delete a scene"), replace(rest, selected=None))
            self._notices.announce(Phrase("Deleted the scene. Undo brings it back."))

    @property
    def _scenes(self) -> tuple[Scene, ...]:
        return self._store.document.talk.scenes

    def _new_key(self, count: int = 1) -> int | None:
        """None, with a notice, if there is no room for so many more scenes."""
        if len(self._scenes) + count > MAX_SCENES:
            self._notices.report(
                UserError("A file holds at most {limit} scenes.", limit=MAX_SCENES)
            )
            return None
        return max((each.key for each in self._scenes), default=0) + 1

    def _after_chosen(self) -> int:
        scenes, index = self._scenes, self._store.document.index
        later = range(len(scenes) if index is None else index + 1, len(scenes))
        return next((at for at in later if not scenes[at].is_reveal), len(scenes))

    def _insert(self, text: Phrase, at: int, added: Sequence[Scene]) -> None:
        self._store.gestures_ending.emit()
        document = self._with_scenes((*self._scenes[:at], *added, *self._scenes[at:]))
        self._store.edit_document(text, showing_scene(document, added[0]))

    def _with(self, scene: Scene) -> list[Scene]:
        return [scene if each.key == scene.key else each for each in self._scenes]

    def _with_scenes(self, scenes: Sequence[Scene]) -> Document:
        document = self._store.document
        return replace(document, talk=document.talk.with_scenes(tuple(scenes)))

    def _engines_in_use(self) -> Engines | None:
        page, (first, second) = page_in_view(self._store.work), self._engines.both
        is_waiting = self._store.work.second_recording and not second
        if not (page.ask_models and first) or (page.uses_second_model and is_waiting):
            return None
        return Engines(first, second if page.uses_second_model else None)

    def _filled(self, scene: Scene, panes_of: Work | None) -> Scene | None:
        """With the work in view. It keeps the panes of `panes_of`, if that is of the same page."""
        self._store.gestures_ending.emit()
        page, engines = page_in_view(self._store.work), self._engines_in_use()
        if page.ask_models and engines is None:
            self._notices.report(UserError("Load a model first: this scene records its numbers."))
            return None
        work = captured(self._store.work)
        # Only a reveal begins with an answer in sight.
        work = work if scene.is_reveal else as_opened(work)
        has_panes = panes_of and page_in_view(panes_of) is page
        work = with_hidden_panes(work, hidden_panes(panes_of if panes_of and has_panes else work))
        models = tuple(each.info.fingerprint for each in engines or () if each)
        scene = replace(scene, work=work, unrecorded=Unrecorded(new_id(), models))
        return replace(scene, steps=min(scene.steps, scene.most_steps))

    def _commit_capture(self, text: Phrase, scene: Scene, scenes: Sequence[Scene]) -> None:
        self._recorder.start(scene, self._engines_in_use())
        document = replace(self._with_scenes(scenes), selected=scene.key, step=0)
        self._store.edit_document(text, document)
