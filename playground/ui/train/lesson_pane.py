"""The corpus and the recipe."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QMenu, QProgressBar, QSizePolicy

from playground.errors import Phrase, UserError
from playground.scenes.document import Document, Lesson
from playground.tokenizing.samples import sample_texts
from playground.training.recipe import ALGORITHMS, MAX_VOCABULARY, NORMALISATIONS
from playground.training.record import Training
from playground.ui.session import Session
from playground.ui.theme import on_stage, px
from playground.ui.trainer import Trainer
from playground.ui.widgets.basics import (
    Caption,
    Choice,
    add_item,
    button,
    column,
    heading,
    label,
    menu_button,
    row,
    set_shown,
)
from playground.ui.widgets.fields import LineField, NumberField
from playground.ui.widgets.paged import Page
from playground.ui.widgets.staging import backstage, staged
from playground.ui.widgets.text_editor import TextEditor
from playground.ui.words import explain, tr

_FORMS = dict(
    zip(NORMALISATIONS, (Phrase("As written"), "NFC", "NFKC", Phrase("No accents")), strict=True)
)
_TESTS = {
    "English": "The librarian remembers the flowers",
    "Spanish": "La bibliotecaria recuerda las flores",
}


class LessonPane(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.trainer = Trainer(self, session)
        self.editor = TextEditor(tr("Corpus"), most_lines=3)
        if not on_stage():
            self.editor.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.editor.setPlaceholderText(tr("Type or paste a text to learn from, or drop a file"))
        self.editor.edited.connect(lambda text: self._edit("corpus", corpus=text))
        self.editor.refused.connect(session.failed)
        self.samples_button = menu_button(tr("Samples"), self._fill_samples, look="flat")
        self.algorithm = Choice(ALGORITHMS, lambda name: self._set(algorithm=name), "tab")
        self.vocabulary = NumberField(tr("Vocabulary size"), (1, MAX_VOCABULARY), 0)
        self.vocabulary.edited.connect(lambda size: self._set(size=int(size)))
        self.on_bytes, self.lowercase = QCheckBox(tr("On bytes")), QCheckBox(tr("Lower case"))
        self.on_bytes.clicked.connect(self._set_bytes)
        self.lowercase.clicked.connect(lambda on: self._set(lowercase=on))
        self.form_button = menu_button("", self._fill_forms, look="flat")
        self.special = LineField(tr("Special tokens"))
        self.special.setPlaceholderText("[CLS] [SEP]")
        self.special.textEdited.connect(lambda text: self._set(special=tuple(text.split())))
        self.test = LineField(tr("Test sentence"))
        self.test.setMaxLength(300)
        self.test.textEdited.connect(lambda text: self._edit("test", test=text))
        self.summary, self.bar = Caption(), QProgressBar(maximum=1000, textVisible=False)
        self.bar.setStyleSheet("QProgressBar { background: palette(highlight); }")
        self.run_button = button("", self._cancel_or_restart, look="flat")
        opening = button(tr("Open…"), session.file_wanted.emit, look="flat")
        corpus = (
            row(self.editor, self.algorithm)
            if on_stage()
            else column(self.editor, row(self.algorithm, None), spacing=6)
        )
        recipe = column(
            row(label(tr("Vocabulary size"), tone="muted"), self.vocabulary, None, self.on_bytes),
            row(self.lowercase, None, self.form_button),
            row(label(tr("Special tokens"), tone="muted"), self.special),
            row(label(tr("Test sentence"), tone="muted"), self.test),
            row(self.summary, self.bar, self.run_button),
            spacing=6,
        )
        lesson = staged(self.store, "lesson", corpus)
        self.fill(
            backstage(row(heading(tr("Corpus")), None, self.samples_button, opening, spacing=2)),
            lesson,
            backstage(recipe),
            grows=lesson,
        )
        self.setMinimumWidth(px(340))
        self.trainer.changed.connect(self._show_progress)

    @property
    def training(self) -> Training | None:
        return next((each for each in self.trainer.results if isinstance(each, Training)), None)

    @property
    def problem(self) -> str:
        """What to show in place of a result."""
        errors = (each for each in self.trainer.results if isinstance(each, UserError))
        return next(map(explain, errors), tr("Training…"))

    def refresh(self, document: Document) -> None:
        lesson, recipe = document.lesson, document.lesson.recipe
        self.trainer.ask(lesson.corpus, [recipe])
        self.editor.set_text(lesson.corpus)
        self.algorithm.set_chosen(recipe.algorithm)
        self.vocabulary.set_value(recipe.size)
        self.on_bytes.setChecked(recipe.on_bytes)
        set_shown(self.on_bytes, recipe.algorithm == "bpe")
        self.lowercase.setChecked(recipe.lowercase)
        self.form_button.setText(tr(_FORMS.get(recipe.normalisation, "As written")))
        if tuple(self.special.text().split()) != recipe.special:
            self.special.setText(" ".join(recipe.special))
        self.test.show_text(lesson.test)

    def _edit(self, gesture: str | None, **fields: Any) -> None:
        self.store.edit_part("lesson", tr("Change the lesson"), gesture, **fields)
        if gesture != "test":
            self.store.show(training_step=0)

    def _set(self, **fields: Any) -> None:
        self._edit(str(list(fields)), recipe=replace(self.store.document.lesson.recipe, **fields))

    def _set_bytes(self, on: bool) -> None:
        """The 256 bytes must fit, with room to learn."""
        size = self.store.document.lesson.recipe.size
        self._set(on_bytes=on, size=size + 256 if on and size <= 256 else size)

    def _fill_forms(self, menu: QMenu) -> None:
        for name, title in _FORMS.items():
            is_on = name == self.store.document.lesson.recipe.normalisation
            add_item(menu, tr(title), partial(self._set, normalisation=name), is_on)

    def _fill_samples(self, menu: QMenu) -> None:
        first, recipe = Lesson(), self.store.document.lesson.recipe
        samples = {first.corpus: (first.corpus, first.test, first.recipe.size)}
        samples |= {
            tr(name): (dict(sample_texts("languages"))[name], test, 160)
            for name, test in _TESTS.items()
        }
        for name, (corpus, test, size) in samples.items():
            sized = replace(recipe, size=size + 256 * recipe.is_byte_level)
            add_item(menu, name, partial(self._edit, None, corpus=corpus, test=test, recipe=sized))

    def _cancel_or_restart(self) -> None:
        (self.trainer.cancel if self.trainer.is_running else self.trainer.restart)()

    def _show_progress(self) -> None:
        is_running, training = self.trainer.is_running, self.training
        set_shown(self.bar, is_running)
        self.bar.setValue(round(self.trainer.share * 1000))
        self.run_button.setText(tr("Cancel") if is_running else tr("Train"))
        self.run_button.setEnabled(is_running or training is None)
        if is_running or training is None:
            self.summary.set_text(tr("Training…") * is_running)
        else:
            short = tr(": all that it holds") * (len(training.pieces) < training.recipe.size)
            self.summary.set_text(
                tr("Learned {count:,} tokens", count=len(training.pieces)) + short
            )
