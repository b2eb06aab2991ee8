"""The order of a talk's scenes. A reveal belongs to the scene that it goes on from."""

from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import groupby

from playground.document.scene import Scene


def numbers(scenes: Sequence[Scene]) -> list[int]:
    """A reveal has the number of the scene that it goes on from."""
    result: list[int] = []
    for scene in scenes:
        result.append(result[-1] + (not scene.is_reveal) if result else 1)
    return result


def moved(scenes: Sequence[Scene], index: int, to: int) -> list[Scene]:
    """A scene takes its reveals along, and does not come between another and its own."""
    to, counted = min(max(to, 0), len(scenes) - 1), numbers(scenes)
    if index and scenes[index].is_reveal:
        counted = list(range(1, len(scenes) + 1))
    groups = [list(each) for _, each in groupby(range(len(scenes)), counted.__getitem__)]
    place = max(counted[to], counted[index] + 1) if to > index else counted[to]
    groups.insert(place - 1, groups.pop(counted[index] - 1))
    return [scenes[at] for group in groups for at in group]


def without(scenes: Sequence[Scene], index: int) -> list[Scene]:
    """Its first reveal takes a scene's place."""
    later = list(scenes[index + 1 :])
    if later and not scenes[index].is_reveal:
        later[0] = replace(later[0], is_reveal=False)
    return [*scenes[:index], *later]


def chosen(scenes: Sequence[Scene], keys: Container[int]) -> list[Scene]:
    """Where a scene is left out, its first chosen reveal takes its place."""
    left = list(scenes)
    for index in reversed(range(len(scenes))):
        if scenes[index].key not in keys:
            left = without(left, index)
    return left


def with_reveals(scenes: Sequence[Scene], index: int) -> list[Scene]:
    """All that share the number of the one at `index`."""
    counted = numbers(scenes)
    return [each for each, number in zip(scenes, counted, strict=True) if number == counted[index]]


def has_reveals(one_number: Sequence[Scene]) -> bool:
    return len(one_number) > 1 or one_number[0].steps > 0


def following(
    scenes: Sequence[Scene], index: int, step: int, direction: int = 1
) -> tuple[int, int] | None:
    """The index and the step that one press leads to, if any."""
    if 0 <= step + direction <= scenes[index].steps:
        return index, step + direction
    if 0 <= (index := index + direction) < len(scenes):
        return index, scenes[index].steps if direction < 0 else 0
    return None
