"""Explore's slides. Each has the text so far above its figure."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from threading import Event

from playground.app.talk.sources import Sources
from playground.document.explore import (
    ANSWERS,
    FUTURES,
    WORDS_THAT_MATTER,
    Answered,
    Asking,
    ExploreState,
    Grown,
    Weighed,
    answered,
    compared_without,
    grown,
    weighed,
)
from playground.document.generate import GenerateState
from playground.document.inside import (
    ATTENTION,
    LAYERS,
    VECTORS,
    Attended,
    Layered,
    Vectors,
    attended,
    layered,
    vectors,
)
from playground.document.work import Work
from playground.generation.engine import Engine, ids_before
from playground.tokenizing.tokens import Tokens
from playground.ui.figures.chart.heading import text_before
from playground.ui.figures.explore.answers import AnswerRows
from playground.ui.figures.explore.attention import map_key
from playground.ui.figures.explore.futures import FuturesTree, outline_of
from playground.ui.figures.explore.influence import WordBars
from playground.ui.figures.explore.layers import LayerRows
from playground.ui.figures.explore.vectors import VectorStrips
from playground.ui.slides.chips import Story
from playground.ui.slides.controls import Knob, Press, Typing, changing, setting, turning
from playground.ui.slides.dials import Dial
from playground.ui.slides.entry import Composition, Entries, SlideEntry, shows
from playground.ui.slides.layout import Above, Beside, Plate, SlidePart
from playground.ui.slides.words import Words, text_field
from playground.ui.style.wording import chain_in_brief, tr
from playground.ui.workspaces.explore.answers_page import answers_note
from playground.ui.workspaces.explore.attention_page import (
    attended_text,
    attention_note,
    head_map,
    with_head,
)
from playground.ui.workspaces.explore.futures_page import PRUNING, futures_note, pruning_in_words
from playground.ui.workspaces.explore.layers_page import following_token, layers_note
from playground.ui.workspaces.explore.page import asking_credit
from playground.ui.workspaces.explore.vectors_page import (
    first_token_note,
    vectors_credit,
    vectors_note,
    visiting,
    with_word,
)
from playground.ui.workspaces.explore.words_page import target_of, words_note

_NEIGHBOURS = 6  # So that the back row can read them.


def _lead(asking: Asking) -> Story:
    tail = text_before(ids_before(asking.place), asking.vocabulary)
    return Story(
        tr("Prompt"), Tokens(), sizes=(14, 19), prompt=tail, shown=0, marked=0, lead_share=0.92
    )


def _caution(work: Work, text: str) -> Words:
    return Words(text * shows(work, "caution"), (12, 12), "muted")


def _answers_field(work: Work) -> Words:
    change = changing(ExploreState, lambda state, text: replace(state, answers=text or None))
    typing = Typing(
        tr("Answers, one on each line"), work.of(ExploreState).answers or "", change, has_lines=True
    )
    return replace(
        text_field(typing, (12, 12), 1), text=tr("Other answers…"), mono=False, is_live_only=True
    )


def _answers(work: Work, facts: Answered) -> Composition:
    count = len(facts.rows)
    plate = Plate(
        tr("Whole answers"),
        partial(AnswerRows, facts.rows, facts.asking.vocabulary),
        (60, 36 + 32 * max(count, 1)),
        asking_credit(facts.asking),
        upright_heights=(36 + 50 * count,) * 2,
    )
    said = Words(answers_note(facts), (12, 12), "muted")
    return Composition(
        Above(_lead(facts.asking), plate, Beside((said, 4), (_answers_field(work), 1)), gap=3)
    )


def _target_field(work: Work) -> Words:
    change = changing(ExploreState, lambda state, text: replace(state, target=text))
    typing = Typing(
        tr("A token or an answer"), work.of(ExploreState).target, change, 2000, is_selected=True
    )
    return replace(
        text_field(typing, (12, 13), 1),
        text=tr("Another token or answer…"),
        mono=False,
        is_live_only=True,
    )


def _words(work: Work, facts: Weighed) -> Composition:
    def comparing(part: int) -> Press:
        return Press(
            lambda now: compared_without(now, facts, part),
            tr("Compare two prompts"),
            needs_two=True,
        )

    rows = 200 + len(facts.influence.parts) * (40 if facts.influence.by_sentences else 8)
    figure = partial(WordBars, facts.influence, target_of(facts))
    plate = Plate(
        tr("Words that matter"),
        figure,
        (120, 200),
        asking_credit(facts.asking),
        comparing,
        upright_heights=(rows, rows),
    )
    lead = _lead(facts.asking) if facts.asking.place.before else None
    return Composition(
        Above(lead, plate, _target_field(work), gap=2), remark=words_note(facts.influence)
    )


def _futures(work: Work, facts: Grown) -> Composition:
    state = work.of(ExploreState)
    outline = outline_of(facts.futures, state.least, state.search_step, state.chosen)

    def growing(at: int) -> Press:
        return Press(
            setting(ExploreState, lambda now: now.with_click(outline.paths[at].ids)),
            tr("Grow the tree"),
        )

    figure = partial(FuturesTree, outline, facts.asking.vocabulary, (), (17, 15, 14, 13, 12))
    chain = work.of(GenerateState).chain if state.under_chain else ()
    plate = Plate(
        tr("Tree of futures"),
        figure,
        (130, 240),
        asking_credit(facts.asking, chain),
        growing,
        upright_heights=(300, 300),
    )
    pruning = turning(ExploreState, lambda state, least: replace(state, least=least))
    knob = Knob(tr("Prune"), state.least, PRUNING, 4, pruning, curved=True)
    dials = [Dial(tr("Prune"), "", [knob], pruning_in_words(state.least))]
    said = " ".join((futures_note(facts.futures, state), chain_in_brief(chain)))
    return Composition(
        Above(_lead(facts.asking), plate, Words(said, (12, 13)), gap=2),
        dials if shows(work, "pruning") and not state.search_step else [],
    )


def _token_fields(work: Work) -> SlidePart:
    state = work.of(ExploreState)
    other = changing(ExploreState, lambda state, text: replace(state, other_word=text))
    typings = (
        Typing(tr("A token"), state.word, changing(ExploreState, with_word), 200, is_selected=True),
        Typing(tr("Another token"), state.other_word, other, 200, is_selected=True),
    )

    def field(typing: Typing) -> Words:
        text = f"{typing.name}: [ {typing.text or '…'} ]"
        return replace(text_field(typing, (12, 12), 1), text=text, mono=False, is_live_only=True)

    return Beside(*((field(each), 1) for each in typings))


def _vectors(work: Work, facts: Vectors) -> Composition:
    def going_to(token: int) -> Press:
        return Press(
            setting(ExploreState, lambda state: visiting(state, token)), tr("Go to a neighbour")
        )

    figure, least = (
        partial(VectorStrips, facts.shown, facts.asking.vocabulary, _NEIGHBOURS),
        96 + 42 * len(facts.shown),
    )
    plate = Plate(
        tr("Vectors"),
        figure,
        (least, 260),
        vectors_credit(facts),
        going_to,
        upright_heights=(330, 330),
    )
    body = Above(plate, _caution(work, vectors_note()), _token_fields(work), gap=1)
    return Composition(body, remark=first_token_note(facts))


def _layers(work: Work, facts: Layered) -> Composition:
    vocabulary, shown = facts.asking.vocabulary, work.of(ExploreState).layers_shown

    def following(token: int) -> Press:
        change = setting(
            ExploreState, lambda state: following_token(state, vocabulary.piece(token))
        )
        return Press(change, tr("Follow a token"), needs_two=True)

    figure, tall = (
        partial(LayerRows, facts.guesses, facts.token, shown, vocabulary),
        40 + 19 * len(facts.guesses),
    )
    heights = (110, min(tall, 300))
    plate = Plate(
        tr("Layers"),
        figure,
        heights,
        asking_credit(facts.asking),
        following,
        upright_heights=(tall, tall),
    )
    return Composition(Above(_lead(facts.asking), plate, _caution(work, layers_note()), gap=1))


def _attention(work: Work, facts: Attended) -> Composition:
    def choosing(key: int) -> Press:
        return Press(setting(ExploreState, lambda state: with_head(state, key)))

    def finding(place: int) -> Press:
        return choosing(map_key(*facts.attention.keenest(place)))

    state, credit = work.of(ExploreState), asking_credit(facts.asking)
    tall = min(110 + 7 * len(ids_before(facts.asking.place)), 700)
    text = Plate(
        tr("Attention"),
        attended_text(facts, state),
        (80, 170),
        credit,
        finding,
        upright_heights=(tall, tall),
    )
    heads = Plate(
        tr("The map of layers and heads"),
        head_map(facts, state),
        (70, 105),
        credit,
        choosing,
        grows=False,
    )
    said = _caution(work, attention_note())
    return Composition(Above(text, heads if shows(work, "map") else None, said, gap=4))


def _asking[Facts](
    work_out: Callable[[Work, Engine, Event], Iterable[Facts]],
) -> Callable[[Work, Sources], Iterable[Facts]]:
    return lambda work, sources: work_out(work, sources.engines.first, sources.cancel)


SLIDES: Entries = {
    VECTORS: SlideEntry(_asking(vectors), _vectors, lambda work: Composition(_token_fields(work))),
    LAYERS: SlideEntry(_asking(layered), _layers),
    ATTENTION: SlideEntry(_asking(attended), _attention),
    ANSWERS: SlideEntry(
        _asking(answered),
        _answers,
        lambda work: Composition(_answers_field(work)),
    ),
    WORDS_THAT_MATTER: SlideEntry(
        _asking(weighed),
        _words,
        lambda work: Composition(_target_field(work)),
    ),
    FUTURES: SlideEntry(_asking(grown), _futures),
}
