"""How likely is this whole answer?"""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QSizePolicy

from playground.app.jobs import Worker
from playground.app.models.engines import EnginesInView
from playground.app.notices import Notices
from playground.app.store import WorkPart
from playground.document.explore import WORDS_THAT_MATTER, Answered, ExploreState, answered
from playground.document.table import on_page
from playground.document.work import Work
from playground.exploring.answers import MAX_ANSWERS
from playground.ui.figures.explore.answers import AnswerRows
from playground.ui.style.theme import px
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import SMALL, column, heading, label, row
from playground.ui.widgets.text_editor import TextEditor
from playground.ui.workspaces.explore.page import ExplorePage, asking_credit


def answers_note(facts: Answered) -> str:
    if facts.typed > MAX_ANSWERS:
        return tr("Only the first {count} answers are scored.", count=MAX_ANSWERS)
    return tr(
        "The whole chance is the product of the tokens', so longer answers score lower. "
        "Per token is their geometric mean."
    )


def weighing(work: Work, answer: str) -> Work:
    return on_page(
        work.with_states(replace(work.of(ExploreState), target=answer[:2000])), WORDS_THAT_MATTER
    )


class AnswersPage(ExplorePage[Answered]):
    """The typed answers beside their scores."""

    def __init__(
        self, part: WorkPart[ExploreState], engines: EnginesInView, worker: Worker, notices: Notices
    ) -> None:
        super().__init__(tr("Whole answers"), part, engines, worker, answered)
        self.editor = TextEditor(tr("Answers, one on each line"), most_lines=MAX_ANSWERS)
        self.editor.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
        self.editor.setFixedWidth(px(250))
        self.editor.setPlaceholderText(
            tr("Type up to twelve. Until then, the model's own favourites are shown.")
        )
        self.editor.edited.connect(
            lambda text: part.edit(
                tr("Typing"), replace(part.state, answers=text or None), "answers"
            )
        )
        self.editor.refused.connect(notices.report)
        self.note = label(tone="muted", size=SMALL, wrap=True)
        right = column(self.result, self.note)
        right.setStretch(0, 1)
        self.fill(
            row(column(heading(tr("Answers, one on each line")), self.editor), right, spacing=18)
        )
        part.watch(self, lambda state: state.answers or "", self.editor.set_text)

    def show_facts(self, facts: Answered) -> None:
        self.view.credit = asking_credit(facts.asking)
        self.view.show_figure(partial(AnswerRows, facts.rows, facts.asking.vocabulary))
        more = tr("Click an answer to see which words make it likely.")
        self.note.setText(
            f"{answers_note(facts)} {more}" if facts.typed else tr("Type an answer at the left.")
        )

    def choose(self, facts: Answered, key: int) -> None:
        self.part.edit_work(tr("Choose an answer"), weighing(self.part.work, facts.rows[key][0]))
