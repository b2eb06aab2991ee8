"""A chat's messages, each in an editor of its own, and the template that joins them."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QMenu, QWidget

from playground.app.models.engines import EnginesInView
from playground.app.notices import Notices
from playground.app.store import WorkPart
from playground.document.generate import GenerateState
from playground.llama.templates import builtin_templates
from playground.models.chat_template import can_think, own_template
from playground.models.keeping import keep_reply
from playground.models.pasted_chat import messages_in
from playground.models.prompt import Message, Prompt, Role
from playground.ui.style.theme import font, px
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import (
    SMALL,
    SnugArea,
    add_item,
    button,
    close_button,
    column,
    holder,
    label,
    menu_button,
    row,
    set_shown,
)
from playground.ui.widgets.text_editor import TextEditor

_USUAL_TEMPLATES = {"chatml": "ChatML", "llama3": "Llama 3", "gemma": "Gemma", "phi3": "Phi-3"}


def open_as_chat(part: WorkPart[GenerateState], text: str) -> None:
    """If it is a list of messages. One Undo gives the text as it was pasted."""
    if messages := messages_in(text):
        prompt = replace(part.state.prompt, chat=True, messages=messages)
        part.edit(tr("Open as a chat"), part.state.with_prompt(prompt))


class MessageRow(QWidget):
    """One message's role, its editor and its cross."""

    def __init__(self) -> None:
        super().__init__()
        self.role = label(tone="muted", size=SMALL)
        self.role.setFixedWidth(px(62))
        self.editor = TextEditor("", most_lines=40, size=14)
        self.remove = close_button(tr("Remove this message"), lambda: None)
        self.setLayout(row(self.role, self.editor, self.remove, spacing=3))

    def show_message(self, message: Message, is_last: bool, is_only: bool) -> None:
        self.role.setText(tr(message.role))
        self.editor.setAccessibleName(tr("Message from {role}", role=tr(message.role)))
        hints = {"system": tr("Instructions (optional)"), "user": tr("Your message")}
        begun = tr("The first words of its reply") if is_last else tr("Its reply")
        self.editor.setPlaceholderText(hints.get(message.role, begun))
        self.editor.set_text(message.content)
        self.remove.setEnabled(not is_only)


class ChatEditor(QWidget):
    """The prompt's editor in Chat."""

    def __init__(
        self, part: WorkPart[GenerateState], engines: EnginesInView, notices: Notices
    ) -> None:
        super().__init__()
        self._part, self._engines, self._notices = part, engines, notices
        self.rows: list[MessageRow] = []
        self._list = column(None, spacing=3)
        self._area = SnugArea(holder(self._list), most_of_window=0.19)
        self.add_button = menu_button(tr("+ Message"), self._fill_roles, look="flat")
        self.keep_button = button(
            tr("Keep the reply"),
            self.keep_reply,
            look="flat",
            hint=tr("Add the output as the assistant's turn"),
        )
        self.thinking = QCheckBox(tr("Think first"))
        self.thinking.setFont(font(SMALL))
        self.thinking.clicked.connect(self._set_thinking)
        self.template_button = menu_button("", self.fill_templates, look="flat")
        tools = row(
            self.add_button, self.keep_button, None, self.thinking, self.template_button, spacing=4
        )
        self.setLayout(column(self._area, tools, spacing=2))
        part.watch(self, lambda s: bool(s.output and s.output.head), self.keep_button.setEnabled)
        part.watch(self, self._can_think, partial(set_shown, self.thinking), engines.changed)
        part.watch(self, lambda state: state.prompt, self._show)

    def reveal(self, index: int) -> None:
        if index < len(self.rows):
            self._area.ensureWidgetVisible(self.rows[index], 0, 0)

    def keep_reply(self) -> None:
        state, engine = self._part.state, self._engines.first
        if output := state.output:
            vocabulary = engine.info.vocabulary if engine and state.output_of(engine) else None
            special = {step.piece for step in output.path if step.special}
            kept = keep_reply(state.prompt, output.text, special, vocabulary)
            self._edit(tr("Keep the reply"), kept)
            self._focus(len(self.rows) - 1)

    def add(self, role: Role) -> None:
        prompt = self._part.state.prompt
        added = replace(prompt, messages=(Message(role, ""), *prompt.messages))
        self._edit(tr("Add a message"), added if role == "system" else prompt.with_message(role))
        self._focus(0 if role == "system" else len(self.rows) - 1)

    def fill_templates(self, menu: QMenu) -> None:
        engine, chosen = self._engines.first, self._part.state.prompt.template

        def offer(into: QMenu, name: str, text: str) -> None:
            add_item(
                into,
                text,
                partial(self._set_template, name),
                name == chosen,
            )

        if chosen or (engine and own_template(engine.info.vocabulary)):
            offer(menu, "", tr("The model's own"))
        menu.addSeparator()
        for name, text in _USUAL_TEMPLATES.items():
            offer(menu, name, text)
        more = menu.addMenu(tr("More from llama.cpp"))
        for name in builtin_templates():
            offer(more, name, name)

    def _focus(self, index: int) -> None:
        self.rows[index].editor.setFocus()
        # Once the new row has been laid out.
        QTimer.singleShot(30, self, partial(self.reveal, index))

    def _fill_roles(self, menu: QMenu) -> None:
        messages = self._part.state.prompt.messages
        add_item(menu, tr("From the user"), partial(self.add, "user"))
        add_item(
            menu, tr("From the assistant: begin its reply yourself"), partial(self.add, "assistant")
        )
        if messages[0].role != "system":
            add_item(menu, tr("System instructions"), partial(self.add, "system"))

    def _edit(self, text: str, prompt: Prompt, gesture: Hashable = None) -> None:
        self._part.edit(text, self._part.state.with_prompt(prompt), gesture)

    def _set_thinking(self, on: bool) -> None:
        self._edit(tr("Switch thinking"), replace(self._part.state.prompt, thinking=on))

    def _set_template(self, name: str) -> None:
        self._edit(tr("Change the template"), replace(self._part.state.prompt, template=name))

    def _typed(self, index: int, content: str) -> None:
        prompt = self._part.state.prompt.with_content(index, content)
        self._edit(tr("Typing"), prompt, ("message", index))

    def _remove(self, index: int) -> None:
        self._edit(tr("Remove a message"), self._part.state.prompt.without_message(index))

    def _can_think(self, state: GenerateState) -> bool:
        engine = self._engines.first
        return bool(engine and not state.prompt.template and can_think(engine.info.vocabulary))

    def _show(self, prompt: Prompt) -> None:
        self.thinking.setChecked(prompt.thinking)
        name = _USUAL_TEMPLATES.get(prompt.template, prompt.template) or tr("its own")
        self.template_button.setText(tr("Template: {name}", name=name))
        while len(self.rows) > len(prompt.messages):
            gone = self.rows.pop()
            gone.hide()
            gone.deleteLater()
        while (index := len(self.rows)) < len(prompt.messages):
            self.rows.append(new := MessageRow())
            new.editor.edited.connect(partial(self._typed, index))
            new.editor.pasted.connect(partial(open_as_chat, self._part))
            new.editor.refused.connect(self._notices.report)
            new.remove.clicked.connect(lambda _=False, index=index: self._remove(index))
            self._list.insertWidget(index, new)
        for each, message in zip(self.rows, prompt.messages, strict=True):
            each.show_message(message, each is self.rows[-1], len(self.rows) == 1)
