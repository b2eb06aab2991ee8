"""The prompt, and the tokens that it is cut into."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QMenu

from playground.app.derived import Watch
from playground.app.generating.prompt_reader import PromptReader
from playground.app.generating.surprise import prompt_surprises
from playground.app.jobs import Worker
from playground.app.models.engines import EnginesInView
from playground.app.notices import Notices
from playground.app.store import WorkPart
from playground.document.generate import GenerateState
from playground.models.chat_template import TemplateProblem
from playground.models.prompt import Prompt
from playground.models.reading import Reading
from playground.tokenizing.tiktoken_adapter import ENCODINGS
from playground.tokenizing.tokens import Tokens
from playground.ui.figures.figure import Credit
from playground.ui.figures.token_view import TokenView
from playground.ui.style.glossary import Term, define
from playground.ui.style.tokenizer_titles import tokenizer_title
from playground.ui.style.wording import explain, tr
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
from playground.ui.widgets.text_editor import TextEditor
from playground.ui.workspaces.generate.chat_editor import ChatEditor, open_as_chat
from playground.ui.workspaces.generate.prompt_tokens import (
    prompt_look,
    prompt_summary,
    role_tags,
    token_remark,
)


class _Cut(NamedTuple):
    shown: Reading | Exception | None
    encoding: str
    bits: Sequence[float] | None  # None unless surprise is asked for.
    problem: Exception | None  # With scoring it.


class PromptPane(Pane):
    """Text or Chat, above what the model reads."""

    def __init__(
        self,
        part: WorkPart[GenerateState],
        engines: EnginesInView,
        reader: PromptReader,
        worker: Worker,
        notices: Notices,
    ) -> None:
        super().__init__()
        self._part, self._readings = part, reader.readings
        self.surprises = prompt_surprises(self, part, engines, reader, worker)
        self.mode = Choice({False: tr("Text"), True: tr("Chat")}, self._set_chat)
        self.editor = TextEditor(tr("Prompt"), most_lines=4)
        self.editor.setPlaceholderText(tr("Type the beginning of a text"))
        self.editor.edited.connect(self._typed)
        self.editor.refused.connect(notices.report)
        self.editor.pasted.connect(partial(open_as_chat, part))
        self.chat = ChatEditor(part, engines, notices)
        self.tokenizer_button = menu_button("", self._fill_tokenizers, look="title")
        self.counts = Caption(right=True)
        self.surprise_button = button(tr("Surprise"), self._toggle_surprise, look="flat")
        hint = tr("Colour each token by how surprising the model finds it")
        define(self.surprise_button, Term.BITS, Term.PERPLEXITY, lead=hint)
        self.surprise_button.setCheckable(True)
        self.template_button = menu_button(tr("Choose a template"), self.chat.fill_templates)
        self.tokens = TokenView(tr("The prompt's tokens"), 16)
        self.tokens.pointed.connect(self._mark)
        self.tokens.chosen.connect(self._choose)
        self.fill(
            row(heading(tr("Prompt")), None, self.mode),
            self.editor,
            self.chat,
            row(self.tokenizer_button, self.counts, self.surprise_button, spacing=4),
            self.tokens,
            row(self.template_button, None),
            grows=self.tokens,
        )
        part.watch(self, lambda state: state.prompt, self._show_prompt)
        part.watch(self, lambda state: state.shows_surprise, self.surprise_button.setChecked)
        Watch(self, lambda: bool(engines.first), self.surprise_button.setEnabled, engines.changed)
        part.watch(self, lambda _: self.reading, lambda _: self.tokens.select(None), reader.changed)
        part.watch(self, self._cut, self._show_tokens, reader.changed, self.surprises.changed)

    @property
    def reading(self) -> Reading | None:
        """The one in the token view."""
        answer = self._readings.latest
        shown = answer.value.shown if answer and answer.value else None
        return shown if isinstance(shown, Reading) else None

    def focus_editor(self) -> None:
        editor = self.chat.rows[-1].editor if self._part.state.prompt.chat else self.editor
        editor.setFocus()
        editor.moveCursor(QTextCursor.MoveOperation.End)

    def _set_chat(self, chat: bool) -> None:
        state = self._part.state
        self._part.edit(
            tr("Switch Text and Chat"), state.with_prompt(replace(state.prompt, chat=chat))
        )
        self.focus_editor()

    def _typed(self, text: str) -> None:
        state = self._part.state
        self._part.edit(tr("Typing"), state.with_prompt(replace(state.prompt, text=text)), "text")

    def _toggle_surprise(self) -> None:
        state = self._part.state
        self._part.show(replace(state, shows_surprise=not state.shows_surprise, encoding=""))

    def _set_encoding(self, name: str) -> None:
        state = self._part.state
        self._part.show(
            replace(state, encoding=name, shows_surprise=state.shows_surprise and not name)
        )

    def _fill_tokenizers(self, menu: QMenu) -> None:
        for name in ("", *ENCODINGS):
            text = tokenizer_title(name) if name else tr("The model's tokenizer")
            add_item(
                menu, text, partial(self._set_encoding, name), name == self._part.state.encoding
            )
        menu.addSeparator()
        add_item(menu, tr("Copy the ids"), self.tokens.copy_ids)

    def _show_prompt(self, prompt: Prompt) -> None:
        self.mode.set_chosen(prompt.chat)
        set_shown(self.editor, not prompt.chat)
        set_shown(self.chat, prompt.chat)
        self.editor.set_text(prompt.text)

    def _cut(self, state: GenerateState) -> _Cut:
        answer, scores = self._readings.latest, self.surprises.current
        if answer is None:
            return _Cut(None, "", None, None)
        shown = answer.value.shown if answer.value else answer.problem
        if answer.inputs.encoding or not state.shows_surprise:
            return _Cut(shown, answer.inputs.encoding, None, None)
        if scores and scores.inputs.reading is shown:
            return _Cut(shown, "", scores.value or (), scores.problem)
        return _Cut(shown, "", (), None)

    def _show_tokens(self, cut: _Cut) -> None:
        shown, encoding, bits, _ = cut
        name = tokenizer_title(encoding)
        title = tr("How {name} cuts it", name=name) if encoding else tr("What the model reads")
        self.tokenizer_button.setText(title)
        self.tokens.credit = Credit(facts=title if encoding else "")
        set_shown(self.template_button, isinstance(shown, TemplateProblem))
        if not isinstance(shown, Reading):
            self.counts.set_text("")
            self.tokens.placeholder = explain(shown) if shown else ""
            self.tokens.set_tokens(Tokens())
            return
        self.counts.set_text(prompt_summary(shown, bits, cut.problem))
        define(self.counts, Term.PERPLEXITY if bits else Term.TOKEN)
        self.tokens.terms = (Term.BITS,) if bits else ()
        self.tokens.placeholder = tr("Type above, and see the text cut into tokens.")
        self.tokens.remark = partial(token_remark, shown, bits or ())
        self.tokens.set_tokens(shown.tokens, prompt_look(shown, bits), role_tags(shown))

    def _choose(self, index: int) -> None:
        self.tokens.select(index)
        self._mark(index)

    def _mark(self, index: int | None) -> None:
        editors = (
            [each.editor for each in self.chat.rows] if self.chat.isVisible() else [self.editor]
        )
        for editor in editors:
            editor.mark(None)
        is_fresh = self.reading and self.reading.prompt == self._part.state.prompt
        if (
            self.reading
            and is_fresh
            and index is not None
            and (place := self.reading.place_of(index))
        ):
            field, start, end = place
            editors[field].mark((start, end))
            self.chat.reveal(field)
