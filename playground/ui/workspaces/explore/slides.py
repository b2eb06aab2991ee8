"""Explore's slides. Each has the text so far above its figure."""

from dataclasses import replace
from functools import partial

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
from playground.document.work import Work
from playground.generation.engine import ids_before
from playground.tokenizing.tokens import Tokens
from playground.ui.figures.chart.heading import text_before
from playground.ui.figures.explore.answers import AnswerRows
from playground.ui.figures.explore.futures import FuturesTree, outline_of
from playground.ui.figures.explore.influence import WordBars
from playground.ui.slides.chips import Story
from playground.ui.slides.controls import Knob, Press, Typing, changing, setting, turning
from playground.ui.slides.dials import Dial
from playground.ui.slides.entry import Composition, Entries, SlideEntry, shows
from playground.ui.slides.layout import Above, Beside, Plate
from playground.ui.slides.words import Words, text_field
from playground.ui.style.wording import chain_in_brief, tr
from playground.ui.workspaces.explore.answers_page import answers_note
from playground.ui.workspaces.explore.futures_page import PRUNING, futures_note, pruning_in_words
from playground.ui.workspaces.explore.page import asking_credit
from playground.ui.workspaces.explore.words_page import target_of, words_note


def _lead(asking: Asking) -> Story:
    tail = text_before(ids_before(asking.place), asking.vocabulary)
    return Story(
        tr("Prompt"), Tokens(), sizes=(14, 19), prompt=tail, shown=0, marked=0, lead_share=0.92
    )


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
    typing = Typing(tr("A token or an answer"), work.of(ExploreState).target, change, 2000)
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
    outline = outline_of(facts.futures, state.least, state.search_step)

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


SLIDES: Entries = {
    ANSWERS: SlideEntry(
        lambda work, sources: answered(work, sources.engines.first, sources.cancel),
        _answers,
        lambda work: Composition(_answers_field(work)),
    ),
    WORDS_THAT_MATTER: SlideEntry(
        lambda work, sources: weighed(work, sources.engines.first, sources.cancel),
        _words,
        lambda work: Composition(_target_field(work)),
    ),
    FUTURES: SlideEntry(
        lambda work, sources: grown(work, sources.engines.first, sources.cancel), _futures
    ),
}
