"""Train: where do the pieces come from?"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Self

from playground.document.page import Page, TrainingJob, Workspace
from playground.document.work import Count, Share, State
from playground.errors import Phrase
from playground.training.recipe import ALGORITHMS, Recipe

# How many there really are is known only after training.
_MOST_STEPS = 999


@dataclass(frozen=True)
class TrainState(State):
    """A corpus and a recipe to learn from it, and a word for a real vocabulary to merge."""

    workspace = "train"

    corpus: str = "computadora computación computar"
    recipe: Recipe = field(default_factory=Recipe)
    test: str = "computador computaron"
    training_step: Count = 0
    kept: Share = 1.0
    randomness: Share = 0.3
    roll_seed: Count = 0
    word: str = " tokenización"
    tokenizer: str = "cl100k_base"
    merge_step: Count = 0

    def with_tokenizers(self, rename: Callable[[str], str]) -> Self:
        return replace(self, tokenizer=rename(self.tokenizer))


def one_training(state: TrainState) -> TrainingJob:
    return TrainingJob(state.corpus, (state.recipe,))


def three_trainings(state: TrainState) -> TrainingJob:
    recipes = (replace(state.recipe, algorithm=name) for name in ALGORITHMS)
    return TrainingJob(state.corpus, tuple(recipes))


def _with_corpus(shown: TrainState, onto: TrainState) -> TrainState:
    return replace(onto, corpus=shown.corpus, recipe=shown.recipe)


def _with_test(shown: TrainState, onto: TrainState) -> TrainState:
    return replace(_with_corpus(shown, onto), test=shown.test)


_CORPUS_PANE = {"corpus": Phrase("The corpus and the recipe")}

REPLAY = Page(
    TrainState,
    "replay",
    Phrase("Replay"),
    lambda shown, onto: replace(_with_test(shown, onto), training_step=shown.training_step),
    panes={
        **_CORPUS_PANE,
        "test": Phrase("The test sentence"),
        "vocabulary": Phrase("The vocabulary"),
        "curve": Phrase("Chart"),
    },
    usually_hidden=lambda _: ["curve"],
    most_steps=lambda _: _MOST_STEPS,
    at_step=lambda state, first, step: replace(state, training_step=first.training_step + step),
    training=one_training,
)
ALL_THREE = Page(
    TrainState,
    "three",
    Phrase("All three"),
    _with_test,
    panes={**_CORPUS_PANE, "curve": Phrase("Chart")},
    usually_hidden=lambda _: ["curve"],
    training=three_trainings,
)
EXPERIMENTS = Page(
    TrainState,
    "experiments",
    Phrase("Shrink and roll"),
    lambda shown, onto: replace(
        _with_test(shown, onto),
        kept=shown.kept,
        randomness=shown.randomness,
        roll_seed=shown.roll_seed,
    ),
    panes=_CORPUS_PANE,
    training=one_training,
)
FILE = Page(
    TrainState,
    "file",
    Phrase("tokenizer.json"),
    _with_corpus,
    panes=_CORPUS_PANE,
    training=one_training,
)
REAL_VOCABULARY = Page(
    TrainState,
    "real",
    Phrase("A real vocabulary"),
    lambda shown, onto: replace(
        onto, word=shown.word, tokenizer=shown.tokenizer, merge_step=shown.merge_step
    ),
    usually_hidden=lambda _: ["corpus"],
    most_steps=lambda _: _MOST_STEPS,
    at_step=lambda state, first, step: replace(state, merge_step=first.merge_step + step),
    tokenizers=lambda state: [state.tokenizer],
)

WORKSPACE = Workspace(Phrase("Train"), (REPLAY, ALL_THREE, EXPERIMENTS, FILE, REAL_VOCABULARY))
