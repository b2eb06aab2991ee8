"""A prompt in a line or two, for the workspaces that borrow Generate's."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from playground.app.notices import Notices
from playground.models.prompt import Prompt
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import label, row
from playground.ui.widgets.text_editor import TextEditor


class PromptRow(QWidget):
    """Of a chat, it edits the last message."""

    edited = Signal(object)  # The whole prompt.

    def __init__(self, notices: Notices, name: str = "") -> None:
        super().__init__()
        self._prompt, self._name = Prompt(), name
        self.title, self.editor = (
            label(tone="muted"),
            TextEditor(name or tr("Prompt"), most_lines=2),
        )
        self.editor.edited.connect(lambda text: self.edited.emit(self._prompt.with_last(text)))
        self.editor.refused.connect(notices.report)
        self.setLayout(row(self.title, self.editor))

    def show_prompt(self, prompt: Prompt) -> None:
        self._prompt = prompt
        self.editor.set_text(prompt.last)
        self.title.setText(self._name or (tr("Last message") if prompt.chat else tr("Prompt")))
