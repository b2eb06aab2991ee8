"""The editors of a stage's text: its grammar, its breakers or its biased tokens."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu, QWidget

from playground.sampling.chain import Stage
from playground.sampling.kinds import Bias
from playground.sampling.stage_texts import BAN, GRAMMARS, MAX_BIAS, escape, unescape
from playground.ui.style.glossary import Term
from playground.ui.style.wording import tip, tr
from playground.ui.widgets.basics import (
    SMALL,
    add_item,
    button,
    close_button,
    column,
    label,
    menu_button,
    row,
)
from playground.ui.widgets.fields import LineField, NumberField
from playground.ui.widgets.text_editor import TextEditor


class Extra(QWidget):
    """The part of a card that edits more than numbers."""

    def __init__(self, stage: Stage, change: Callable[[Stage], object]) -> None:
        super().__init__()
        self.stage, self._change = stage, change

    def set_stage(self, stage: Stage) -> None:
        self.stage = stage

    def _set_text(self, text: str) -> None:
        self._change(replace(self.stage, text=text))


class GrammarEditor(Extra):
    """A GBNF text, with examples."""

    def __init__(self, stage: Stage, change: Callable[[Stage], object]) -> None:
        super().__init__(stage, change)
        self.editor = TextEditor(tr("Grammar in GBNF"), most_lines=6, size=12, mono=True)
        self.editor.edited.connect(self._set_text)
        examples = menu_button(tr("Examples"), self._fill_examples, look="flat")
        self.setLayout(column(self.editor, row(examples, None), spacing=2))

    def set_stage(self, stage: Stage) -> None:
        super().set_stage(stage)
        self.editor.set_text(stage.text)

    def _fill_examples(self, menu: QMenu) -> None:
        for name, title in (("yes_no", tr("Yes or no")), ("json", "JSON")):
            add_item(menu, title, partial(self._set_text, GRAMMARS[name]))


class BreakersEditor(Extra):
    """The texts at which DRY ends a phrase."""

    def __init__(self, stage: Stage, change: Callable[[Stage], object]) -> None:
        super().__init__(stage, change)
        self.field = LineField(tr("Breakers"))
        self.field.setProperty("number", True)
        self.field.setToolTip(tip(tr("Texts that end a phrase, with spaces between them.")))
        self.field.textEdited.connect(self._set_text)
        self.setLayout(row(label(tr("Breakers"), tone="muted", size=SMALL), self.field))

    def set_stage(self, stage: Stage) -> None:
        super().set_stage(stage)
        self.field.show_text(stage.text)


class BiasRow(QWidget):
    """One token and what is added to its logit."""

    def __init__(self, change: Callable[[Bias | None], object]) -> None:
        super().__init__()
        self._bias: Bias = ("", BAN)
        self.token = LineField(tr("Token"))
        self.token.setProperty("number", True)
        self.token.setPlaceholderText(tr("token text"))
        self.token.textEdited.connect(lambda text: change((unescape(text), self._bias[1])))
        self.amount = NumberField(tr("Bias"), (BAN, MAX_BIAS), 1, terms=(Term.LOGIT,))
        self.amount.edited.connect(lambda amount: change((self._bias[0], amount)))
        remove = close_button(tr("Remove this token"), lambda: change(None))
        self.setLayout(row(self.token, self.amount, remove, spacing=4))

    def set_bias(self, bias: Bias) -> None:
        self._bias = token, amount = bias
        self.amount.set_value(amount)
        self.token.setReadOnly(isinstance(token, int))
        if isinstance(token, int):
            self.token.show_text(tr("id {id}", id=token))
        elif not self.token.hasFocus() or unescape(self.token.text()) != token:
            self.token.show_text(escape(token))


class BiasEditor(Extra):
    """A row for each biased token."""

    def __init__(self, stage: Stage, change: Callable[[Stage], object]) -> None:
        super().__init__(stage, change)
        self.rows: list[BiasRow] = []
        self._list = column(spacing=3)
        self.add_button = button(tr("+ Token"), self._add, look="flat")
        self.setLayout(column(self._list, row(self.add_button, None), spacing=2))

    def set_stage(self, stage: Stage) -> None:
        super().set_stage(stage)
        while len(self.rows) > len(stage.biases):
            gone = self.rows.pop()
            gone.hide()
            gone.deleteLater()
        while len(self.rows) < len(stage.biases):
            self.rows.append(BiasRow(partial(self._set_bias, len(self.rows))))
            self._list.addWidget(self.rows[-1])
        for each, bias in zip(self.rows, stage.biases, strict=True):
            each.set_bias(bias)

    def _add(self) -> None:
        self._set_bias(len(self.rows), ("", BAN))
        self.rows[-1].token.setFocus()

    def _set_bias(self, index: int, bias: Bias | None) -> None:
        old = self.stage.biases
        biases = (*old[:index], *([bias] if bias else []), *old[index + 1 :])
        self._change(replace(self.stage, biases=biases))


EXTRAS = {"grammar": GrammarEditor, "breakers": BreakersEditor, "biases": BiasEditor}
