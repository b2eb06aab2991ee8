"""Attention painted on the text, and a map from which to choose a layer or a head."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen

from playground.exploring.inside import Attention
from playground.tokenizing.tokens import Tokens
from playground.ui.figures.chips import draw_outline
from playground.ui.figures.explore.chip_rows import ChipType, Preface, chip_rows
from playground.ui.figures.figure import Drawing, Spot
from playground.ui.figures.strokes import (
    CENTRE,
    LEFT,
    RIGHT,
    fill_tinted,
    write,
    write_fitted,
)
from playground.ui.figures.token_layout import spelling_at, text_width
from playground.ui.style.theme import blended, colour, font, px
from playground.ui.style.wording import ellipsized, percent, tr

_TYPES = [ChipType(each, max(12, each * 0.6)) for each in (52, 44, 36, 30, 26, 22, 19, 16, 14, 12)]
_LINE = 18
_AT_A_GLANCE = 24  # Tokens.
_KEYS_A_LAYER = 1 << 12
MAP_LABELS = 52


def map_key(layer: int, head: int) -> int:
    return layer * _KEYS_A_LAYER + head


def from_map_key(key: int) -> tuple[int, int]:
    return divmod(key, _KEYS_A_LAYER)


class AttendedText(Drawing):
    """The colours are scaled without the first token, which usually takes most.

    A spot's key is the token's place.
    """

    def __init__(
        self, tokens: Tokens, shares: NDArray[np.float32], which: str, size: QSize, /
    ) -> None:
        self._shares = shares
        # Less than an even share never gets the deepest colour.
        self._deepest = float(shares[1:].max(initial=1 / len(shares)))
        self._texts = [ellipsized(spelling_at(tokens, at).text, 24) for at in range(len(tokens))]
        said = tr(
            "{which}. The first token takes {share}, and the colours are scaled without it.",
            which=which,
            share=percent(float(shares[0])),
        )
        if len(tokens) > _AT_A_GLANCE:
            most = (np.argsort(-shares[1:], kind="stable")[:3] + 1).tolist()
            listed = ", ".join(f"“{self._texts[at]}” {self._share(at)}" for at in most)
            said += " " + tr("Next come {tokens}.", tokens=listed)
        self._preface = Preface(said, size.width())
        types = _TYPES if len(tokens) < 400 else _TYPES[-1:]
        self._type, self._boxes, self.needed_height = chip_rows(
            types, self._widths, self._preface.height, size
        )
        if len(self._boxes) < len(tokens):
            self.left_out = tr(
                "Tokens {first:,} to {last:,} of {count:,}",
                first=len(tokens) - len(self._boxes) + 1,
                last=len(tokens),
                count=len(tokens),
            )

    def spots(self) -> list[Spot]:
        chips = (
            Spot(box, f"{self._texts[at]} {self._share(at)}", at) for at, box in self._boxes.items()
        )
        return [Spot(QRectF(), self._preface.text), *chips]

    def paint(self, painter: QPainter) -> None:
        self._preface.paint(painter)
        seen = painter.clipBoundingRect()
        for at, box in self._boxes.items():
            if seen.isEmpty() or seen.intersects(box):
                chip = QRectF(box.x(), box.y(), box.width(), self._type.chip_height)
                strength = float(self._shares[at]) / self._deepest * bool(at)
                fill_tinted(painter, chip, "series1", strength)
                if not at:
                    dashes = QPen(colour("muted"), 1, Qt.PenStyle.DashLine)
                    draw_outline(painter, chip.adjusted(1, 1, -1, -1), dashes)
                self._type.write(
                    painter, box, self._texts[at], self._share(at), is_strong=strength > 0.5
                )

    def _share(self, at: int) -> str:
        return percent(float(self._shares[at]))

    def _widths(self, sizes: ChipType) -> list[float]:
        """Each has room for any figure, so that none moves when another head is chosen."""
        least = text_width("00.0% ", sizes.figure, False) + px(2)
        return [max(text_width(text, sizes.word) + px(8), least) for text in self._texts]


class HeadMap(Drawing):
    """A column for each layer and a row for each head. Pale ones look at the first token."""

    def __init__(self, attention: Attention, chosen: tuple[int, int], size: QSize, /) -> None:
        self._chosen, self._size, layers = chosen, size, attention.by_layer
        heads = max(map(len, layers.values()))
        left, top, mean = px(MAP_LABELS), px(_LINE), px(16)
        width, height = (
            (size.width() - left) / len(layers),
            (size.height() - top - mean - px(3)) / heads,
        )
        self._cells = {(0, 0): (QRectF(0, top, left - px(6), mean), 0.0)}
        for column, (layer, shares) in enumerate(layers.items()):
            x = left + column * width
            self._cells[layer, 0] = QRectF(x, top, width, mean), 1 - float(shares[:, 0].mean())
            for head, first in enumerate(shares[:, 0].tolist()):
                self._cells[layer, head + 1] = (
                    QRectF(x, top + mean + px(3) + head * height, width, height),
                    1 - first,
                )

    def spots(self) -> list[Spot]:
        return [
            Spot(box, which_attention(*at), map_key(*at)) for at, (box, _) in self._cells.items()
        ]

    def description(self, most_spots: int) -> str:
        return tr("Pale heads look mostly at the first token")

    def paint(self, painter: QPainter) -> None:
        for at, (box, strength) in self._cells.items():
            edge = min(1, box.height() / 8)
            fill = blended("template", "series2", strength) if any(at) else "accent_tint"
            painter.fillRect(box.adjusted(0, 0, -1, -edge), colour(fill))
        whole = self._cells[0, 0][0]
        write_fitted(painter, whole, CENTRE, tr("mean"), 12, "accent_dark")
        beside = QRectF(
            0, whole.bottom() + px(3), whole.width(), self._size.height() - whole.bottom()
        )
        write_fitted(painter, beside, CENTRE, tr("heads"), 12, "muted")
        layers = [layer for layer, head in self._cells if layer and not head]
        head = QRectF(px(MAP_LABELS), 0, self._size.width() - px(MAP_LABELS), px(_LINE))
        write(painter, head, LEFT, tr("layer {layer}", layer=layers[0]), font(12), "muted")
        write(painter, head, RIGHT, str(layers[-1]), font(12), "muted")
        write_fitted(
            painter, head.adjusted(px(50), 0, -px(24), 0), CENTRE, self.description(0), 12, "muted"
        )
        painter.setPen(QPen(colour("text"), px(2)))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(self._cells[self._chosen][0])


def which_attention(layer: int, head: int) -> str:
    if head:
        return tr("Layer {layer}, head {head}", layer=layer, head=head)
    return (
        tr("Layer {layer}, the mean of its heads", layer=layer)
        if layer
        else tr("The mean of all layers and heads")
    )
