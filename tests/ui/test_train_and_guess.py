from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from playground.document.guess import GuessState
from playground.document.table import WORKSPACES
from playground.document.tokenize import TOKENS


def page(app, workspace, name):
    app.keys({"train": "Ctrl+5", "guess": "Ctrl+6"}[workspace])
    return app.open_page(next(each for each in WORKSPACES[workspace].pages if each.name == name))


def training(corpus):
    return corpus.trained.value.sound[0]


def test_the_replay_steps_forwards_and_back(app):
    replay = page(app, "train", "replay")
    for _ in range(5):
        app.click(replay.step_button)
    app.settle()
    assert replay.story.text() == "Step 5 of 11  Joins compu + t."
    assert [replay.leaders.topLevelItem(0).text(column) for column in (0, 1)] == [
        "✓ compu + t",
        "3",
    ]
    assert (replay.corpus.tokens.pieces().count(b"comput"), replay.test.tokens.piece(0)) == (
        3,
        b"comput",
    )
    app.click(replay.back_button)
    app.settle()
    assert replay.vocabulary.tokens.pieces()[-1] == b"compu"
    app.click(replay.play_button)
    app.wait(lambda: replay.scrubber.value() > 4)
    corpus = app.window.editing.pages.named("train").corpus
    for name in ("wordpiece", "unigram"):
        app.click(corpus.algorithm.buttons[name])
        app.settle()
        replay.scrubber.setFocus()
        app.keys("End").settle()
        assert (
            list(replay.test.tokens.ids)
            == training(corpus).tokenizer().encode(corpus.test.text()).ids
        )
    app.type_into(corpus.vocabulary, "3").settle()
    assert "too small" in replay.message.text()


def test_training_can_be_cancelled_and_started_again(app):
    replay = page(app, "train", "replay")
    corpus = app.window.editing.pages.named("train").corpus
    app.type_into(corpus.editor, "lower lowest").click(corpus.run_button)
    assert replay.message.text().startswith("Cancelled")
    app.click(corpus.run_button)
    app.settle()
    assert "lowest" in training(corpus).pieces


def test_all_three_shrinking_rolling_and_saving(app, tmp_path):
    three = page(app, "train", "three")
    corpus = app.window.editing.pages.named("train").corpus
    app.choose(corpus.samples_button, "Spanish")
    assert len({tuple(view.tokens.pieces()) for _, view in three.rows}) == 3
    experiments = page(app, "train", "experiments")
    whole = experiments.cut_test.tokens
    app.slide(experiments.kept, 0.05).settle()
    assert b"[UNK]" in experiments.cut_test.tokens.pieces()
    assert len({tuple(view.tokens.ids) for _, view in experiments.rolls}) > 1
    file = page(app, "train", "file")
    assert '"type": "BPE"' in file.text.toPlainText()
    file.save(str(tmp_path / "mine.json"))
    app.click(file.use_button)
    app.settle().paste(app.window.editing.pages.named("tokenize").text.editor, corpus.test.text())
    assert (
        app.window.editing.pages.named("tokenize").pages.view(TOKENS).tokens.tokens.ids == whole.ids
    )
    page(app, "train", "file")
    app.type_into(corpus.vocabulary, "60").settle()
    file.save(str(tmp_path / "mine.json"))
    app.click(file.use_button)
    assert len(
        app.settle().window.editing.pages.named("tokenize").pages.view(TOKENS).tokens.tokens
    ) > len(whole)


def test_a_real_vocabulary_merge_by_merge(app):
    real = page(app, "train", "real")
    app.type_into(real.word, " the").settle()
    for _ in range(2):
        app.click(real.step_button)
    assert (real.pieces.tokens.pieces(), list(real.result.tokens.ids)) == ([b" th", b"e"], [279])
    assert real.timing.text().endswith("same tokens")


def test_cut_the_word(app):
    cut = page(app, "guess", "cut")
    app.keys("Right").keys("Space").click(
        cut.letters.viewport(), QPoint(round(cut.letters.word.gaps[7]), 90)
    )
    assert [cut.letters.cuts.ids.get(piece) for piece in cut.letters.word.pieces][:2] == [302, None]
    assert not cut.real.isVisible()
    app.click(cut.slowly, QPoint(6, 8))
    cut.letters.setFocus()
    app.keys("Return")
    assert cut.letters.revealed == {2}
    app.wait(cut.real.isVisible)
    assert cut.verdict.text() == "1 of 2 cuts found, 1 too many."
    assert app.keys("Return").settle().store.work.of(GuessState).word == " strawberry"


def test_which_costs_more(app):
    cost = page(app, "guess", "cost")
    app.type_into(cost.fields[0], "strawberry").type_into(cost.fields[1], " strawberry").keys(
        "Return"
    ).settle()
    assert [count.text() for count in cost.counts] == ["?", "?"]
    app.keys("B")
    assert (cost.verdict.text(), cost.counts[0].text()) == ("No. A costs more.", "3 tokens")


def test_guess_the_next_token(app):
    game = page(app, "guess", "next")
    app.type_into(game.prompt, "The capital of France is").settle()
    game.entry.setFocus()
    for guess in ("Paris", "located"):
        QTest.keyClicks(QApplication.focusWidget(), guess + "\r")
    assert (game.chart.isVisible(), game.table.topLevelItem(0).text(1)) == (False, "?")
    app.keys("Return")
    assert [game.table.topLevelItem(1).text(column) for column in range(3)] == [
        "·located",
        "3",
        "8.3%",
    ]
    assert game.chart.isVisible()
    assert (
        app.keys("Return").settle().store.work.of(GuessState).prompt
        == "The capital of France is Paris"
    )
