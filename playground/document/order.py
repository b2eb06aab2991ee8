"""The order of a talk's scenes. A reveal belongs to the scene that it goes on from."""

from collections.abc import Sequence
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
