"""The text under study, its counts and its cost."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QMenu, QSizePolicy

from playground.app.notices import Notices
from playground.app.store import WorkPart
from playground.app.tokenizers import Tokenizers, only_result
from playground.document.tokenize import TokenizeState
from playground.errors import Phrase, UserError
from playground.text_files import TextFile
from playground.tokenizing.cutting import Cutting, cut_text
from playground.tokenizing.samples import sample_texts
from playground.ui.style.glossary import Term, define
from playground.ui.style.theme import font, px
from playground.ui.style.wording import figure, fine_percent, tr
from playground.ui.widgets.basics import (
    SMALL,
    Caption,
    Pane,
    add_item,
    button,
    column,
    heading,
    label,
    menu_button,
    row,
)
from playground.ui.widgets.fields import NumberField
from playground.ui.widgets.text_editor import TextEditor

FIGURES = (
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


def text_figures(cutting: Cutting) -> list[str]:
    """In the order of `FIGURES`."""
    count = len(cutting.tokens)
    return [
        figure(count),
        figure(cutting.words),
        figure(count / cutting.words, ",.2f") if cutting.words else "–",
        figure(cutting.characters),
        figure(cutting.size),
        figure(cutting.size / count, ",.2f") if count else "–",
    ]


class TextPane(Pane):
    """The editor that stands beside the first three pages."""

    file_wanted = Signal()

    def __init__(
        self,
        part: WorkPart[TokenizeState],
        tokenizers: Tokenizers,
        notices: Notices,
    ) -> None:
        super().__init__()
        self._part = part
        self.cuttings = tokenizers.derived(
            self, part, lambda s: [s.tokenizer], cut_text, lambda s: (s.text, s.special, True)
        )
        self.editor = TextEditor(tr("Text"), most_lines=3, size=15)
        self.editor.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.editor.setPlaceholderText(tr("Type or paste a text, or drop a file"))
        self.editor.edited.connect(
            lambda text: part.edit(tr("Typing"), replace(part.state, text=text), "text to cut")
        )
        self.editor.refused.connect(notices.report)
        self.samples_button = menu_button(tr("Samples"), self._fill_samples, look="flat")
        self.figures = {name: Caption(20) for name in FIGURES}
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        for place, (name, caption) in enumerate(self.figures.items()):
            line, at = divmod(place, 3)
            grid.addWidget(caption, line * 3, at)
            grid.addWidget(label(tr(name), tone="muted", size=SMALL), line * 3 + 1, at)
            grid.setColumnStretch(at, 1)
            grid.setRowMinimumHeight(line * 3 + 2, px(6))
        self.context = NumberField(
            tr("Context window"), (1, 10**9), 0, width=7, terms=(Term.CONTEXT,)
        )
        self.context.edited.connect(
            lambda n: part.edit(
                tr("Change the context"), replace(part.state, context=int(n)), "context"
            )
        )
        self.price = NumberField(tr("Price"), (0, 10**6), 2, width=7)
        self.price.edited.connect(
            lambda n: part.edit(tr("Change the price"), replace(part.state, price=n), "price")
        )
        self.share, self.cost = Caption(right=True), Caption(right=True)
        opening = button(tr("Open…"), self.file_wanted.emit, look="flat")
        tools = (self.samples_button, opening)
        share_label = label(tr("Share of a context of"), tone="muted")
        define(share_label, Term.CONTEXT)
        prices = column(
            row(share_label, self.context, self.share),
            row(label(tr("Price per million, $"), tone="muted"), self.price, self.cost),
            spacing=6,
        )
        self.fill(
            row(heading(tr("Text")), None, *tools, spacing=2),
            self.editor,
            grid,
            prices,
            grows=self.editor,
        )
        self.setMinimumWidth(px(340))
        part.watch(self, lambda state: state.text, self.editor.set_text)
        part.watch(self, lambda state: state.context, self.context.set_value)
        part.watch(self, lambda state: state.price, self.price.set_value)
        part.watch(
            self,
            lambda state: (only_result(self.cuttings.latest), state.context, state.price),
            lambda shown: self._show_figures(*shown),
            self.cuttings.changed,
        )

    def open(self, file: TextFile) -> None:
        self._set_text(tr("Open a text"), file.text)

    def _set_text(self, action: str, text: str) -> None:
        self._part.edit(action, replace(self._part.state, text=text))

    def _show_figures(
        self, cutting: Cutting | UserError | None, context: int, price: float
    ) -> None:
        values = ["–"] * (len(FIGURES) + 2)
        if isinstance(cutting, Cutting):
            count = len(cutting.tokens)
            values = [
                *text_figures(cutting),
                figure(count / context, ",.0%")
                if count > context
                else fine_percent(count / context),
                money(count * price / 1e6),
            ]
        for caption, value in zip(self.figures.values(), values, strict=False):
            caption.set_runs((value, font(20, bold=True), "text"))
        for caption, value in zip((self.share, self.cost), values[-2:], strict=True):
            caption.set_runs((value, font(bold=True), "text"))

    def _fill_samples(self, menu: QMenu) -> None:
        for group in ("kinds", "languages"):
            for name, text in sample_texts(group):
                add_item(
                    menu,
                    tr(name),
                    partial(self._set_text, tr("Use a sample"), text),
                )
            menu.addSeparator()
