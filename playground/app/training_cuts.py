"""What a finished training does with the corpus and the test sentence."""

from collections.abc import Callable, Iterator
from random import Random
from threading import Event
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QObject

from playground.app.derived import Derived
from playground.app.jobs import Worker
from playground.app.store import WorkPart
from playground.app.training import Trained, Trainings
from playground.document.train import TrainState
from playground.errors import UserError
from playground.tokenizing.tokenizer import Tokenizer
from playground.tokenizing.tokens import Tokens
from playground.training.corpus import with_plain_line_ends
from playground.training.record import Training
from playground.training.rolls import Roll, roll_cuts

ROLLS = 5
_REPLAYED_CHARACTERS = 1500
_SHRUNK_CHARACTERS = 400


class Cut(NamedTuple):
    """A text's tokens."""

    tokens: Tokens
    after_gaps: list[int]  # These tokenizers may drop spaces.


class TrainingMoment(NamedTuple):
    """A training as it stood after one step."""

    training: Training
    step: int
    corpus: Cut
    test: Cut
    vocabulary: Tokens


class Experiment(NamedTuple):
    """A vocabulary cut down to its commonest tokens, and other cuts rolled with all of them."""

    training: Training
    kept: int
    randomness: float
    corpus: Cut
    test: Cut
    rolls: list[Roll] | UserError


def from_training[Setting, Value](
    owner: QObject,
    part: WorkPart[TrainState],
    trained: Trained,
    worker: Worker,
    setting: Callable[[TrainState], Setting],
    compute: Callable[[Trainings, Setting], Value],
) -> Derived[tuple[Trainings, Setting], Value]:
    """It stays with the last finished training while another is under way."""

    def inputs(state: TrainState) -> tuple[Trainings, Setting] | None:
        trainings = trained.finished and trained.finished.value
        return (trainings, setting(state)) if trainings and trainings.sound else None

    def computed(asked: tuple[Trainings, Setting], _cancel: Event) -> Iterator[Value]:
        yield compute(*asked)

    sources = (part.changed, trained.changed)
    return Derived(owner, worker, part.inputs(inputs), computed, *sources, subject=lambda a: a[0])


def moment(trainings: Trainings, setting: tuple[str, int]) -> TrainingMoment:
    (training,), (test, wanted) = trainings.sound, setting
    at = min(wanted, len(training.steps) - 1)
    tokenizer = as_trained = training.opened(at)
    if training.recipe.algorithm == "wordpiece":
        as_trained = training.opened(at, by_merges=True)
    opening = with_plain_line_ends(trainings.job.corpus[:_REPLAYED_CHARACTERS])
    listed = Tokens.of_all(tokenizer, training.steps[at].size, range(len(training.recipe.reserved)))
    return TrainingMoment(training, at, _cut(as_trained, opening), _cut(tokenizer, test), listed)


def experiment(trainings: Trainings, setting: tuple[str, float, float, int]) -> Experiment:
    (training,), (test, share, randomness, seed) = trainings.sound, setting
    keep = round(share * len(training.by_frequency))
    smaller = training.opened(keep=keep)
    opening = " ".join(trainings.job.corpus[:_SHRUNK_CHARACTERS].split())
    rolls: list[Roll] | UserError
    try:
        rolls = roll_cuts(training, test, randomness, Random(seed), ROLLS)
    except UserError as error:
        rolls = error
    return Experiment(
        training, keep, randomness, _cut(smaller, opening), _cut(smaller, test), rolls
    )


def cuts_of_test(trainings: Trainings, test: str) -> list[Cut | None]:
    """One for each recipe."""
    return [_cut(e.opened(), test) if isinstance(e, Training) else None for e in trainings.results]


def tokenizer_json(trainings: Trainings, _setting: None) -> str:
    return str(trainings.sound[0].tokenizer().to_str(pretty=True))


def _cut(tokenizer: Tokenizer, text: str) -> Cut:
    tokens, spans = tokenizer.cut(text, special=True)
    return Cut(tokens, (np.flatnonzero(spans[1:, 0] > spans[:-1, 1]) + 1).tolist())
