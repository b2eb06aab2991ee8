"""The Compare workspace: its prompt, and its two ways of comparing."""

from functools import cached_property

from msgspec.structs import replace
from PySide6.QtCore import QTimer

from playground.sampling.draws import new_seed
from playground.scenes.document import MAX_COMPARED
from playground.ui.compare.many_samples import ManySamples
from playground.ui.compare.side_by_side import SideBySide
from playground.ui.session import Session
from playground.ui.widgets.basics import Choice, Pane, button, column, label, row
from playground.ui.widgets.fields import NumberField
from playground.ui.widgets.staging import backstage, staged
from playground.ui.widgets.text_editor import TextEditor
from playground.ui.widgets.workspace import Pages, Workspace
from playground.ui.words import tr


class CompareWorkspace(Workspace):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._store = store = session.store
        self.mode = Choice({False: tr("Side by side"), True: tr("Many samples")}, self._set_many)
        self._prompt_label = label(tone="muted")
        self.editor = TextEditor(tr("Prompt"), most_lines=2)
        self.editor.edited.connect(self._typed)
        self.editor.refused.connect(session.failed)
        self.length = NumberField(tr("Length"), (1, MAX_COMPARED), 0, width=3)
        self.length.edited.connect(self._set_length)
        self.seed_button = button(
            tr("New seed"), lambda: store.edit(tr("Change the seed"), seed=new_seed())
        )
        top = Pane()
        length = (label(tr("up to"), tone="muted"), self.length, label(tr("tokens"), tone="muted"))
        controls = staged(store, "controls", row(*length, self.seed_button))
        settings = row(backstage(self.mode), self._prompt_label, self.editor, controls)
        settings.setStretch(2, 1)
        top.fill(settings)
        self._pages = Pages()
        self._pages.status_changed.connect(self.status_changed)
        layout = column(top, self._pages)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        store.changed.connect(self._refresh)
        # Building the page as well would keep the window waiting.
        QTimer.singleShot(10, self, self._refresh)

    @cached_property
    def pair(self) -> SideBySide:
        return self._pages.added(SideBySide(self._session))

    @cached_property
    def many(self) -> ManySamples:
        return self._pages.added(ManySamples(self._session))

    def status(self) -> str:
        return self._pages.status()

    def prepare(self, page: str) -> None:
        self._refresh()

    def _set_many(self, many: bool) -> None:
        self._store.edit_part("comparison", tr("Switch the comparison"), many=many)

    def _set_length(self, length: float) -> None:
        self._store.edit_part("comparison", tr("Change the limit"), "length", length=int(length))

    def _typed(self, text: str) -> None:
        prompt = self._store.document.prompt
        edited = (
            prompt.with_content(len(prompt.messages) - 1, text)
            if prompt.chat
            else replace(prompt, text=text)
        )
        self._store.edit_prompt(tr("Typing"), edited, "text")

    def _refresh(self) -> None:
        document = self._store.document
        prompt, comparison = document.prompt, document.comparison
        if document.view.workspace == "compare":
            self.editor.set_text(prompt.messages[-1].content if prompt.chat else prompt.text)
        self._prompt_label.setText(tr("Last message") if prompt.chat else tr("Prompt"))
        self.mode.set_chosen(comparison.many)
        self.length.set_value(comparison.length)
        self._pages.setCurrentWidget(self.many if comparison.many else self.pair)
