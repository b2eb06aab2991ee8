"""A text slide: Markdown, a picture, and a link with its QR code."""

from base64 import b64encode
from functools import partial
from html import escape
from itertools import compress

import segno
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath

from playground.app.talk.sources import Sources
from playground.document.text import TEXT, TextState, web_address
from playground.document.work import Work
from playground.ui.figures.figure import Drawing, Spot
from playground.ui.slides.entry import Composition, Entries, SlideEntry
from playground.ui.slides.layout import SPACE, Above, Beside, Plate, SlidePart
from playground.ui.slides.words import Words
from playground.ui.style.wording import tr
from playground.ui.workspaces.text.markdown import Markdown, link_html, markdown_html
from playground.ui.workspaces.text.pictures import opened_picture, picture_kind

_QUIET_ZONE = 4  # In modules, as the standard asks.


class _Photo(Drawing):
    def __init__(self, image: QImage, words: str, size: QSize, /) -> None:
        self._image, self._words = image, words
        self._box = QRectF(QPointF(), image.size().scaled(size, Qt.AspectRatioMode.KeepAspectRatio))
        self._box.moveCenter(QPointF(size.width() / 2, size.height() / 2))

    def spots(self) -> list[Spot]:
        return [Spot(self._box, self._words or tr("Picture"))]

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(self._box, self._image)


class _Code(Drawing):
    """Black on white in every theme, since some cameras read no other."""

    def __init__(self, code: segno.QRCode, size: QSize, /) -> None:
        self._rows = [list(row) for row in code.matrix_iter(border=_QUIET_ZONE)]
        self._module = max(1, min(size.width(), size.height()) // len(self._rows))
        side = self._module * len(self._rows)
        self._box = QRectF((size.width() - side) // 2, size.height() - side, side, side)

    def spots(self) -> list[Spot]:
        return [Spot(self._box, tr("QR code"))]

    def paint(self, painter: QPainter) -> None:
        dark, module = QPainterPath(), self._module
        for y, row in enumerate(self._rows):
            for x in compress(range(len(row)), row):
                dark.addRect(x * module, y * module, module, module)
        painter.fillRect(self._box, Qt.GlobalColor.white)
        painter.fillPath(dark.translated(self._box.topLeft()), Qt.GlobalColor.black)


def _code(address: str) -> segno.QRCode | None:
    try:
        return segno.make_qr(address) if address else None
    except segno.DataOverflowError:
        return None


def _gather(work: Work, _sources: Sources) -> list[list[QImage]]:
    picture = work.of(TextState).picture
    return [[opened_picture(picture)] if picture else []]


def _compose(work: Work, images: list[QImage]) -> Composition:
    state, columns = work.of(TextState), list[tuple[SlidePart, float]]()
    if state.markdown.strip():
        columns.append((Markdown(state.markdown), 5))
    for image in images:
        columns.append(
            (Plate(tr("Picture"), partial(_Photo, image, state.picture_words), (60, 60)), 5)
        )
    if link := state.link.strip():
        address, code = web_address(link), _code(web_address(link))
        plate = (
            Plate(tr("QR code"), partial(_Code, code), (100, 150), grows=False) if code else None
        )
        words = Words(link, (12, 16), centred=True, most_lines=4, link=address)
        columns.append((Above(SPACE, plate, words, SPACE, gap=0), 3.2))
    if not columns:
        return Composition(html=str, is_title_alone=True)
    return Composition(Beside(*columns), html=partial(_html, state))


def _html(state: TextState) -> str:
    parts = [markdown_html(state.markdown)]
    if state.picture:
        data = state.picture.unpack()
        source = f"data:image/{picture_kind(data)};base64,{b64encode(data).decode()}"
        parts.append(f'<img src="{source}" alt="{escape(state.picture_words or tr("Picture"))}">')
    if code := _code(address := web_address(state.link)):
        source = code.png_data_uri(scale=6, border=_QUIET_ZONE)
        parts.append(f'<img class="code" src="{source}" alt="{escape(tr("QR code"))}">')
    parts.append(f"<p>{link_html(address, escape(state.link))}</p>")
    return "".join(parts)


SLIDES: Entries = {TEXT: SlideEntry(_gather, _compose)}
