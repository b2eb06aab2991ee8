"""Many samples of one prompt, streaming in together."""

from PySide6.QtCore import QModelIndex

from playground.generation.loop import Settings
from playground.generation.samples import repetition, sample_side_by_side, variety
from playground.generation.tree import Output, Stop
from playground.models.reading import Reading
from playground.scenes.comparing import sample_settings, swept
from playground.ui.chain.pane import ChainPane, main_chain
from playground.ui.compare.sweep import SweepControls
from playground.ui.session import Session
from playground.ui.theme import font, on_stage, px
from playground.ui.widgets.basics import SMALL, Caption, Pane, button, label, row, set_shown
from playground.ui.widgets.staging import backstage, staged
from playground.ui.widgets.table import Table
from playground.ui.widgets.workspace import Workspace
from playground.ui.words import explain, number, percent, tr, why_stopped
from playground.ui.worker import Channel, Throttle

_FRAME_MS = 80


class ManySamples(Workspace):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._store = session, session.store
        self.outputs: tuple[Output, ...] = ()
        self._samples: list[tuple[float, Settings]] = []
        self._order: object = None
        self._frame = Throttle(self, self._show, _FRAME_MS)
        self._channel = Channel[tuple[Output, ...]](
            self, session.model_worker, self._grown, self._failed, self._show
        )
        self.chain = ChainPane(session, tr("Sampler chain"), *main_chain(session))
        self.chain.setFixedWidth(px(272))
        self.controls = SweepControls(self._store)
        self.open_button = button(tr("Open in Generate"), self._open_selected)
        self.table = Table(tr("Samples"), ["", tr("Text"), tr("Repeats")], numeric=(0, 2), wide=1)
        self.table.setUniformRowHeights(False)
        self.table.setWordWrap(True)
        self.table.setFont(font(15))
        self.table.activated.connect(self._open_row)
        self.table.itemSelectionChanged.connect(self._show_selection)
        self.message = label(tone="muted", wrap=True)
        self.figures = Caption(15)
        legend = tr(
            "Variety: the share of neighbouring token pairs that differ, over all samples. "
            "Repeats: the share of three-token runs that came earlier in the same sample. "
            "∎: the model ended its text."
        )
        results = Pane()
        results.fill(
            row(self.controls, backstage(self.open_button)),
            self.message,
            self.table,
            self.figures,
            backstage(label(legend, tone="muted", size=SMALL, wrap=True)),
            grows=self.table,
        )
        self.setLayout(
            row(staged(self._store, "chains", self.chain), results, spacing=20 if on_stage() else 8)
        )
        for signal in (self._store.changed, session.reader.changed, session.model.changed):
            signal.connect(self._refresh)
        self._refresh()

    @property
    def is_running(self) -> bool:
        return self._channel.busy

    def status(self) -> str:
        if self.is_running:
            return tr("Generating {count} samples as one batch", count=len(self._samples))
        return tr("Double-click a sample to look inside it") if self.outputs else ""

    def open_sample(self, index: int) -> None:
        # The table may be a frame behind a new run.
        if index >= len(self.outputs):
            return
        settings = self._samples[index][1]
        self._store.edit(
            tr("Open a sample"),
            view={"workspace": "generate", "position": 0},
            output=self.outputs[index],
            chain=settings.chain,
            seed=settings.seed,
        )

    def _open_row(self, index: QModelIndex) -> None:
        self.open_sample(index.row())

    def _open_selected(self) -> None:
        if (index := self.table.current_row()) is not None:
            self.open_sample(index)

    def _refresh(self) -> None:
        document, engine, reading = (
            self._store.document,
            self._session.model.engine,
            self._session.reader.current,
        )
        is_shown = document.view.workspace == "compare" and document.comparison.many
        order = (engine, reading, sample_settings(document)) if is_shown else None
        if order == self._order:
            return
        self._channel.cancel()
        self._order, self.outputs, self._samples = order, (), order[2] if order else []
        self._tell(
            explain(reading)
            if isinstance(reading, Exception)
            else ""
            if engine
            else tr("Load a model to sample.")
        )
        if order and engine and isinstance(reading, Reading):
            ids, settings = tuple(reading.tokens.ids), [each for _, each in self._samples]
            self._channel.start(
                lambda request: sample_side_by_side(engine, ids, settings, request.cancel)
            )
        self._frame.ask()

    def _grown(self, outputs: tuple[Output, ...]) -> None:
        self.outputs = outputs
        self._frame.ask()

    def _failed(self, error: Exception) -> None:
        self._tell(explain(error))
        self._session.offer_model(error)
        self._show()

    def _tell(self, text: str) -> None:
        self.message.setText(text)
        set_shown(self.message, bool(text))

    def _show(self) -> None:
        ids = [[step.token for step in output.path] for output in self.outputs]
        self.table.headerItem().setText(0, self.controls.varied.text())
        self.table.set_rows(
            [
                [self._name(value), _line(output), _share(repetition([tokens]))]
                for (value, _), output, tokens in zip(
                    self._samples, self.outputs, ids, strict=False
                )
            ]
        )
        plain, strong = (font(15), "muted"), (font(15, bold=True), "text")
        different = tr("{count} of {total}", count=len(set(map(tuple, ids))), total=len(ids))
        runs = (
            (different, *strong),
            (" " + tr("differ") + "    " + tr("Variety") + " ", *plain),
            (_share(variety(ids)), *strong),
            ("    " + tr("Repeats") + " ", *plain),
            (_share(repetition(ids)), *strong),
        )
        self.figures.set_runs(*(runs if ids else ()))
        self._show_selection()
        self.status_changed.emit()

    def _name(self, value: float) -> str:
        found = swept(self._store.document)
        return number(value, found[2].decimals) if found else str(value)

    def _show_selection(self) -> None:
        self.open_button.setEnabled(self.table.current_row() is not None)


def _share(value: float | None) -> str:
    return "–" if value is None else percent(value, 0) if value else "0%"


def _line(output: Output) -> str:
    text = output.text.replace("\r", "").replace("\n", " ↵ ").strip()
    if output.ending and output.ending.reason is Stop.END_OF_TEXT:
        return f"{text} ∎"
    if output.ending and output.ending.reason is not Stop.LENGTH:
        return f"{text}  [{why_stopped(output.ending)}]"
    return text
