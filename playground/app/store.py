"""Holds the document. Every edit makes a new one."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal, SignalInstance

from playground.app.derived import Watch
from playground.app.history import UndoHistory
from playground.document.changes import Changes, changed_fields, changes, value_at, with_changes
from playground.document.order import with_reveals
from playground.document.page import Page
from playground.document.scene import Document, Scene, Talk
from playground.document.table import WORKSPACES, as_opened, on_page, page_in_view
from playground.document.work import State, Work


class Store(QObject):
    """An edit of the work goes to whichever is in view: the user's own, or a scene's copy."""

    changed = Signal()
    gestures_ending = Signal()  # The work in view is about to be captured or put away.

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = replace(document, own=as_opened(document.own))
        self.history = UndoHistory(self, self._apply)

    @property
    def work(self) -> Work:
        return self.document.work

    @property
    def shows_scene(self) -> bool:
        return self.document.shows_scratch and self.document.scratch is not None

    def part[S: State](self, kind: type[S], *pages: Page[Any]) -> WorkPart[S]:
        """For a view on those pages; by default, on any of that state's workspace."""
        return WorkPart(self, kind, pages or WORKSPACES[kind.workspace].pages)

    def watch[Value](
        self,
        owner: QObject,
        select: Callable[[Document], Value],
        draw: Callable[[Value], object],
        *sources: SignalInstance,
    ) -> None:
        Watch(owner, lambda: select(self.document), draw, self.changed, *sources)

    def edit(self, text: str, work: Work, gesture: Hashable = None) -> None:
        """`text` names the edit in the Undo menu."""
        self._record(text, gesture, self._changes_to(work))

    def show(self, work: Work) -> None:
        """Change how the work is looked at, which undo leaves alone."""
        self._apply(self._changes_to(work))

    def edit_document(self, text: str, document: Document, gesture: Hashable = None) -> None:
        """For the talk, and for which scene is in view."""
        after = dict(changed_fields(self.document, document))
        if ("scratch",) in after:
            after |= {("shows_scratch",): document.shows_scratch, ("step",): document.step}
        self._record(text, gesture, after)

    def show_document(self, document: Document) -> None:
        self._apply(dict(changed_fields(self.document, document)))

    def amend_talks(self, amend: Callable[[Talk], Talk]) -> None:
        """Change the talk, and every version of it that undo or redo could bring back."""
        amended: dict[tuple[str, str], Talk] = {}

        def once(talk: Talk) -> Talk:
            return amended.setdefault((talk.id, talk.revision), amend(talk))

        for entry in self.history.newest_first():
            for side in (entry.before, entry.after):
                if isinstance(talk := side.get(("talk",)), Talk):
                    side["talk",] = once(talk)
        self.show_document(replace(self.document, talk=once(self.document.talk)))

    def open_workspace(self, name: str) -> None:
        """A scene's copy is in view in its own workspace, and the user's work in the others."""
        if name != self.work.workspace:
            self.gestures_ending.emit()
            document = self.document
            if document.scratch and document.scratch.workspace == name:
                self.show_document(replace(document, shows_scratch=True))
            else:
                own = as_opened(replace(document.own, workspace=name))
                self.show_document(replace(document, own=own, shows_scratch=False))

    def open_page(self, page: Page[Any]) -> None:
        self.open_workspace(page.state.workspace)
        if page is not page_in_view(self.work):
            self.show(as_opened(on_page(self.work, page)))

    def _changes_to(self, work: Work) -> Changes:
        layer = "scratch" if self.shows_scene else "own"
        return dict(changes(self.work, work, (layer,)))

    def _record(self, text: str, gesture: Hashable, after: Changes) -> None:
        if after:
            before = {address: value_at(self.document, address) for address in after}
            self.history.add(text, gesture, before, after)

    def _apply(self, after: Changes) -> None:
        if after:
            self.document = with_changes(self.document, after)
            self.changed.emit()


class WorkPart[S: State]:
    """One workspace's state, for the views of some pages, which rest while none is in view."""

    def __init__(self, store: Store, kind: type[S], pages: tuple[Page[Any], ...]) -> None:
        self.changed, self.edit_work = store.changed, store.edit
        self._store, self._kind, self._pages = store, kind, pages

    @property
    def work(self) -> Work:
        return self._store.work

    @property
    def state(self) -> S:
        return self._store.work.of(self._kind)

    @property
    def scene_with_reveals(self) -> list[Scene]:
        """The scene whose copy is in view, with all that share its number."""
        document = self._store.document
        if document.index is None or not self._store.shows_scene:
            return []
        return with_reveals(document.talk.scenes, document.index)

    @property
    def is_in_view(self) -> bool:
        return self.is_for(page_in_view(self._store.work))

    def is_for(self, page: Page[Any]) -> bool:
        return page in self._pages

    def on(self, *pages: Page[Any]) -> WorkPart[S]:
        return WorkPart(self._store, self._kind, pages)

    def edit(self, text: str, state: S, gesture: Hashable = None) -> None:
        self._store.edit(text, self.work.with_states(state), gesture)

    def show(self, state: S) -> None:
        self._store.show(self.work.with_states(state))

    def watch[Value](
        self,
        owner: QObject,
        select: Callable[[S], Value],
        draw: Callable[[Value], object],
        *sources: SignalInstance,
    ) -> None:
        Watch(
            owner,
            lambda: select(self.state),
            draw,
            self.changed,
            *sources,
            only_if=lambda: self.is_in_view,
        )

    def inputs[Value](self, select: Callable[[S], Value | None]) -> Callable[[], Value | None]:
        """For a Derived value that is wanted only while it is in view."""
        return lambda: select(self.state) if self.is_in_view else None
