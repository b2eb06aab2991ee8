"""Capturing scenes, and editing their words and their order."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from playground.app.models.engines import EnginesInView
from playground.app.notices import Notices
from playground.app.store import Store
from playground.app.talk.recorder import SceneRecorder
from playground.app.talk.viewer import without_scratch
from playground.document import order
from playground.document.capturing import captured
from playground.document.page import Engines
from playground.document.scene import MAX_SCENES, Document, Scene, Unrecorded, new_id
from playground.document.table import as_opened, hidden_panes, page_in_view, with_hidden_panes
from playground.document.work import Work
from playground.errors import Phrase, UserError

_USUAL_STEPS = 5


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
        scenes, index = self._scenes, self._store.document.index
        if len(scenes) >= MAX_SCENES:
            self._notices.report(
                UserError("A file holds at most {limit} scenes.", limit=MAX_SCENES)
            )
            return
        key = max((each.key for each in scenes), default=0) + 1
        at = len(scenes) if index is None else index + 1
        if as_reveal and at:
            before = scenes[at - 1]
            blank = Scene(key, before.title, before.work, is_reveal=True)
            scene = self._filled(blank, before.work)
        else:
            while at < len(scenes) and scenes[at].is_reveal:
                at += 1
            scene = self._filled(Scene(key, title, Work(), steps=_USUAL_STEPS), None)
        if scene:
            self._commit_capture(
                Phrase("Capture a scene"), scene, (*scenes[:at], scene, *scenes[at:])
            )
            self.captured.emit()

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

    def set_hidden_panes(self, scene: Scene, names: frozenset[str]) -> None:
        document = self._with_scenes(
            self._with(replace(scene, work=with_hidden_panes(scene.work, names)))
        )
        if document.scratch and page_in_view(document.scratch) is scene.page:
            document = replace(document, scratch=with_hidden_panes(document.scratch, names))
        self._store.edit_document(Phrase("Edit a scene"), document)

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
