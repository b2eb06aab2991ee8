"""BPE, WordPiece and Unigram on one corpus."""

from functools import partial

from playground.app.derived import Answer
from playground.app.jobs import Worker
from playground.app.store import WorkPart
from playground.app.training import Trainer, Trainings, cancel_training
from playground.app.training_cuts import Cut, cuts_of_test, from_training
from playground.document.page import TrainingJob
from playground.document.train import TrainState, three_trainings
from playground.errors import unexpected
from playground.tokenizing.tokens import Tokens
from playground.training.recipe import ALGORITHMS
from playground.ui.figures.curves import Curves
from playground.ui.style.theme import SERIES, font, px
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import Caption, Pane, button, row, set_shown
from playground.ui.workspaces.train.descriptions import result_in_words
from playground.ui.workspaces.train.result_page import show_cut, token_view


class ThreePage(Pane):
    """The test sentence under each, and their curves."""

    def __init__(self, part: WorkPart[TrainState], trainer: Trainer, worker: Worker) -> None:
        super().__init__()
        trained = trainer.derived(self, part.inputs(three_trainings), part.changed)
        cuts = from_training(self, part, trained, worker, lambda state: state.test, cuts_of_test)
        self.rows = [(Caption(), token_view(name, 16, 2)) for name in ALGORITHMS.values()]
        self.progress = Caption(right=True)
        self.cancel_button = button(tr("Cancel"), partial(cancel_training, trained), look="flat")
        self.curves = Curves()
        parts = (part for pair in self.rows for part in pair)
        self.curves.setMinimumHeight(px(150))
        self.fill(
            *parts, self.curves, None, row(self.progress, self.cancel_button), grows=self.curves
        )
        part.watch(
            self,
            lambda _: (trained.is_running, trained.value),
            self._show_progress,
            trained.changed,
        )
        part.watch(self, lambda _: trained.finished, self._show_facts, trained.changed)
        part.watch(self, lambda _: cuts.asked and cuts.latest, self._show_cuts, cuts.changed)

    def _show_progress(self, progress: tuple[bool, Trainings | None]) -> None:
        is_running, trainings = progress
        set_shown(self.cancel_button, is_running)
        text = tr("Training all three: {share:.0%}", share=trainings.share if trainings else 0)
        self.progress.set_text(text * is_running)

    def _show_cuts(self, answer: Answer[tuple[Trainings, str], list[Cut | None]] | None) -> None:
        cuts = answer.value if answer else None
        for (_, view), cut in zip(self.rows, cuts or [None] * len(self.rows), strict=True):
            show_cut(view, cut or Cut(Tokens(), []))

    def _show_facts(self, answer: Answer[TrainingJob, Trainings] | None) -> None:
        if answer is None:
            return
        failed = [unexpected(answer.problem)] * len(self.rows) if answer.problem else []
        results = answer.value.results if answer.value else failed
        for name, ink, result, (title, _) in zip(
            ALGORITHMS.values(), SERIES, results, self.rows, strict=False
        ):
            title.set_runs(
                ("■ ", font(), ink),
                (name, font(bold=True), "text"),
                (f"   {result_in_words(result)}", font(), "muted"),
            )
        self.curves.show_trainings(answer.value.sound if answer.value else [])
