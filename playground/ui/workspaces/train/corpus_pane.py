"""The corpus and the recipe."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QMenu, QProgressBar, QSizePolicy

from playground.app.derived import Watch
from playground.app.notices import Notices
from playground.app.store import WorkPart
from playground.app.training import Trainer, Trainings, cancel_training
from playground.document.train import TrainState, one_training
from playground.errors import Phrase
from playground.text_files import TextFile
from playground.tokenizing.samples import sample_texts
from playground.training.recipe import ALGORITHMS, MAX_VOCABULARY, NORMALISATIONS, Recipe
from playground.ui.style.theme import px
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import (
    Caption,
    Choice,
    Pane,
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
from playground.ui.widgets.text_editor import TextEditor

_FORMS = dict(
    zip(NORMALISATIONS, (Phrase("As written"), "NFC", "NFKC", Phrase("No accents")), strict=True)
)
_TESTS = {
    "English": "The librarian remembers the flowers",
    "Spanish": "La bibliotecaria recuerda las flores",
}


class CorpusPane(Pane):
    """What to learn from and how, and the training that comes of it."""

    file_wanted = Signal()

    def __init__(self, part: WorkPart[TrainState], trainer: Trainer, notices: Notices) -> None:
        super().__init__()
        self._part = part
        self.trained = trainer.derived(self, part.inputs(one_training), part.changed)
        self.editor = TextEditor(tr("Corpus"), most_lines=3)
        self.editor.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.editor.setPlaceholderText(tr("Type or paste a text to learn from, or drop a file"))
        self.editor.edited.connect(
            lambda text: self._edit(replace(part.state, corpus=text), "corpus")
        )
        self.editor.refused.connect(notices.report)
        self.samples_button = menu_button(tr("Samples"), self._fill_samples, look="flat")
        self.algorithm = Choice(
            ALGORITHMS, lambda name: self._set(replace(self._recipe, algorithm=name)), "tab"
        )
        self.vocabulary = NumberField(tr("Vocabulary size"), (1, MAX_VOCABULARY), 0)
        self.vocabulary.edited.connect(
            lambda size: self._set(replace(self._recipe, size=int(size)), "size")
        )
        self.on_bytes, self.lowercase = QCheckBox(tr("On bytes")), QCheckBox(tr("Lower case"))
        self.on_bytes.clicked.connect(self._set_bytes)
        self.lowercase.clicked.connect(lambda on: self._set(replace(self._recipe, lowercase=on)))
        self.form_button = menu_button("", self._fill_forms, look="flat")
        self.special = LineField(tr("Special tokens"))
        self.special.setPlaceholderText("[CLS] [SEP]")
        self.special.textEdited.connect(
            lambda text: self._set(replace(self._recipe, special=tuple(text.split())), "special")
        )
        self.test = LineField(tr("Test sentence"))
        self.test.setMaxLength(300)
        self.test.textEdited.connect(
            lambda text: part.edit(tr("Typing"), replace(part.state, test=text), "test")
        )
        self.summary, self.bar = Caption(), QProgressBar(maximum=1000, textVisible=False)
        self.bar.setStyleSheet("QProgressBar { background: palette(highlight); }")
        self.run_button = button("", self._cancel_or_restart, look="flat")
        opening = button(tr("Open…"), self.file_wanted.emit, look="flat")
        corpus = column(self.editor, row(self.algorithm, None), spacing=6)
        recipe = column(
            row(label(tr("Vocabulary size"), tone="muted"), self.vocabulary, None, self.on_bytes),
            row(self.lowercase, None, self.form_button),
            row(label(tr("Special tokens"), tone="muted"), self.special),
            row(label(tr("Test sentence"), tone="muted"), self.test),
            row(self.summary, self.bar, self.run_button),
            spacing=6,
        )
        self.fill(
            row(heading(tr("Corpus")), None, self.samples_button, opening, spacing=2),
            corpus,
            recipe,
            grows=corpus,
        )
        self.setMinimumWidth(px(340))
        part.watch(self, lambda state: state.corpus, self.editor.set_text)
        part.watch(self, lambda state: state.test, self.test.show_text)
        part.watch(self, lambda state: state.recipe, self._show_recipe)
        trained = self.trained
        Watch(
            self, lambda: (trained.is_running, trained.value), self._show_progress, trained.changed
        )

    @property
    def _recipe(self) -> Recipe:
        return self._part.state.recipe

    def open(self, file: TextFile) -> None:
        self._edit(replace(self._part.state, corpus=file.text))

    def _show_recipe(self, recipe: Recipe) -> None:
        self.algorithm.set_chosen(recipe.algorithm)
        self.vocabulary.set_value(recipe.size)
        self.on_bytes.setChecked(recipe.on_bytes)
        set_shown(self.on_bytes, recipe.algorithm == "bpe")
        self.lowercase.setChecked(recipe.lowercase)
        self.form_button.setText(tr(_FORMS.get(recipe.normalisation, "As written")))
        if tuple(self.special.text().split()) != recipe.special:
            self.special.setText(" ".join(recipe.special))

    def _edit(self, state: TrainState, gesture: Hashable = None) -> None:
        self._part.edit(tr("Change the training"), replace(state, training_step=0), gesture)

    def _set(self, recipe: Recipe, gesture: Hashable = None) -> None:
        self._edit(replace(self._part.state, recipe=recipe), gesture)

    def _set_bytes(self, on: bool) -> None:
        """The 256 bytes must fit, with room to learn."""
        size = self._recipe.size
        self._set(
            replace(self._recipe, on_bytes=on, size=size + 256 if on and size <= 256 else size)
        )

    def _fill_forms(self, menu: QMenu) -> None:
        for name, title in _FORMS.items():
            recipe = replace(self._recipe, normalisation=name)
            add_item(menu, tr(title), partial(self._set, recipe), recipe == self._recipe)

    def _fill_samples(self, menu: QMenu) -> None:
        first, recipe = TrainState(), self._recipe
        samples = {first.corpus: (first.corpus, first.test, first.recipe.size)}
        samples |= {
            tr(name): (dict(sample_texts("languages"))[name], test, 160)
            for name, test in _TESTS.items()
        }
        for name, (corpus, test, size) in samples.items():
            sized = replace(recipe, size=size + 256 * recipe.is_byte_level)
            state = replace(self._part.state, corpus=corpus, test=test, recipe=sized)
            add_item(menu, name, partial(self._edit, state))

    def _cancel_or_restart(self) -> None:
        if self.trained.is_running:
            cancel_training(self.trained)
        else:
            self.trained.restart()

    def _show_progress(self, progress: tuple[bool, Trainings | None]) -> None:
        is_running, trainings = progress
        training = next(iter(trainings.sound), None) if trainings else None
        set_shown(self.bar, is_running)
        self.bar.setValue(round(trainings.share * 1000) if trainings else 0)
        self.run_button.setText(tr("Cancel") if is_running else tr("Train"))
        self.run_button.setEnabled(is_running or training is None)
        if is_running or training is None:
            self.summary.set_text(tr("Training…") * is_running)
        else:
            short = tr(": all that it holds") * (len(training.pieces) < training.recipe.size)
            self.summary.set_text(
                tr("Learned {count:,} tokens", count=len(training.pieces)) + short
            )
