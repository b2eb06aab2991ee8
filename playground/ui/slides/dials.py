"""The sliders at the side of a slide."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from playground.ui.figures.figure import Drawing, Spot
from playground.ui.figures.strokes import (
    LEFT,
    RIGHT,
    draw_dot,
    fill_round,
    first_lines,
    parts_a_word,
    width_of,
    wrapped,
    write,
    write_fitted,
)
from playground.ui.slides.controls import Handle, Knob
from playground.ui.style.theme import font, px
from playground.ui.style.wording import number, tr

_LABEL, _MOST_GAP = 15, 16


class Dial(NamedTuple):
    """One stage of a chain, or one setting."""

    title: str
    value: str = ""
    knobs: Sequence[Knob] = ()  # Those with a label are drawn under it, with their own value.
    note: str = ""
    handle: Handle | None = None
    is_chosen: bool = False
    has_failed: bool = False


def knob_place(track: QRectF, share: float) -> float:
    return track.x() + track.height() / 2 + share * (track.width() - track.height())


def share_at(track: QRectF, x: float) -> float:
    return (x - knob_place(track, 0)) / (track.width() - track.height())


class _Detail(NamedTuple):
    title_size: float
    note_lines: int
    knobs: int  # For each dial.
    note_size: float = 12
    track: float = 13


_DETAILS = (
    _Detail(18, 2, 9, 14, 22),
    _Detail(16, 2, 9),
    _Detail(14, 2, 9),
    _Detail(14, 1, 9),
    _Detail(14, 1, 1),
    _Detail(13, 0, 1),
    _Detail(12, 0, 0),
)


class Dials(Drawing):
    """With less room, the remarks go first, and the sliders last."""

    def __init__(self, dials: Sequence[Dial], size: QSize, /) -> None:
        self._width = size.width()
        for self._detail in _DETAILS:
            heights = list(map(self._height, dials))
            spare = size.height() - sum(heights)
            is_tidy = self._detail.title_size <= 14 or all(self._title(each)[0] for each in dials)
            if is_tidy and spare >= px(2) * len(dials):
                break
        gap = min(max(spare / len(dials), 0), px(_MOST_GAP))
        tops = accumulate((each + gap for each in heights), initial=0)
        placed = zip(dials, tops, heights, strict=False)
        self._placed = [(dial, top) for dial, top, h in placed if top + h <= size.height() + 1]
        if len(self._placed) < len(dials):
            self.left_out = tr(
                "{count:,} of {total:,} stages fit", count=len(self._placed), total=len(dials)
            )
        elif any(dial.knobs for dial in dials) and not self._detail.knobs:
            self.left_out = tr("The chain is too long for its sliders to fit")

    def spots(self) -> list[Spot]:
        spots = []
        for dial, top in self._placed:
            head = QRectF(0, top, self._width, self._head_height(dial))
            words = ", ".join(filter(None, (f"{dial.title} {dial.value}".strip(), dial.note)))
            spots.append(Spot(head, words, control=dial.handle))
            spots += [
                Spot(track, f"{knob.name} {number(knob.value, knob.decimals)}", control=knob)
                for knob, track in self._tracks(dial, top)
            ]
        return spots

    def paint(self, painter: QPainter) -> None:
        for dial, top in self._placed:
            size, bottom = self._detail.title_size, top + self._height(dial)
            ink = "danger" if dial.has_failed else "accent_dark" if dial.is_chosen else "text"
            if dial.is_chosen:
                fill_round(painter, QRectF(-px(8), top, px(3), bottom - top), "accent", 1)
            for at, line in enumerate(self._title(dial)):
                area = QRectF(0, top + at * self._line, self._width, self._line)
                write(painter, area, LEFT, line, font(size, bold=True), ink)
            first = QRectF(0, top, self._width, self._line)
            write(painter, first, RIGHT, dial.value, font(size, mono=True), "text")
            for knob, track in self._tracks(dial, top):
                self._paint_knob(painter, knob, track)
            lines = self._detail.note_lines
            for at, line in enumerate(self._note(dial)):
                area = QRectF(
                    0, bottom - (lines - at) * self._note_line, self._width, self._note_line
                )
                write(
                    painter,
                    area,
                    LEFT,
                    line,
                    font(self._detail.note_size),
                    "danger" if dial.has_failed else "muted",
                )

    @property
    def _line(self) -> int:
        return px(self._detail.title_size * 1.22)

    @property
    def _note_line(self) -> int:
        return px(self._detail.note_size * 1.25)

    def _title(self, dial: Dial) -> Sequence[str]:
        face, room = font(self._detail.title_size, bold=True), self._title_room(dial)
        # A word that is too long beside the value goes under it.
        is_under = parts_a_word(dial.title, face, room)
        room = self._width if is_under else room
        return [""] * (is_under and bool(dial.value)) + [
            *first_lines(wrapped(dial.title, face, room), 2, face, room)
        ]

    def _title_room(self, dial: Dial) -> float:
        """A value has room for four characters, so that the title stays put as it changes."""
        value = width_of(
            dial.value and dial.value.rjust(4), font(self._detail.title_size, mono=True)
        )
        return self._width - value - px(6)

    def _note(self, dial: Dial) -> Sequence[str]:
        """Half a remark says nothing, but half a failure is better than none."""
        face, count = font(self._detail.note_size), self._detail.note_lines
        lines = wrapped(dial.note, face, self._width)
        is_shown = count and (len(lines) <= count or dial.has_failed)
        return first_lines(lines, count, face, self._width) if is_shown else ()

    def _head_height(self, dial: Dial) -> int:
        return len(self._title(dial)) * self._line

    def _tracks(self, dial: Dial, top: float) -> Iterator[tuple[Knob, QRectF]]:
        top += self._head_height(dial)
        for knob in dial.knobs[: self._detail.knobs]:
            top += px(_LABEL) * bool(knob.label)
            yield knob, QRectF(0, top, self._width, px(self._detail.track))
            top += px(self._detail.track)

    def _height(self, dial: Dial) -> float:
        tracks = [track.bottom() for _, track in self._tracks(dial, 0)]
        notes = self._detail.note_lines * self._note_line * bool(dial.note)
        return max(tracks, default=self._head_height(dial)) + notes

    def _paint_knob(self, painter: QPainter, knob: Knob, track: QRectF) -> None:
        if knob.label:
            above = QRectF(0, track.y() - px(_LABEL), self._width, px(_LABEL))
            value = number(knob.value, knob.decimals)
            write(painter, above, RIGHT, value, font(12, mono=True), "text")
            above.setWidth(self._width - width_of(value, font(12, mono=True)) - px(4))
            write_fitted(painter, above, LEFT, knob.label, 12, "muted")
        radius, middle = min(track.height() / 2, px(8)), track.center().y()
        centre = QPointF(knob_place(track, knob.share), middle)
        fill_round(painter, QRectF(0, middle - px(2), self._width, px(4)), "edge", 2)
        fill_round(painter, QRectF(0, middle - px(2), centre.x(), px(4)), "accent", 2)
        draw_dot(painter, centre, radius, "accent")
        draw_dot(painter, centre, radius - px(1.7), "surface")
