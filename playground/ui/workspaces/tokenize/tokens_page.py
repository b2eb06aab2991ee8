"""The text's tokens, the letters hidden in them, and one word's other forms."""

from dataclasses import replace

import regex
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from playground.app.derived import Answer
from playground.app.store import WorkPart
from playground.app.tokenizers import Query, Tokenizers, only_result
from playground.document.tokenize import TokenizeState
from playground.errors import Phrase, UserError
from playground.tokenizing.cutting import Cutting, occurrences, variants
from playground.tokenizing.tokens import Tokens, character_span
from playground.ui.figures.token_view import TokenView
from playground.ui.style.theme import font, px
from playground.ui.style.tokenizer_titles import tokenizer_title
from playground.ui.style.wording import explain, quoted, token_count, tr
from playground.ui.widgets.basics import (
    SMALL,
    Caption,
    Pane,
    button,
    column,
    heading,
    row,
    set_shown,
)
from playground.ui.widgets.fields import LineField
from playground.ui.workspaces.tokenize.marked_tokens import losses, show_cutting
from playground.ui.workspaces.tokenize.text_pane import TextPane

LONGEST_WORD = 60


def word_around(text: str, start: int, end: int) -> str:
    offset = max(0, start - LONGEST_WORD)
    words = regex.finditer(r"\w+", text[offset : end + LONGEST_WORD])
    return next((w[0] for w in words if w.start() < end - offset and w.end() > start - offset), "")


def letters_found(letters: str, text: str, tokens: Tokens) -> str:
    times, holders = occurrences(letters, text, tokens)
    return tr("{times:,} in the text, inside {tokens}", times=times, tokens=token_count(holders))


Cut = Answer[Query[tuple[str, bool, bool]], list[Cutting | UserError]]
Forms = list[tuple[str, Tokens]]


class TokensPage(Pane):
    """Draws what the text pane has had cut."""

    def __init__(
        self, part: WorkPart[TokenizeState], tokenizers: Tokenizers, text: TextPane
    ) -> None:
        super().__init__()
        self._text, cuttings = text, text.cuttings
        forms_of = tokenizers.derived(
            self, part, lambda state: [state.tokenizer], variants, lambda s: (s.word.strip(),)
        )
        self.about, self.losses = Caption(), Caption(SMALL)
        self.tokens = TokenView(tr("Tokens"), 18)
        self.tokens.pointed.connect(lambda index: text.editor.mark(self._span(index)))
        self.tokens.chosen.connect(self._choose)
        self.letters = LineField(tr("Letters to find"))
        self.letters.setPlaceholderText(tr("Find a letter"))
        self.letters.setFixedWidth(px(150))
        self.letters.setMaxLength(LONGEST_WORD)
        self.letters.textChanged.connect(lambda text: part.show(replace(part.state, letters=text)))
        self.found = Caption(14, tone="text")
        self.word = LineField(tr("Word"))
        self.word.setMaxLength(LONGEST_WORD)
        self.word.setFixedWidth(px(200))
        self.word.textChanged.connect(lambda text: part.show(replace(part.state, word=text)))
        text.editor.selectionChanged.connect(self._follow_selection)
        self.forms = [
            (
                Caption(SMALL),
                TokenView(tr("A form of the word"), 15),
            )
            for _ in range(5)
        ]
        grid = QGridLayout()
        grid.setVerticalSpacing(px(2))
        for place, (name, view) in enumerate(self.forms):
            view.fit_rows(3)
            grid.addWidget(name, 0, place)
            grid.addWidget(view, 1, place, Qt.AlignmentFlag.AlignTop)
        hint = Caption(SMALL)
        hint.set_text(tr("Click a token, or select a word in the text"))
        forms = column(
            row(heading(tr("Other forms of")), self.word, hint),
            grid,
            spacing=6,
        )
        letters = row(self.letters, self.found)
        self.fill(
            row(self.about, button(tr("Copy the ids"), self.tokens.copy_ids, look="flat")),
            self.tokens,
            self.losses,
            letters,
            forms,
            grows=self.tokens,
        )
        part.watch(self, lambda state: state.word, self.word.show_text)
        part.watch(self, lambda state: state.letters, self.letters.show_text)
        part.watch(
            self,
            lambda s: (cuttings.latest, s.tokenizer),
            lambda b: self._show_about(*b),
            cuttings.changed,
        )
        part.watch(self, lambda _: cuttings.latest, self._show, cuttings.changed)
        part.watch(
            self, lambda s: (cuttings.latest, s.letters), lambda b: self._find(*b), cuttings.changed
        )
        part.watch(self, lambda _: forms_of.latest, self._show_forms, forms_of.changed)

    def _show_about(self, answer: Cut | None, tokenizer: str) -> None:
        if not (answer and answer.inputs.names == (tokenizer,)):
            self.about.set_text(tr("Opening {name}…", name=tokenizer_title(tokenizer)))
        elif isinstance(cutting := only_result(answer), Cutting):
            name, kind, size, is_doubtful = cutting.about
            facts = tr("  {kind} · {size:,} ids", kind=Phrase(kind), size=size)
            if is_doubtful:
                facts = "  " + tr("Doubtful: the file does not say how text is split")
            tone = "danger" if is_doubtful else "muted"
            self.about.set_runs(
                (tokenizer_title(name), font(bold=True), "text"), (facts, font(), tone)
            )
        else:
            self.about.set_text("")

    def _show(self, answer: Cut | None) -> None:
        self.tokens.select(None)
        cutting = only_result(answer)
        if answer and isinstance(cutting, Cutting):
            self.tokens.placeholder = tr("The text's tokens will appear here.")
            show_cutting(self.tokens, cutting, answer.inputs.arguments[0])
        else:
            self.tokens.placeholder = explain(cutting) if isinstance(cutting, UserError) else ""
            self.tokens.set_tokens(Tokens())
        self.losses.set_text(
            losses(cutting) if isinstance(cutting, Cutting) and cutting.size else ""
        )

    def _span(self, index: int | None) -> tuple[int, int] | None:
        cutting, text = only_result(self._text.cuttings.current), self._text.editor.text()
        if index is None or not isinstance(cutting, Cutting):
            return None
        return character_span(text.encode(), *cutting.spans[index])

    def _choose(self, index: int) -> None:
        self.tokens.select(index)
        span = self._span(index)
        self._text.editor.mark(span)
        if span and (word := word_around(self._text.editor.text(), *span)):
            self.word.setText(word)

    def _follow_selection(self) -> None:
        cursor = self._text.editor.textCursor()
        if 0 < cursor.selectionEnd() - cursor.selectionStart() <= LONGEST_WORD:
            words = self._text.editor.selected_text().split()
            self.word.setText(words[0] if len(words) == 1 else self.word.text())

    def _find(self, answer: Cut | None, letters: str) -> None:
        self.tokens.letters = letters
        self.tokens.viewport().update()
        if not (letters and answer and isinstance(cutting := only_result(answer), Cutting)):
            self.found.set_text("")
            return
        self.found.set_text(letters_found(letters, answer.inputs.arguments[0], cutting.tokens))

    def _show_forms(
        self, answer: Answer[Query[tuple[str]], list[Forms | UserError]] | None
    ) -> None:
        result = only_result(answer)
        forms = result if answer and answer.inputs.arguments[0] and isinstance(result, list) else []
        for place, (name, view) in enumerate(self.forms):
            set_shown(name, place < len(forms))
            set_shown(view, place < len(forms))
            if place < len(forms):
                form, tokens = forms[place]
                name.set_text(f"{quoted(form.encode())}  {token_count(len(tokens))}")
                view.set_tokens(tokens)
