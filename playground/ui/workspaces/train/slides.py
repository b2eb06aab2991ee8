"""Train's slides."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from playground.app.talk.sources import Sources
from playground.app.training import Trainings
from playground.app.training_cuts import (
    Cut,
    Experiment,
    TrainingMoment,
    cuts_of_test,
    experiment,
    moment,
    tokenizer_json,
)
from playground.document import train
from playground.document.train import TrainState, one_training, three_trainings
from playground.document.work import Work
from playground.errors import UserError
from playground.sampling.draws import new_seed
from playground.tokenizing.tokens import Tokens
from playground.training import merge_replay
from playground.training.merge_replay import MergeReplay
from playground.training.recipe import ALGORITHMS
from playground.training.record import Training
from playground.ui.figures.chips import Look, rainbow
from playground.ui.figures.curves import Curves
from playground.ui.figures.figure import Credit
from playground.ui.figures.plot import PlotDrawing
from playground.ui.slides.chips import Chips
from playground.ui.slides.controls import Knob, Press, Typing, changing, setting, turning
from playground.ui.slides.dials import Dial
from playground.ui.slides.entry import Composition, Entries, SlideEntry, shows
from playground.ui.slides.grid import Grid
from playground.ui.slides.layout import Above, Beside, Plate, Sizes, SlidePart, Steady
from playground.ui.slides.words import Buttons, SlideButton, Words, note, subtitle, text_field
from playground.ui.style.wording import explain, tr
from playground.ui.workspaces.train.descriptions import (
    joined_look,
    kept_in_words,
    merge_cells,
    newest_look,
    newest_token,
    randomness_in_words,
    result_in_words,
    roll_in_words,
    size_in_words,
    step_in_words,
)

_JSON_CHARACTERS, _ROLLS = 3000, 3


def _corpus(work: Work) -> Composition:
    change = changing(TrainState, lambda state, text: replace(state, corpus=text))
    field = text_field(Typing(tr("Corpus"), work.of(TrainState).corpus, change), (12, 15), 1)
    return Composition(Above(field if shows(work, "corpus") else None))


def _chips(name: str, cut: Cut, sizes: Sizes, look: Callable[[int], Look] = rainbow) -> Chips:
    # An empty tag leaves a gap where a space was.
    return Chips(name, cut.tokens, look, sizes=sizes, tags=dict.fromkeys(cut.after_gaps, ""))


def _curves(work: Work, trainings: Sequence[Training], at: int | None = None) -> Plate | None:
    def fill(curves: Curves) -> None:
        curves.show_trainings(trainings)
        if at is not None:
            curves.mark(trainings[0].steps[at])

    name = tr("Tokens in the corpus against the size of the vocabulary")
    plate = Plate(name, partial(PlotDrawing, Curves, [fill]), (120, 170), Credit())
    return plate if shows(work, "curve") else None


def _gather_step(work: Work, sources: Sources) -> Iterator[list[TrainingMoment] | None]:
    state = work.of(TrainState)
    trainings = yield from sources.trained(one_training(state))
    yield [moment(trainings, (state.test, at)) for at in (state.training_step, 0)]


def _replay(work: Work, moments: list[TrainingMoment]) -> Composition:
    (training, at, corpus, test, listed), first = moments
    newest = newest_token(training, at)
    titles, rows, chosen, counter, deed = step_in_words(training, at)

    def cut(name: str, pieces: Cut, at_first: Cut) -> Above:
        sizes = (12, 24)
        look = partial(newest_look, newest, newest is not None, pieces.tokens)
        chips = replace(_chips(name, pieces, sizes, look), show_ids=False, is_excerpt=True)
        widest = replace(chips, tokens=at_first.tokens, tags=dict.fromkeys(at_first.after_gaps, ""))
        return Above(note(name), Steady(chips, widest), gap=1)

    vocabulary = Chips(
        tr("The vocabulary"),
        listed,
        partial(newest_look, newest, True, listed),
        sizes=(12, 18),
        show_ids=False,
        breaks_lines=False,
        in_sight=newest or 0,
        is_excerpt=True,
    )
    size = note(f"{tr('The vocabulary')} · {size_in_words(training.steps[at])}")
    leaders = Grid(
        tr("Leading candidates"),
        titles,
        rows,
        numeric=(1,),
        mono=True,
        marked=chosen,
        wanted_rows=3,
        sizes=(12, 17),
        grows=True,
    )
    right = Above(
        cut(tr("The corpus"), corpus, first.corpus),
        cut(tr("The test sentence"), test, first.test) if shows(work, "test") else None,
        Above(size, vocabulary, gap=1) if shows(work, "vocabulary") else None,
    )
    left = Above(leaders, _curves(work, [training], at))
    story = Words(counter + deed, (14, 17), bold=True)
    share = 2 if shows(work, "curve") else 1.5
    return Composition(Above(_corpus(work).body, story, Beside((left, share), (right, 3), gap=22)))


def _gather_three(
    work: Work, sources: Sources
) -> Iterator[tuple[Trainings, list[Cut | None]] | None]:
    state = work.of(TrainState)
    trainings = yield from sources.trained(three_trainings(state))
    yield trainings, cuts_of_test(trainings, state.test)


def _three(work: Work, facts: tuple[Trainings, list[Cut | None]]) -> Composition:
    (trainings, cuts), parts = facts, list[SlidePart | None]()
    for name, result, cut in zip(ALGORITHMS.values(), trainings.results, cuts, strict=True):
        parts += [
            subtitle(f"{name} · {result_in_words(result)}"),
            cut and _chips(name, cut, (12, 28)),
        ]
    body: SlidePart = Above(*parts, gap=2)
    if curves := _curves(work, trainings.sound):
        body = Beside((body, 1), (curves, 1))
    return Composition(Above(_corpus(work).body, body))


def _gather_experiment(work: Work, sources: Sources) -> Iterator[Experiment | None]:
    state = work.of(TrainState)
    trainings = yield from sources.trained(one_training(state))
    yield experiment(trainings, (state.test, state.kept, state.randomness, state.roll_seed))


def _experiments(work: Work, result: Experiment) -> Composition:
    state = work.of(TrainState)
    keeping = turning(TrainState, lambda state, share: replace(state, kept=share))
    stirring = turning(TrainState, lambda state, amount: replace(state, randomness=amount))
    kept = Knob(tr("Tokens to keep"), state.kept, (0, 1), 4, keeping)
    amount = Knob(tr("Randomness"), state.randomness, (0, 1), 2, stirring)
    dials = [
        Dial(tr("Keep only the commonest"), "", [kept], kept_in_words(result)),
        Dial(tr("Roll other cuts"), "", [amount], randomness_in_words(result)),
    ]
    rolls: list[SlidePart] = (
        [note(explain(result.rolls))]
        if isinstance(result.rolls, UserError)
        else [
            Beside(
                (
                    replace(
                        _chips(tr("Another cut"), Cut(tokens, starts[1:]), (12, 18)), show_ids=False
                    ),
                    3,
                ),
                (note(roll_in_words(tokens, probability)), 1),
                gap=4,
            )
            for tokens, starts, probability in result.rolls[:_ROLLS]
        ]
    )
    again = Press(setting(TrainState, lambda state: replace(state, roll_seed=new_seed())))
    corpus = _chips(tr("The corpus"), result.corpus, (12, 18))
    body = Above(
        _corpus(work).body,
        replace(corpus, show_ids=False, is_excerpt=True),
        replace(_chips(tr("The test sentence"), result.test, (12, 18)), show_ids=False),
        Beside(
            (subtitle(tr("Roll other cuts")), 1),
            (Buttons([SlideButton(tr("Roll again"), again)], 12, position=1), 1),
        ),
        *rolls,
        gap=2,
    )
    return Composition(body, dials)


def _gather_file(work: Work, sources: Sources) -> Iterator[str | None]:
    trainings = yield from sources.trained(one_training(work.of(TrainState)))
    yield " ".join(tokenizer_json(trainings, None).split(maxsplit=_JSON_CHARACTERS))[
        :_JSON_CHARACTERS
    ]


def _file(work: Work, text: str) -> Composition:
    return Composition(Above(_corpus(work).body, Words(text, (13, 18), mono=True, is_excerpt=True)))


def _word(work: Work) -> Composition:
    change = changing(TrainState, lambda state, word: replace(state, word=word, merge_step=0))
    return Composition(
        text_field(Typing(tr("Word"), work.of(TrainState).word, change, 60), (13, 16), 1)
    )


def _gather_merges(work: Work, sources: Sources) -> list[MergeReplay]:
    state = work.of(TrainState)
    return [sources.ask(state.tokenizer, merge_replay.replay, state.word)]


def _merges(work: Work, result: MergeReplay) -> Composition:
    (moments, tokens), field = result, _word(work).body
    if not moments:
        return Composition(field)
    at = min(work.of(TrainState).merge_step, len(moments) - 1)
    pieces, look = Tokens.of_texts(moments[at].pieces), partial(joined_look, moments[at].joined)
    word = Chips(
        tr("The word at this step"), pieces, look, sizes=(12, 40), show_ids=False, has_ids=False
    )
    steps = Grid(
        tr("Merges"),
        [tr("step"), tr("makes"), tr("rank")],
        [merge_cells(*each) for each in enumerate(moments)],
        numeric=(0, 2),
        wide=1,
        sizes=(12, 15),
        mono=True,
        marked=at,
        wanted_rows=6,
        grows=True,
        on_choice=lambda at: Press(
            setting(TrainState, lambda state: replace(state, merge_step=at))
        ),
    )
    own = Above(
        subtitle(tr("The tokenizer's own ids")),
        Chips(tr("The tokenizer's own ids"), tokens, sizes=(12, 24)),
        note(tr("The lowest rank is always joined first")),
    )
    return Composition(Above(field, word, Beside((steps, 1), (own, 1), gap=28)))


SLIDES: Entries = {
    train.REPLAY: SlideEntry(_gather_step, _replay, _corpus),
    train.ALL_THREE: SlideEntry(_gather_three, _three, _corpus),
    train.EXPERIMENTS: SlideEntry(_gather_experiment, _experiments, _corpus),
    train.FILE: SlideEntry(_gather_file, _file, _corpus),
    train.REAL_VOCABULARY: SlideEntry(_gather_merges, _merges, _word),
}
