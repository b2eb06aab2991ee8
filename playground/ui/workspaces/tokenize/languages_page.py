"""One meaning in many languages: how many times the first one's tokens each takes."""

import unicodedata
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QMenu

from playground.app.derived import Answer
from playground.app.languages import (
    MOST_LANGUAGES,
    Ratio,
    chosen_language,
    credits,
    ratios,
    with_another_language,
    with_declaration,
    with_language,
    without_language,
)
from playground.app.notices import Notices
from playground.app.store import WorkPart
from playground.app.tokenizers import Query, Tokenizers
from playground.document.tokenize import MOST_COMPARED, TokenizeState
from playground.errors import UserError
from playground.tokenizing.samples import Cost, Translations, costs, declarations
from playground.ui.components.tokenizer_chooser import TokenizerMenu, short_name
from playground.ui.figures.grouped_bars import Bar, GroupedBars
from playground.ui.style.theme import font, px
from playground.ui.style.tokenizer_titles import model_of
from playground.ui.style.wording import explain, figure, tr, worded
from playground.ui.widgets.basics import (
    SMALL,
    Caption,
    Pane,
    add_item,
    button,
    menu_button,
    row,
)
from playground.ui.widgets.fields import LineField
from playground.ui.widgets.text_editor import TextEditor
from playground.ui.workspaces.tokenize.choosers import compared_button

Counted = Answer[Query[tuple[list[str]]], list[list[Cost] | UserError]]


def _bar(ratio: Ratio) -> Bar:
    if ratio.times is None:
        return 0, "–"
    return ratio.times, figure(ratio.times, ".1f") + "*" * ratio.has_unknown


def _shown_name(name: str) -> str:
    return tr(name) if name in declarations() else name


class LanguageBars(NamedTuple):
    """What each language costs under each tokenizer, ready to be drawn."""

    languages: list[str]
    costs: dict[str, list[Cost]]  # By tokenizer.
    groups: list[list[Bar]]  # One for each language.
    heading: str
    notes: str


def language_bars(
    tokenizers: Sequence[str], results: Sequence[list[Cost] | UserError], languages: Translations
) -> LanguageBars:
    # More than four whole titles do not fit on a line.
    names = tokenizers if len(results) <= 4 else map(model_of, tokenizers)
    counted: dict[str, list[Cost]] = {}
    for place, (name, each) in enumerate(zip(map(short_name, names), results, strict=True), 1):
        if isinstance(each, list):
            counted[f"{name} ({place})" if name in counted else name] = each
    series = [ratios(each) for each in counted.values()]
    groups = [[_bar(each[at]) for each in series] for at in range(len(languages))]
    shown = [_shown_name(name) for name, _ in languages]
    notes = [
        *(explain(each) for each in results if isinstance(each, UserError)),
        tr("* has unknown tokens, so it looks cheaper than it is.")
        * any("*" in text for group in groups for _, text in group),
        *map(worded, credits([text for _, text in languages])),
    ]
    heading = tr("Tokens for the same meaning, where {name} is 1", name=shown[0])
    return LanguageBars(shown, counted, groups, heading, "  ".join(filter(None, notes)))


class LanguagesPage(Pane):
    """A group of bars for each language, and the editor of one."""

    def __init__(
        self,
        part: WorkPart[TokenizeState],
        tokenizers: Tokenizers,
        menu: TokenizerMenu,
        notices: Notices,
    ) -> None:
        super().__init__()
        self._part = part
        self._costs = tokenizers.derived(
            self,
            part,
            lambda state: state.compared[:MOST_COMPARED],
            costs,
            lambda state: ([text for _, text in state.languages],),
        )
        self.chooser = compared_button(menu, part)
        self.languages_button = menu_button(
            tr("Languages"), self._fill_declarations, stays_open=True
        )
        self.title, self.note = Caption(15), Caption(SMALL)
        self.chart = GroupedBars(tr("Tokens relative to the first language"))
        self.language_button = menu_button(tr("Text in"), self._fill_languages)
        self.name = LineField(tr("Name of the language"))
        self.name.setFixedWidth(px(150))
        self.name.setMaxLength(14)
        self.name.textEdited.connect(lambda name: self._set(name, self.editor.text()))
        self.counts = Caption()
        self.editor: TextEditor = TextEditor(tr("The text in this language"), most_lines=4, size=14)
        self.editor.setFixedHeight(px(100))
        self.editor.setPlaceholderText(tr("Paste the same meaning in this language"))
        self.editor.edited.connect(lambda text: self._set(self.name.text(), text))
        self.editor.refused.connect(notices.report)
        self.remove_button = button(
            tr("Remove"), lambda: self._edit(without_language(part.state)), look="flat"
        )
        self.reset_button = button(
            tr("Reset all"),
            lambda: self._edit(replace(part.state, own_languages=None)),
            look="flat",
        )
        self.fill(
            row(self.title, self.languages_button, self.chooser),
            self.chart,
            self.note,
            row(
                self.language_button,
                self.name,
                self.counts,
                self.remove_button,
                self.reset_button,
            ),
            self.editor,
            grows=self.chart,
        )
        part.watch(self, lambda s: s.languages[chosen_language(s)], self._show_text)
        part.watch(self, lambda state: len(state.languages) > 1, self.remove_button.setEnabled)
        part.watch(self, lambda s: s.own_languages is not None, self.reset_button.setEnabled)
        part.watch(
            self,
            lambda s: (self._costs.current, s.languages, chosen_language(s)),
            lambda shown: self._show(*shown),
            self._costs.changed,
        )

    def _show_text(self, language: tuple[str, str]) -> None:
        self.name.show_text(_shown_name(language[0]))
        self.editor.set_text(language[1])

    def _show(self, answer: Counted | None, languages: Translations, chosen: int) -> None:
        if not (answer and (results := answer.value)):
            return
        names, counted, groups, heading, notes = language_bars(
            answer.inputs.names, results, languages
        )
        self.chart.show_groups(names, groups)
        self.title.set_runs((heading, font(15, bold=True), "text"))
        self.chart.show_key(list(counted))
        self.counts.set_text(
            " · ".join(f"{name}: {figure(each[chosen].tokens)}" for name, each in counted.items())
        )
        self.note.set_text(notes)

    def _fill_declarations(self, menu: QMenu) -> None:
        state = self._part.state
        for name in sorted(declarations(), key=lambda name: unicodedata.normalize("NFD", tr(name))):
            is_on = (name, declarations()[name]) in state.languages
            item = add_item(
                menu, tr(name), partial(self._edit, with_declaration(state, name)), is_on
            )
            item.setEnabled(is_on or len(state.languages) < MOST_LANGUAGES)

    def _fill_languages(self, menu: QMenu) -> None:
        state = self._part.state
        for index, (name, _) in enumerate(state.languages):
            is_on = index == chosen_language(state)
            add_item(menu, _shown_name(name), partial(self._choose, index), is_on)
        menu.addSeparator()
        adding = add_item(menu, tr("Add a text of your own"), self._add)
        adding.setEnabled(len(state.languages) < MOST_LANGUAGES)

    def _choose(self, index: int) -> None:
        self._part.show(replace(self._part.state, language=index))

    def _add(self) -> None:
        self._edit(with_another_language(self._part.state, tr("Another")))
        self.name.setFocus()
        self.name.selectAll()

    def _set(self, name: str, text: str) -> None:
        state = self._part.state
        self._edit(with_language(state, name, text), ("language", state.language))

    def _edit(self, state: TokenizeState, gesture: Hashable = None) -> None:
        self._part.edit(tr("Edit the languages"), state, gesture)
