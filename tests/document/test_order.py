import pytest

from playground.document.order import chosen, moved, without
from playground.document.scene import Scene
from playground.document.work import Work

# A small letter is a reveal.
SCENES = [Scene(key, name, Work(), is_reveal=name.islower()) for key, name in enumerate("AaBCcd")]


@pytest.mark.parametrize(
    ("index", "to", "expected"),
    [
        (0, 1, "BAaCcd"),
        (0, 4, "BCcdAa"),
        (2, 1, "BAaCcd"),
        (3, 4, "AaBCcd"),
        (0, -1, "AaBCcd"),
        (5, 4, "AaBCdc"),
        (1, 2, "ABaCcd"),
    ],
)
def test_a_scene_moves_with_its_reveals(index, to, expected):
    assert "".join(scene.title for scene in moved(SCENES, index, to)) == expected


def test_deleting_a_scene_does_not_hand_its_reveals_to_another():
    assert [scene.is_reveal for scene in without(SCENES, 3)] == [False, True, False, False, True]


def test_a_chosen_reveal_takes_the_place_of_its_scene():
    left = chosen(SCENES, {0, 1, 4, 5})
    assert [(each.title, each.is_reveal) for each in left] == [
        ("A", False),
        ("a", True),
        ("c", False),
        ("d", True),
    ]
