"""The three games as slides. Going forward reveals the answer."""

from dataclasses import replace
from functools import partial

from playground.app.guessing import with_cut_toggled, with_pair, with_prompt, with_word
from playground.app.talk.sources import Sources
from playground.document.guess import (
    CUT_THE_WORD,
    NEXT_TOKEN,
    WHICH_COSTS_MORE,
    Dearer,
    GuessState,
    NextTokenFacts,
    next_token,
)
from playground.document.work import Work
from playground.llama.vocabulary import Vocabulary
from playground.tokenizing.tokens import Tokens
from playground.tokenizing.word_cuts import WordCuts, cut_each, word_cuts
from playground.ui.figures.chart.content import Content
from playground.ui.figures.cut_word import CutWord
from playground.ui.figures.figure import Credit, Spot
from playground.ui.slides.chart import chart_part
from playground.ui.slides.chips import Chips
from playground.ui.slides.controls import Press, Typing, changing, setting
from playground.ui.slides.entry import Composition, Entries, SlideEntry
from playground.ui.slides.grid import Grid
from playground.ui.slides.layout import Above, Beside, Covered, Plate, SlidePart
from playground.ui.slides.words import Buttons, SlideButton, Words, text_field
from playground.ui.style.wording import token_count, tr
from playground.ui.workspaces.guess.cost_page import cost_answers, cost_verdict
from playground.ui.workspaces.guess.cut_page import cut_verdict
from playground.ui.workspaces.guess.next_page import guess_cells, guess_titles


def _verdict(text: str) -> Words:
    return Words(text, (15, 21), bold=True, centred=True)


def _word_field(work: Work) -> Composition:
    typing = Typing(tr("Word"), work.of(GuessState).word, changing(GuessState, with_word), 24)
    field = text_field(typing, (13, 15), 1)
    return Composition(replace(field, text=tr("Another word…"), mono=False, is_live_only=True))


def _gather_cuts(work: Work, sources: Sources) -> list[WordCuts]:
    state = work.of(GuessState)
    return [sources.ask(state.tokenizer, word_cuts, state.word)]


class _WordToCut(CutWord):
    def spots(self) -> list[Spot]:
        places = range(1, len(self.gaps) - 1)
        gaps = (Spot(self.gap_box(at), tr("Cut after letter {at}", at=at), at) for at in places)
        return [*super().spots(), *gaps]

    def description(self, most_spots: int) -> str:
        return super().description(len(self.pieces))


def _cut_the_word(work: Work, cuts: WordCuts) -> Composition:
    state, field = work.of(GuessState), _word_field(work).body
    if not cuts.word:
        return Composition(field)
    guess = frozenset(at for at in state.cuts if 0 < at < len(cuts.word))
    real, answer = cuts.cutting.tokens, cuts.cuts if state.is_revealed else ()

    def cutting(at: int) -> Press:
        return Press(setting(GuessState, lambda state: with_cut_toggled(state, at)), is_move=True)

    # With no guess to judge, the answer itself is drawn as the pieces.
    pieces = guess or answer
    figure = partial(_WordToCut, cuts, pieces, answer, 72)
    letters = Plate(tr("The word to cut"), figure, (110, 150), Credit(), cutting)
    if not state.is_revealed:
        return Composition(Above(field, letters, _verdict(tr("Where does the tokenizer cut it?"))))
    is_drawn = not (guess or cuts.inside_letters)
    tokens = None if is_drawn else Chips(tr("The real tokens"), real, sizes=(14, 26), grows=True)
    verdict = cut_verdict(cuts, guess) if guess else token_count(len(real))
    return Composition(Above(field, letters, tokens, _verdict(verdict)))


def _pair_fields(work: Work) -> list[Words]:
    state = work.of(GuessState)
    first = changing(GuessState, lambda state, text: with_pair(state, text, state.second))
    second = changing(GuessState, lambda state, text: with_pair(state, state.first, text))
    typings = (
        Typing(tr("Text A"), state.first, first, 200),
        Typing(tr("Text B"), state.second, second, 200),
    )
    return [
        replace(text_field(each, (13, 22), 3), text=f"{letter}  {each.text}", ink="text")
        for letter, each in zip("AB", typings, strict=True)
    ]


