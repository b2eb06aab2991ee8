import json
import math
import re
import subprocess
import sys

import pytest

from playground.document import compare
from playground.document.compare import WHAT_MOVED, CompareState
from playground.document.explore import ANSWERS, FUTURES, WORDS_THAT_MATTER, ExploreState
from playground.document.generate import prompt_ids
from playground.document.guess import NEXT_TOKEN, GuessState
from playground.document.table import page_in_view
from playground.generation.engine import new_tree
from playground.generation.loop import generate
from playground.generation.settings import Settings
from playground.models.prompt import Prompt
from tests.support import NEVER

EIFFEL = "The Eiffel Tower is located in the city of"


@pytest.fixture
def gpt2(open_window, gpt2_path):
    return open_window(gpt2_path).settle().set_up(EIFFEL, limit=4)


def said(page):
    return [each.words for each in page.result.view.spots]


def click(app, page, beginning):
    view = page.result.view
    box = next(each.box for each in view.spots if each.words.startswith(beginning))
    app.click(view.viewport(), box.center().toPoint())
    return app.settle()


def test_each_page_opens_on_something_that_makes_its_point(open_window, starter_path):
    app = open_window().settle()
    assert {len(s.ids) for _, s in app.open_page(ANSWERS).result.facts.rows} == {1, 3}
    assert len(said(app.open_page(WORDS_THAT_MATTER))) == 11
    assert app.open_page(FUTURES).note.text().startswith("Beam search finds a path")
    assert app.open_page(WHAT_MOVED).result.facts.difference.moved > 0.1


def test_answers_lead_to_their_words_and_a_word_to_two_prompts(gpt2):
    page = gpt2.open_page(ANSWERS)
    gpt2.paste(page.editor, "Paris\n\n London\n Paris\nNew York City\n" + "word " * 1100)
    paris, _, york, long = said(page)
    assert paris == "·Paris 6.4%, whole 6.4%, per token 6.4%, share of these 50.7%"
    assert york.startswith("·New 3.2% × ·York 90% × ·City 58%, whole 1.7%, per token 25.5%")
    assert "longer than the context of 1,024" in long
    words = click(gpt2, page, "·Paris").workspace("explore").pages.currentWidget()
    assert said(words)[1] == "without Eiffel: 0.31%"
    moved = click(gpt2, words, "without Eiffel").workspace("compare").pages.currentWidget()
    assert said(moved)[0] == "·Paris, A 6.4%, B 0.3%, B ÷ A × 0.05"
    editors = gpt2.workspace("compare").prompt.editor, gpt2.workspace("compare").second.editor
    assert [each.cursor.selectedText().strip() for each in editors[0].extraSelections()] == [
        "Eiffel"
    ]
    gpt2.type_into(editors[1], EIFFEL).settle()
    assert said(moved) == ["A and B give every token the same chance."]
    assert page_in_view(gpt2.keys("Ctrl+Z").keys("Ctrl+Z").store.work) is WORDS_THAT_MATTER


def test_side_b_writes_from_its_own_prompt_and_two_vocabularies_are_not_paired(gpt2, tiny_path):
    pair = gpt2.change(CompareState, length=2).open_page(compare.SIDE_BY_SIDE).pair
    gpt2.click(gpt2.workspace("compare").own_button)
    gpt2.type_into(gpt2.workspace("compare").second.editor, "I live in New").settle()
    assert pair.runs[1].value.text.startswith(" York")
    moved = gpt2.open_page(WHAT_MOVED)
    gpt2.click(moved.source.buttons[True])
    gpt2.settle()
    assert said(moved)[0].startswith("·York, A 0, B 100%")
    gpt2.loader.load(tiny_path, gpt2.loader.second)
    gpt2.settle()
    assert "different vocabularies" in moved.result.message.text()


def test_the_tree_is_grown_pruned_searched_and_opened_as_a_branch(gpt2):
    page = gpt2.open_page(FUTURES)
    named = [each for each in said(page) if each.endswith(("greedy", "likelier"))]
    assert re.fullmatch(
        r" Paris, France., 0.16%, greedy New York City., 0.5[789]%, likelier", "".join(named)
    )
    assert not page.result.area.verticalScrollBar().maximum(), "both marked paths are in sight"
    before = {*said(page)}
    click(gpt2, page, " New York City.,")
    assert sum(each.startswith(" New York City.") for each in {*said(page)} - before) == 3
    assert before <= {*said(page)}
    gpt2.slide(page.pruning, 1).settle()
    assert len(said(page)) == 8 + 3
    for _ in range(2):
        gpt2.click(page.search_button)
    gpt2.settle()
    assert sum(each.endswith("kept") for each in said(page)) == 4
    assert " New York, 2.8%, kept" in said(page)
    gpt2.click(page.open_button)
    assert gpt2.settle().output.isVisible()
    assert gpt2.state.output.text == " New York City."
    gpt2.click_token(0).click_candidate(6342)
    gpt2.change(shows_branches=True).settle()
    assert gpt2.output.branches.topLevelItem(0).text(1) == "0.58%"


