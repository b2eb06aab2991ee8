"""A scene's step as the web page shows it: upright, with a picture for each stop of each slider."""

import math
import re
from contextlib import suppress

from msgspec import Struct
from PySide6.QtCore import QRectF, QSize

from playground.document.work import Work
from playground.generation.replay import NotRecorded
from playground.ui.slides.controls import Knob
from playground.ui.slides.entry import Composition, composed
from playground.ui.slides.layout import fitted
from playground.ui.slides.offstage import Making
from playground.ui.slides.slide import Collage, share_axis
from playground.ui.style.theme import Theme, drawn_in
from playground.ui.style.wording import number
from playground.ui.talk.exporting.pictures import picture_of_slide, svg_of

# Narrow, so that the smallest type is still 11 pixels on a phone.
_WIDTH, _THEME = 560, Theme(pixels=19, least_type=16)
_ZOOMS, _MOST_HEIGHT, _MARGIN = (7 / 12, 4 / 12, 2 / 12, 0), 1400, 8
_STOPS = 15
_MOST_SPOTS = 200

_GROUP = re.compile(r"(<g [^>]*>)\s*(.*?)\s*</g>", re.DOTALL)
# The page's style sheet gives these, and Qt repeats them on every element.
_NEEDLESS = re.compile(
    r' (?:(?:fill|stroke)-opacity="1"|font-style="normal"|xml:space="preserve"'
    r'|stroke-line(?:cap|join)="\w+"|vector-effect="none"|fill-rule="evenodd")'
)


class Frame(Struct, omit_defaults=True):
    """One picture, and the words that change with it."""

    parts: list[int]  # Of its markup, in the page's table.
    description: str = ""
    remark: str = ""
    dials: list[tuple[str, str]] = []  # The value and the note of each.


class WebSlider(Struct):
    """The stops that the app has computed."""

    dial: int
    name: str
    label: str
    values: list[str]
    frames: list[Frame]
    own: int  # The scene's own stop.


class WebStep(Struct):
    """What one press shows."""

    frame: Frame
    dials: list[str]
    sliders: list[WebSlider]


class MarkupTable:
    """Keeps each stretch of markup once, since the pictures of a talk share most of theirs."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}

    def add(self, *stretches: str) -> list[int]:
        return [self.numbers.setdefault(each, len(self.numbers)) for each in stretches]

    def add_picture(self, collage: Collage) -> list[int]:
        svg, drawn = svg_of(picture_of_slide(collage)).decode(), list[str]()
        for opening, inner in _GROUP.findall(svg, svg.index(">", svg.index("<g "))):
            short = _NEEDLESS.sub("", opening)
            # Text would inherit the opacity of a brush that it does not use.
            content = inner if "opacity" in short else _NEEDLESS.sub("", inner)
            drawn += [short, f"{content}</g>"] * bool(inner)
        size = collage.size
        return self.add(f'<svg viewBox="0 0 {size.width()} {size.height()}">', *drawn, "</svg>")


def web_step(work: Work, table: MarkupTable, *, has_reveals: bool) -> Making[WebStep]:
    own = composed(work, (yield work))
    if own.html:
        return WebStep(Frame(table.add(own.html())), [], [])
    with drawn_in(_THEME):
        heights = (own.body.upright().height(_WIDTH - 2 * _MARGIN, zoom) for zoom in _ZOOMS)
        wanted = next((each for each in heights if each < _MOST_HEIGHT), _MOST_HEIGHT)
    height = math.ceil(wanted) + 2 * _MARGIN
    base = (own, _collage(own, height))
    stops: dict[tuple[int, Knob], dict[float, tuple[Composition, Collage]]] = {}
    for place, dial in enumerate(own.dials):
        for knob in dial.knobs:
            found = stops[place, knob] = {knob.value: base}
            for value in {knob.at(stop / (_STOPS - 1)) for stop in range(_STOPS)} - {knob.value}:
                # A recording may lack what another setting leads to.
                with suppress(NotRecorded):
                    changed = knob.change(work, value)
                    composition = composed(changed, (yield changed))
                    found[value] = (composition, _collage(composition, height))
    collages = [collage for found in stops.values() for _, collage in found.values()]
    share_axis([base[1], *collages], is_whole=has_reveals)
    step = WebStep(_frame(*base, table), [each.title for each in own.dials], [])
    for (place, knob), found in stops.items():
        values, frames = sorted(found), []
        for value in values:
            frames.append(step.frame if value == knob.value else _frame(*found[value], table))
            yield None
        texts = [number(value, knob.decimals) for value in values]
        step.sliders.append(
            WebSlider(place, knob.name, knob.label, texts, frames, values.index(knob.value))
        )
    return step


def _collage(composition: Composition, height: int) -> Collage:
    area = QRectF(0, 0, _WIDTH, height).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
    with drawn_in(_THEME):
        pieces = fitted(composition.body.upright(), area)
    return Collage(
        QSize(_WIDTH, height), _THEME, (each for each in pieces if not each.is_live_only)
    )


def _frame(composition: Composition, collage: Collage, table: MarkupTable) -> Frame:
    with drawn_in(_THEME):
        told = ((each.name, each.drawing.description(_MOST_SPOTS)) for each in collage.pieces)
        description = "\n".join(": ".join(filter(None, each)) for each in told)
    dials = [(each.value, each.note) for each in composition.dials]
    return Frame(table.add_picture(collage), description, composition.remark, dials)
