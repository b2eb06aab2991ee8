"""Guess: can the audience predict it?"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from threading import Event
from typing import Literal, NamedTuple, Self

from playground.document.generate import prompt_ids, spellings_of
from playground.document.page import Engines, Page, Workspace
from playground.document.work import Count, Line, State, Work
from playground.errors import Phrase
from playground.exploring.answers import chances_of_the_rest
from playground.generation.engine import Engine, Place
from playground.models.model import TokenIds
from playground.models.prompt import Prompt
from playground.sampling.chain import make_chain
from playground.sampling.trace import Trace

Dearer = Literal["first", "same", "second"]


@dataclass(frozen=True)
class GuessState(State):
    """What each game asks, and what the room has answered."""

    workspace = "guess"

    is_revealed: bool = False  # Of the game in view.
    tokenizer: str = "o200k_base"
    word: str = "strawberry"
    cuts: tuple[Count, ...] = ()
    first: str = "The children are playing in the garden."
    second: str = "Los niños están jugando en el jardín."
    dearer: Dearer | None = None
    prompt: str = "The best thing about living by the sea is the"
    guesses: tuple[Line, ...] = ()

    def with_tokenizers(self, rename: Callable[[str], str]) -> Self:
        return replace(self, tokenizer=rename(self.tokenizer))


class NextTokenFacts(NamedTuple):
    """The model's chart, and what it makes of the guesses that take several tokens."""

    trace: Trace
    rests: Mapping[TokenIds, float]


def next_token(
    engine: Engine, prompt: str, guesses: Sequence[str], cancel: Event
) -> NextTokenFacts:
    place, vocabulary = Place(prompt_ids(Prompt(text=prompt), engine)), engine.info.vocabulary
    texts = [ids for each in guesses for ids in spellings_of(each.strip() or each, vocabulary)]
    trace = engine.inspect(place, make_chain([]), 0, cancel, [ids[0] for ids in texts])
    return NextTokenFacts(trace, chances_of_the_rest(engine, place, texts, cancel))


def _ask_models(work: Work, _steps: int, engines: Engines, cancel: Event) -> Iterator[float]:
    state = work.of(GuessState)
    next_token(engines.first, state.prompt, state.guesses, cancel)
    yield 1.0


def _game(
    name: str, title: Phrase, holds: Callable[[GuessState, GuessState], GuessState]
) -> Page[GuessState]:
    return Page(
        GuessState,
        name,
        title,
        lambda shown, onto: replace(holds(shown, onto), is_revealed=shown.is_revealed),
        most_steps=lambda state: int(not state.is_revealed),
        at_step=lambda state, first, step: replace(
            state, is_revealed=first.is_revealed or step > 0
        ),
        opened=lambda state: replace(state, is_revealed=False, dearer=None),
        is_game=True,
        tokenizers=lambda state: [state.tokenizer],
    )


CUT_THE_WORD = _game(
    "cut",
    Phrase("Cut the word"),
    lambda shown, onto: replace(onto, tokenizer=shown.tokenizer, word=shown.word, cuts=shown.cuts),
)
WHICH_COSTS_MORE = _game(
    "cost",
    Phrase("Which costs more"),
    lambda shown, onto: replace(
        onto, tokenizer=shown.tokenizer, first=shown.first, second=shown.second, dearer=shown.dearer
    ),
)
NEXT_TOKEN = replace(
    _game(
        "next",
        Phrase("The next token"),
        lambda shown, onto: replace(onto, prompt=shown.prompt, guesses=shown.guesses),
    ),
    tokenizers=lambda _: [],
    ask_models=_ask_models,
)

WORKSPACE = Workspace(Phrase("Guess"), (CUT_THE_WORD, WHICH_COSTS_MORE, NEXT_TOKEN))
