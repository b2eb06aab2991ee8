"""`./run tour`: records the tour in each language that has a script in packaging/tour/.

A caption's numbers are filled in from what is recorded, so they are true of the scene.
"""

import tomllib
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import Any, get_type_hints

import msgspec
from msgspec import Struct, field
from PySide6.QtCore import QCoreApplication

from playground.app.chains import MAIN_CHAIN, SECOND_CHAIN
from playground.commands.named_model import model_path
from playground.document.capturing import captured
from playground.document.generate import GENERATE, GenerateState, prompt_ids
from playground.document.page import Engines
from playground.document.recording import Recorded, record
from playground.document.scene import Scene
from playground.document.table import (
    WORKSPACES,
    hidden_panes,
    on_page,
    page_in_view,
    with_hidden_panes,
)
from playground.document.tokenize import TokenizeState
from playground.document.work import Work
from playground.folders import RESOURCES
from playground.generation.engine import Engine, Place, new_tree
from playground.generation.live import LiveEngine
from playground.generation.loop import generate
from playground.generation.tree import Output
from playground.models.catalogue import STARTER
from playground.models.fitting import LoadOptions
from playground.models.loading import load_model
from playground.models.reading import read_prompt
from playground.sampling.notation import parse_chain
from playground.storage.scenes_file import SUFFIX, write_scenes
from playground.tokenizing.cutting import occurrences, variants
from playground.tokenizing.samples import costs, sample_texts
from playground.tokenizing.tiktoken_adapter import TiktokenTokenizer
from playground.tokenizing.tokens import Tokens
from playground.ui.style.language import set_language
from playground.ui.style.wording import figure, percent, quoted

NEVER = Event()


class Cue(Struct, forbid_unknown_fields=True):
    """One scene of a script. Without a title it is a reveal, which changes the one before."""

    caption: str
    title: str = ""
    notes: str = ""
    page: str = ""  # As workspace or workspace/page.
    panes: list[str] | None = None
    steps: int = 0
    chain: str = ""
    second_chain: str = ""
    write: int = 0  # Tokens to generate.
    branch: str = ""  # Forced in place of the first token.
    # Fields of the workspaces' states.
    set: dict[str, dict[str, Any]] = field(default_factory=dict)


def _merged(old: Any, changes: dict[str, Any]) -> Any:
    types = get_type_hints(type(old))
    return replace(
        old,
        **{
            name: _merged(getattr(old, name), value)
            if isinstance(value, dict)
            else msgspec.convert(value, types[name])
            for name, value in changes.items()
        },
    )


def set_up(cue: Cue, work: Work, engine: Engine) -> Work:
    for name, changes in cue.set.items():
        work = work.with_states(_merged(work.of(WORKSPACES[name].state), changes))
    if cue.page:
        workspace, _, name = cue.page.partition("/")
        pages = WORKSPACES[workspace].pages
        work = on_page(work, next(page for page in pages if name in ("", page.name)))
    if cue.panes is not None:
        work = with_hidden_panes(work, frozenset(page_in_view(work).panes) - {*cue.panes})
    for place, chain in ((MAIN_CHAIN, cue.chain), (SECOND_CHAIN, cue.second_chain)):
        work = place.write(work, parse_chain(chain)) if chain else work
    return work.with_states(_written(cue, work.of(GenerateState), engine)) if cue.write else work


def _written(cue: Cue, state: GenerateState, engine: Engine) -> GenerateState:
    state, ids = replace(state, limit=cue.write), prompt_ids(state.prompt, engine)
    output = state.output.moved(None) if state.output else Output(new_tree(ids, engine.info))
    forced = engine.info.vocabulary.encode_continuation(cue.branch)
    *_, last = generate(engine, output.tree, None, lambda: state.settings, NEVER, forced)
    return replace(state, output=output.grown(last.step, last.ending))


def tokenizer_facts(state: TokenizeState) -> dict[str, str]:
    tokenizer = TiktokenTokenizer(state.tokenizer)
    tokens = Tokens.of(tokenizer, tokenizer.encode(state.text, special=True))
    times, holders = occurrences(state.letters, state.text, tokens)
    forms = [len(each) for _, each in variants(tokenizer, state.word)]
    counts = {"characters": len(state.text), "tokens": len(tokens), "times": times}
    counts |= {"holders": holders, "fewest": min(forms), "most": max(forms)}
    facts = {name: figure(count) for name, count in counts.items()}
    texts = dict(sample_texts("languages"))
    for name in state.compared:
        english, spanish = costs(TiktokenTokenizer(name), [texts["English"], texts["Spanish"]])
        facts[name] = figure(spanish.tokens / english.tokens, ".1f")
    return facts


def model_facts(state: GenerateState, engine: Engine) -> dict[str, str]:
    vocabulary = engine.info.vocabulary
    ids = tuple(read_prompt(state.prompt, vocabulary).tokens.ids)
    before = state.output.path[: state.position] if state.output else ()
    trace = engine.inspect(Place(ids, before), state.chain, state.seed, NEVER)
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
    work = Work()
    for key, cue in enumerate(cues, 1):
        work = set_up(cue, Work() if cue.title else work, engine)
        if page_in_view(work) is GENERATE:
            facts = model_facts(work.of(GenerateState), engine)
        else:
            facts = tokenizer_facts(work.of(TokenizeState))
        scene = Scene(
            key,
            cue.title or scenes[-1].title,
            with_hidden_panes(captured(work), hidden_panes(work)),
            cue.caption.format(**facts),
            " ".join(cue.notes.split()),
            not cue.title,
            cue.steps,
        )
        *_, result = record(scene, Engines(engine), NEVER)
        assert isinstance(result, Recorded)
        if result.problem:
            raise result.problem
        scenes.append(result.scene)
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
