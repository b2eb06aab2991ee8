"""A training in words and colours, for the pages and the slides alike."""

from typing import NamedTuple

from playground.app.training_cuts import Experiment
from playground.errors import Phrase, UserError
from playground.tokenizing.spelling import spell
from playground.tokenizing.stored_pieces import from_byte_level, from_sentencepiece
from playground.tokenizing.tokens import Tokens
from playground.training.merge_replay import Moment
from playground.training.record import Training, TrainingStep
from playground.training.rolls import smoothing
from playground.ui.figures.chips import Look, rainbow
from playground.ui.style.wording import explain, figure, fine_percent, quoted, token_count, tr

_SCORES = {"bpe": Phrase("count"), "wordpiece": Phrase("count ÷ parts"), "unigram": Phrase("loss")}


class StepInWords(NamedTuple):
    """The leading candidates of one step as a table, and what the step does."""

    titles: list[str]
    rows: list[list[str]]
    chosen: int | None
    counter: str
    deed: str


def step_in_words(training: Training, at: int) -> StepInWords:
    step, algorithm = training.steps[at], training.recipe.algorithm
    to_bytes = from_byte_level if training.recipe.is_byte_level else from_sentencepiece
    # Before the first step, the candidates for it.
    leaders = training.steps[min(max(at, 1), len(training.steps) - 1)].leaders
    names = [" + ".join(spell(to_bytes(piece)).text for piece in each.pieces) for each in leaders]
    chosen = 0 if at > 0 and step.model is None else None
    rows = [
        [
            "✓ " * (place == chosen) + name,
            figure(each.score, ",.0f" if algorithm == "bpe" else ".3g"),
        ]
        for place, (name, each) in enumerate(zip(names, leaders, strict=True))
    ]
    if at == 0:
        deed = (
            tr("It begins with many substrings.")
            if step.model
            else tr("It begins with the alphabet.")
        )
    elif step.model:
        dropped = training.steps[at - 1].size - step.size
        deed = tr("Drops the {count:,} pieces that are missed least.", count=dropped)
    else:
        deed = tr("Joins {pair}.", pair=names[0])
    titles = [tr("missed least") if step.model else tr("pair"), tr(_SCORES[algorithm])]
    counter = tr("Step {at:,} of {last:,}  ", at=at, last=len(training.steps) - 1)
    return StepInWords(titles, rows, chosen, counter, deed)


def size_in_words(step: TrainingStep) -> str:
    return tr("{size:,} tokens; the corpus takes {count:,}", size=step.size, count=step.tokens)


def result_in_words(result: Training | UserError) -> str:
    if isinstance(result, UserError):
        return explain(result)
    last = result.steps[-1]
    return tr(
        "{size:,} tokens; its trainer cuts the corpus into {count:,}",
        size=last.size,
        count=last.tokens,
    )


def kept_in_words(result: Experiment) -> str:
    total = len(result.training.by_frequency)
    return tr("{keep:,} of {total:,} learned tokens", keep=result.kept, total=total)


def randomness_in_words(result: Experiment) -> str:
    if result.training.recipe.algorithm == "unigram":
        return tr("smoothing {value:.3f}", value=smoothing(result.randomness))
    return tr("dropout {value:.2f}", value=result.randomness)


def roll_in_words(tokens: Tokens, probability: float | None) -> str:
    chance = "" if probability is None else f" · {fine_percent(probability)}"
    return token_count(len(tokens)) + chance


def newest_token(training: Training, at: int) -> int | None:
    return training.steps[at].size - 1 if at and training.steps[at].model is None else None


def newest_look(newest: int | None, is_plain: bool, tokens: Tokens, index: int) -> Look:
    if tokens.ids[index] == newest:
        return Look("pick_soft", underlined=True)
    return Look("template") if is_plain else rainbow(index)


def joined_look(joined: int | None, index: int) -> Look:
    return Look("pick_soft", underlined=True) if index == joined else Look("template")


def merge_cells(at: int, moment: Moment) -> list[str]:
    if moment.joined is None or moment.rank is None:
        return [
            str(at),
            tr("a whole word, or an unknown one") if at else tr("the smallest units"),
            "",
        ]
    return [str(at), quoted(moment.pieces[moment.joined]), figure(moment.rank)]
