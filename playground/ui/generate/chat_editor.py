"""A chat's messages, each in an editor of its own, and the template that joins them."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QMenu, QWidget

from playground.llama.templates import builtin_templates
from playground.models.chat_template import can_think, own_template
from playground.models.prompt import Message, Prompt, Role
from playground.ui.session import Session
from playground.ui.theme import font, px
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
from playground.ui.widgets.staging import backstage
from playground.ui.widgets.text_editor import TextEditor
from playground.ui.words import tr

_USUAL_TEMPLATES = {"chatml": "ChatML", "llama3": "Llama 3", "gemma": "Gemma", "phi3": "Phi-3"}


class MessageRow(QWidget):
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
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._store = session, session.store
        self.rows: list[MessageRow] = []
        self._shown: Prompt | None = None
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
        self.thinking.clicked.connect(lambda on: self._change(tr("Switch thinking"), thinking=on))
        self.template_button = menu_button("", self.fill_templates, look="flat")
        tools = row(
            self.add_button, self.keep_button, None, self.thinking, self.template_button, spacing=4
        )
        self.setLayout(column(self._area, backstage(tools), spacing=2))
        self._store.changed.connect(self._refresh)
        session.model.changed.connect(self._refresh)
        self._refresh()

    def reveal(self, index: int) -> None:
        if index < len(self.rows):
            self._area.ensureWidgetVisible(self.rows[index], 0, 0)

    def keep_reply(self) -> None:
        document = self._store.document
        if document.output:
            self._store.edit_prompt(
                tr("Keep the reply"), document.prompt.with_reply(document.output.text)
            )
            self._focus(len(self.rows) - 1)

    def add(self, role: Role) -> None:
        prompt = self._store.document.prompt
        added = replace(prompt, messages=(Message(role, ""), *prompt.messages))
        self._store.edit_prompt(
            tr("Add a message"), added if role == "system" else prompt.with_message(role)
        )
        self._focus(0 if role == "system" else len(self.rows) - 1)

    def fill_templates(self, menu: QMenu) -> None:
        engine, chosen = self._session.model.engine, self._store.document.prompt.template

        def offer(into: QMenu, name: str, text: str) -> None:
            add_item(
                into,
                text,
                partial(self._change, tr("Change the template"), template=name),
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
        messages = self._store.document.prompt.messages
        add_item(menu, tr("From the user"), partial(self.add, "user"))
        add_item(
            menu, tr("From the assistant: begin its reply yourself"), partial(self.add, "assistant")
        )
        if messages[0].role != "system":
            add_item(menu, tr("System instructions"), partial(self.add, "system"))

    def _change(self, text: str, **fields: object) -> None:
        self._store.edit_prompt(text, replace(self._store.document.prompt, **fields))

    def _typed(self, index: int, content: str) -> None:
        prompt = self._store.document.prompt.with_content(index, content)
        self._store.edit_prompt(tr("Typing"), prompt, ("message", index))

    def _remove(self, index: int) -> None:
        self._store.edit_prompt(
            tr("Remove a message"), self._store.document.prompt.without_message(index)
        )

    def _refresh(self) -> None:
        document, engine = self._store.document, self._session.model.engine
        prompt = document.prompt
        self.keep_button.setEnabled(bool(document.output and document.output.head))
        set_shown(
            self.thinking,
            bool(engine and not prompt.template and can_think(engine.info.vocabulary)),
        )
        if prompt is self._shown:
            return
        self._shown = prompt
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
            new.editor.refused.connect(self._session.failed)
            new.remove.clicked.connect(lambda _=False, index=index: self._remove(index))
            self._list.insertWidget(index, new)
        for each, message in zip(self.rows, prompt.messages, strict=True):
            each.show_message(message, each is self.rows[-1], len(self.rows) == 1)
