import csv
import io
import json
from contextlib import closing
from dataclasses import replace

import pytest
from msgspec.structs import replace as with_fields

from playground.document.compare import MANY_SAMPLES, CompareState, Sweep, sample_records
from playground.document.generate import GenerateState
from playground.document.table import on_page
from playground.document.tables import step_records, table
from playground.document.work import Work
from playground.generation.engine import LogitCache, new_tree
from playground.generation.live import LiveEngine
from playground.generation.replay import Replay
from playground.generation.tree import Output
from playground.models.prompt import Prompt
from playground.sampling.chain import make_chain, new_stage
from playground.sampling.notation import parse_chain
from tests.support import NEVER
from tests.support.models import load, tiny_model
from tests.support.runs import STORY, ids, run, tree_for
from tests.support.scenes import reopened, scene_of


def rows_of(records):
    return list(csv.DictReader(io.StringIO(table(records, ".csv").decode("utf-8-sig"))))


def steps_of(engine, tree, outcomes):
    return list(step_records(engine, Output(tree, outcomes[-1].step), NEVER))


def samples_work(chain, seed, text=STORY, **compare):
    generate = GenerateState(prompt=Prompt(text=text), chain=chain, seed=seed)
    return on_page(Work().with_states(generate, CompareState(**compare)), MANY_SAMPLES)


def test_exported_steps_hold_all_that_repeats_them(engine):
    tree = tree_for(engine)
    first = run(engine, "logit_bias=260-inf,temperature=1.5", 3, seed=7, tree=tree)
    later = run(engine, "top_k=30", 3, seed=9, tree=tree, head=first[-1].step)
    records = steps_of(engine, tree, later)
    rows, steps = rows_of(records), json.loads(table(records, ".json"))
    assert list(rows[0])[:9] == [
        *("position", "id", "text", "bytes", "forced", "p_model", "entropy", "p_final"),
        "approximate",
    ]
    assert [row["prompt"] for row in rows] == [f"“{STORY}”"] + [""] * 5
    assert {(s["model"], s["batch_size"]) for s in steps} == {(engine.info.summary.name, 1)}
    again, head = new_tree(steps[0]["prompt_ids"], engine.info), None
    for row in rows:
        head = run(engine, row["chain"], 1, int(row["seed"]), again, head)[0].step
        assert head.token == int(row["id"])
    assert [int(row["id"]) for row in rows] == ids(first + later)


@pytest.mark.parametrize(
    ("name", "shown"),
    [("=1+1", "=1+1"), ("/home/ana/mine", "mine"), (r"C:\Users\ana\mine", "mine"), ("a/b", "a/b")],
)
def test_names_and_prompts_stay_text_and_name_no_folder(tmp_path, name, shown):
    (tmp_path / "mine.gbnf").write_text("root ::= [hi]+")
    chain = parse_chain(f"grammar={tmp_path / 'mine.gbnf'}")
    path = tiny_model(tmp_path / "a.gguf", edit=lambda writer: writer.add_name(name))
    with closing(LiveEngine(load(path))) as engine:
        tree = tree_for(engine, "=A1\n+B2")
        steps = steps_of(engine, tree, run(engine, chain, 1, tree=tree))
        samples = list(sample_records(samples_work(chain, 1, "=A1\n+B2", length=2), engine, NEVER))
    for records in (steps, samples):
        row = rows_of(records)[0]
        assert row["model"] == f"“{shown}”"
        assert row["prompt"].replace("<s>", "") == "“ =A1↵+B2”"
        assert row["text"].startswith("“")
        assert parse_chain(row["chain"]) == chain
        assert tmp_path.name.encode() not in table(records, ".json")


def test_a_table_of_samples_is_repeated_from_its_own_fields(engine, starter_path):
    work = samples_work(parse_chain("temperature=1.5"), 77, samples=16, length=10)
    records = list(sample_records(work, engine, NEVER))
    assert [each["sample"] for each in records] == list(range(1, 17))
    assert len({each["text"] for each in records}) == 16
    told = records[11]
    again = samples_work(
        parse_chain(told["chain"]),
        told["table_seed"],
        told["prompt"],
        samples=told["table_samples"],
        length=told["table_length"],
    )
    with closing(LiveEngine(load(starter_path))) as other:
        run(other, "greedy", 3, tree=tree_for(other, "The old man"))
        assert list(sample_records(again, other, NEVER)) == records


@pytest.mark.parametrize("sweep", [None, Sweep(1, "top_k", 8, 9)])
def test_a_recording_names_a_seed_only_for_the_batch_that_it_holds(tiny, sweep):
    work = samples_work(parse_chain("top_k=9"), 5, samples=6, length=4, sweep=sweep)
    recorded = reopened(scene_of(work, tiny).work)
    replay = Replay(recorded.recording, tiny.info.vocabulary, LogitCache())
    assert list(sample_records(work, replay, NEVER)) == list(sample_records(work, tiny, NEVER))
    fewer = work.with_states(replace(work.of(CompareState), samples=3))
    assert [each["table_seed"] for each in sample_records(fewer, replay, NEVER)] == [None] * 3


def test_samples_whose_chain_cannot_run_are_still_a_table(engine):
    bias = with_fields(new_stage("logit_bias"), biases=(("two words", 1.0),))
    rows = rows_of(sample_records(samples_work(make_chain([bias]), 1, samples=2), engine, NEVER))
    assert [(row["stop_reason"], row["chain"]) for row in rows] == [("chain_failed", "")] * 2
