"""The last card of a chain: the stage that picks, and the seed."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QMenu

from playground.llama.samplers import MAX_SEED
from playground.sampling.chain import Stage
from playground.sampling.table import KINDS
from playground.ui.chain.card import Card
from playground.ui.store import Store
from playground.ui.theme import font
from playground.ui.widgets.basics import SMALL, add_item, label, menu_button, row
from playground.ui.widgets.fields import NumberField
from playground.ui.words import tr


class PickerCard(Card):
    replaced = Signal(str)

    def __init__(self, stage: Stage, store: Store) -> None:
        super().__init__(stage)
        self.setProperty("picker", True)
        self.kind_button = menu_button(tr(stage.kind.title), self._fill_kinds, look="title")
        self.seed = NumberField(tr("Seed"), (0, MAX_SEED), 0, width=3)
        self.seed.edited.connect(
            lambda seed: store.edit(tr("Change the seed"), "seed", seed=int(seed))
        )
        self.fresh = QCheckBox(tr("New seed for each run"))
        self.fresh.setFont(font(SMALL))
        self.fresh.clicked.connect(lambda on: store.edit(tr("Change the seed"), fresh_seed=on))
        header = row(self.kind_button, None, label(tr("seed"), tone="muted"), self.seed, spacing=5)
        self._fill(header, self._parameter_grid(), self.remark, self.problem, self.fresh)

    def _fill_kinds(self, menu: QMenu) -> None:
        for kind in KINDS.values():
            if kind.picks:
                choose = partial(self.replaced.emit, kind.name)
                add_item(menu, tr(kind.title), choose, kind is self.stage.kind, tr(kind.does))
