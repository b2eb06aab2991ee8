"""The end of the text before a step, with some of its tokens marked."""

from collections.abc import Iterable, Mapping, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from playground.llama.vocabulary import Vocabulary
from playground.tokenizing.spelling import spell_all
from playground.ui.figures.strokes import LEFT, fill_round, write
from playground.ui.figures.token_layout import text_width
from playground.ui.style.theme import colour, font, px

LINE_HEIGHT = 18
_SIZE = 12
_LONGEST = 24
_MORE = -1


def draw_marked_text(
    painter: QPainter, area: QRectF, ids: Sequence[int], marked: set[int], vocabulary: Vocabulary
) -> None:
    most = max(1, round(area.height() / px(LINE_HEIGHT)))
    texts = {at: spell_all(vocabulary.piece(ids[at]))[:_LONGEST] for at in range(len(ids))[-200:]}
    texts[_MORE] = "…"
    places = [at for at in texts if at != _MORE]
    # Lines filled from the end show how much fits; they are then filled from that beginning.
    room = area.width() - text_width("…", _SIZE)
    shown = sorted(at for line in _lines(reversed(places), texts, room)[:most] for at in line)
    lines = _lines(shown, texts, room)
    if shown and shown[0]:
        lines[0].insert(0, _MORE)
    for number, line in enumerate(lines):
        box = QRectF(area.x(), area.y() + number * px(LINE_HEIGHT), 0, px(LINE_HEIGHT - 1))
        for at in line:
            text = texts[at]
            box = QRectF(box.right(), box.y(), text_width(text, _SIZE), box.height())
            if at in marked:
                fill_round(painter, box.adjusted(1, 0, -1, 0), "highlight")
                painter.fillRect(box.adjusted(1, box.height() - px(1), -1, 0), colour("text"))
            write(
                painter,
                box,
                LEFT,
                text,
                font(_SIZE, mono=True),
                "text" if at in marked else "muted",
            )


def _lines(places: Iterable[int], texts: Mapping[int, str], room: float) -> list[list[int]]:
    lines: list[list[int]] = [[]]
    used = 0.0
    for at in places:
        width = text_width(texts[at], _SIZE)
        if lines[-1] and used + width > room:
            lines.append([])
            used = 0
        lines[-1].append(at)
        used += width
    return lines
