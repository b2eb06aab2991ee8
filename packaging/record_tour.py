"""`./run tour`: records the tour in each language that has a script in packaging/tour/.

A caption's numbers are filled in from what is recorded, so they are true of the scene.
"""

import tomllib
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import Any

import msgspec
from msgspec import Struct, field, structs
from PySide6.QtCore import QCoreApplication

from playground.commands.named_model import model_path
from playground.folders import RESOURCES
from playground.generation.engine import Engine, LiveEngine, new_tree
from playground.generation.loop import generate
from playground.generation.tree import Output
from playground.models.catalogue import STARTER
from playground.models.fitting import LoadOptions
from playground.models.loading import load_model
from playground.models.reading import read_prompt
from playground.sampling.notation import parse_chain
from playground.scenes.capturing import capture
from playground.scenes.document import Document, Scene
from playground.scenes.file import SUFFIX, write_scenes
from playground.tokenizing.cutting import occurrences, variants
from playground.tokenizing.samples import costs, sample_texts
from playground.tokenizing.tiktoken_adapter import TiktokenTokenizer
from playground.tokenizing.tokens import Tokens
from playground.ui.language import set_language
from playground.ui.widgets.staging import PANES
from playground.ui.words import figure, percent, quoted

NEVER = Event()


class Cue(Struct, forbid_unknown_fields=True):
    """One scene of a script. Without a title it is a reveal, which changes the one before."""

    caption: str
    title: str = ""
    notes: str = ""
    page: str = ""  # As workspace or workspace/page.
    panes: list[str] | None = None
    walk: int = 0
    chain: str = ""
    second_chain: str = ""
    write: int = 0  # Tokens to generate.
    branch: str = ""  # Forced in place of the first token.
    document: dict[str, Any] = field(default_factory=dict)


def set_up(cue: Cue, state: Document, engine: Engine) -> Document:
    for name, value in cue.document.items():
        old = getattr(state, name)
        new = msgspec.to_builtins(old) | value if isinstance(value, dict) else value
        state = replace(state, **{name: msgspec.convert(new, type(old))})
    view = state.view
    if cue.page:
        workspace, _, page = cue.page.partition("/")
        view = structs.replace(view, workspace=workspace, pages=((workspace, page),))
    if cue.panes is not None:
        hidden = {*view.hidden, *PANES[view.workspace]} - {*cue.panes}
        view = structs.replace(view, hidden=tuple(sorted(hidden)))
    state = replace(state, view=view, chain=parse_chain(cue.chain) if cue.chain else state.chain)
    if cue.second_chain:
        comparison = structs.replace(state.comparison, chain=parse_chain(cue.second_chain))
        state = replace(state, comparison=comparison)
    return _written(cue, replace(state, limit=cue.write), engine) if cue.write else state


def _written(cue: Cue, state: Document, engine: Engine) -> Document:
    vocabulary = engine.info.vocabulary
    ids = read_prompt(state.prompt, vocabulary).tokens.ids
    output = state.output.moved(None) if state.output else Output(new_tree(ids, engine.info))
    forced = vocabulary.encode_continuation(cue.branch)
    *_, last = generate(engine, output.tree, None, lambda: state.settings, NEVER, forced)
    return replace(state, output=output.grown(last.step, last.ending))


def tokenizer_facts(state: Document) -> dict[str, str]:
    study, view = state.study, state.view
    tokenizer = TiktokenTokenizer(study.tokenizer)
    tokens = Tokens.of(tokenizer, tokenizer.encode(study.text, special=True))
    times, holders = occurrences(view.letters, study.text, tokens)
    forms = [len(each) for _, each in variants(tokenizer, view.word)]
    counts = {"characters": len(study.text), "tokens": len(tokens), "times": times}
    counts |= {"holders": holders, "fewest": min(forms), "most": max(forms)}
    facts = {name: figure(count) for name, count in counts.items()}
    texts = dict(sample_texts("languages"))
    for name in study.compared:
        english, spanish = costs(TiktokenTokenizer(name), [texts["English"], texts["Spanish"]])
        facts[name] = figure(spanish.tokens / english.tokens, ".1f")
    return facts


def model_facts(state: Document, engine: Engine) -> dict[str, str]:
    vocabulary = engine.info.vocabulary
    ids = tuple(read_prompt(state.prompt, vocabulary).tokens.ids)
    before = state.output.path[: state.view.position] if state.output else ()
    trace = engine.inspect(ids, before, None, state.chain, state.seed, NEVER)
    (leader,) = trace.model.leaders(1)
    return {
        "prompt_tokens": figure(len(ids)),
        "vocabulary": figure(vocabulary.size),
        "leader": quoted(vocabulary.piece(leader)),
        "leader_model": percent(trace.model.probability(leader)),
        "leader_chain": percent(trace.final.probability(leader)),
        "kept": figure(len(trace.final)),
        "mass": percent(trace.mass(trace.final), 0),
    }


def record_tour(script: Path, engine: Engine) -> list[Scene]:
    cues = msgspec.convert(tomllib.loads(script.read_text("utf-8"))["scenes"], list[Cue])
    scenes: list[Scene] = []
    state = Document()
    for key, cue in enumerate(cues, 1):
        state = set_up(cue, Document() if cue.title else state, engine)
        is_model = state.view.workspace == "generate"
        facts = model_facts(state, engine) if is_model else tokenizer_facts(state)
        scenes.append(
            Scene(
                key,
                cue.title or scenes[-1].title,
                capture(state, engine, None, NEVER),
                cue.caption.format(**facts),
                " ".join(cue.notes.split()),
                not cue.title,
                cue.walk,
            )
        )
    return scenes


if __name__ == "__main__":
    application = QCoreApplication()
    starter = load_model(model_path(STARTER.id), LoadOptions(), NEVER, lambda _: None)
    with closing(LiveEngine(starter)) as live:
        for each in sorted(Path(__file__).with_name("tour").glob("*.toml")):
            set_language(each.stem)
            target = RESOURCES / "scenes" / f"tour-{each.stem}{SUFFIX}"
            write_scenes(target, record_tour(each, live))
            print(f"{target.name}: {target.stat().st_size / 1e6:.1f} MB")
