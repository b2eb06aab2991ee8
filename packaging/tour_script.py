"""What a script in packaging/tour/ says, and the work that each of its cues sets up."""

from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import Any, get_type_hints

import msgspec
from msgspec import Struct, field

from playground.app.chains import MAIN_CHAIN, SECOND_CHAIN
from playground.document.explore import ExploreState
from playground.document.generate import GenerateState, prompt_ids
from playground.document.inside import attended
from playground.document.table import WORKSPACES, on_page, page_in_view, with_hidden_panes
from playground.document.tokenize import TokenizeState
from playground.document.work import Work
from playground.generation.engine import Engine, ids_before, new_tree
from playground.generation.loop import generate
from playground.generation.tree import Output
from playground.models.prompt import Prompt
from playground.sampling.notation import parse_chain
from playground.tokenizing.samples import declarations

NEVER = Event()


class Cue(Struct, forbid_unknown_fields=True):
    """One scene of a script. Without a title it is a reveal, which changes the one before."""

    minutes: float = 0  # That it takes in the long tour.
    short_minutes: float = 0  # With none, the short tour leaves it out.
    title: str = ""
    caption: str = ""  # With the facts of tour_facts.py in braces.
    notes: str = ""
    page: str = ""  # As workspace or workspace/page.
    model: str = ""  # A key of the script's models.
    panes: list[str] | None = None
    steps: int = 0
    prompt: str = ""
    second_prompt: str = ""
    chain: str = ""
    second_chain: str = ""
    write: int = 0  # Tokens to generate.
    head_that_reads: str = ""  # A token of the prompt.
    languages: list[str] = field(
        default_factory=list
    )  # The scene carries the Declaration in these.
    # Fields of the workspaces' states.
    set: dict[str, dict[str, Any]] = field(default_factory=dict)


class Script(Struct, forbid_unknown_fields=True):
    """The tour in one language."""

    pace: str  # Ends each scene's notes, with its {clock}.
    models: dict[str, str]  # Their ids in the catalogue.
    scenes: list[Cue]


def read_script(path: Path) -> Script:
    return msgspec.toml.decode(path.read_bytes(), type=Script)


def set_up(cue: Cue, work: Work, engine: Engine | None) -> Work:
    changes = {name: dict(fields) for name, fields in cue.set.items()}
    if cue.prompt:
        changes.setdefault("generate", {})["prompt"] = {"text": cue.prompt}
    if cue.second_prompt:
        changes.setdefault("compare", {})["prompt"] = Prompt(text=cue.second_prompt)
    for name, fields in changes.items():
        work = work.with_states(_merged(work.of(WORKSPACES[name].state), fields))
    if cue.page:
        workspace, _, name = cue.page.partition("/")
        pages = WORKSPACES[workspace].pages
        work = on_page(work, next(page for page in pages if name in ("", page.name)))
    if cue.panes is not None:
        work = with_hidden_panes(work, frozenset(page_in_view(work).panes) - {*cue.panes})
    for place, chain in ((MAIN_CHAIN, cue.chain), (SECOND_CHAIN, cue.second_chain)):
        work = place.write(work, parse_chain(chain)) if chain else work
    if cue.languages:
        carried = tuple((name, declarations()[name]) for name in cue.languages)
        work = work.with_states(replace(work.of(TokenizeState), own_languages=carried))
    if engine and cue.write:
        work = work.with_states(_written(cue.write, work.of(GenerateState), engine))
    if engine and cue.head_that_reads:
        work = work.with_states(_at_keenest_head(cue.head_that_reads, work, engine))
    return work


def _merged(old: Any, changes: dict[str, Any]) -> Any:
    types = get_type_hints(type(old))
    return replace(
        old,
        **{
            name: _merged(getattr(old, name), value)
            if isinstance(value, dict)
            else msgspec.convert(value, types[name], from_attributes=True)
            for name, value in changes.items()
        },
    )


def _written(count: int, state: GenerateState, engine: Engine) -> GenerateState:
    state = replace(state, limit=count)
    output = Output(new_tree(prompt_ids(state.prompt, engine), engine.info))
    *_, last = generate(engine, output.tree, None, lambda: state.settings, NEVER, [])
    return replace(state, output=output.grown(last.step, last.ending))


def _at_keenest_head(token_text: str, work: Work, engine: Engine) -> ExploreState:
    (facts,) = attended(work, engine, NEVER)
    (token,) = engine.info.vocabulary.encode_continuation(token_text)
    layer, head = facts.attention.keenest(ids_before(facts.asking.place).index(token))
    return replace(work.of(ExploreState), layer=layer, head=head)
