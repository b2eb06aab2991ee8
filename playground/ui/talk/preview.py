"""The chosen scene as the room will see it, with the choice of its parts."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeDatabase
from PySide6.QtWidgets import QCheckBox, QGridLayout

from playground.app.derived import Watch
from playground.app.store import Store
from playground.app.talk.editor import SceneEditor
from playground.app.talk.viewer import SceneViewer
from playground.document.page import Page
from playground.document.scene import Scene
from playground.document.table import hidden_panes, page_in_view
from playground.document.text import TEXT
from playground.ui.components.workspace_view import WorkspaceView
from playground.ui.slides.view import SlideView
from playground.ui.style.theme import font, px
from playground.ui.style.wording import no_mnemonic, tr
from playground.ui.talk.text_form import TextForm
from playground.ui.talk.thumbnails import Thumbnails
from playground.ui.widgets.basics import (
    SMALL,
    Choice,
    Pane,
    button,
    column,
    holder,
    label,
    row,
    set_shown,
)
from playground.ui.widgets.fields import NumberField
from playground.ui.widgets.keys import shortcuts

_COLUMNS = 5


class SlidePreview(WorkspaceView):
    """It says what does not fit."""

    def __init__(
        self,
        store: Store,
        viewer: SceneViewer,
        editor: SceneEditor,
        view: SlideView,
        form: TextForm,
        shapes: Choice[str],
        thumbnails: Thumbnails,
    ) -> None:
        super().__init__()
        self._store, self._editor, self._thumbnails = store, editor, thumbnails
        self.view, self.form, self.shapes = view, form, shapes
        self.boxes: dict[str, QCheckBox] = {}
        self._parts = QGridLayout()
        self._parts.setColumnStretch(_COLUMNS, 1)
        self._parts.setVerticalSpacing(px(2))
        self._parts.setHorizontalSpacing(px(14))
        self.warning = label(tone="danger", size=SMALL, wrap=True)
        # Always there, so that the slide keeps its size.
        self.warning.setFixedHeight(2 * self.warning.fontMetrics().lineSpacing())
        self.steps = NumberField(tr("Steps forward inside this scene"), (0, 1), 0, width=2)
        self.steps.edited.connect(self._set_steps)
        self.place = label(tone="muted")
        self.back_button = button("‹", partial(viewer.go, -1), hint=tr("Backward"))
        self.back_button.setAccessibleName(tr("Backward"))
        self.forward_button = button("›", partial(viewer.go, 1), hint=tr("Forward"))
        self.forward_button.setAccessibleName(tr("Forward"))
        self._stepping = holder(row(self.place, self.steps, spacing=4))
        tools = row(self.back_button, self.forward_button, self._stepping, self.warning, shapes)
        tools.setStretch(3, 1)
        below = Pane()
        below.fill(tools, self._parts, form)
        layout = column(view, below, spacing=6)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setFocusProxy(view)
        for text, keys, direction in ((tr("Forward"), "PgDown", 1), (tr("Backward"), "PgUp", -1)):
            self.addAction(text, partial(viewer.go, direction)).setShortcuts(shortcuts(keys))
        store.watch(self, lambda document: page_in_view(document.work), self._show_page)
        store.watch(self, lambda d: (page_in_view(d.work), hidden_panes(d.work)), self._show_hidden)
        store.watch(self, lambda document: (document.scene, document.step), self._show_steps)
        Watch(self, self._omissions, self.warning.setText, view.redrawn, thumbnails.changed)

    def open(self, path: Path) -> bool:
        """A text slide takes a dropped picture."""
        is_picture = QMimeDatabase().mimeTypeForFile(str(path)).name().startswith("image/")
        if is_taken := is_picture and self.form.isVisible():
            self.form.open_picture(path)
        return is_taken

    def status(self) -> str:
        return tr("This is what the room will see")

    def _omissions(self) -> str:
        own = self.view.slide.omissions if self.view.slide else []
        thumbnail = self._thumbnails.by_key.get(self._store.document.selected or 0)
        later = thumbnail.omissions if thumbnail and not self._thumbnails.timer.isActive() else []
        said = " · ".join(own or later)
        return said and tr("Not all of it fits. {what}", what=said)

    def _show_page(self, page: Page[Any]) -> None:
        for box in self.boxes.values():
            box.hide()
            box.deleteLater()
        self.boxes = {name: QCheckBox(no_mnemonic(tr(title))) for name, title in page.panes.items()}
        for place, (name, box) in enumerate(self.boxes.items()):
            box.setFont(font(13))
            box.clicked.connect(partial(self._toggle, name))
            self._parts.addWidget(box, *divmod(place, _COLUMNS))
        set_shown(self.form, page is TEXT)

    def _show_hidden(self, shown: tuple[Page[Any], frozenset[str]]) -> None:
        for name, box in self.boxes.items():
            box.setChecked(name not in shown[1])

    def _toggle(self, name: str, _is_on: bool = False) -> None:
        self._editor.set_hidden_panes(hidden_panes(self._store.work) ^ {name})

    def _show_steps(self, shown: tuple[Scene | None, int]) -> None:
        scene, step = shown
        set_shown(self._stepping, bool(scene and scene.most_steps))
        if scene:
            self.place.setText(tr("step {step} of", step=step))
            self.steps.set_limits((0, scene.most_steps), 0)
            self.steps.set_value(scene.steps)

    def _set_steps(self, steps: float) -> None:
        if scene := self._store.document.scene:
            self._editor.edit(replace(scene, steps=int(steps)), "steps")
