"""The last card of a chain: the stage that picks, and the seed."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QMenu

from playground.app.store import WorkPart
from playground.document.generate import GENERATE, GenerateState
from playground.llama.samplers import MAX_SEED
from playground.sampling.chain import Stage
from playground.sampling.table import KINDS
from playground.ui.components.chain.card import Card
from playground.ui.style.glossary import Term, define
from playground.ui.style.theme import font
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import SMALL, add_item, label, menu_button, row, set_shown
from playground.ui.widgets.fields import NumberField


class PickerCard(Card):
    """Stays last, and can be exchanged for another stage that picks."""

    replaced = Signal(str)

    def __init__(self, stage: Stage, part: WorkPart[GenerateState]) -> None:
        super().__init__(stage)
        self.setProperty("picker", True)
        self.kind_button = menu_button(tr(stage.kind.title), self._fill_kinds, look="title")
        self.seed = NumberField(tr("Seed"), (0, MAX_SEED), 0, width=3, terms=(Term.SEED,))
        self.seed.edited.connect(
            lambda seed: part.edit(
                tr("Change the seed"), replace(part.state, seed=int(seed)), "seed"
            )
        )
        self.fresh = QCheckBox(tr("New seed for each run"))
        self.fresh.setFont(font(SMALL))
        self.fresh.clicked.connect(
            lambda on: part.edit(tr("Change the seed"), replace(part.state, fresh_seed=on))
        )
        self._seed_label = label(tr("seed"), tone="muted")
        for each in (self._seed_label, self.fresh):
            define(each, Term.SEED)
        header = row(self.kind_button, None, self._seed_label, self.seed, spacing=5)
        self._fill(header, self._parameter_grid(), self.remark, self.problem, self.fresh)
        part.watch(self, lambda state: state.seed, self.seed.set_value)
        part.watch(self, lambda state: state.fresh_seed, self.fresh.setChecked)
        # Only Generate has runs to draw a new seed for.
        self._has_runs = part.is_for(GENERATE)

    def show_seed(self, is_used: bool) -> None:
        """The stage that uses it may be an earlier one, such as XTC before Greedy."""
        set_shown(self._seed_label, is_used)
        set_shown(self.seed, is_used)
        set_shown(self.fresh, is_used and self._has_runs)

    def _fill_kinds(self, menu: QMenu) -> None:
        for kind in KINDS.values():
            if kind.picks:
                choose = partial(self.replaced.emit, kind.name)
                add_item(menu, tr(kind.title), choose, kind is self.stage.kind, tr(kind.does))
