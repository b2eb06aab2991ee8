"""Showing generated steps in a token view."""

from playground.generation.tree import Output, tokens_of
from playground.ui.theme import bits_of, surprise_fill
from playground.ui.widgets.chips import Look
from playground.ui.widgets.token_view import TokenView
from playground.ui.words import fine_percent, tr


def show_output(
    view: TokenView,
    output: Output | None,
    *,
    offers_next: bool = False,
    marked: int | None = None,
    length: int | None = None,
) -> None:
    """`marked` is where another run parts from this one."""
    path = output.path[:length] if output else ()
    forks = {*(output.forks if output else ()), marked}

    def look(index: int) -> Look:
        return Look(surprise_fill(bits_of(path[index].p_model)), path[index].forced, index in forks)

    def remark(index: int) -> str:
        lines = [
            tr("The model gave it {share}", share=fine_percent(path[index].p_model)),
            tr("Forced by you, not picked by the chain") * path[index].forced,
            tr("Another path parts from this one here") * (index in forks),
        ]
        return "\n".join(filter(None, lines))

    view.remark = remark
    old_path, old_forks = view.source or ((), None)
    shared = min(len(path), len(old_path))
    is_same_way = forks == old_forks and path[shared - 1 : shared] == old_path[shared - 1 : shared]
    view.source = (path, forks)
    view.set_tokens(tokens_of(path), look, offers_next=offers_next, kept=shared * is_same_way)
