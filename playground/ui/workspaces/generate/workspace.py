"""The first screen: chain, prompt, output and chart."""

from PySide6.QtCore import Qt

from playground.app.application import Application
from playground.app.chains import MAIN_CHAIN
from playground.app.generating.prompt_reader import PromptReader
from playground.app.generating.runs import Runs
from playground.app.models.engines import EnginesInView
from playground.app.store import WorkPart
from playground.document.generate import GenerateState
from playground.models.reading import Reading
from playground.ui.components.chain.pane import ChainPane
from playground.ui.components.chain.wiring import chain_pane
from playground.ui.components.workspace_view import WorkspaceView
from playground.ui.style.glossary import Term
from playground.ui.style.wording import tr, why_stopped
from playground.ui.widgets.basics import row
from playground.ui.widgets.panes import set_shares, splitter
from playground.ui.workspaces.generate.chart_pane import ChartPane
from playground.ui.workspaces.generate.output_pane import OutputPane
from playground.ui.workspaces.generate.prompt_pane import PromptPane
from playground.ui.workspaces.generate.traced_chain import follow_chart


def build(app: Application) -> GenerateWorkspace:
    part, engines, runs, inspector = (
        app.store.part(GenerateState),
        app.engines,
        app.runs,
        app.inspector,
    )
    hint = tr("Drag a stage to reorder it. Click one to see the chart at that point of the chain.")
    chain = chain_pane(app, part, MAIN_CHAIN, tr("Sampler chain"), hint)
    follow_chart(chain.editor, part, inspector)
    prompt = PromptPane(part, engines, app.reader, app.workers.model, app.notices)
    chart = ChartPane(part, engines, runs, inspector, app.workers.text)
    output = OutputPane(part, engines, runs, inspector)
    return GenerateWorkspace(part, engines, runs, app.reader, (chain, prompt, output, chart))


class GenerateWorkspace(WorkspaceView):
    """The four panes, and the status of the run."""

    status_terms = (Term.CONTEXT,)

    def __init__(
        self,
        part: WorkPart[GenerateState],
        engines: EnginesInView,
        runs: Runs,
        reader: PromptReader,
        panes: tuple[ChainPane, PromptPane, OutputPane, ChartPane],
    ) -> None:
        super().__init__()
        self._engines, self._runs, self._reader = engines, runs, reader
        self.chain, self.prompt, self.output, self.chart = panes
        self.transport = self.output.transport
        middle = splitter(Qt.Orientation.Vertical, (self.prompt, 40), (self.output, 60))
        shares = ((self.chain, 23), (middle, 45), (self.chart, 32))
        self.setLayout(row(splitter(Qt.Orientation.Horizontal, *shares)))
        part.watch(
            self,
            lambda state: state.prompt.chat,
            lambda is_chat: set_shares(middle, *((55, 45) if is_chat else (40, 60))),
        )
        for signal in (part.changed, engines.changed, reader.changed, runs.changed):
            signal.connect(self.status_changed)

    def status(self) -> str:
        engine, output, reading = self._engines.first, self._runs.output, self._reader.reading
        if engine is None:
            return tr("No model is loaded")
        if self._runs.is_running:
            parts = [tr("Generating")]
        elif output:
            parts = [why_stopped(output.ending) if output.ending else tr("Paused")]
        else:
            parts = [tr("Ready")]
        if rates := self._runs.rates():
            parts.append(
                tr("{tokens:.1f} tokens/s · {words:.1f} words/s", tokens=rates[0], words=rates[1])
            )
        used = len(reading.tokens) if isinstance(reading, Reading) else None
        if output:
            used = len(output.tree.prompt) + len(output.path)
        if used is not None:
            size = engine.info.plan.context
            parts.append(tr("{used:,} of {size:,} tokens of context", used=used, size=size))
        return " · ".join(parts)
