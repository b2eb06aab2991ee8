"""The prompt, and the tokens that it is cut into."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QMenu

from playground.generation.replay import NotRecorded
from playground.generation.scoring import perplexity
from playground.models.chat_template import TemplateProblem
from playground.models.reading import Reading
from playground.tokenizing.tiktoken_adapter import ENCODINGS
from playground.tokenizing.tokens import Tokens
from playground.ui.generate.chat_editor import ChatEditor
from playground.ui.generate.surprise import Surprise
from playground.ui.session import Session
from playground.ui.theme import on_stage, surprise_fill
from playground.ui.widgets.basics import (
    Caption,
    Choice,
    Pane,
    add_item,
    button,
    heading,
    menu_button,
    row,
    set_shown,
)
from playground.ui.widgets.chips import Look, rainbow
from playground.ui.widgets.staging import backstage
from playground.ui.widgets.text_editor import TextEditor
from playground.ui.widgets.token_view import TokenView
from playground.ui.words import explain, fine_percent, token_count, tr


class PromptPane(Pane):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._store = session, session.store
        self.reading: Reading | None = None
        self._is_surprise_on = False
        self.surprise = Surprise(self, session)
        self.mode = Choice({False: tr("Text"), True: tr("Chat")}, self._set_chat)
        self.editor = TextEditor(tr("Prompt"), most_lines=4)
        self.editor.setPlaceholderText(tr("Type the beginning of a text"))
        self.editor.edited.connect(self._typed)
        self.editor.refused.connect(session.failed)
        self.chat = ChatEditor(session)
        self.tokenizer_button = menu_button("", self._fill_tokenizers, look="title")
        self.counts = Caption(right=True)
        self.surprise_button = button(
            tr("Surprise"),
            self._toggle_surprise,
            look="flat",
            hint=tr("Colour each token by how surprising the model finds it"),
        )
        self.surprise_button.setCheckable(True)
        self.template_button = menu_button(tr("Choose a template"), self.chat.fill_templates)
        self.tokens = TokenView(tr("The prompt's tokens"), 21 if on_stage() else 16)
        self.tokens.pointed.connect(self._mark)
        self.tokens.chosen.connect(self._choose)
        self.fill(
            backstage(row(heading(tr("Prompt")), None, self.mode)),
            self.editor,
            self.chat,
            row(self.tokenizer_button, self.counts, self.surprise_button, spacing=4),
            self.tokens,
            row(self.template_button, None),
            grows=self.tokens,
        )
        self._store.changed.connect(self._refresh)
        session.reader.changed.connect(self._show_tokens)
        self.surprise.changed.connect(self._show_tokens)
        self._refresh()
        self._show_tokens()

    def focus_editor(self) -> None:
        editor = self.chat.rows[-1].editor if self._store.document.prompt.chat else self.editor
        editor.setFocus()
        editor.moveCursor(QTextCursor.MoveOperation.End)

    def _set_chat(self, chat: bool) -> None:
        self._store.edit_prompt(
            tr("Switch Text and Chat"), replace(self._store.document.prompt, chat=chat)
        )
        self.focus_editor()

    def _typed(self, text: str) -> None:
        self._store.edit_prompt(
            tr("Typing"), replace(self._store.document.prompt, text=text), "text"
        )

    def _toggle_surprise(self) -> None:
        self._store.show(prompt_surprise=not self._is_surprise_on, tokenizer="")

    def _fill_tokenizers(self, menu: QMenu) -> None:
        chosen = self._store.document.view.tokenizer
        add_item(
            menu, tr("The model's tokenizer"), partial(self._store.show, tokenizer=""), not chosen
        )
        for name in ENCODINGS:
            choose = partial(self._store.show, tokenizer=name, prompt_surprise=False)
            add_item(menu, f"tiktoken {name}", choose, name == chosen)
        menu.addSeparator()
        add_item(menu, tr("Copy the ids"), self.tokens.copy_ids)

    def _refresh(self) -> None:
        document = self._store.document
        self.mode.set_chosen(document.prompt.chat)
        set_shown(self.editor, not document.prompt.chat)
        set_shown(self.chat, document.prompt.chat)
        self.editor.set_text(document.prompt.text)
        if document.view.prompt_surprise != self._is_surprise_on:
            self._is_surprise_on = document.view.prompt_surprise
            self.surprise_button.setChecked(self._is_surprise_on)
            self._show_tokens()

    def _show_tokens(self) -> None:
        answer = self._session.reader.answer
        shown, encoding = (answer.shown, answer.question.encoding) if answer else (None, "")
        title = tr("How {name} cuts it", name=encoding) if encoding else tr("What the model reads")
        self.tokenizer_button.setText(title)
        self.surprise_button.setEnabled(self._session.model.engine is not None)
        set_shown(self.template_button, isinstance(shown, TemplateProblem))
        previous, self.reading = self.reading, shown if isinstance(shown, Reading) else None
        if self.reading is not previous:
            self.tokens.select(None)
        if self.reading is None:
            self.counts.set_text("")
            self.tokens.placeholder = explain(shown) if isinstance(shown, Exception) else ""
            self.tokens.set_tokens(Tokens())
            return
        reading = self.reading
        is_scored = self._is_surprise_on and not encoding
        bits = self.surprise.bits if is_scored and self.surprise.reading is reading else ()
        self.counts.set_text(self._summary(reading, bits if is_scored else None))
        self.tokens.placeholder = tr("Type above, and see the text cut into tokens.")
        self.tokens.remark = partial(_remark, reading, bits)
        look = partial(_surprise_look, bits) if is_scored else partial(_role_look, reading)
        self.tokens.set_tokens(reading.tokens, look, _tags(reading))

    def _summary(self, reading: Reading, bits: Sequence[float] | None) -> str:
        count = token_count(len(reading.tokens))
        if bits is None:
            return tr("{tokens} · {count:,} characters", tokens=count, count=reading.characters)
        if self.surprise.problem and not isinstance(self.surprise.problem, NotRecorded):
            return tr("{tokens} · too long to score", tokens=count)
        if not bits or len(bits) < len(reading.tokens) - 1:
            return count
        return tr("{tokens} · perplexity {value:,.1f}", tokens=count, value=perplexity(bits))

    def _choose(self, index: int) -> None:
        self.tokens.select(index)
        self._mark(index)

    def _mark(self, index: int | None) -> None:
        editors = (
            [each.editor for each in self.chat.rows] if self.chat.isVisible() else [self.editor]
        )
        for editor in editors:
            editor.mark(None)
        is_fresh = self.reading and self.reading.prompt == self._store.document.prompt
        if (
            self.reading
            and is_fresh
            and index is not None
            and (place := self.reading.place_of(index))
        ):
            field, start, end = place
            editors[field].mark((start, end))
            self.chat.reveal(field)


def _role_look(reading: Reading, index: int) -> Look:
    return rainbow(index) if reading.region_of(index) else Look("template")


def _surprise_look(bits: Sequence[float], index: int) -> Look:
    return Look(surprise_fill(bits[index - 1]) if 0 < index <= len(bits) else "template")


def _tags(reading: Reading) -> dict[int, str]:
    """Name each role where its text begins, and each marker that should have stayed text."""
    if not reading.prompt.chat:
        return {}
    tags = {
        reading.first_token(region): tr("default system")
        if region.field is None
        else tr(reading.prompt.messages[region.field].role)
        for region in reading.regions
        if region.start < region.end
    }
    for index in reading.typed_markers:
        tags[index] = " · ".join(filter(None, (tags.get(index), tr("typed, but read as a marker"))))
    return {index: f"{text} ›" for index, text in tags.items()}


def _remark(reading: Reading, bits: Sequence[float], index: int) -> str:
    region = reading.region_of(index)
    lines = []
    if region is None:
        lines.append(
            tr("From the chat template") if reading.prompt.chat else tr("Added by the tokenizer")
        )
    elif region.field is None:
        lines.append(tr("The template's default system prompt"))
    if 0 < index <= len(bits):
        share = fine_percent(2 ** -bits[index - 1])
        lines.append(
            tr("The model gave it {share}: {bits:.1f} bits", share=share, bits=bits[index - 1])
        )
    return "\n".join(lines)
