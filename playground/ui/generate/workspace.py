"""The first screen: chain, prompt, output and chart."""

from PySide6.QtCore import Qt

from playground.models.reading import Reading
from playground.ui.generate.chart_pane import ChartPane
from playground.ui.generate.focus import own_output
from playground.ui.generate.inspector import Inspector
from playground.ui.generate.output_pane import OutputPane
from playground.ui.generate.prompt_pane import PromptPane
from playground.ui.generate.runs import Runs
from playground.ui.generate.traced_chain import TracedChain
from playground.ui.session import Session
from playground.ui.widgets.basics import row
from playground.ui.widgets.workspace import Workspace, set_shares, splitter
from playground.ui.words import tr, why_stopped


class GenerateWorkspace(Workspace):
    def __init__(self, session: Session, inspector: Inspector, runs: Runs) -> None:
        super().__init__()
        self._session = session
        self.inspector, self.runs = inspector, runs
        self.chain = TracedChain(session, inspector)
        self.prompt = PromptPane(session)
        self.output = OutputPane(session, self.runs, self.inspector)
        self.transport = self.output.transport
        self.chart = ChartPane(session, self.runs, self.inspector)
        self._middle = splitter(Qt.Orientation.Vertical, (self.prompt, 40), (self.output, 60))
        self._is_chat = False
        panes = ((self.chain, 23), (self._middle, 45), (self.chart, 32))
        self.setLayout(row(splitter(Qt.Orientation.Horizontal, *panes)))
        session.store.changed.connect(self._refresh)
        for signal in (session.store.changed, session.reader.changed, self.runs.changed):
            signal.connect(self.status_changed)
        self._refresh()

    def status(self) -> str:
        session = self._session
        output, reading = own_output(session), session.reader.current
        if session.model.engine is None:
            return tr("No model is loaded")
        if self.runs.is_running:
            parts = [tr("Generating")]
        elif output:
            parts = [why_stopped(output.ending) if output.ending else tr("Paused")]
        else:
            parts = [tr("Ready")]
        if rates := self.runs.rates():
            parts.append(
                tr("{tokens:.1f} tokens/s · {words:.1f} words/s", tokens=rates[0], words=rates[1])
            )
        used = len(reading.tokens) if isinstance(reading, Reading) else None
        if output:
            used = len(output.tree.prompt) + len(output.path)
        if used is not None:
            size = session.model.engine.info.plan.context
            parts.append(tr("{used:,} of {size:,} tokens of context", used=used, size=size))
        return " · ".join(parts)

    def _refresh(self) -> None:
        document = self._session.store.document
        if document.prompt.chat != self._is_chat:
            self._is_chat = document.prompt.chat
            set_shares(self._middle, *((55, 45) if self._is_chat else (40, 60)))
