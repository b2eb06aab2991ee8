import random
from contextlib import closing
from threading import Event

import numpy as np
import pytest

from playground.errors import Cancelled, UserError
from playground.generation.engine import LogitCache, Place, new_tree
from playground.generation.live import LiveEngine
from playground.generation.loop import generate
from playground.generation.settings import Settings
from playground.generation.tree import Ending, Output, Stop
from playground.sampling.notation import parse_chain
from tests.support import NEVER
from tests.support.models import load, quantised, tiny_model
from tests.support.runs import STORY, ids, run, text, tree_for

HOT = "temperature=1.2"


def test_a_q8_model_gives_the_same_tokens_whatever_ran_before(starter_path, tmp_path):
    path = quantised(starter_path, tmp_path / "q8.gguf")
    prompt = STORY * 9
    with closing(LiveEngine(load(path, threads=1))) as fresh:
        expected = run(fresh, HOT, 20, tree=tree_for(fresh, prompt))
    with closing(LiveEngine(load(path, threads=2), LogitCache(200_000))) as used:
        assert used.info.summary.quantisation == "Q8_0"
        for earlier in (prompt[:90], prompt[:-9], prompt + text(expected[:3]), prompt, "Other"):
            run(used, HOT, 3, seed=9, tree=tree_for(used, earlier))
            again = run(used, HOT, 20, tree=tree_for(used, prompt))
            assert ids(again) == ids(expected)
            assert np.array_equal(again[-1].trace.model.logits, expected[-1].trace.model.logits)


@pytest.mark.parametrize("architecture", ["llama", "mamba", "gemma2"])
def test_rewinding_gives_the_logits_of_a_fresh_start(architecture, tmp_path):
    """Gemma 2 has a sliding window, here of 8 tokens, and Mamba is recurrent."""
    path, dice = tiny_model(tmp_path / "m.gguf", architecture), random.Random(3)
    base = tuple(dice.choices(range(300), k=700))
    with closing(load(path)) as used:
        for _ in range(25):
            cut = dice.choice([1, 63, 64, 65, 128, 600])
            prompt = base[:cut]
            output = base[cut : cut + dice.randrange(30)] + (7,) * dice.randrange(2)
            with closing(load(path, threads=1)) as fresh:
                assert np.array_equal(
                    used.logits(prompt, output, NEVER), fresh.logits(prompt, output, NEVER)
                )


def test_a_cancelled_prompt_leaves_nothing_wrong_behind(engine, starter):
    prompt, cancel = tree_for(engine, "Cancel me. " * 30).prompt, Event()
    expected = starter.logits(prompt, (), NEVER)
    cancel.set()
    with pytest.raises(Cancelled):
        starter.logits((*prompt[:70], *prompt), (), cancel)
    assert np.array_equal(starter.logits(prompt, (), NEVER), expected)


def test_a_branch_decodes_only_its_own_tokens(engine, starter):
    tree = tree_for(engine, "A branch begins")
    trunk = run(engine, HOT, 10, tree=tree)
    before = starter.decoded_tokens()
    branch = run(engine, HOT, 4, tree=tree, head=trunk[4].step, forced=[260, 261])
    assert starter.decoded_tokens() - before == 3
    assert [outcome.step.forced for outcome in branch] == [True, True, False, False]
    assert ids(branch)[:2] == [260, 261]


def test_evicted_logits_come_back_exactly(tiny_path):
    with closing(LiveEngine(load(tiny_path), LogitCache(5 * 300 * 4))) as small:
        tree = tree_for(small)
        outcomes = run(small, "logit_bias=2-inf:4-inf,mirostat", 30, tree=tree)
        steps = [outcome.step for outcome in outcomes]
        again = small.inspect(Place(tree.prompt, steps[:12]), steps[0].chain, 1, NEVER)
        assert (len(steps), len(small.cache)) == (30, 5)
        assert again.pick == steps[12].token
        assert np.array_equal(again.model.logits, outcomes[12].trace.model.logits)


def test_a_run_that_is_taken_up_again_goes_the_same_way(engine):
    chain, tree = "penalties=1.3,xtc,top_k=30,adaptive_p", tree_for(engine)
    whole = run(engine, chain, 12, tree=tree)
    rest = run(engine, chain, 7, tree=tree, head=whole[4].step)
    assert [outcome.step for outcome in rest] == [outcome.step for outcome in whole[5:]]


