import re
from dataclasses import fields, is_dataclass, replace

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from playground.document import compare, explore, guess, inside, tokenize, train
from playground.document.capturing import adopted, captured
from playground.document.changes import changes, value_at, with_changes
from playground.document.compare import CompareState, Sweep
from playground.document.explore import ExploreState
from playground.document.generate import EXAMPLE, GENERATE, GenerateState
from playground.document.guess import GuessState
from playground.document.page import Engines
from playground.document.recording import record, replay
from playground.document.scene import Scene
from playground.document.table import PAGES, WORKSPACES, on_page, page_in_view
from playground.document.tokenize import TokenizeState
from playground.document.work import Work
from playground.errors import UserError
from playground.generation.engine import LogitCache, new_tree, place_in
from playground.generation.replay import NotRecorded, Replay
from playground.generation.tree import Output
from playground.models.prompt import Prompt
from playground.sampling.chain import Stage
from playground.sampling.notation import parse_chain
from playground.storage.scenes_file import encode_scenes, read_scenes, write_scenes
from tests.support import NEVER
from tests.support.runs import STORY, run, tree_for
from tests.support.scenes import random_work, scene_of

RUN = {"generate.stop_strings", "generate.chain"}
SIDE_B = {"compare.chain", "compare.prompt.text"}
TEXT = {"tokenize.text", "tokenize.tokenizer"}
CORPUS = {"train.corpus", "train.recipe.special", "train.recipe.normalisation"}
# What a user can see on each page, written out apart from the table.
SHOWN = {
    GENERATE: {*RUN, "generate.question", "generate.encoding"},
    compare.SIDE_BY_SIDE: {*RUN, *SIDE_B},
    compare.WHAT_MOVED: {*RUN, *SIDE_B, "compare.begun"},
    explore.ANSWERS: {"explore.answers"},
    explore.WORDS_THAT_MATTER: {"explore.target"},
    explore.FUTURES: {"generate.chain"},
    inside.VECTORS: {"explore.word", "explore.other_word"},
    inside.LAYERS: {"explore.target"},
    inside.ATTENTION: set(),
    compare.MANY_SAMPLES: {*RUN, "compare.sweep.parameter"},
    tokenize.TOKENS: {*TEXT, "tokenize.letters", "tokenize.word"},
    tokenize.PIPELINE: TEXT,
    tokenize.SIDE_BY_SIDE: {*TEXT, "tokenize.compared"},
    tokenize.LANGUAGES: {"tokenize.compared", "tokenize.own_languages"},
    tokenize.IDS: {"tokenize.tokenizer", "tokenize.ids"},
    tokenize.VOCABULARY: {"tokenize.tokenizer", "tokenize.search"},
    train.REPLAY: {*CORPUS, "train.test"},
    train.ALL_THREE: {*CORPUS, "train.test"},
    train.EXPERIMENTS: {*CORPUS, "train.test"},
    train.FILE: CORPUS,
    train.REAL_VOCABULARY: {"train.word", "train.tokenizer"},
    guess.CUT_THE_WORD: {"guess.word", "guess.tokenizer"},
    guess.WHICH_COSTS_MORE: {"guess.first", "guess.second", "guess.tokenizer"},
    guess.NEXT_TOKEN: {"guess.prompt", "guess.guesses"},
}
NOT_TYPED = ("page", "hidden_panes", "scale", "algorithm", "role", "dearer", "clicks", "chosen")


def has_prompt(page):
    """Vectors has none once a token is typed."""
    return page.state.workspace in ("generate", "compare", "explore") and page is not inside.VECTORS


def planted(value, name):
    """With a secret, named after its field, in every text."""
    if name.rpartition(".")[2] in NOT_TYPED:
        return value
    if is_dataclass(value):
        inner = {f.name: planted(getattr(value, f.name), f"{name}.{f.name}") for f in fields(value)}
        return replace(value, **inner)
    if isinstance(value, Stage):
        return msgspec.structs.replace(value, text=f"«{name}»")
    if isinstance(value, tuple):
        return tuple(planted(each, name) for each in value or ("",))
    return f"«{name}»" if isinstance(value, str) else value


def secret_work(is_chat):
    states = {each.state: each.state() for each in WORKSPACES.values()}
    states[GenerateState] = GenerateState(prompt=replace(EXAMPLE, chat=is_chat))
    states[CompareState] = CompareState(sweep=Sweep(1, "", 0, 1), length=2, prompt=Prompt())
    states[ExploreState] = ExploreState(answers="")
    states[TokenizeState] = TokenizeState(own_languages=(("", ""),))
    states[GuessState] = GuessState(cuts=(1,))
    return Work().with_states(*(planted(each, each.workspace) for each in states.values()))


