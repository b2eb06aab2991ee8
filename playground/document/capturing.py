"""From the work in view to what a scene holds, and back."""

from dataclasses import replace

from playground.document.carried_tokenizers import carrying_only_used
from playground.document.changes import changes, with_changes
from playground.document.scene import Document, Scene
from playground.document.table import on_page, page_in_view, state_in_view
from playground.document.work import Work


def captured(work: Work) -> Work:
    """What the page in view shows, and nothing else. It is still to be recorded."""
    return carrying_only_used(_copied(work, Work()), work.tokenizers)


def adopted(scratch: Work, own: Work) -> Work:
    """The user's work, with what a scene's copy shows and whatever else was set in it."""
    work = _copied(scratch, own)
    for state in scratch.states.values():
        work = with_changes(work, dict(changes(type(state)(), state, (type(state),))))
        work = work.with_states(replace(work.of(type(state)), hidden_panes=None))
    if page_in_view(scratch).ask_models:
        work = replace(work, recording=scratch.recording, second_recording=scratch.second_recording)
    return carrying_only_used(work, own.tokenizers | scratch.tokenizers)


def is_as_captured(scene: Scene, step: int, work: Work) -> bool:
    """Whether the scene's caption still speaks of what is on screen."""
    expected = scene.at_step(step)
    is_same_model = work.recordings == expected.recordings
    return is_same_model and _copied(work, Work()) == _copied(expected, Work())


def without_unchanged_copy(document: Document) -> Document:
    """For the next start, which begins on the user's work unless a scene's copy has edits."""
    scene, scratch = document.scene, document.scratch
    if scene and scratch and scratch.states == scene.at_step(document.step).states:
        return replace(document, step=0, scratch=None, shows_scratch=False)
    return document


def with_work_as_scenes(document: Document, title: str) -> list[Scene]:
    """The talk's scenes, and then the whole of the user's work, and of any copy in view."""
    scenes = list(document.talk.scenes)
    for work in filter(None, (document.own, document.scratch)):
        scenes.append(Scene(max((each.key for each in scenes), default=0) + 1, title, work))
    return scenes


def _copied(source: Work, onto: Work) -> Work:
    page = page_in_view(source)
    before = onto.of(page.state)
    state = replace(page.holds(state_in_view(source), before), hidden_panes=before.hidden_panes)
    return on_page(page.borrows(source, onto).with_states(state), page)