def _gather_pair(work: Work, sources: Sources) -> list[list[Tokens]]:
    state = work.of(GuessState)
    return [sources.ask(state.tokenizer, cut_each, (state.first, state.second))]


def _which_costs_more(work: Work, both: list[Tokens]) -> Composition:
    state, parts = work.of(GuessState), list[SlidePart]()
    for field, tokens in zip(_pair_fields(work), both, strict=True):
        chips = Chips(tr("Its tokens"), tokens, sizes=(12, 22))
        count = Words(token_count(len(tokens)), (14, 18), bold=True, centred=True)
        answer = Beside((chips, 5), (count, 1))
        parts += [field, answer if state.is_revealed else Covered(answer)]

    def guessing(guess: Dearer, keys: str) -> SlideButton:
        change = setting(GuessState, lambda s: replace(s, dearer=guess, is_revealed=True))
        is_on = state.is_revealed and state.dearer == guess
        return SlideButton(cost_answers()[guess], Press(change, is_move=True, keys=keys), is_on)

    answers = [guessing("first", "a"), guessing("same", "="), guessing("second", "b")]
    verdict = (
        cost_verdict(both, state.dearer) if state.is_revealed else tr("Which takes more tokens?")
    )
    return Composition(
        Above(
            *parts,
            replace(_verdict(verdict), grows=True),
            Buttons(answers, 15, position=0.5),
            gap=4,
        )
    )


def _prompt_field(work: Work) -> Composition:
    typing = Typing(
        tr("Prompt"), work.of(GuessState).prompt, changing(GuessState, with_prompt), 2000
    )
    return Composition(replace(text_field(typing, (14, 24)), ink="text"))


def _gather_next(work: Work, sources: Sources) -> list[tuple[NextTokenFacts, Vocabulary]]:
    state, engine = work.of(GuessState), sources.engines.first
    return [
        (next_token(engine, state.prompt, state.guesses, sources.cancel), engine.info.vocabulary)
    ]


def _next_token(work: Work, known: tuple[NextTokenFacts, Vocabulary]) -> Composition:
    state, (facts, vocabulary) = work.of(GuessState), known
    trace = facts.trace

    def going_on(token: int) -> Press:
        text = vocabulary.piece(token).decode(errors="ignore")
        change = setting(GuessState, lambda state: with_prompt(state, state.prompt + text))
        return Press(change, tr("Go on"), needs_two=True)

    answer: SlidePart = replace(_verdict(tr("What comes next?")), sizes=(18, 30), grows=True)
    rows = [[each, "?", "?"] for each in state.guesses]
    if state.is_revealed:
        content = Content(trace, vocabulary, trace.model.leaders(1)[0], model_only=True)
        answer = chart_part(content, Credit(state.prompt.replace("\n", "↵")), on_choice=going_on)
        rows = [guess_cells(each, facts, vocabulary) for each in state.guesses]
    adding = changing(
        GuessState, lambda state, text: replace(state, guesses=(*state.guesses, text))
    )
    entry = text_field(Typing(tr("A guess"), "", adding, 40, adds=True), (14, 18), 1)
    table = Grid(
        tr("Guesses"),
        guess_titles(),
        rows,
        numeric=(1, 2),
        sizes=(12, 17),
        most_lines=2,
        grows=True,
    )
    body: SlidePart = Above(entry, answer)
    if rows:
        body = Beside((Above(entry, table), 2), (answer, 3))
    elif state.is_revealed:
        body = answer
    return Composition(Above(_prompt_field(work).body, body))


SLIDES: Entries = {
    CUT_THE_WORD: SlideEntry(_gather_cuts, _cut_the_word, _word_field),
    WHICH_COSTS_MORE: SlideEntry(
        _gather_pair, _which_costs_more, lambda work: Composition(Above(*_pair_fields(work)))
    ),
    NEXT_TOKEN: SlideEntry(_gather_next, _next_token, _prompt_field),
}
