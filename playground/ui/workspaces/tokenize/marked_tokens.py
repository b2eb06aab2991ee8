"""Showing a cutting in a token view, with what was added, changed, dropped or unknown."""

from collections.abc import Callable
from functools import partial

from playground.errors import Phrase
from playground.tokenizing.cutting import Cutting, Mark
from playground.ui.figures.chips import Look, rainbow
from playground.ui.figures.token_view import TokenView
from playground.ui.style.wording import quoted, tr

_QUOTED_BYTES = 60


def marked_look(cutting: Cutting, base: Callable[[int], Look], index: int) -> Look:
    mark, plain = int(cutting.marks[index]), base(index)
    if not mark:
        return plain
    return plain._replace(
        fill="template" if mark & Mark.ADDED else plain.fill,
        underlined=bool(mark & (Mark.CHANGED | Mark.UNKNOWN)),
        after_gap=bool(mark & Mark.AFTER_DROPPED),
    )


def show_cutting(
    view: TokenView, cutting: Cutting, text: str, base: Callable[[int], Look] = rainbow
) -> None:
    def remark(index: int) -> str:
        source, mark = text.encode(), int(cutting.marks[index])
        start, end = cutting.spans[index]
        typed = quoted(source[start:end][:_QUOTED_BYTES])
        gap = quoted(source[cutting.spans[index - 1, 1] if index else 0 : start][:_QUOTED_BYTES])
        stored = cutting.stored.get(cutting.tokens.ids[index])
        lines = {
            tr("Added by the tokenizer"): mark & Mark.ADDED,
            tr("Unknown: it stands for {text}", text=typed): mark & Mark.UNKNOWN,
            tr("Changed from {text}", text=typed): mark & Mark.CHANGED,
            tr("Dropped before it: {text}", text=gap): mark & Mark.AFTER_DROPPED,
            tr("The vocabulary writes it as {text}", text=stored): stored,
        }
        return "\n".join(line for line, applies in lines.items() if applies)

    view.remark = remark
    view.set_tokens(cutting.tokens, partial(marked_look, cutting, base))


def losses(cutting: Cutting) -> str:
    counts = {
        Phrase("{count:,} added"): cutting.count(Mark.ADDED),
        Phrase("{count:,} unknown"): cutting.count(Mark.UNKNOWN),
        Phrase("{count:,} changed (underlined)"): cutting.count(Mark.CHANGED),
        Phrase("{count:,} bytes dropped (red bars)"): cutting.dropped,
    }
    said = [tr(text, count=count) for text, count in counts.items() if count]
    return " · ".join(said) or tr("The tokens join to exactly the text")
