"""`token-playground explore`."""

import json
import math
from argparse import Namespace
from threading import Event

from playground.commands.model_options import opened_model, typed_prompt
from playground.document.generate import prompt_ids
from playground.document.origin import model_fields, prompt_fields
from playground.errors import UserError
from playground.exploring.answers import MAX_ANSWERS, leader_at, score_answers
from playground.exploring.futures import MAX_DEPTH, MAX_WIDTH, Grower
from playground.exploring.omissions import influences
from playground.exploring.records import Fields, answer_records, path_record, text_of, word_records
from playground.generation.engine import Engine, Place
from playground.generation.live import LiveEngine
from playground.models.prompt import Prompt

type _Result = tuple[Fields, list[str]]  # As JSON, and as lines of text.


def run(options: Namespace) -> int:
    prompt = typed_prompt(options, *getattr(options, "answer", ()))
    _check(options)
    with opened_model(options) as model:
        engine = LiveEngine(model)
        place = Place(prompt_ids(prompt, engine))
        ask = {"answers": _answers, "words": _words, "beams": _beams}[options.question]
        fields, lines = ask(options, engine, prompt, place)
        origin = model_fields(engine.info) | prompt_fields(place.prompt, engine.info)
    print(json.dumps(origin | fields, ensure_ascii=False) if options.json else "\n".join(lines))
    return 0


def _check(options: Namespace) -> None:
    if options.context is not None and options.context < 2:
        raise UserError("--context must be 2 or more.")
    if options.question == "answers" and not (
        all(options.answer) and len(options.answer) <= MAX_ANSWERS
    ):
        raise UserError("Give up to {most} answers, none of them empty.", most=MAX_ANSWERS)
    if options.question == "beams" and not (
        1 <= options.width <= MAX_WIDTH and 1 <= options.max_tokens <= MAX_DEPTH
    ):
        raise UserError(
            "--width takes 1 to {width}, and --max-tokens 1 to {depth}.",
            width=MAX_WIDTH,
            depth=MAX_DEPTH,
        )


def _line(log_chance: float | None, *words: str) -> str:
    chance = "-" if log_chance is None else f"{100 * math.exp(log_chance):.3g}%"
    return "  ".join((chance.rjust(10), *words))


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _answers(options: Namespace, engine: Engine, _prompt: Prompt, place: Place) -> _Result:
    vocabulary, scores = engine.info.vocabulary, []
    typed = [
        list(filter(None, [tuple(vocabulary.encode_continuation(each))])) for each in options.answer
    ]
    for scored in score_answers(engine, place, typed, Event()):
        if isinstance(scored, UserError):
            raise scored
        scores.append(scored)
    records = answer_records(scores, vocabulary)
    lines = [
        _line(each["log_probability"], f"{each['share']:6.1%} of these", _quoted(each["text"]))
        for each in records
    ]
    return {"answers": records}, lines


def _words(_options: Namespace, engine: Engine, prompt: Prompt, place: Place) -> _Result:
    target = leader_at(engine, place, Event())
    *_, influence = influences(engine, prompt, place, target, Event())
    text = text_of(target.ids, engine.info.vocabulary)
    leader = {"id": target.ids[0], "text": text, "p": math.exp(target.log_chance)}
    lines = [_line(target.log_chance, f"{_quoted(text)} with every word")] + [
        _line(influence.without[at], f"without {_quoted(part.text)}")
        for at, part in enumerate(influence.parts)
    ]
    words = word_records(influence, prompt, "p_leader")
    return {"leader": leader, "by_sentences": influence.by_sentences, "words": words}, lines


def _beams(options: Namespace, engine: Engine, _prompt: Prompt, place: Place) -> _Result:
    *_, tree = Grower(engine, place, (), options.width, Event()).search(options.max_tokens)
    greedy, *beams = (
        path_record(each, engine.info.vocabulary) for each in (tree.greedy, *tree.search[-1].kept)
    )
    named = [("greedy", greedy), *((f"beam {at}", each) for at, each in enumerate(beams, 1))]
    lines = [
        _line(each["log_probability"], f"{name:7}", _quoted(each["text"])) for name, each in named
    ]
    return {"greedy": greedy, "beams": beams}, lines
