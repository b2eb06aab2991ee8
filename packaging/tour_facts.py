"""The numbers and tokens that a caption of the tour may name, worked out from its own scene."""

import math
from collections.abc import Callable
from typing import Any

from tour_script import NEVER

from playground.document import compare, explore, inside, tokenize
from playground.document.explore import ExploreState
from playground.document.generate import GENERATE, GenerateState, prompt_ids
from playground.document.page import Engines, Page
from playground.document.table import page_in_view
from playground.document.tokenize import TokenizeState
from playground.document.work import Work
from playground.generation.engine import Engine, Place
from playground.tokenizing.cutting import occurrences
from playground.tokenizing.samples import costs
from playground.tokenizing.tiktoken_adapter import TiktokenTokenizer
from playground.tokenizing.tokens import Tokens
from playground.ui.style.wording import figure, log_percent, percent, quoted

type Facts = dict[str, str]


def facts_of(work: Work, engine: Engine | None) -> Facts:
    page = page_in_view(work)
    if engine and page in _OF_A_MODEL:
        return _OF_A_MODEL[page](work, engine)
    return _OF_A_TEXT[page](work.of(TokenizeState)) if page in _OF_A_TEXT else {}


def _word(token: int, engine: Engine) -> str:
    """A caption is read aloud, so it leaves out the mark for a space."""
    return quoted(engine.info.vocabulary.piece(token).strip())


def _tokens(state: TokenizeState) -> Facts:
    tokenizer = TiktokenTokenizer(state.tokenizer)
    tokens = Tokens.of(tokenizer, tokenizer.encode(state.text, special=True))
    times, holders = occurrences(state.letters, state.text, tokens)
    return {"tokens": figure(len(tokens)), "times": figure(times), "holders": figure(holders)}


def _languages(state: TokenizeState) -> Facts:
    """By tokenizer, what the second language costs."""
    texts = [text for _, text in state.languages[:2]]
    counted = {name: costs(TiktokenTokenizer(name), texts) for name in state.compared}
    return {name: figure(b.tokens / a.tokens, ".1f") for name, (a, b) in counted.items()}


def _step(work: Work, engine: Engine) -> Facts:
    state = work.of(GenerateState)
    ids = prompt_ids(state.prompt, engine)
    before = state.output.path[: state.position] if state.output else ()
    trace = engine.inspect(Place(ids, before), state.chain, state.seed, NEVER)
    (leader,) = trace.model.leaders(1)
    return {
        "prompt_tokens": figure(len(ids)),
        "leader": _word(leader, engine),
        "leader_model": percent(trace.model.probability(leader)),
        "leader_chain": percent(trace.final.probability(leader)),
        "kept": figure(len(trace.final)),
    }


def _vector(work: Work, engine: Engine) -> Facts:
    ((_, (shown, *_), _),) = inside.vectors(work, engine, NEVER)
    return {"numbers": figure(len(shown.values)), "token": _word(shown.token, engine)}


def _attention(work: Work, engine: Engine) -> Facts:
    state, ((asking, attention),) = work.of(ExploreState), inside.attended(work, engine, NEVER)
    shares = attention.shares(state.layer, state.head)
    token = asking.place.prompt[int(shares.argmax())]
    return {"token": _word(token, engine), "share": percent(float(shares.max()))}


def _layers(work: Work, engine: Engine) -> Facts:
    ((_, _, guesses),) = inside.layered(work, engine, NEVER)
    return {"layers": figure(len(guesses))}


def _words(work: Work, engine: Engine) -> Facts:
    """Of the word that matters most, the last two aside: without those, the grammar breaks."""
    *_, (_, _, influence) = explore.weighed(work, engine, NEVER)
    chances = ((influence.without[at] or 0, at) for at in range(len(influence.parts) - 2))
    least, at = min(chances)
    return {
        "word": quoted(influence.parts[at].text.strip().encode()),
        "target": _word(influence.target.ids[0], engine),
        "with_it": log_percent(influence.target.log_chance),
        "without_it": log_percent(least),
    }


def _futures(work: Work, engine: Engine) -> Facts:
    *_, (_, tree) = explore.grown(work, engine, NEVER)
    return {"times": figure(math.exp(tree.best.log_chance - tree.greedy.log_chance), ".1f")}


def _moved(work: Work, engine: Engine) -> Facts:
    token, a, b = compare.what_moved(work, Engines(engine), NEVER).difference.moves[0]
    return {"token": _word(token, engine), "a": percent(a), "b": percent(b)}


def _samples(work: Work, engine: Engine) -> Facts:
    texts = [str(each["text"]).strip() for each in compare.sample_records(work, engine, NEVER)]
    commonest = max(texts, key=texts.count)
    counts = {"samples": len(texts), "different": len(set(texts)), "times": texts.count(commonest)}
    return {"commonest": commonest} | {name: figure(each) for name, each in counts.items()}


_OF_A_TEXT: dict[Page[Any], Callable[[TokenizeState], Facts]] = {
    tokenize.TOKENS: _tokens,
    tokenize.LANGUAGES: _languages,
}
_OF_A_MODEL: dict[Page[Any], Callable[[Work, Engine], Facts]] = {
    GENERATE: _step,
    inside.VECTORS: _vector,
    inside.ATTENTION: _attention,
    inside.LAYERS: _layers,
    explore.WORDS_THAT_MATTER: _words,
    explore.FUTURES: _futures,
    compare.WHAT_MOVED: _moved,
    compare.MANY_SAMPLES: _samples,
}