def test_an_edit_applies_from_the_next_token(engine):
    chains = iter([parse_chain("top_k=5"), parse_chain("top_k=2")])
    steps = generate(engine, tree_for(engine), None, lambda: Settings(next(chains), 1, 2), NEVER)
    assert [(len(each.trace.final), each.ending) for each in steps] == [
        (5, None),
        (2, Ending(Stop.LENGTH)),
    ]


@pytest.mark.parametrize(("stop", "written"), [("is. Pa", " Paris. Paris"), ("ar", " Paris")])
def test_a_stop_string_may_span_tokens_or_lie_inside_one(engine, stop, written):
    outcomes = run(
        engine, "greedy", tree=tree_for(engine, "The capital of France is"), stops=["", stop]
    )
    assert (text(outcomes), outcomes[-1].ending) == (written, Ending(Stop.STOP_STRING, stop))


@pytest.mark.parametrize(("token", "marker"), [(0, "<|endoftext|>"), (2, "<|im_end|>")])
def test_any_end_of_generation_token_ends_the_run(engine, token, marker):
    assert [each.ending for each in run(engine, "greedy", forced=[token])] == [
        Ending(Stop.END_OF_TEXT, marker)
    ]


def test_prompts_around_the_size_of_the_context(tiny_path):
    with closing(LiveEngine(load(tiny_path, context=256))) as small:
        chain = "logit_bias=2-inf:4-inf"
        fitting = run(small, chain, tree=new_tree([9] * 255, small.info))
        assert [each.ending for each in fitting] == [Ending(Stop.CONTEXT)]
        for length in (256, 257):
            with pytest.raises(
                UserError, match=f"has {length} tokens. The context holds 256.*by {length - 255}"
            ):
                run(small, chain, tree=new_tree([9] * length, small.info))
        with pytest.raises(UserError, match="empty"):
            run(small, chain, tree=new_tree([], small.info))


def test_text_never_shows_half_a_character(engine):
    tree, llama = tree_for(engine), engine.info.vocabulary.encode("a🦙", special=False)
    steps = [each.step for each in run(engine, "greedy", len(llama), tree=tree, forced=llama)]
    assert [Output(tree, step).text for step in steps] == ["a"] * (len(llama) - 1) + ["a🦙"]


def test_paths_are_kept_and_forks_found(engine):
    tree = tree_for(engine)
    trunk = [each.step for each in run(engine, "greedy", 5, tree=tree)]
    side = run(engine, "greedy", 2, tree=tree, head=trunk[1], forced=[300])[-1].step
    output = Output(tree, trunk[-1]).moved(trunk[1]).grown(side)
    assert (output.others, list(output.forks), output.path_count) == ((trunk[-1],), [2], 2)
    back = output.moved(trunk[-1])
    assert (back.path, back.others) == (tuple(trunk), (side,))


def test_a_forced_text_that_crosses_the_limit_is_written_whole(engine):
    forced = engine.info.vocabulary.encode(" one two three", special=False)
    settings = Settings(parse_chain("greedy"), 1, 2)
    outcomes = list(generate(engine, tree_for(engine), None, lambda: settings, NEVER, forced))
    assert (text(outcomes), outcomes[-1].ending) == (" one two three", Ending(Stop.LENGTH))


def test_a_hurried_run_is_the_same_whatever_is_asked_in_between(starter):
    settings = Settings(parse_chain("top_k=40,temperature=1.2"), 3, 12)

    def outcomes(engine, **options):
        return generate(engine, tree_for(engine), None, lambda: settings, NEVER, **options)

    expected = list(outcomes(LiveEngine(starter)))
    before, engine = starter.decoded_tokens(), LiveEngine(starter)
    assert ids(outcomes(engine, hurries=True)) == ids(expected)
    decoded = starter.decoded_tokens()
    assert decoded - before <= len(tree_for(engine).prompt) + 11
    list(outcomes(engine, hurries=True))
    assert starter.decoded_tokens() == decoded
    pairs = zip(outcomes(LiveEngine(starter), hurries=True), expected, strict=True)
    for number, (ours, plain) in enumerate(pairs):
        assert np.array_equal(ours.trace.model.logits, plain.trace.model.logits)
        if number % 3 == 0:
            starter.branch_logits([(100, 200 + number)], NEVER)
