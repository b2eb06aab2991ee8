"""The tokens whose chances differ most between the two sides."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from playground.app.jobs import Worker
from playground.app.models.engines import EnginesInView
from playground.app.store import WorkPart
from playground.document.compare import CompareState, Moved, pair_settings, what_moved
from playground.document.page import Engines
from playground.document.work import Work
from playground.generation.engine import Engine
from playground.models.prompt import Prompt
from playground.sampling.chain import Chain
from playground.ui.components.chain.pane import ChainPane
from playground.ui.components.worked_out import WorkedOut
from playground.ui.components.workspace_view import WorkspaceView
from playground.ui.figures.explore.moves import MarkedPrompts, MoveChart
from playground.ui.figures.figure import Credit
from playground.ui.figures.figure_view import FigureView
from playground.ui.style.theme import px
from playground.ui.style.wording import chain_in_full, tr
from playground.ui.widgets.basics import SMALL, Caption, Choice, Pane, label, row, set_shown
from playground.ui.workspaces.compare.second_model import SecondModelButton


def marked_texts(work: Work, prompts: Sequence[Prompt]) -> list[str]:
    """Of two chats, every message, since the difference may be in any."""
    wholes = (
        "\n".join(m.content for _, m in each.sent) + each.begun if each.chat else each.text
        for each in prompts
    )
    return [each + work.of(CompareState).begun for each in wholes]


def moved_credit(work: Work, moved: Moved, engines: Engines) -> Credit:
    def side(letter: str, text: str, engine: Engine, chain: Chain) -> str:
        model = engine.info.summary
        settings = chain_in_full(chain) * work.of(CompareState).compares_chains
        return " · ".join(
            filter(
                None, (f"{letter}: {text[-80:]}", f"{model.name} {model.quantisation}", settings)
            )
        )

    both, chains = (
        (engines.first, engines.second or engines.first),
        (s.chain for s in pair_settings(work)),
    )
    return Credit(
        facts="\n".join(
            map(side, "AB", marked_texts(work, moved.prompts), both, chains, strict=True)
        )
    )


class MovedPage(WorkspaceView):
    """One chart for two prompts, two chains or two models."""

    def __init__(
        self,
        part: WorkPart[CompareState],
        engines: EnginesInView,
        worker: Worker,
        chains: tuple[ChainPane, ChainPane],
        model: SecondModelButton,
    ) -> None:
        super().__init__()
        self._part, self.chains, self.model = part, chains, model

        def inputs(_state: CompareState) -> tuple[Work, Engines] | None:
            first, second = engines.both
            is_waiting = part.work.second_recording and not second
            return (part.work, Engines(first, second)) if first and not is_waiting else None

        self.result = WorkedOut[tuple[Work, Engines], Moved](
            tr("What moved"),
            worker,
            part.inputs(inputs),
            lambda asked, cancel: [what_moved(*asked, cancel)],
            part.changed,
            engines.changed,
        )
        self.result.shown.connect(self._draw)
        self.source = Choice({False: tr("The model"), True: tr("The chains")}, self._set_source)
        self.prompts, self.note = FigureView(tr("The two prompts")), Caption(SMALL)
        self.prompts.setFixedHeight(px(54))
        middle = Pane()
        top = row(self.source, self.note, label("B", tone="muted"), model)
        middle.fill(top, self.prompts, self.result, grows=self.result)
        layout = row(chains[0], middle, chains[1])
        layout.setStretch(1, 1)
        self.setLayout(layout)
        for each in chains:
            each.setFixedWidth(px(272))
        part.watch(self, lambda state: state.compares_chains, self._show_source)

    def _set_source(self, compares_chains: bool) -> None:
        self._part.edit(
            tr("Change what is compared"),
            replace(self._part.state, compares_chains=compares_chains),
        )

    def _show_source(self, compares_chains: bool) -> None:
        self.source.set_chosen(compares_chains)
        for each in self.chains:
            set_shown(each, compares_chains)

    def _draw(self) -> None:
        moved, asked = self.result.facts, self.result.derived.asked
        set_shown(self.prompts, bool(moved and moved.prompts[0] != moved.prompts[1]))
        if not (moved and asked):
            return
        work, engines = asked
        self.prompts.show_figure(partial(MarkedPrompts, marked_texts(work, moved.prompts), 16))
        self.result.view.credit = moved_credit(work, moved, engines)
        self.result.view.show_figure(partial(MoveChart, moved.difference, moved.vocabulary))
        hint = tr("Give B another prompt, chain or model.") * (not moved.difference.moves)
        self.note.set_text(tr("≈ Approximate without the model") if moved.is_approximate else hint)
