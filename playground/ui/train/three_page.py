"""BPE, WordPiece and Unigram on one corpus."""

from msgspec.structs import replace

from playground.scenes.document import Document
from playground.tokenizing.tokens import Tokens
from playground.training.recipe import ALGORITHMS
from playground.training.record import Training
from playground.ui.session import Session
from playground.ui.theme import SERIES, font, px
from playground.ui.train.curves import Curves
from playground.ui.train.result_page import show_cut, token_view
from playground.ui.trainer import Trainer
from playground.ui.widgets.basics import Caption, button, row
from playground.ui.widgets.paged import Page
from playground.ui.widgets.staging import staged
from playground.ui.words import explain, tr


class ThreePage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.trainer = Trainer(self, session)
        self.trainer.changed.connect(self._show)
        self._drawn: object = None
        self.rows = [(Caption(), token_view(name, 16, 2)) for name in ALGORITHMS.values()]
        self.progress = Caption(right=True)
        self.cancel_button = button(tr("Cancel"), self.trainer.cancel, look="flat")
        self.curves = Curves()
        parts = (part for pair in self.rows for part in pair)
        self.curves.setMinimumHeight(px(150))
        curves = staged(self.store, "curve", self.curves)
        self.fill(*parts, curves, None, row(self.progress, self.cancel_button), grows=curves)

    def refresh(self, document: Document) -> None:
        lesson = document.lesson
        self.trainer.ask(
            lesson.corpus, [replace(lesson.recipe, algorithm=name) for name in ALGORITHMS]
        )
        self._show()

    def _show(self) -> None:
        trainer, test = self.trainer, self.store.document.lesson.test
        self.cancel_button.setVisible(trainer.is_running)
        self.progress.set_text(
            tr("Training all three: {share:.0%}", share=trainer.share) * trainer.is_running
        )
        if self._drawn == (trainer.results, test):
            return
        self._drawn = (trainer.results, test)
        for name, ink, result, (title, view) in zip(
            ALGORITHMS.values(), SERIES, trainer.results, self.rows, strict=False
        ):
            if isinstance(result, Training):
                last = result.steps[-1]
                facts = tr(
                    "{size:,} tokens; its trainer cuts the corpus into {count:,}",
                    size=last.size,
                    count=last.tokens,
                )
                show_cut(view, result.opened(), test)
            else:
                facts = explain(result)
                view.set_tokens(Tokens())
            title.set_runs(
                ("■ ", font(), ink),
                (name, font(bold=True), "text"),
                (f"   {facts}", font(), "muted"),
            )
        self.curves.show_trainings([each for each in trainer.results if isinstance(each, Training)])
