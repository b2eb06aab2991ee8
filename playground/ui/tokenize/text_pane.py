"""The text under study, its counts and its cost."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QMenu, QSizePolicy

from playground.errors import Phrase, UserError
from playground.scenes.document import Document
from playground.text_files import TEXT_ENCODINGS, TextFile, decode
from playground.tokenizing.cutting import Cutting, cut_text
from playground.tokenizing.samples import sample_texts
from playground.ui.session import Session
from playground.ui.theme import font, on_stage, px
from playground.ui.tokenizers.chooser import TokenizerButton
from playground.ui.tokenizers.queries import Query
from playground.ui.widgets.basics import (
    SMALL,
    Caption,
    add_item,
    button,
    column,
    heading,
    label,
    menu_button,
    row,
    set_shown,
)
from playground.ui.widgets.fields import NumberField
from playground.ui.widgets.paged import Page
from playground.ui.widgets.staging import backstage, staged
from playground.ui.widgets.text_editor import TextEditor
from playground.ui.words import figure, fine_percent, tr

_FIGURES = (
    Phrase("tokens"),
    Phrase("words"),
    Phrase("tokens per word"),
    Phrase("characters"),
    Phrase("bytes"),
    Phrase("bytes per token"),
)


def money(amount: float) -> str:
    """With two significant digits, however small."""
    if amount == 0 or amount >= 0.1:
        return "$" + figure(amount, ",.2f")
    return "$" + figure(amount, f".{1 - int(f'{amount:.1e}'.partition('e')[2])}f")


class TextPane(Page):
    cut = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.result: Cutting | UserError | None = None
        self.query = Query(self, session, cut_text, self._answered)
        self._file: TextFile | None = None
        self.editor = TextEditor(tr("Text"), most_lines=3, size=18 if on_stage() else 15)
        if not on_stage():
            self.editor.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.editor.setPlaceholderText(tr("Type or paste a text, or drop a file"))
        self.editor.edited.connect(
            lambda text: self.store.edit_part("study", tr("Typing"), "study", text=text)
        )
        self.editor.refused.connect(session.failed)
        self.encoding_button = menu_button("", self._fill_encodings, look="flat")
        self.samples_button = menu_button(tr("Samples"), self._fill_samples, look="flat")
        self.figures = {name: Caption(20) for name in _FIGURES}
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        for place, (name, caption) in enumerate(self.figures.items()):
            line, at = divmod(place, 6 if on_stage() else 3)
            grid.addWidget(caption, line * 3, at)
            grid.addWidget(label(tr(name), tone="muted", size=SMALL), line * 3 + 1, at)
            grid.setColumnStretch(at, 1)
            grid.setRowMinimumHeight(line * 3 + 2, px(6))
        self.context = NumberField(tr("Context window"), (1, 10**9), 0, width=7)
        self.context.edited.connect(
            lambda n: self.store.edit_part(
                "study", tr("Change the context"), "window", context=int(n)
            )
        )
        self.price = NumberField(tr("Price"), (0, 10**6), 2, width=7)
        self.price.edited.connect(
            lambda n: self.store.edit_part("study", tr("Change the price"), "price", price=n)
        )
        self.share, self.cost = Caption(right=True), Caption(right=True)
        opening = button(tr("Open…"), session.file_wanted.emit, look="flat")
        tools = (self.encoding_button, self.samples_button, opening)
        prices = column(
            row(label(tr("Share of a context of"), tone="muted"), self.context, self.share),
            row(label(tr("Price per million, $"), tone="muted"), self.price, self.cost),
            spacing=6,
        )
        chooser = [TokenizerButton(session, "study")] if on_stage() else []
        text = staged(self.store, "text", row(self.editor, *chooser))
        self.fill(
            backstage(row(heading(tr("Text")), None, *tools, spacing=2)),
            text,
            staged(self.store, "figures", grid),
            backstage(prices),
            grows=text,
        )
        self.setMinimumWidth(px(340))

    def open(self, file: TextFile) -> None:
        self._file = file
        self.store.edit_part("study", tr("Open a text"), text=file.text)
        self._show_encoding()

    def refresh(self, document: Document) -> None:
        study = document.study
        self.query.ask([study.tokenizer], study.text, study.special)
        self.editor.set_text(study.text)
        self.context.set_value(study.context)
        self.price.set_value(study.price)
        self._show_encoding()
        self._show_figures()

    def _answered(self, results: list[Cutting | UserError]) -> None:
        self.result = results[0]
        self._show_figures()
        self.cut.emit()

    def _show_figures(self) -> None:
        study, values = self.store.document.study, ["–"] * (len(_FIGURES) + 2)
        if isinstance(cutting := self.result, Cutting):
            count = len(cutting.tokens)
            values = [
                figure(count),
                figure(cutting.words),
                figure(count / cutting.words, ",.2f") if cutting.words else "–",
                figure(cutting.characters),
                figure(cutting.size),
                figure(cutting.size / count, ",.2f") if count else "–",
                figure(count / study.context, ",.0%")
                if count > study.context
                else fine_percent(count / study.context),
                money(count * study.price / 1e6),
            ]
        for caption, value in zip(self.figures.values(), values, strict=False):
            caption.set_runs((value, font(20, bold=True), "text"))
        for caption, value in zip((self.share, self.cost), values[-2:], strict=True):
            caption.set_runs((value, font(bold=True), "text"))

    def _show_encoding(self) -> None:
        """Only while the text is still the file's."""
        file = self._file
        set_shown(
            self.encoding_button, file is not None and file.text == self.store.document.study.text
        )
        self.encoding_button.setText(file.encoding.upper() if file else "")

    def _fill_encodings(self, menu: QMenu) -> None:
        for name in TEXT_ENCODINGS:
            is_used = self._file is not None and self._file.encoding == name
            add_item(menu, name.upper(), partial(self._read_as, name), is_used)

    def _read_as(self, encoding: str) -> None:
        try:
            if self._file:
                self.open(decode(self._file.data, self._file.name, encoding))
        except UserError as error:
            self.session.failed.emit(error)

    def _fill_samples(self, menu: QMenu) -> None:
        for group in ("kinds", "languages"):
            for name, text in sample_texts(group):
                add_item(
                    menu,
                    tr(name),
                    partial(self.store.edit_part, "study", tr("Use a sample"), text=text),
                )
            menu.addSeparator()
