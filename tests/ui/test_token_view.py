import random

from playground.app.waiting import wait_for
from playground.generation.tree import Output, Step, Tree
from playground.tokenizing.tokens import Tokens
from playground.ui.figures.output_tokens import OutputTokens
from playground.ui.figures.token_layout import text_width
from playground.ui.figures.token_view import TokenView
from playground.ui.style.theme import Theme, apply_theme

PIECES = [b" the", b" lighthouse", b"a", b",", b"\n", b"\xf0\x9f", b"\xa6", b"\x99", b" of"]


def on_screen(view):
    wait_for(lambda: False, 0.015)
    return view.screen().grabWindow(view.winId()).toImage()


def test_painting_only_what_changed_leaves_the_same_pixels_as_painting_all(qtbot):
    apply_theme(Theme())
    dice, view, output = random.Random(1), OutputTokens(""), Output(Tree("", "", (1,)))
    qtbot.addWidget(view)
    view.resize(500, 300)
    view.show()
    for _ in range(150):
        head, path = output.head, output.path
        if path and dice.random() < 0.1:
            output = output.moved(dice.choice(path[-20:]))
        else:
            for token in dice.choices(range(len(PIECES)), k=dice.choice([1, 1, 3, 40])):
                head = Step(head, token, PIECES[token], False, False, (), 0, dice.random(), 1)
            output = output.grown(head)
        view.show_output(output, offers_next=dice.random() < 0.5)
        view.select(
            len(output.path) - 1 if dice.random() < 0.8 else dice.randrange(len(output.path))
        )
        partly = on_screen(view)
        view.placement.reset(view.tokens, {}, view.placement.width)
        view.viewport().update()
        assert on_screen(view) == partly
    assert len(output.path) > 1100


def test_ids_under_short_tokens_stand_two_digits_apart(qtbot):
    apply_theme(Theme())
    qtbot.addWidget(view := TokenView(""))
    view.set_tokens(Tokens([54150, 84210], {54150: b"a", 84210: b"d"}))
    digit = text_width("0", view.placement.id_size)
    assert view.chip_rect(1).center().x() - view.chip_rect(0).center().x() >= 7 * digit - 1
