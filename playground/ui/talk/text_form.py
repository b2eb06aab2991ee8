"""The fields of a text slide."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from playground.app.jobs import LatestJob, Worker
from playground.app.notices import Notices
from playground.app.store import Store
from playground.app.talk.editor import SceneEditor
from playground.blobs import Blob
from playground.document.text import MAX_LINK, MAX_TEXT, TEXT, TextState, web_address
from playground.errors import UserError
from playground.ui.slides.controls import setting
from playground.ui.style.theme import px
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import SMALL, button, column, label, row, set_shown
from playground.ui.widgets.dialogs import ask_file
from playground.ui.widgets.fields import LineField
from playground.ui.widgets.text_editor import TextEditor
from playground.ui.workspaces.text.pictures import import_picture


class TextForm(QWidget):
    """What is typed goes straight into the scene."""

    def __init__(self, store: Store, editor: SceneEditor, worker: Worker, notices: Notices) -> None:
        super().__init__()
        self._store, self._editor, self._notices = store, editor, notices
        self._import = LatestJob[Blob](self, worker, self._imported, notices.report)
        self._importing_for: int | None = None
        self.text = TextEditor(tr("Text"), most_lines=5, size=13, mono=True)
        self.text.setFixedHeight(px(104))
        self.text.setPlaceholderText(
            tr("Text, in Markdown: **bold**, *italic*, `code`, and - for a list")
        )
        self.text.edited.connect(self._typed)
        self.text.refused.connect(notices.report)
        self.link, self.words = LineField(tr("Link")), LineField(tr("What the picture shows"))
        self.link.setPlaceholderText(tr("A link, shown with its QR code"))
        self.link.setMaxLength(MAX_LINK)
        self.link.textEdited.connect(
            lambda link: self._edit(lambda s: replace(s, link=link), "link")
        )
        self.words.setPlaceholderText(tr("What the picture shows, for those who cannot see it"))
        self.words.setMaxLength(2000)
        self.words.textEdited.connect(
            lambda words: self._edit(lambda state: replace(state, picture_words=words), "words")
        )
        kinds = tr("Pictures") + " (*.png *.jpg *.jpeg *.bmp)"
        ask = partial(
            ask_file, self, tr("Picture"), kinds, lambda name: self.open_picture(Path(name))
        )
        self.picture_button = button(tr("Picture…"), ask)
        self.remove_button = button(
            tr("Remove"),
            partial(self._edit, lambda state: replace(state, picture=None, picture_words="")),
            look="flat",
        )
        self.problem = label(
            tr("This is not a web address, so it has no QR code."), tone="danger", size=SMALL
        )
        side = column(
            self.link,
            self.problem,
            row(self.picture_button, self.remove_button, None),
            self.words,
            None,
            spacing=5,
        )
        layout = row(self.text, side)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        store.watch(self, lambda document: document.work.of(TextState), self._show)

    def open_picture(self, path: Path) -> None:
        self._importing_for = self._store.document.selected
        self._import.start(lambda _: [import_picture(path)])

    def _imported(self, picture: Blob) -> None:
        if self._importing_for == self._store.document.selected:
            self._edit(lambda state: replace(state, picture=picture))

    def _typed(self, text: str) -> None:
        if len(text) <= MAX_TEXT:
            self._edit(lambda state: replace(state, markdown=text), "markdown")
            return
        self.text.set_text(self._store.work.of(TextState).markdown)
        self._notices.report(
            UserError("A text slide takes at most {limit:,} characters.", limit=MAX_TEXT)
        )

    def _edit(self, change: Callable[[TextState], TextState], gesture: Hashable = None) -> None:
        if (scene := self._store.document.scene) and scene.page is TEXT:
            self._editor.change_work(setting(TextState, change), gesture)

    def _show(self, state: TextState) -> None:
        self.text.set_text(state.markdown)
        self.link.show_text(state.link)
        self.words.show_text(state.picture_words)
        set_shown(self.problem, bool(state.link.strip()) and not web_address(state.link))
        for each in (self.remove_button, self.words):
            set_shown(each, state.picture is not None)