def test_it_asks_at_the_step_in_view(gpt2):
    gpt2.set_up(chain="greedy").generate()
    page, steps = gpt2.open_page(WORDS_THAT_MATTER), gpt2.workspace("explore").output
    gpt2.click_token(2, steps)
    step = gpt2.state.output.path[2]
    assert page.result.facts.influence.target == (
        (step.token,),
        (pytest.approx(math.log(step.p_model), abs=1e-4),),
    )
    click(gpt2, page, "without Eiffel")
    assert gpt2.store.work.of(CompareState).begun == " Paris,"


def test_a_prompt_of_one_word_and_a_stop_are_both_said(gpt2):
    page = gpt2.set_up("Hello").open_page(WORDS_THAT_MATTER)
    assert (said(page), page.note.text()[:6]) == (["without Hello: –"], "A dash")
    gpt2.change(
        prompt=Prompt(text="".join(f"The sea is wide and boat {n} is small. " for n in range(60)))
    )
    gpt2.wait(lambda: page.result.facts and len(page.result.facts.influence.without) > 1)
    gpt2.click(page.stop_button)
    gpt2.settle()
    done = page.result.facts.influence.without
    assert (1 < len(done) < 60, max(done), page.stop_button.text()) == (True, 59, "Go on")


def test_why_not_and_guess_score_a_text_whole(app):
    chances = []
    for text in ("the city of Paris", "the moon made of cheese"):
        app.type_into(app.chart.question, text).settle()
        chances.append(re.search("a chance of (.*?) together", app.chart.answer.text())[1])
    ids = prompt_ids(app.state.prompt, engine := app.engines.first)
    forced = engine.info.vocabulary.encode_continuation(" the city of Paris")
    run = generate(
        engine,
        new_tree(ids, engine.info),
        None,
        lambda: Settings(app.state.chain, 0, 4),
        NEVER,
        forced,
    )
    assert float(chances[0][:-1]) == pytest.approx(
        100 * math.prod(each.step.p_model for each in run), rel=0.05
    )
    assert re.fullmatch(r"[\d.]+ in 10[^ ]+", chances[1])
    app.change(GuessState, prompt=app.state.prompt.text, guesses=("the city of Paris",))
    game = app.open_page(NEXT_TOKEN)
    app.click(game.reveal_button)
    app.settle()
    assert [game.table.topLevelItem(0).text(at) for at in (1, 2)] == ["4 tokens", chances[0]]


def replayed_without_a_model(first, tmp_path, open_window, request):
    """The second window, the scenes file, and the slides' texts, which must be the same in both."""

    def texts(app):
        app.keys("F5").settle()
        slides = (app.show(at, scene.steps).slide_texts for at, scene in enumerate(app.scenes))
        # The foot says whether the model is there.
        return [[each for each in slide if not re.search(r"\d / \d+$", each)] for slide in slides]

    live, path = texts(first), first.save_to(tmp_path / "a.scenes")
    first.window.close()
    request.getfixturevalue("hub")
    request.getfixturevalue("home").joinpath("settings.ini").unlink()
    app = open_window(path).settle()
    assert texts(app) == live
    return app, path, live


def test_scenes_replay_and_export_with_no_model(gpt2, tmp_path, open_window, request):
    gpt2.change(ExploreState, answers="Paris\nNew York City", search_step=1).change(
        CompareState, prompt=Prompt(text="In")
    )
    for page in (ANSWERS, WORDS_THAT_MATTER, FUTURES, WHAT_MOVED):
        gpt2.capture("", page)
    app, path, live = replayed_without_a_model(gpt2, tmp_path, open_window, request)
    assert (app.loader.first.live, app.scenes[2].steps, "York" in live[2]) == (None, 3, True)
    command = [sys.executable, "-m", "playground", "export", path, "--output", tmp_path]
    subprocess.run(command, check=True, capture_output=True)
    answers = json.loads((tmp_path / "01-answers.json").read_bytes())
    assert [each["log_probability"] for each in answers] == pytest.approx(
        [-2.75232, -4.09371], abs=0.05
    )
    assert {"02-words.csv", "03-futures.csv", "04-moves.csv"} <= {
        each.name for each in tmp_path.iterdir()
    }
