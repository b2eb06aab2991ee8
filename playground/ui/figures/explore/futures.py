"""The tree of continuations. A branch is as wide as its path is likely."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from playground.exploring.futures import Continuation, Futures
from playground.llama.vocabulary import Vocabulary
from playground.models.model import TokenIds
from playground.tokenizing.spelling import spell_all
from playground.ui.figures.chips import draw_outline
from playground.ui.figures.explore.chance_chips import ChanceChip
from playground.ui.figures.figure import Drawing, Spot
from playground.ui.figures.strokes import LEFT, RIGHT, write, write_fitted
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import log_percent, percent, tr

_HEAD, _ROOT, _WIDEST = 17, 26, 20
_GAPS = (46, 32, 20)  # Between a token and the next.
_CHANCE, _NAME = 58, 62  # The two columns at the right.
TREE_TYPE = 14
_NODE_ROW = 1.95  # In sizes of type.


class Outline(NamedTuple):
    """The paths to draw, the most wanted first, and what is said of them."""

    paths: Sequence[Continuation]
    marked: Mapping[TokenIds, str]  # The fill of those that are always drawn.
    names: Mapping[TokenIds, str]


def outline_of(tree: Futures, least: float, search_step: int, chosen: TokenIds) -> Outline:
    """What grows from the chosen path is never pruned, so that a click always shows."""
    greedy, best = tree.greedy.ids, tree.best.ids
    if step := search_step and tree.search and tree.search[min(search_step, len(tree.search)) - 1]:
        marks = [(each.ids, "pick") for each in step.kept]
        names = {each.ids: tr("kept") for each in step.kept} | {
            each.ids: tr("dropped") for each in step.dropped
        }
        others = list(step.dropped)
    else:
        is_better = tree.best.log_chance > tree.greedy.log_chance
        marks = [(best, "pick")] * is_better + [(greedy, "accent")]
        names = ({best: tr("likelier")} if is_better else {}) | {greedy: tr("greedy")}
        likely = (
            each
            for each in tree.nodes.values()
            if math.exp(each.log_chance) >= least or (chosen and each.ids[:-1] == chosen)
        )
        others = sorted(
            likely, key=lambda each: (each.ids not in tree.asked_for, -each.log_chance, each.ids)
        )
    marked = {ids[:end]: ink for ids, ink in marks for end in range(1, len(ids) + 1)}
    tips = (*marked, *(each.ids for each in others))
    paths = dict.fromkeys(ids[:end] for ids in tips for end in range(1, len(ids) + 1))
    return Outline([tree.nodes[ids] for ids in paths], marked, names)


class _Node(NamedTuple):
    path: Continuation
    chip: ChanceChip
    left: float
    right: float


class FuturesTree(Drawing):
    """It draws as many paths as fit. A spot's key is the path's place in the outline."""

    def __init__(
        self,
        outline: Outline,
        vocabulary: Vocabulary,
        chosen: TokenIds,
        sizes: Sequence[float],
        size: QSize,
        /,
    ) -> None:
        self._outline, self._chosen, self._width = outline, chosen, size.width()
        self._vocabulary = vocabulary
        # The tokens' own chances go last, when even the smallest type is too wide.
        for self._type, has_chances in (*((each, True) for each in sizes), (sizes[-1], False)):
            self.pitch = px(self._type * _NODE_ROW)
            most_rows = (size.height() - px(_HEAD)) // self.pitch - 1
            self._nodes = self._fitting(
                most_rows, _GAPS[-1] / (2 - has_chances), has_chances=has_chances
            )
            is_whole = outline.marked.keys() <= self._nodes.keys()
            if is_whole and (
                most_rows >= 8 or self._type == sizes[-1] or len(self._nodes) == len(outline.paths)
            ):
                break
        roomier = (self._fitting(most_rows, gap, has_chances=has_chances) for gap in _GAPS[:-1])
        self._nodes = next(
            (each for each in roomier if each.keys() == self._nodes.keys()), self._nodes
        )
        self.left_out = tr("The marked paths are too long to fit") * (not is_whole)
        self._rows: dict[TokenIds, int] = {}
        self._leaves: list[TokenIds] = []
        children = defaultdict[TokenIds, list[TokenIds]](list)
        for ids in sorted(self._nodes, key=lambda ids: -self._nodes[ids].path.log_chance):
            children[ids[:-1]].append(ids)
        waiting = children[()][::-1]
        while waiting:
            self._rows[ids := waiting.pop()] = len(self._leaves)
            self._leaves += [ids] * (not children[ids])
            waiting += children[ids][::-1]
        right = max((each.right for each in self._nodes.values()), default=0)
        self.needed = QSize(
            math.ceil(right) + px(_CHANCE + _NAME),
            px(_HEAD) + (len(self._leaves) + 1) * self.pitch,
        )

    def spots(self) -> list[Spot]:
        def words(node: _Node) -> str:
            text = spell_all(self._vocabulary.decode(node.path.ids))
            name = self._outline.names.get(node.path.ids)
            return ", ".join(filter(None, (text, log_percent(node.path.log_chance), name)))

        places = {each.ids: at for at, each in enumerate(self._outline.paths)}
        return [Spot(self._box(ids), words(self._nodes[ids]), places[ids]) for ids in self._rows]

    def paint(self, painter: QPainter) -> None:
        marked, seen = self._outline.marked, painter.clipBoundingRect()
        first = [
            math.exp(node.path.log_chance) for ids, node in self._nodes.items() if len(ids) == 1
        ]
        for ids in sorted(self._rows, key=lambda ids: ids in marked):
            self._paint_branch(painter, ids, max(first), seen)
        for ids, node in self._nodes.items():
            if seen.isEmpty() or seen.intersects(self._box(ids)):
                fill = f"{marked[ids]}_tint" if ids in marked else "template"
                node.chip.paint(painter, self._box(ids), self._type, fill)
        if self._chosen in self._nodes:
            draw_outline(painter, self._box(self._chosen), QPen(colour("text"), px(1.5)))
        head = QRectF(0, 0, self._width, px(_HEAD - 1))
        write(painter, head, RIGHT, tr("whole path"), font(12), "muted")
        for ids in self._leaves:
            self._paint_ending(painter, ids)
        rest = QRectF(
            px(_ROOT),
            px(_HEAD) + len(self._leaves) * self.pitch,
            self._width - px(_ROOT),
            self.pitch,
        )
        write(painter, rest, LEFT, tr("any other first token"), font(12), "muted")
        write(
            painter,
            rest,
            RIGHT,
            percent(1 - sum(first) if sum(first) < 1 - 1e-6 else 0),
            font(13),
            "muted",
        )

    def _fitting(self, most_rows: int, gap: float, *, has_chances: bool) -> dict[TokenIds, _Node]:
        nodes, parents, rows = dict[TokenIds, _Node](), set[TokenIds](), 0
        named = {ids[:end] for ids in self._outline.names for end in range(len(ids) + 1)}
        for path in self._outline.paths:
            parent = path.ids[:-1]
            if parent and parent not in nodes:
                continue
            chip = ChanceChip.of(
                self._vocabulary.piece(path.ids[-1]), path.own if has_chances else None
            )
            left = nodes[parent].right + px(gap) if parent else px(max(_ROOT, gap * 1.3))
            right, more = left + chip.width(self._type), parent in parents or not parent
            # A named path ends in a leaf, which has its name beside it.
            room = self._width - px(_CHANCE + _NAME * (path.ids in named))
            if right <= room and rows + more <= most_rows:
                nodes[path.ids] = _Node(path, chip, left, right)
                parents.add(parent)
                rows += more
        return nodes

    def _box(self, ids: TokenIds) -> QRectF:
        node, top = self._nodes[ids], px(_HEAD) + self._rows[ids] * self.pitch
        return QRectF(node.left, top + self.pitch * 0.1, node.right - node.left, self.pitch * 0.8)

    def _paint_branch(
        self, painter: QPainter, ids: TokenIds, likeliest: float, seen: QRectF
    ) -> None:
        box, middle = self._box(ids), px(_HEAD) + min(len(self._leaves), 9) * self.pitch / 2
        before = self._box(ids[:-1]) if len(ids) > 1 else QRectF(0, middle, 0, 0)
        start, end = (
            QPointF(before.right(), before.center().y()),
            QPointF(box.left(), box.center().y()),
        )
        if not (
            seen.isEmpty()
            or seen.intersects(before.united(box).united(QRectF(start, end).normalized()))
        ):
            return
        half = (start.x() + end.x()) / 2
        curve = QPainterPath(start)
        curve.cubicTo(QPointF(half, start.y()), QPointF(half, end.y()), end)
        ink = QColor(colour(self._outline.marked.get(ids, "model")))
        ink.setAlphaF(0.65)
        share = math.exp(self._nodes[ids].path.log_chance) / likeliest
        width = max(min(px(_WIDEST), box.height() * 0.8) * share, 1)
        painter.setPen(QPen(ink, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPath(curve)

    def _paint_ending(self, painter: QPainter, ids: TokenIds) -> None:
        box, name = self._box(ids), self._outline.names.get(ids)
        line = QRectF(self._width - px(_CHANCE), box.y(), px(_CHANCE), box.height())
        chance = log_percent(self._nodes[ids].path.log_chance)
        is_marked = ids in self._outline.marked
        write_fitted(
            painter, line, RIGHT, chance, 13, "text" if is_marked else "muted", bold=is_marked
        )
        # It leads the eye from the path to its figure.
        start, end = box.right() + px(8), line.x() - px(_NAME * bool(name))
        if end > start + px(20):
            painter.fillRect(QRectF(start, round(box.center().y()), end - start, 1), colour("page"))
        if name:
            area = QRectF(line.x() - px(_NAME), line.y(), px(_NAME - 3), line.height())
            ink = self._outline.marked.get(ids, "muted").replace("accent", "accent_dark")
            write_fitted(painter, area, RIGHT, name, 12, ink, bold=is_marked)
