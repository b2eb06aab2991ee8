"""The rules of the three games."""

from collections.abc import Sequence
from dataclasses import replace
from threading import Event
from typing import NamedTuple

from PySide6.QtCore import QObject

from playground.app.derived import Derived
from playground.app.jobs import Worker
from playground.app.models.engines import EnginesInView
from playground.app.store import WorkPart
from playground.document.generate import spellings_of
from playground.document.guess import Dearer, GuessState, NextTokenFacts, next_token
from playground.exploring.answers import WholeScore, whole_score
from playground.generation.engine import Engine
from playground.llama.vocabulary import Vocabulary
from playground.tokenizing.tokens import Tokens

WORDS = (
    "strawberry",
    " strawberry",
    "açaí",
    "unbelievably",
    "murciélago",
    "1234567",
    "Supercalifragilistic",
)
PAIRS = (
    (GuessState.first, GuessState.second),
    ("internationalization", "asdfg"),
    ("one million", "1000000"),
    ("THANK YOU VERY MUCH", "thank you very much"),
    ("🦙", "a woolly animal"),
)


def with_word(state: GuessState, word: str) -> GuessState:
    return replace(state, word=word, cuts=(), is_revealed=False)


def with_next_word(state: GuessState) -> GuessState:
    return with_word(state, _after(state.word, WORDS))


def with_cut_toggled(state: GuessState, at: int) -> GuessState:
    return replace(state, cuts=tuple(sorted({*state.cuts} ^ {at})))


def with_pair(state: GuessState, first: str, second: str) -> GuessState:
    return replace(state, first=first, second=second, dearer=None, is_revealed=False)


def with_next_pair(state: GuessState) -> GuessState:
    return with_pair(state, *_after((state.first, state.second), PAIRS))


def dearer(first: Tokens, second: Tokens) -> Dearer:
    return (
        "same" if len(first) == len(second) else "first" if len(first) > len(second) else "second"
    )


def with_prompt(state: GuessState, prompt: str) -> GuessState:
    return replace(state, prompt=prompt, guesses=(), is_revealed=False)


def _after[Round](current: Round, rounds: Sequence[Round]) -> Round:
    return rounds[(rounds.index(current) + 1) % len(rounds) if current in rounds else 0]


class NextTokenRound(NamedTuple):
    """All that the answer depends on."""

    engine: Engine
    prompt: str
    guesses: tuple[str, ...]


def score(guess: str, facts: NextTokenFacts, vocabulary: Vocabulary) -> WholeScore | None:
    """Of its likeliest spelling."""
    spellings = map(tuple, spellings_of(guess.strip() or guess, vocabulary))
    scores = (whole_score(ids, *facts) for ids in spellings)
    return max(scores, key=lambda each: (not each.is_bound, each.log_chance), default=None)


NextToken = Derived[NextTokenRound, NextTokenFacts]


def next_token_answer(
    owner: QObject, part: WorkPart[GuessState], engines: EnginesInView, worker: Worker
) -> NextToken:
    def inputs(state: GuessState) -> NextTokenRound | None:
        return NextTokenRound(engines.first, state.prompt, state.guesses) if engines.first else None

    def compute(asked: NextTokenRound, cancel: Event) -> list[NextTokenFacts]:
        return [next_token(*asked, cancel)]

    return Derived(owner, worker, part.inputs(inputs), compute, part.changed, engines.changed)
