"""A chain's cards in a list, dragged or keyed into order."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QFrame, QMenu, QWidget

from playground.app.chains import ChainPlace
from playground.app.history import Gesture
from playground.app.notices import Notices
from playground.app.store import WorkPart
from playground.document.generate import GenerateState
from playground.errors import UserError
from playground.sampling import chain as chains
from playground.sampling.chain import Chain, Stage, uses_seed
from playground.sampling.table import KINDS
from playground.sampling.trace import Trace
from playground.ui.components.chain.card import Card, StageCard
from playground.ui.components.chain.picker_card import PickerCard
from playground.ui.style.glossary import meaning
from playground.ui.style.stage_remarks import stage_terms
from playground.ui.style.theme import px
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import (
    Footnote,
    SnugArea,
    add_item,
    column,
    holder,
    menu_button,
)


class ChainEditor(QWidget):
    """The cards of one of the work's chains."""

    card_clicked = Signal(int)  # The stage's key.

    def __init__(
        self, part: WorkPart[GenerateState], place: ChainPlace, notices: Notices, hint: str
    ) -> None:
        super().__init__()
        self._part, self._place, self._notices = part, place, notices
        self.chain: Chain = ()
        self.cards: dict[int, Card] = {}
        self._held: Card | None = None
        self._drag = Gesture()
        self.add_button = menu_button(tr("+ Add stage"), self._fill_additions, look="dashed")
        self._list = column(self.add_button, None, spacing=6)
        self._content = holder(self._list)
        self._gap = QFrame(self._content)
        self._gap.setObjectName("gap")
        self._gap.hide()
        self._area = SnugArea(self._content)
        self._foot = column()
        layout = column(self._area, self._foot, Footnote(hint), spacing=6)
        layout.setStretch(0, 1000)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._focus_moved)
        part.watch(self, lambda _: place.read(part.work), self._show_chain)

    @property
    def picker(self) -> PickerCard:
        card = self.cards[self.chain[-1].key]
        assert isinstance(card, PickerCard)
        return card

    def show_trace(self, trace: Trace | None) -> None:
        for card in self.cards.values():
            card.show_trace(trace)

    def set_on_chart(self, key: int | None) -> None:
        for each, card in self.cards.items():
            card.set_on_chart(each == key)

    def add(self, name: str) -> None:
        try:
            chain = chains.with_added(self.chain, name)
        except UserError as error:
            self._notices.report(error)
            return
        self._commit(tr("Add {stage}", stage=tr(KINDS[name].title)), chain, None)
        card = self.cards[max(self.cards)]
        card.setFocus()
        self._content.adjustSize()
        self._area.ensureWidgetVisible(card, 0, px(8))

    def _commit(self, text: str, chain: Chain, gesture: Hashable) -> None:
        self._part.edit_work(text, self._place.write(self._part.work, chain), gesture)

    def _show_chain(self, chain: Chain) -> None:
        old, self.chain = self.chain, chain
        if [(s.key, s.name) for s in old] != [(s.key, s.name) for s in chain]:
            self._rearrange()
        for stage in chain:
            if self.cards[stage.key].stage != stage:
                self.cards[stage.key].set_stage(stage)
        self.picker.show_seed(uses_seed(chain))

    def _rearrange(self) -> None:
        wanted = {(each.key, each.name, each is self.chain[-1]) for each in self.chain}
        for key, card in list(self.cards.items()):
            if (key, card.stage.name, isinstance(card, PickerCard)) not in wanted:
                if card is self._held:
                    self._drop()
                del self.cards[key]
                card.hide()
                card.deleteLater()
        for stage in self.chain:
            if stage.key not in self.cards:
                self.cards[stage.key] = self._new_card(stage)
        order = [self.cards[stage.key] for stage in self.chain]
        for place, card in enumerate(order[:-1]):
            widget = self._gap if card is self._held else card
            self._list.removeWidget(widget)
            self._list.insertWidget(place, widget)
        self._foot.addWidget(order[-1])
        self._list.activate()
        self._chain_focus(order)

    def _chain_focus(self, order: list[Card]) -> None:
        """Let Tab go down the cards as they now stand."""
        previous: QWidget = self._area
        for top in (*order[:-1], self.add_button, order[-1]):
            for widget in (top, *top.findChildren(QWidget)):
                if widget.focusPolicy().value and widget.window() is previous.window():
                    QWidget.setTabOrder(previous, widget)
                    previous = widget

    def _new_card(self, stage: Stage) -> Card:
        card: Card
        if stage is self.chain[-1]:
            card = picker = PickerCard(stage, self._part)
            picker.replaced.connect(self._replace_picker)
        else:
            card = movable = StageCard(stage)
            movable.dragged.connect(partial(self._dragged, stage.key))
            movable.dropped.connect(self._drop)
            movable.nudged.connect(partial(self._nudge, stage.key))
            movable.removed.connect(partial(self._remove, stage.key))
        card.changed.connect(self._change)
        card.clicked.connect(partial(self.card_clicked.emit, stage.key))
        card.set_stage(stage)
        card.show_trace(None)
        return card

    def _change(self, stage: Stage, gesture: Hashable) -> None:
        text = tr("Change {stage}", stage=tr(stage.kind.title))
        self._commit(text, chains.with_changed(self.chain, stage), gesture)

    def _replace_picker(self, name: str) -> None:
        if name != self.chain[-1].name:
            self._commit(tr("Change the pick"), chains.with_picker(self.chain, name), None)

    def _remove(self, key: int) -> None:
        text = tr("Remove {stage}", stage=tr(self.cards[key].stage.kind.title))
        self._commit(text, chains.without(self.chain, key), None)

    def _move(self, key: int, place: int, gesture: Hashable) -> None:
        text = tr("Move {stage}", stage=tr(self.cards[key].stage.kind.title))
        self._commit(text, chains.with_moved(self.chain, key, place), gesture)

    def _nudge(self, key: int, direction: int) -> None:
        self._move(key, [stage.key for stage in self.chain].index(key) + direction, None)
        self._area.ensureWidgetVisible(self.cards[key], 0, px(8))

    def _dragged(self, key: int, top: int) -> None:
        """The chain is reordered as the card passes others, so that the chart follows the drag."""
        card = self.cards[key]
        if self._held is None:
            self._held, self._drag = card, Gesture()
            self._gap.setFixedHeight(card.height())
            self._list.replaceWidget(card, self._gap)
            self._gap.show()
            card.raise_()
        card.move(card.x(), min(max(top, 0), self._content.height() - card.height()))
        self._area.ensureVisible(0, card.y() + px(20), 0, px(30))
        place = above = 0
        for other in (self.cards[stage.key] for stage in self.chain[:-1] if stage.key != key):
            place += top > above + other.height() / 2
            above += other.height() + self._list.spacing()
        self._move(key, place, self._drag)

    def _drop(self) -> None:
        if self._held:
            self._list.replaceWidget(self._gap, self._held)
            self._gap.hide()
            self._held = None

    def _focus_moved(self, _old: QWidget | None, _new: QWidget | None) -> None:
        for card in self.cards.values():
            if isinstance(card, StageCard):
                card.refold()

    def _fill_additions(self, menu: QMenu) -> None:
        more = QMenu(tr("More"), menu, toolTipsVisible=True)
        for kind in KINDS.values():
            if kind.common or not kind.picks:
                lines = (tr(kind.does), tr(kind.use_when), *map(meaning, stage_terms(kind)))
                add_item(
                    menu if kind.common else more,
                    tr(kind.title),
                    partial(self.add, kind.name),
                    hint="\n".join(lines),
                )
        menu.addMenu(more)
