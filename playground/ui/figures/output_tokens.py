"""Generated steps as tokens, coloured by surprise."""

from collections.abc import Collection, Sequence
from functools import partial

from playground.generation.tree import Output, Step, tokens_of
from playground.ui.figures.chips import Look
from playground.ui.figures.token_view import TokenView
from playground.ui.style.theme import bits_of, surprise_fill
from playground.ui.style.wording import fine_percent, tr


def step_look(path: Sequence[Step], forks: Collection[int | None], index: int) -> Look:
    step = path[index]
    return Look(surprise_fill(bits_of(step.p_model)), step.forced, index in forks)


class OutputTokens(TokenView):
    """Paints only the tokens that are new since the last frame."""

    _painted: tuple[tuple[Step, ...], set[int | None] | None] = ((), None)

    def show_output(
        self,
        output: Output | None,
        *,
        offers_next: bool = False,
        marked: int | None = None,
    ) -> None:
        """`marked` is where another run parts from this one."""
        path = output.path if output else ()
        forks = {*(output.forks if output else ()), marked}

        def remark(index: int) -> str:
            lines = [
                tr("The model gave it {share}", share=fine_percent(path[index].p_model)),
                tr("Forced by you, not picked by the chain") * path[index].forced,
                tr("Another path parts from this one here") * (index in forks),
            ]
            return "\n".join(filter(None, lines))

        (old_path, old_forks), self._painted, self.remark = self._painted, (path, forks), remark
        shared = min(len(path), len(old_path))
        is_same_way = path[shared - 1 : shared] == old_path[shared - 1 : shared]
        kept = shared if is_same_way and forks == old_forks else 0
        self.set_tokens(
            tokens_of(path), partial(step_look, path, forks), offers_next=offers_next, kept=kept
        )
