"""Two runs next to each other, with the first token at which they part."""

from collections.abc import Hashable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu

from playground.models.catalogue import CATALOGUE, Offer
from playground.sampling.chain import Chain
from playground.scenes.comparing import pair_settings
from playground.ui.chain.pane import ChainPane, main_chain
from playground.ui.compare.pair import Order, Side, first_difference
from playground.ui.compare.side_pane import SidePane
from playground.ui.session import Session
from playground.ui.theme import on_stage, px
from playground.ui.widgets.basics import add_item, button, column, label, menu_button, row
from playground.ui.widgets.staging import staged
from playground.ui.widgets.workspace import Workspace
from playground.ui.words import no_mnemonic, quoted, tr


class SideBySide(Workspace):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._store = session, session.store
        self._position: int | None = None
        self.sides = (Side(self, session), Side(self, session))
        self._first_model = label(tone="muted")
        self.model_button = menu_button("", self._fill_models, look="flat")
        self.panes = (
            SidePane(session.store, "A", self.sides[0], self._first_model),
            SidePane(session.store, "B", self.sides[1], self.model_button),
        )
        self.chains = (
            ChainPane(session, tr("Chain A"), *main_chain(session)),
            ChainPane(session, tr("Chain B"), self._second_chain, self._set_second_chain),
        )
        self.copy_button = button(
            tr("Copy A"), self._copy_chain, look="flat", hint=tr("Give B the same chain as A")
        )
        self.chains[1].header.insertWidget(2, self.copy_button)
        if on_stage():
            chains = (staged(self._store, "chains", each) for each in self.chains)
            layout = row(*map(column, self.panes, chains), spacing=30)
        else:
            layout = row(self.chains[0], *self.panes, self.chains[1], spacing=8)
        for index in (0, 1) if on_stage() else (1, 2):
            layout.setStretch(index, 1)
        self.setLayout(layout)
        for side, pane, chain in zip(self.sides, self.panes, self.chains, strict=True):
            if not on_stage():
                chain.setFixedWidth(px(272))
            side.changed.connect(self._show)
            pane.tokens.chosen.connect(self._look_at)
        for signal in (self._store.changed, session.model.changed, session.second_model.changed):
            signal.connect(self._refresh)
        self._refresh()
        self._show()

    @property
    def fork(self) -> int | None:
        return first_difference(self.sides[0].path, self.sides[1].path)

    def status(self) -> str:
        first, second = (side.path for side in self.sides)
        if (fork := self.fork) is not None:
            a, b = quoted(first[fork].piece), quoted(second[fork].piece)
            return tr(
                "They part at token {at:,}: A writes {a} and B writes {b}", at=fork + 1, a=a, b=b
            )
        if any(side.is_running for side in self.sides):
            return tr("Generating")
        count = min(len(first), len(second))
        return tr("Both write the same {count:,} tokens", count=count) if count else ""

    def _second_chain(self) -> Chain:
        return self._store.document.comparison.chain

    def _set_second_chain(self, text: str, chain: Chain, gesture: Hashable) -> None:
        self._store.edit_part("comparison", text, gesture, chain=chain)

    def _copy_chain(self) -> None:
        self._set_second_chain(tr("Copy a chain"), self._store.document.chain, None)

    def _use_one_model(self) -> None:
        self._session.use_one_model()
        self._session.replaying[self._session.second_model].leave()

    def _fill_models(self, menu: QMenu) -> None:
        slot = self._session.second_model
        loaded = slot.engine.info.summary.path if slot.engine else None
        add_item(menu, tr("The same model as A"), self._use_one_model, loaded is None)
        menu.addSeparator()
        sources: dict[Path, Path | Offer] = {
            each.path: each for each in CATALOGUE if each.path.exists()
        }
        recent = {path: path for path in self._session.preferences.recent_models() if path.exists()}
        for path, source in (recent | sources).items():
            add_item(menu, source.name, partial(slot.open, source), path == loaded)
        menu.addSeparator()
        add_item(menu, tr("Another model…"), partial(self._session.model_wanted.emit, slot))

    def _refresh(self) -> None:
        document, first = self._store.document, self._session.model.engine
        second = self._session.second_model.engine
        self._first_model.setText(first.info.summary.name[:32] if first else "")
        self.model_button.setText(
            no_mnemonic(second.info.summary.name[:32]) if second else tr("The same model")
        )
        is_shown = document.view.workspace == "compare" and not document.comparison.many
        # A recording that still waits for its vocabulary is not stood in for.
        engines = (first, second if document.second_recording else second or first)
        for side, engine, settings in zip(
            self.sides, engines, pair_settings(document), strict=True
        ):
            side.set_order(
                Order(engine, document.prompt, settings) if engine and is_shown else None
            )
        if document.view.compared_at != self._position:
            self._position = document.view.compared_at
            self._show()

    def _look_at(self, position: int) -> None:
        is_chosen = position == self._position
        self._store.show(compared_at=None if is_chosen else position)

    def _show(self) -> None:
        fork = self.fork
        is_settled = fork is not None or not any(side.is_running for side in self.sides)
        for side, pane, chain in zip(self.sides, self.panes, self.chains, strict=True):
            if is_settled:
                # Where nothing differs, the place where the shorter one ended says most.
                shortest = min(len(each.path) for each in self.sides)
                same = shortest if len(self.sides[0].path) != len(self.sides[1].path) else 0
                side.look_at(next(at for at in (self._position, fork, same) if at is not None))
            pane.refresh(fork)
            chain.editor.show_trace(side.traced[1] if side.traced else None)
        self.status_changed.emit()
