"""The pages of Explore that look inside the model, and that workspace's entry."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from threading import Event
from typing import NamedTuple

from playground.document.explore import (
    ANSWERS,
    FUTURES,
    WORDS_THAT_MATTER,
    Asking,
    ExploreState,
    asking_in,
    explore_page,
)
from playground.document.page import Workspace
from playground.document.tables import Record
from playground.document.work import Work
from playground.errors import Phrase
from playground.exploring.inside import Attention, Embedded, attention_at, embedded, layers_at
from playground.exploring.records import layer_records, neighbour_records, text_of
from playground.generation.engine import Engine, Place, ids_before
from playground.llama.header import MAX_LAYERS
from playground.models.insides import LayerGuess
from playground.sampling.stage_texts import unescape


def _first_token(asking: Asking, text: str) -> tuple[int | None, bool]:
    """Exactly as typed, where a dot stands for a space. And whether it is all of the text."""
    ids = asking.vocabulary.encode_continuation(re.sub("^·", " ", unescape(text)))
    return ids[0] if ids else None, len(ids) < 2


class Vectors(NamedTuple):
    """One token's vector or two."""

    asking: Asking
    shown: Sequence[Embedded]
    is_whole: bool  # Otherwise a typed text has several tokens, and its first is shown.


def vectors(work: Work, engine: Engine, cancel: Event) -> Iterator[Vectors]:
    state = work.of(ExploreState)
    is_chosen = state.visited is not None and state.visited < engine.info.vocabulary.size
    # A typed token needs no prompt.
    asking = Asking(engine, Place(()), None) if state.word or is_chosen else asking_in(work, engine)
    (first, is_whole), (second, is_too) = (
        _first_token(asking, each) for each in (state.word, state.other_word)
    )
    if is_chosen:
        first, is_whole = state.visited, True
    tokens = [*ids_before(asking.place)[-1:]] if first is None else [first]
    tokens += [] if second is None else [second]
    yield Vectors(asking, [embedded(engine, each, cancel) for each in tokens], is_whole and is_too)


class Layered(NamedTuple):
    """Each layer's guess, and the token whose chance is followed."""

    asking: Asking
    token: int
    guesses: Sequence[LayerGuess]


def layered(work: Work, engine: Engine, cancel: Event) -> Iterator[Layered]:
    asking = asking_in(work, engine)
    logits, forms = (
        engine.logits(asking.place, cancel),
        asking.spellings(work.of(ExploreState).target),
    )
    written = asking.written.token if asking.written else None
    token = max(forms, key=lambda ids: (len(ids) == 1, logits[ids[0]]))[0] if forms else written
    yield Layered(asking, *layers_at(engine, asking.place, token, cancel))


class Attended(NamedTuple):
    """What the last position reads."""

    asking: Asking
    attention: Attention


def attended(work: Work, engine: Engine, cancel: Event) -> Iterator[Attended]:
    asking = asking_in(work, engine)
    yield Attended(asking, attention_at(engine, asking.place, cancel))


def _attention_records(facts: Attended) -> list[Record]:
    vocabulary, found = facts.asking.vocabulary, facts.attention
    columns = {"mean": found.shares()} | {f"layer_{n}": found.shares(n) for n in found.by_layer}
    return [
        {"position": at + 1, "id": token, "text": text_of([token], vocabulary)}
        | {name: float(shares[at]) for name, shares in columns.items()}
        for at, token in enumerate(ids_before(facts.asking.place))
    ]


_OF_VECTORS = explore_page(
    "vectors",
    Phrase("Vectors"),
    lambda shown, onto: replace(
        onto, word=shown.word, visited=shown.visited, other_word=shown.other_word
    ),
    vectors,
    lambda facts: [
        {"of": each.token} | record
        for each in facts.shown
        for record in neighbour_records(each, facts.asking.vocabulary)
    ],
)


def _borrows_for_vectors(source: Work, onto: Work) -> Work:
    """With a typed or a clicked token, the page shows nothing of the prompt."""
    state = source.of(ExploreState)
    return onto if state.word or state.visited is not None else _OF_VECTORS.borrows(source, onto)


_CAUTION = {"caution": Phrase("What it does not prove")}

VECTORS = replace(_OF_VECTORS, borrows=_borrows_for_vectors, panes=_CAUTION)
LAYERS = replace(
    explore_page(
        "layers",
        Phrase("Layers"),
        lambda shown, onto: replace(
            onto,
            target=shown.target,
            layers_shown=shown.layers_shown,
            layer_count=shown.layer_count,
        ),
        layered,
        lambda facts: layer_records(facts.guesses, facts.asking.vocabulary, "p_target"),
    ),
    most_steps=lambda state: (
        max(state.layer_count - state.layers_shown, 0) if state.layers_shown else 0
    ),
    panes=_CAUTION,
    usual_steps=MAX_LAYERS,
    at_step=lambda state, first, step: replace(state, layers_shown=first.layers_shown + step),
)
ATTENTION = replace(
    explore_page(
        "attention",
        Phrase("Attention"),
        lambda shown, onto: replace(onto, layer=shown.layer, head=shown.head),
        attended,
        _attention_records,
    ),
    panes={"map": Phrase("The map of layers and heads"), **_CAUTION},
)

WORKSPACE = Workspace(
    Phrase("Explore"), (ANSWERS, WORDS_THAT_MATTER, FUTURES, VECTORS, LAYERS, ATTENTION)
)
