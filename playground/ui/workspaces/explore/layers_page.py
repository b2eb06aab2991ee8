"""What the model would say if it stopped at each layer."""

import math
from dataclasses import replace
from functools import partial

from playground.app.jobs import Worker
from playground.app.models.engines import EnginesInView
from playground.app.store import WorkPart
from playground.document.explore import ExploreState
from playground.document.inside import Layered, layered
from playground.sampling.stage_texts import escape
from playground.tokenizing.spelling import spell
from playground.ui.figures.explore.layers import LayerRows, is_withheld
from playground.ui.style.theme import font, px
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import SMALL, button, heading, label, row, set_shown
from playground.ui.widgets.fields import LineField
from playground.ui.widgets.keys import key_name, shortcuts
from playground.ui.workspaces.explore.page import ExplorePage, asking_credit


def layers_note() -> str:
    return tr(
        "Each layer's vector is put through the model's own last step, as if it had stopped there. "
        "Early layers were not trained for that, so odd guesses do not prove that they know "
        "nothing."
    )


def following_token(state: ExploreState, piece: bytes) -> ExploreState:
    """A token that is part of a character cannot be typed, and so is not followed."""
    text = piece.decode(errors="ignore")
    return replace(state, target=escape(text)) if text.encode() == piece else state


class LayersPage(ExplorePage[Layered]):
    """Page Down reveals it layer by layer."""

    def __init__(
        self, part: WorkPart[ExploreState], engines: EnginesInView, worker: Worker
    ) -> None:
        super().__init__(tr("Layers"), part, engines, worker, layered)
        self.target = LineField(tr("A token"))
        self.target.setFont(font(15))
        self.target.setMaxLength(2000)
        self.target.textEdited.connect(
            lambda text: part.edit(tr("Typing"), replace(part.state, target=text), "target")
        )
        keys = f"{key_name('PgDown')}, {key_name('PgUp')}"
        self.reveal_button = button("", partial(self._step, 1), hint=keys)
        self.all_button = button(
            tr("All layers"), lambda: part.show(replace(part.state, layers_shown=0))
        )
        for keys, by in (("PgDown", 1), ("PgUp", -1)):
            action = self.addAction(tr("Forward") if by > 0 else tr("Backward"))
            action.setShortcuts(shortcuts(keys))
            action.triggered.connect(lambda _=False, by=by: self._step(by))
        hint = label(tr("Or click a row."), tone="muted", size=SMALL)
        top = row(
            heading(tr("Follow")), self.target, hint, None, self.reveal_button, self.all_button
        )
        self.fill(
            top,
            self.result,
            label(layers_note(), tone="muted", size=SMALL, wrap=True),
            grows=self.result,
        )
        part.watch(self, lambda state: state.target, self.target.show_text)
        part.watch(self, lambda state: state.layers_shown, self._show_revealing)

    def show_facts(self, facts: Layered) -> None:
        vocabulary, shown = facts.asking.vocabulary, self.part.state.layers_shown
        name = spell(vocabulary.piece(facts.token)).text
        is_secret = is_withheld(facts.guesses, facts.token, shown)
        self.target.setPlaceholderText(tr("the last layer's guess") if is_secret else name)
        self.view.credit = asking_credit(facts.asking)
        self.view.setMinimumHeight(px(50 + 19 * math.ceil(len(facts.guesses) / 3)))
        self.view.show_figure(partial(LayerRows, facts.guesses, facts.token, shown, vocabulary))

    def choose(self, facts: Layered, key: int) -> None:
        self.part.edit(
            tr("Follow a token"),
            following_token(self.part.state, facts.asking.vocabulary.piece(key)),
        )

    def _show_revealing(self, shown: int) -> None:
        self.reveal_button.setText(tr("Next layer") if shown else tr("Reveal layer by layer"))
        set_shown(self.all_button, bool(shown))
        self.draw()

    def _step(self, by: int) -> None:
        if facts := self.result.facts:
            count, state = len(facts.guesses), self.part.state
            shown = min(max(state.layers_shown + by, 1), count)
            self.part.show(replace(state, layers_shown=shown, layer_count=count))
