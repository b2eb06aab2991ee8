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
from playground.exploring.inside import attention_at, embedded, layers_at
from playground.exploring.omissions import influences
from playground.exploring.records import (
    Fields,
    answer_records,
    layer_records,
    neighbour_records,
    path_record,
    text_of,
    word_records,
)
from playground.generation.engine import Engine, Place
from playground.generation.live import LiveEngine
from playground.models.prompt import Prompt

type _Result = tuple[Fields, list[str]]  # As JSON, and as lines of text.
_NEIGHBOURS = 8


def run(options: Namespace) -> int:
    prompt = typed_prompt(options, *getattr(options, "answer", ()))
    _check(options)
    with opened_model(options) as model:
        engine = LiveEngine(model)
        origin = model_fields(engine.info)
        if options.question == "neighbours":
            fields, lines = _neighbours(engine, options.prompt)
        else:
            place = Place(prompt_ids(prompt, engine))
            fields, lines = _QUESTIONS[options.question](options, engine, prompt, place)
            origin |= prompt_fields(place.prompt, engine.info)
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


def _layers(_options: Namespace, engine: Engine, _prompt: Prompt, place: Place) -> _Result:
    vocabulary, (token, guesses) = engine.info.vocabulary, layers_at(engine, place, None, Event())
    text = text_of([token], vocabulary)
    records = layer_records(guesses, vocabulary, "p_leader")
    lines = [
        f"{each['layer']:3}  {each['p_leader']:6.1%} for {_quoted(text)}  "
        f"{each['p']:6.1%} for {_quoted(each['text'])}"
        for each in records
    ]
    return {
        "leader": {"id": token, "text": text, "p": records[-1]["p_leader"]},
        "layers": records,
    }, lines


def _attention(_options: Namespace, engine: Engine, _prompt: Prompt, place: Place) -> _Result:
    found, vocabulary = attention_at(engine, place, Event()), engine.info.vocabulary
    means = zip(place.prompt, found.shares(), strict=True)
    lines = [f"{share:7.1%}  {_quoted(text_of([token], vocabulary))}" for token, share in means]
    layers = list(found.by_layer)
    return {
        "attention_layers": layers,
        "attention": [found.shares(n).tolist() for n in layers],
    }, lines


def _neighbours(engine: Engine, text: str) -> _Result:
    vocabulary = engine.info.vocabulary
    if len(ids := vocabulary.encode_continuation(text)) != 1:
        pieces = ", ".join(_quoted(text_of([each], vocabulary)) for each in ids[:8])
        raise UserError("That is {count} tokens, not one. {pieces}", count=len(ids), pieces=pieces)
    records = neighbour_records(embedded(engine, ids[0], Event()), vocabulary)[:_NEIGHBOURS]
    lines = [f"{each['cosine']:6.3f}  {_quoted(each['text'])}" for each in records]
    return {"token": text, "id": ids[0], "neighbours": records}, lines


_QUESTIONS = {
    "answers": _answers,
    "words": _words,
    "beams": _beams,
    "layers": _layers,
    "attention": _attention,
}
