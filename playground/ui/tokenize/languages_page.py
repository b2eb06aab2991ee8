"""One meaning in many languages: how many times the first one's tokens each takes."""

from functools import partial

from PySide6.QtWidgets import QMenu

from playground.errors import UserError
from playground.scenes.document import Document
from playground.tokenizing.samples import Cost, Translations, costs, sample_texts
from playground.ui.session import Session
from playground.ui.theme import font, px
from playground.ui.tokenize.grouped_bars import Bar, GroupedBars
from playground.ui.tokenizers.chooser import MOST_COMPARED, compared_button, short_name
from playground.ui.tokenizers.queries import Query
from playground.ui.widgets.basics import SMALL, Caption, add_item, button, menu_button, row
from playground.ui.widgets.fields import LineField
from playground.ui.widgets.paged import Page
from playground.ui.widgets.staging import backstage
from playground.ui.widgets.text_editor import TextEditor
from playground.ui.words import explain, figure, tr

_MOST_LANGUAGES = 12


def _bar(cost: Cost, base: Cost) -> Bar:
    if not (base.tokens and cost.tokens):
        return 0, "–"
    ratio = cost.tokens / base.tokens
    return ratio, figure(ratio, ".1f") + "*" * bool(cost.unknown)


class LanguagesPage(Page):
    has_side = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._query = Query(self, session, costs, self._show)
        self._results: list[list[Cost] | UserError] = []
        self._chosen = 1
        self.chooser = compared_button(session)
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
        self.editor.refused.connect(session.failed)
        self.remove_button = button(tr("Remove"), self._remove, look="flat")
        self.reset_button = button(tr("Reset all"), partial(self._save, None), look="flat")
        self.fill(
            row(self.title, self.chooser),
            self.chart,
            self.note,
            backstage(
                row(
                    self.language_button,
                    self.name,
                    self.counts,
                    self.remove_button,
                    self.reset_button,
                )
            ),
            backstage(self.editor),
            grows=self.chart,
        )

    @property
    def languages(self) -> Translations:
        return self.store.document.study.languages or sample_texts("languages")

    def refresh(self, document: Document) -> None:
        study = document.study
        languages = self.languages
        self._chosen = min(self._chosen, len(languages) - 1)
        self._query.ask(study.compared[:MOST_COMPARED], [text for _, text in languages])
        self.name.show_text(self._shown_name(languages[self._chosen][0]))
        self.editor.set_text(languages[self._chosen][1])
        self.remove_button.setEnabled(len(languages) > 1)
        self.reset_button.setEnabled(study.languages is not None)
        self._show(self._results)

    def _show(self, results: list[list[Cost] | UserError]) -> None:
        self._results, languages = results, self.languages
        if not results or self._query.arguments[0] != [text for _, text in languages]:
            return
        names = [short_name(name) for name in self._query.names]
        counted = {
            name: each for name, each in zip(names, results, strict=True) if isinstance(each, list)
        }
        groups = [
            [_bar(each[at], each[0]) for each in counted.values()] for at in range(len(languages))
        ]
        self.chart.show_groups([self._shown_name(name) for name, _ in languages], groups)
        heading = tr(
            "Tokens for the same meaning, where {name} is 1", name=self._shown_name(languages[0][0])
        )
        self.title.set_runs((heading, font(15, bold=True), "text"))
        self.chart.show_key(list(counted))
        self.counts.set_text(
            " · ".join(
                f"{name} {figure(each[self._chosen].tokens)}" for name, each in counted.items()
            )
        )
        notes = [
            *(explain(each) for each in results if isinstance(each, UserError)),
            tr("* has unknown tokens, so it looks cheaper than it is.")
            * any("*" in text for group in groups for _, text in group),
            tr("The texts that come with the app are model-written and model-translated."),
        ]
        self.note.set_text("  ".join(filter(None, notes)))

    def _shown_name(self, name: str) -> str:
        return tr(name) if name in dict(sample_texts("languages")) else name

    def _fill_languages(self, menu: QMenu) -> None:
        for index, (name, _) in enumerate(self.languages):
            add_item(
                menu, self._shown_name(name), partial(self._choose, index), index == self._chosen
            )
        menu.addSeparator()
        add_item(menu, tr("Add a language"), self._add).setEnabled(
            len(self.languages) < _MOST_LANGUAGES
        )

    def _choose(self, index: int) -> None:
        self._chosen = index
        self.refresh(self.store.document)

    def _add(self) -> None:
        self._chosen = len(self.languages)
        self._save((*self.languages, (tr("Another"), "")))
        self.name.setFocus()
        self.name.selectAll()

    def _set(self, name: str, text: str) -> None:
        old, at = self.languages, self._chosen
        self._save((*old[:at], (name, text), *old[at + 1 :]), f"language {at}")

    def _remove(self) -> None:
        self._save((*self.languages[: self._chosen], *self.languages[self._chosen + 1 :]))

    def _save(self, languages: Translations | None, gesture: str | None = None) -> None:
        self.store.edit_part("study", tr("Edit the languages"), gesture, languages=languages)
