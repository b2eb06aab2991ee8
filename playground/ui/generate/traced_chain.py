"""The main chain, with what each stage did to the step on the chart."""

from playground.ui.chain.pane import ChainPane, main_chain
from playground.ui.generate.inspector import Inspector
from playground.ui.session import Session
from playground.ui.theme import on_stage
from playground.ui.words import tr


class TracedChain(ChainPane):
    def __init__(self, session: Session, inspector: Inspector) -> None:
        hint = tr(
            "Drag a stage to reorder it. Click one to see the chart at that point of the chain."
        )
        super().__init__(
            session, tr("Sampler chain"), *main_chain(session), hint * (not on_stage())
        )
        self._store, self._inspector = session.store, inspector
        self.editor.card_clicked.connect(self._toggle_card)
        inspector.changed.connect(self._show_trace)
        self._store.changed.connect(self._mark_card)
        self._show_trace()
        self._mark_card()

    def _toggle_card(self, key: int) -> None:
        self._store.show(stage_key=None if key == self._store.document.view.stage_key else key)

    def _show_trace(self) -> None:
        shown = self._inspector.shown
        self.editor.show_trace(shown.trace if shown else None)

    def _mark_card(self) -> None:
        self.editor.set_on_chart(self._store.document.view.stage_key)
