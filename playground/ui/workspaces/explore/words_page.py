"""Which words made it say that?"""

from dataclasses import replace
from functools import partial

from playground.app.jobs import Worker
from playground.app.models.engines import EnginesInView
from playground.app.store import WorkPart
from playground.document.explore import ExploreState, Stopped, Weighed, compared_without, weighed
from playground.exploring.omissions import MOST_PARTS, Influence
from playground.tokenizing.spelling import spell
from playground.ui.figures.explore.influence import WordBars
from playground.ui.style.theme import font
from playground.ui.style.wording import ellipsized, tr
from playground.ui.widgets.basics import SMALL, Caption, button, heading, label, row, set_shown
from playground.ui.widgets.fields import LineField
from playground.ui.workspaces.explore.page import ExplorePage, asking_credit


def target_of(facts: Weighed) -> str:
    text = spell(facts.asking.vocabulary.decode(facts.influence.target.ids)).text
    return f"“{ellipsized(text, 40)}”"


def words_note(influence: Influence) -> str:
    if None in influence.without.values():
        return tr("A dash means that nothing would be left for the model to read.")
    if influence.by_sentences:
        return tr(
            "Beyond {count} words it goes by sentences, and by the last {count} of those.",
            count=MOST_PARTS,
        )
    return ""


class WordsPage(ExplorePage[Weighed]):
    """A long prompt fills in from its end, and can be stopped."""

    def __init__(
        self, part: WorkPart[ExploreState], engines: EnginesInView, worker: Worker
    ) -> None:
        super().__init__(tr("Words that matter"), part, engines, worker, weighed)
        self.target = LineField(tr("A token or an answer"))
        self.target.setFont(font(15))
        self.target.setMaxLength(2000)
        self.target.textEdited.connect(
            lambda text: part.edit(tr("Typing"), replace(part.state, target=text), "target")
        )
        self.progress, self.note = Caption(right=True), label(tone="muted", size=SMALL, wrap=True)
        self.stop_button = button("", self._stop_or_go_on)
        self.stop_button.hide()
        top = row(
            heading(tr("Which words make it say")), self.target, self.progress, self.stop_button
        )
        self.fill(top, self.result, self.note, grows=self.result)
        part.watch(self, lambda state: state.target, self.target.show_text)

    def show_facts(self, facts: Weighed) -> None:
        influence, figure = facts.influence, partial(WordBars, facts.influence, target_of(facts))
        self.target.setPlaceholderText(
            tr("{token}, or type another token or answer", token=target_of(facts))
        )
        self.view.credit = asking_credit(facts.asking)
        self.show_scrolling(figure)
        done, count = len(influence.without), len(influence.parts)
        self.progress.set_text(tr("{count} of {total}", count=done, total=count) * (done < count))
        self.stop_button.setText(tr("Stop") if self.result.derived.is_running else tr("Go on"))
        set_shown(self.stop_button, done < count)
        more = tr(
            "Purple: the chance falls without it. Teal: it rises. "
            "Click one to compare the prompt with and without it."
        )
        self.note.setText(f"{words_note(influence)} {more}".strip())

    def choose(self, facts: Weighed, key: int) -> None:
        self.part.edit_work(tr("Compare two prompts"), compared_without(self.part.work, facts, key))

    def _stop_or_go_on(self) -> None:
        facts, is_running = self.result.facts, self.result.derived.is_running
        stopped = (
            Stopped(facts.question, len(facts.influence.without)) if facts and is_running else None
        )
        self.part.show(replace(self.part.state, stopped=stopped))
