"""From an id to a vector."""

from dataclasses import replace
from functools import partial

from playground.app.jobs import Worker
from playground.app.models.engines import EnginesInView
from playground.app.store import WorkPart
from playground.document.explore import ExploreState
from playground.document.inside import Vectors, vectors
from playground.tokenizing.spelling import spell
from playground.ui.figures.explore.vectors import VectorStrips
from playground.ui.figures.figure import Credit
from playground.ui.style.theme import px
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import SMALL, heading, label, row
from playground.ui.widgets.fields import LineField
from playground.ui.workspaces.explore.page import ExplorePage


def first_token_note(facts: Vectors) -> str:
    return tr("That text is several tokens, so its first is shown. ") * (not facts.is_whole)


def vectors_note() -> str:
    return tr(
        "An id picks one row of a learned table. Near rows were used alike, which does not prove "
        "that they mean the same."
    )


def with_word(state: ExploreState, word: str) -> ExploreState:
    return replace(state, word=word, visited=None)


def visiting(state: ExploreState, token: int) -> ExploreState:
    return replace(state, word="", visited=token)


def vectors_credit(facts: Vectors) -> Credit:
    model = facts.asking.engine.info.summary
    return Credit(facts=f"{model.name} {model.quantisation}")


class VectorsPage(ExplorePage[Vectors]):
    """One token or two, and a click to move to a neighbour."""

    def __init__(
        self, part: WorkPart[ExploreState], engines: EnginesInView, worker: Worker
    ) -> None:
        super().__init__(tr("Vectors"), part, engines, worker, vectors)
        self.word, self.other = LineField(tr("A token")), LineField(tr("Another token"))
        self.word.textEdited.connect(
            lambda text: part.edit(tr("Typing"), with_word(part.state, text), "word")
        )
        self.other.textEdited.connect(
            lambda text: part.edit(tr("Typing"), replace(part.state, other_word=text), "other word")
        )
        self.other.setPlaceholderText(tr("Another token"))
        for each in (self.word, self.other):
            each.setMaxLength(200)
        hint = label(
            tr("A space counts. Click a neighbour; Undo goes back."), tone="muted", size=SMALL
        )
        self.note = label(tone="muted", size=SMALL, wrap=True)
        self.fill(
            row(heading(tr("A token")), self.word, self.other, hint),
            self.result,
            self.note,
            grows=self.result,
        )
        part.watch(self, lambda state: state.word, self.word.show_text)
        part.watch(self, lambda state: state.other_word, self.other.show_text)

    def show_facts(self, facts: Vectors) -> None:
        vocabulary = facts.asking.vocabulary
        self.word.setPlaceholderText(spell(vocabulary.piece(facts.shown[0].token)).text)
        self.view.credit = vectors_credit(facts)
        self.view.setMinimumHeight(px(260))
        self.view.show_figure(partial(VectorStrips, facts.shown, vocabulary, 10))
        self.note.setText(first_token_note(facts) + vectors_note())

    def choose(self, _facts: Vectors, key: int) -> None:
        self.part.edit(tr("Go to a neighbour"), visiting(self.part.state, key))
