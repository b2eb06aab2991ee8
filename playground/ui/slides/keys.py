"""Which keys a slide's controls take. Every other key is the talk's."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from playground.ui.figures.figure import Spot
from playground.ui.slides.controls import Handle, Knob, Press
from playground.ui.slides.field import ENTER

_SIDEWAYS = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}
_UPRIGHT = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}
_NUDGES = {"+": 1, "=": 1, "-": -1}


class Use(NamedTuple):
    """As a click does."""

    control: object
    keeps_keys: bool  # As a game does, for its next move.


class Nudge(NamedTuple):
    """A slider goes a little way."""

    knob: Knob
    direction: int


class Reorder(NamedTuple):
    """A stage goes to another place."""

    handle: Handle
    place: int


class GoTo(NamedTuple):
    """Another of the controls gets the keys."""

    at: int


type KeyMeaning = Use | Nudge | Reorder | GoTo


def meaning_of(
    event: QKeyEvent, controls: Sequence[Spot], keyed: int | None, *, is_answered: bool
) -> KeyMeaning | None:
    """`keyed` is the place of the control that has the keys, and `is_answered` is of a game."""
    key, text, held = event.key(), event.text().lower(), event.modifiers()
    control = controls[keyed].control if keyed is not None and keyed < len(controls) else None
    is_control_held = bool(held & Qt.KeyboardModifier.ControlModifier)
    if isinstance(control, Handle) and key in _UPRIGHT and is_control_held:
        return Reorder(control, control.place + _UPRIGHT[key])
    if held & ~(Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier):
        return None
    if isinstance(control, Knob):
        return Nudge(control, _NUDGES[text]) if text in _NUDGES else None
    moves = {
        at: spot.control
        for at, spot in enumerate(controls)
        if isinstance(spot.control, Press) and spot.control.is_move
    }
    # Until the game has begun, B blanks the screen.
    is_move_key = text and (keyed in moves or text != "b")
    if named := [each for each in moves.values() if is_move_key and text == each.keys]:
        return Use(named[0], keeps_keys=True)
    if keyed is not None and keyed in moves:
        return None if is_answered else _in_a_game(key, moves, keyed)
    return Use(control, keeps_keys=False) if control and key in (*ENTER, Qt.Key.Key_Space) else None


def _in_a_game(key: int, moves: dict[int, Press], keyed: int) -> KeyMeaning | None:
    if key in _SIDEWAYS:
        at = keyed + _SIDEWAYS[key]
        # Past the last place, the arrow is the clicker's again.
        return GoTo(max(at, min(moves))) if at <= max(moves) else None
    is_move = key == Qt.Key.Key_Space or (key in ENTER and bool(moves[keyed].keys))
    return Use(moves[keyed], keeps_keys=True) if is_move else None
