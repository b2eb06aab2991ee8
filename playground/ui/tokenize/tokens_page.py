"""The text's tokens, the letters hidden in them, and one word's other forms."""

import regex
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from playground.errors import Phrase, UserError
from playground.scenes.document import Document
from playground.tokenizing.cutting import Cutting, occurrences, variants
from playground.tokenizing.tokens import Tokens, character_span
from playground.ui.session import Session
from playground.ui.theme import font, on_stage, px
from playground.ui.tokenize.marked_tokens import losses, show_cutting
from playground.ui.tokenize.text_pane import TextPane
from playground.ui.tokenizers.queries import Query
from playground.ui.widgets.basics import SMALL, Caption, button, column, heading, row, set_shown
from playground.ui.widgets.fields import LineField
from playground.ui.widgets.paged import Page
from playground.ui.widgets.staging import backstage, staged
from playground.ui.widgets.token_view import TokenView
from playground.ui.words import explain, quoted, token_count, tr

_LONGEST_WORD = 60


def word_around(text: str, start: int, end: int) -> str:
    offset = max(0, start - _LONGEST_WORD)
    words = regex.finditer(r"\w+", text[offset : end + _LONGEST_WORD])
    return next((w[0] for w in words if w.start() < end - offset and w.end() > start - offset), "")


class TokensPage(Page):
    def __init__(self, session: Session, text: TextPane) -> None:
        super().__init__(session)
        self._text = text
        self._variants = Query(self, session, variants, self._show_variants)
        self.about, self.losses = Caption(), Caption(SMALL)
        self.tokens = TokenView(tr("Tokens"), 32 if on_stage() else 18)
        self.tokens.pointed.connect(lambda index: text.editor.mark(self._span(index)))
        self.tokens.chosen.connect(self._choose)
        self.letters = LineField(tr("Letters to find"))
        self.letters.setPlaceholderText(tr("Find a letter"))
        self.letters.setFixedWidth(px(150))
        self.letters.setMaxLength(_LONGEST_WORD)
        self.letters.textChanged.connect(lambda text: self.store.show(letters=text))
        self.found = Caption(20 if on_stage() else 14, tone="text")
        self.word = LineField(tr("Word"))
        self.word.setMaxLength(_LONGEST_WORD)
        self.word.setFixedWidth(px(200))
        self.word.textChanged.connect(lambda text: self.store.show(word=text))
        text.editor.selectionChanged.connect(self._follow_selection)
        self.forms = [
            (
                Caption(20 if on_stage() else SMALL),
                TokenView(tr("A form of the word"), 24 if on_stage() else 15),
            )
            for _ in range(5)
        ]
        grid = QGridLayout()
        grid.setVerticalSpacing(px(2))
        for place, (name, view) in enumerate(self.forms):
            view.fit_rows(3)
            grid.addWidget(name, *((place, 0) if on_stage() else (0, place)))
            grid.addWidget(
                view, *((place, 1) if on_stage() else (1, place)), Qt.AlignmentFlag.AlignTop
            )
        if on_stage():
            grid.setColumnMinimumWidth(0, px(290))
            grid.setColumnStretch(1, 1)
        hint = Caption(SMALL)
        hint.set_text(tr("Click a token, or select a word in the text"))
        tokens = staged(self.store, "tokens", self.tokens)
        forms = column(
            row(heading(tr("Other forms of")), self.word, backstage(hint), *[None] * on_stage()),
            grid,
            spacing=6,
        )
        letters = staged(self.store, "letters", row(self.letters, self.found))
        note = backstage(self.losses)
        self.fill(
            backstage(
                row(self.about, button(tr("Copy the ids"), self.tokens.copy_ids, look="flat"))
            ),
            *((letters, tokens, note) if on_stage() else (tokens, note, letters)),
            staged(self.store, "forms", forms),
            *[None] * on_stage(),
            grows=tokens,
        )
        text.cut.connect(self._show)
        self._show()

    def refresh(self, document: Document) -> None:
        study = document.study
        self.word.show_text(document.view.word)
        self.letters.show_text(document.view.letters)
        if self.letters.text() != self.tokens.letters:
            self._find()
        self._variants.ask([study.tokenizer], self.word.text().strip())
        if self._text.query.names != [study.tokenizer]:
            self.about.set_text(tr("Opening {name}…", name=study.tokenizer))

    def _show(self) -> None:
        cutting = self._text.result
        self.tokens.select(None)
        if isinstance(cutting, Cutting):
            name, kind, size = cutting.about
            facts = tr("  {kind} · {size:,} ids", kind=Phrase(kind), size=size)
            self.about.set_runs((name, font(bold=True), "text"), (facts, font(), "muted"))
            self.tokens.placeholder = tr("The text's tokens will appear here.")
            show_cutting(self.tokens, cutting, self._text.query.arguments[0])
        else:
            self.about.set_text("")
            self.tokens.placeholder = explain(cutting) if cutting else ""
            self.tokens.set_tokens(Tokens())
        self.losses.set_text(
            losses(cutting) if isinstance(cutting, Cutting) and cutting.size else ""
        )
        self._find()

    def _span(self, index: int | None) -> tuple[int, int] | None:
        cutting, text = self._text.result, self._text.editor.text()
        if (
            index is None
            or not isinstance(cutting, Cutting)
            or self._text.query.arguments[0] != text
        ):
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
        if 0 < cursor.selectionEnd() - cursor.selectionStart() <= _LONGEST_WORD:
            self.word.setText(self._text.editor.selected_text().strip() or self.word.text())

    def _find(self) -> None:
        self.tokens.letters = letters = self.letters.text()
        self.tokens.viewport().update()
        if not (letters and isinstance(self._text.result, Cutting)):
            self.found.set_text("")
            return
        times, holders = occurrences(letters, self._text.query.arguments[0], self.tokens.tokens)
        self.found.set_text(
            tr("{times:,} in the text, inside {tokens}", times=times, tokens=token_count(holders))
        )

    def _show_variants(self, results: list[list[tuple[str, Tokens]] | UserError]) -> None:
        forms = (
            [] if isinstance(results[0], UserError) or not self.word.text().strip() else results[0]
        )
        for place, (name, view) in enumerate(self.forms):
            set_shown(name, place < len(forms))
            set_shown(view, place < len(forms))
            if place < len(forms):
                form, tokens = forms[place]
                name.set_text(f"{quoted(form.encode())}  {token_count(len(tokens))}")
                view.set_tokens(tokens)
