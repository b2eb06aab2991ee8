"""Many samples of one prompt, streaming in together."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QModelIndex, QObject

from playground.app.comparing import ManySamples, SamplesToWrite
from playground.app.derived import Answer, Watch
from playground.app.store import WorkPart
from playground.document.compare import CompareState, Sample, is_one_batch, swept
from playground.generation.tree import Output
from playground.ui.components.chain.pane import ChainPane
from playground.ui.components.workspace_view import WorkspaceView
from playground.ui.style.theme import font, px
from playground.ui.style.wording import explain, token_count, tr
from playground.ui.widgets.basics import SMALL, Caption, Pane, button, label, row, set_shown
from playground.ui.widgets.table import Table
from playground.ui.workspaces.compare.sample_rows import sample_rows, variety_in_words
from playground.ui.workspaces.compare.sweep_controls import SweepControls


class ManySamplesPage(WorkspaceView):
    """A row for each sample, and how varied they are."""

    def __init__(
        self,
        part: WorkPart[CompareState],
        samples: Callable[[QObject], ManySamples],
        chain: ChainPane,
    ) -> None:
        super().__init__()
        self._part, self.samples, self.chain = part, samples(self), chain
        self.chain.setFixedWidth(px(272))
        self.controls = SweepControls(part)
        self.open_button = button(tr("Open in Generate"), self._open_selected)
        self.table = Table(
            tr("Samples"), ["", tr("Text"), tr("Repeats"), tr("Chance")], numeric=(0, 2, 3), wide=1
        )
        self.table.setUniformRowHeights(False)
        self.table.setWordWrap(True)
        self.table.setFont(font(15))
        self.table.activated.connect(self._open_row)
        self.table.itemSelectionChanged.connect(self._show_selection)
        self.message = label(tone="muted", wrap=True)
        self.figures = Caption(15)
        self.recipe = label(size=SMALL, wrap=True)
        legend = tr(
            "Variety: the share of neighbouring token pairs that differ, over all samples. "
            "Repeats: the share of three-token runs that came earlier in the same sample. "
            "Chance: that the model, with no chain, writes this. ∎: the model ended its text."
        )
        results = Pane()
        results.fill(
            row(self.controls, self.open_button),
            self.message,
            self.table,
            self.figures,
            self.recipe,
            label(legend, tone="muted", size=SMALL, wrap=True),
            grows=self.table,
        )
        self.setLayout(row(self.chain, results, spacing=8))
        changed = self.samples.changed
        part.watch(self, lambda _: self._problem(), self._tell, changed)
        # Only frame by frame, though more may have arrived.
        Watch(self, lambda: self.samples.current, self._show, changed)
        changed.connect(self.status_changed)

    def status(self) -> str:
        if self.samples.is_running:
            return tr("Generating {count} samples as one batch", count=self._part.state.samples)
        return tr("Double-click a sample to look inside it") if self.samples.value else ""

    def _open_row(self, index: QModelIndex) -> None:
        self.samples.open_in_generate(index.row())

    def _open_selected(self) -> None:
        if (index := self.table.current_row()) is not None:
            self.samples.open_in_generate(index)

    def _problem(self) -> str:
        if problem := self.samples.problem:
            return explain(problem)
        return "" if self.samples.asked else tr("Load a model to sample.")

    def _tell(self, text: str) -> None:
        self.message.setText(text)
        set_shown(self.message, bool(text))

    def _show(self, answer: Answer[SamplesToWrite, tuple[Output, ...]] | None) -> None:
        planned, outputs = (answer.inputs.samples, answer.value or ()) if answer else ((), ())
        title = self.controls.varied.text() if swept(self._part.work) else tr("Sample")
        self.table.headerItem().setText(0, title)
        self.recipe.setText(_recipe(planned, outputs) if outputs else "")
        self.table.set_rows(sample_rows(self._part.work, planned, outputs))
        runs = (
            (text, font(15, bold=is_figure), "text" if is_figure else "muted")
            for text, is_figure in variety_in_words(outputs)
        )
        self.figures.set_runs(*runs)
        self._show_selection()

    def _show_selection(self) -> None:
        self.open_button.setEnabled(self.table.current_row() is not None)


def _recipe(planned: Sequence[Sample], outputs: Sequence[Output]) -> str:
    if not is_one_batch(planned, outputs):
        return tr("These samples were recorded in another batch, so the model may write others.")
    return tr(
        "Seed {seed}, {count} samples and up to {tokens} repeat this whole table, with the same "
        "model, machine, prompt and chain. The samples are one batch: a run alone may differ.",
        seed=str(planned[0].settings.seed),
        count=len(planned),
        tokens=token_count(planned[0].settings.limit),
    )
