"""Which earlier tokens this position reads."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize

from playground.app.jobs import Worker
from playground.app.models.engines import EnginesInView
from playground.app.store import WorkPart
from playground.document.explore import ExploreState
from playground.document.inside import Attended, attended
from playground.generation.engine import ids_before
from playground.tokenizing.tokens import Tokens
from playground.ui.figures.explore.attention import (
    AttendedText,
    HeadMap,
    from_map_key,
    which_attention,
)
from playground.ui.figures.figure import Figure
from playground.ui.figures.figure_view import FigureView
from playground.ui.style.theme import px
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import SMALL, column, holder, label, row, set_shown
from playground.ui.widgets.fields import NumberField
from playground.ui.workspaces.explore.page import ExplorePage, asking_credit


def attention_note() -> str:
    return tr(
        "This is where the last position looks as it predicts the next token. It does not prove "
        "that those tokens cause the answer."
    )


def attended_text(facts: Attended, state: ExploreState) -> Callable[[QSize], AttendedText]:
    chosen = facts.attention.chosen(state.layer, state.head)
    tokens = Tokens.of(facts.asking.vocabulary, ids_before(facts.asking.place))
    return partial(AttendedText, tokens, facts.attention.shares(*chosen), which_attention(*chosen))


def head_map(facts: Attended, state: ExploreState) -> Figure:
    return partial(HeadMap, facts.attention, facts.attention.chosen(state.layer, state.head))


def with_head(state: ExploreState, key: int) -> ExploreState:
    layer, head = from_map_key(key)
    return replace(state, layer=layer, head=head)


class AttentionPage(ExplorePage[Attended]):
    """The text, above the map from which a layer or a head is chosen."""

    def __init__(
        self, part: WorkPart[ExploreState], engines: EnginesInView, worker: Worker
    ) -> None:
        super().__init__(tr("Attention"), part, engines, worker, attended)
        self.map = FigureView(tr("The map of layers and heads"), clickable=True)
        self.map.setFixedHeight(px(160))
        self.map.chosen.connect(lambda key: part.show(with_head(part.state, key)))
        self.layer, self.head = (
            NumberField(name, (0, 0), 0, width=3) for name in (tr("Layer"), tr("Head"))
        )
        self.layer.edited.connect(lambda n: part.show(replace(part.state, layer=int(n))))
        self.head.edited.connect(lambda n: part.show(replace(part.state, head=int(n))))
        fields = column(
            row(label(tr("Layer"), tone="muted"), None, self.layer),
            row(label(tr("Head"), tone="muted"), None, self.head),
            label(tr("0 is the mean"), tone="muted", size=SMALL),
        )
        below = row(self.map, fields, spacing=16)
        below.setStretch(0, 1)
        self._choosing = holder(below)
        hint = tr("Click a token to find the head that reads it most.")
        self.fill(
            self.result,
            self._choosing,
            label(f"{attention_note()} {hint}", tone="muted", size=SMALL, wrap=True),
            grows=self.result,
        )
        part.watch(self, lambda state: (state.layer, state.head), lambda _: self.draw())

    def draw(self) -> None:
        set_shown(self._choosing, self.result.facts is not None)
        super().draw()

    def choose(self, facts: Attended, key: int) -> None:
        layer, head = facts.attention.keenest(key)
        self.part.show(replace(self.part.state, layer=layer, head=head))

    def show_facts(self, facts: Attended) -> None:
        state, layers = self.part.state, facts.attention.by_layer
        figure = attended_text(facts, state)
        self.view.credit = self.map.credit = asking_credit(facts.asking)
        self.show_scrolling(figure)
        self.map.show_figure(head_map(facts, state))
        self.layer.set_limits((0, max(layers)), 0)
        self.head.set_limits((0, max(map(len, layers.values()))), 0)
        self.layer.set_value(state.layer)
        self.head.set_value(state.head)
        self.head.setEnabled(state.layer in layers)