@pytest.mark.parametrize("is_chat", [False, True])
@pytest.mark.parametrize("page", PAGES, ids=lambda page: f"{page.state.workspace}-{page.name}")
def test_a_scene_holds_all_that_its_page_shows_and_no_other_text(tiny, page, is_chat):
    stored = encode_scenes([scene_of(on_page(secret_work(is_chat), page), tiny)]).json.decode()
    expected = SHOWN[page]
    if has_prompt(page):
        parts = ("messages.content", "template") if is_chat else ("text",)
        expected = expected | {f"generate.prompt.{name}" for name in parts}
    assert set(re.findall("«(.*?)»", stored)) == expected


@pytest.mark.parametrize("page", PAGES, ids=lambda page: f"{page.state.workspace}-{page.name}")
def test_adopting_a_scene_replaces_only_what_it_shows(page):
    own = secret_work(False)
    after = adopted(captured(on_page(Work(), page)), own)
    before, kept = (set(re.findall("«(.*?)»", repr(each))) for each in (own, after))
    # Side B's prompt is one value, so a scene that has none takes all of it away.
    rest_of_b = {
        name for name in before if name.startswith("compare.prompt.") and SHOWN[page] >= SIDE_B
    }
    assert before - kept == SHOWN[page] | rest_of_b | (
        {"generate.prompt.text"} if has_prompt(page) or page is inside.VECTORS else set()
    )
    assert page_in_view(after) is page


def test_an_output_with_an_id_that_its_model_lacks_is_not_taken_for_its_own(tiny):
    last = tiny.info.vocabulary.size - 1
    states = (GenerateState(output=Output(new_tree([1, id], tiny.info))) for id in (last, last + 1))
    assert [state.output_of(tiny) is not None for state in states] == [True, False]


def long_run(tiny, chain, length, position):
    tree, chain = tree_for(tiny), parse_chain(f"logit_bias=2-inf:4-inf,{chain}")
    output = Output(tree, run(tiny, chain, length, tree=tree)[-1].step)
    state = GenerateState(
        prompt=Prompt(text=STORY), chain=chain, seed=1, output=output, position=position
    )
    return Work().with_states(state)


def test_a_long_run_with_xtc_replays_with_its_own_chances(home, tiny):
    work = long_run(tiny, "top_k=20,xtc=0.5:xtc_threshold=0.05", 270, 269)
    recording, state = scene_of(work, tiny).work.recording, work.of(GenerateState)
    alone = Replay(recording, tiny.info.vocabulary, LogitCache())
    asked = (place_in(state.output, 269), state.chain, 1, NEVER)
    live, replayed = tiny.inspect(*asked), alone.inspect(*asked)
    assert replayed.pick == live.pick == state.output.head.token
    assert replayed.final.probabilities.tolist() == live.final.probabilities.tolist()


def test_a_stage_that_needs_unrecorded_history_asks_for_the_model_and_shows_no_zeros(home, tiny):
    work = long_run(tiny, "top_k=20", 400, 399)
    alone = Replay(scene_of(work, tiny).work.recording, tiny.info.vocabulary, LogitCache())
    output = work.of(GenerateState).output
    # The card must have been in the chain for its stage to have seen those steps.
    chain = parse_chain("logit_bias=2-inf:4-inf,top_k=20,xtc=0.5")
    for step in output.path:
        step.chain = chain
    with pytest.raises(NotRecorded):
        alone.inspect(place_in(output, 399), chain, 1, NEVER)


def test_what_cannot_be_recorded_is_said_at_capture(home, tiny):
    scene = Scene(1, "", captured(long_run(tiny, "top_k=20,xtc=0.5", 1030, 1029)))
    *_, recorded = record(scene, Engines(tiny), NEVER)
    assert "among the first 1,024" in str(recorded.problem)
    with pytest.raises(UserError, match="not recorded"):
        list(replay(recorded.scene, {}, NEVER))


@pytest.mark.parametrize("page", [compare.SIDE_BY_SIDE, compare.MANY_SAMPLES])
def test_the_largest_comparison_replays_from_its_file(home, tiny, tmp_path, page):
    chain = parse_chain("logit_bias=2-inf:4-inf")
    state = CompareState(
        chain=parse_chain("logit_bias=2-inf:4-inf,top_k=5"), length=256, samples=16
    )
    work = on_page(Work().with_states(GenerateState(chain=chain), state), page)
    write_scenes(tmp_path / "a.scenes", [scene_of(work, tiny)])
    assert [*replay(read_scenes(tmp_path / "a.scenes")[0], {}, NEVER)][-1] == 1


@given(st.integers(0, 999), st.integers(0, 999))
def test_the_changes_between_two_works_turn_one_into_the_other(tiny, first, second):
    before, after = (
        on_page(random_work(tiny, str(n), n), PAGES[n % len(PAGES)]) for n in (first, second)
    )
    there = dict(changes(before, after))
    back = {address: value_at(before, address) for address in there}
    assert with_changes(before, there) == after
    assert with_changes(after, back) == before
