"""A whole slide. It is laid out once for each shape of screen, and scaled to any size."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter

from playground.document.order import has_reveals, numbers, with_reveals
from playground.document.scene import Scene
from playground.document.table import page_in_view, state_in_view
from playground.document.work import Work
from playground.generation.engine import Engine
from playground.ui.components.tokenizer_chooser import short_name
from playground.ui.figures.axis import WHOLE, Span
from playground.ui.figures.chart.bars import CandidateBars
from playground.ui.figures.figure import Drawing, Exhibit, Spot
from playground.ui.figures.strokes import LEFT, RIGHT, width_of, write_fitted
from playground.ui.slides.dials import Dials
from playground.ui.slides.entry import Composition
from playground.ui.slides.layout import SPACE, Above, Piece, fitted
from playground.ui.slides.words import Words
from playground.ui.style.theme import Theme, current_theme, drawn_in, font, px
from playground.ui.style.wording import ellipsized, provenance, tr

HEIGHT = 720
WIDE, NARROW = QSize(1280, HEIGHT), QSize(960, HEIGHT)
SHAPES = {"16:9": WIDE, "4:3": NARROW}
# With these, no text is under 1/36 of the height.
_PIXELS, _LEAST_TYPE = 24, HEIGHT // 36
_SIDES, _TOP, _BOTTOM, _FOOT = 24, 12, 5, 16
_DIALS_SHARE, _DIALS_WIDTHS = 0.25, (142, 175)
_CAPTION_LINES = 12


class Heading(NamedTuple):
    """What a slide has from its scene."""

    title: str = ""
    caption: str = ""
    footer: str = ""
    is_caption_true: bool = True  # If not, its room stays empty.
    has_reveals: bool = False


def heading_of(scenes: Sequence[Scene], index: int, source: str = "") -> Heading:
    scene, counted = scenes[index], numbers(scenes)
    footer = " · ".join(filter(None, (source, f"{counted[index]} / {counted[-1]}")))
    title = ellipsized(scene.title, 200)
    return Heading(title, scene.caption, footer, True, has_reveals(with_reveals(scenes, index)))


def source_of(work: Work, engines: Iterable[Engine | None] | None = None) -> str:
    """The models or the tokenizer behind a slide. Several tokenizers name themselves on it."""
    page = page_in_view(work)
    if engines is None and work.recordings:
        return ", ".join(each.name for each in work.recordings)
    if page.ask_models:
        return ", ".join(
            each.info.summary.name + f", {provenance(each)}" * each.is_recorded
            for each in islice(engines or (), 1 + page.uses_second_model)
            if each
        )
    names = page.tokenizers(state_in_view(work))
    return short_name(names[0]) if len(names) == 1 else ""


def slide_theme(*, for_paper: bool = False) -> Theme:
    return (Theme() if for_paper else current_theme())._replace(
        pixels=_PIXELS, least_type=_LEAST_TYPE
    )


class Collage(Drawing):
    """Pieces in a style of their own."""

    def __init__(self, size: QSize, theme: Theme, pieces: Iterable[Piece]) -> None:
        self.size, self.theme = size, theme
        with drawn_in(theme):
            self.pieces = list(pieces)
        self.charts = [e.drawing for e in self.pieces if isinstance(e.drawing, CandidateBars)]

    @property
    def omissions(self) -> list[str]:
        """What its maker is to be told."""
        cut = (each for each in self.pieces if each.drawing.left_out and not each.is_excerpt)
        said = (": ".join(filter(None, (each.name, each.drawing.left_out))) for each in cut)
        return list(dict.fromkeys(said))

    @property
    def exhibits(self) -> list[Exhibit]:
        return [each.exhibit for each in self.pieces if each.exhibit]

    def spots(self) -> list[Spot]:
        with drawn_in(self.theme):
            return [
                spot._replace(
                    box=spot.box.translated(piece.box.topLeft()),
                    control=piece.on_choice(spot.key)
                    if piece.on_choice and spot.key is not None
                    else spot.control,
                )
                for piece in self.pieces
                for spot in piece.drawing.spots()
            ]

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        with drawn_in(self.theme):
            for piece in self.pieces:
                painter.save()
                painter.translate(piece.box.topLeft())
                piece.drawing.paint(painter)
                painter.restore()


def share_axis(collages: Iterable[Collage], *, is_whole: bool) -> None:
    """What a scene has yet to reveal is not known, so `is_whole` leaves room for anything."""
    charts = [chart for each in collages for chart in each.charts]
    for chart in charts:
        spans = (*(each.needed for each in charts), WHOLE if is_whole else None)
        chart.hold(reduce(Span.widened, spans, chart.needed))


def make_slide(
    heading: Heading, composition: Composition, size: QSize, theme: Theme, *, is_live: bool = False
) -> Collage:
    pieces = _pieces(heading, composition, size)
    slide = Collage(size, theme, (each for each in pieces if is_live or not each.is_live_only))
    share_axis([slide], is_whole=heading.has_reveals)
    return slide


def _pieces(heading: Heading, composition: Composition, size: QSize) -> Iterator[Piece]:
    area = QRectF(QRect(QPoint(), size)).adjusted(px(_SIDES), px(_TOP), -px(_SIDES), -px(_BOTTOM))
    foot = QRectF(area.x(), area.bottom() - px(_FOOT), area.width(), px(_FOOT))
    area.setBottom(foot.top() - px(2))
    if composition.is_title_alone:
        title = Words(heading.title, (19, 44), bold=True, centred=True)
        caption = Words(heading.caption, (12, 22), "muted", centred=True)
        composition, heading = (
            Composition(Above(SPACE, title, caption, SPACE)),
            Heading(footer=heading.footer),
        )
    for words, is_shown in zip(
        _head(heading, area.width()), (True, heading.is_caption_true), strict=True
    ):
        height = words.height(area.width(), 1)
        if words and is_shown:
            yield from words.pieces(QRectF(area.x(), area.y(), area.width(), height), 1)
        area.setTop(area.top() + height)
    area.setTop(area.top() + px(7))
    side = QRectF(area)
    if composition.dials:
        least, most = map(px, _DIALS_WIDTHS)
        side.setLeft(area.right() - round(min(max(area.width() * _DIALS_SHARE, least), most)))
        area.setRight(side.left() - px(20))
    yield from fitted(composition.body, area)
    if composition.dials:
        yield Piece(side, Dials(composition.dials, side.size().toSize()), tr("Sampler chain"))
    yield Piece(foot, _Foot(composition.remark, heading.footer, foot.size()))


def _head(heading: Heading, width: float) -> tuple[Words, Words]:
    """Each is set smaller before it takes another line."""
    title = Words(heading.title, (19, 25), bold=True, most_lines=1)
    if len(title.lines(19, width)) > 1:
        title = replace(title, sizes=(14, 19), most_lines=3)
    caption = Words(heading.caption, (14, 15), "muted", most_lines=2)
    if len(caption.lines(14, width)) > 2:
        caption = replace(caption, sizes=(12, 12), most_lines=_CAPTION_LINES)
    return title, caption


class _Foot(Drawing):
    def __init__(self, remark: str, footer: str, size: QSizeF) -> None:
        self._box = QRectF(QPointF(), size)
        if width_of(f"{remark}    {footer}", font(12)) > size.width() and remark:
            footer = footer.rpartition(" · ")[2]
        self._remark, self._footer = remark, footer

    def spots(self) -> list[Spot]:
        return [Spot(self._box, each) for each in (self._remark, self._footer) if each]

    def paint(self, painter: QPainter) -> None:
        write_fitted(painter, self._box, RIGHT, self._footer, 12, "muted")
        rest = self._box.adjusted(0, 0, -width_of(self._footer + "  ", font(12)), 0)
        if self._remark:
            write_fitted(painter, rest, LEFT, self._remark, 12, "accent_dark")
