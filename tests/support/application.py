"""Works the app without a window."""

from dataclasses import replace

from playground.app.waiting import settle, wait_for
from playground.document.generate import GenerateState
from playground.sampling.notation import parse_chain
from playground.ui.style.wording import worded


class AppDriver:
    """Also gives the parts of the Application by their own names."""

    def __init__(self, application):
        self.application = application

    def __getattr__(self, name):
        return getattr(self.application, name)

    document = property(lambda self: self.store.document)
    scenes = property(lambda self: self.document.talk.scenes)
    titles = property(lambda self: [scene.title for scene in self.scenes])
    state = property(lambda self: self.store.work.of(GenerateState))
    is_settled = property(lambda self: self.workers.idle)

    @property
    def told(self):
        notice = self.notices.passing
        return " ".join(map(worded, notice.sentences)) if notice else ""

    def answer(self, text, cause=None):
        """Choose what the passing notice offers, or the one that stands for `cause`."""
        notice = self.notices.standing[cause] if cause else self.notices.passing
        act = next(act for each, act in notice.actions.items() if worded(each) == text)
        if not cause:
            self.notices.clear()
        act()
        return self.settle()

    def wait(self, condition, seconds=120, poll=5):
        assert wait_for(condition, seconds, poll), "it did not happen in time"

    def settle(self):
        """Until no thread has work left, and the last frame is drawn."""
        assert settle(lambda: self.is_settled, 120), "it did not settle in time"
        return self

    def change(self, kind=GenerateState, **fields):
        self.store.edit(
            "", self.store.work.with_states(replace(self.store.work.of(kind), **fields))
        )
        return self

    def set_up(self, text=None, chain=None, pace=0, **fields):
        part = self.store.part(GenerateState)
        part.show(replace(self.state, pace=pace))
        if text is not None:
            part.edit("", self.state.with_prompt(replace(self.state.prompt, text=text)))
        return self.change(**fields | ({"chain": parse_chain(chain)} if chain else {})).settle()

    def set_appearance(self, **fields):
        self.preferences.set_appearance(replace(self.preferences.appearance, **fields))
        return self

    def capture(self, title="", page=None):
        if page:
            self.store.open_page(page)
        self.editor.capture(title)
        return self.settle()

    def edit_scene(self, index=-1, **fields):
        self.editor.edit(replace(self.scenes[index], **fields))
        return self

    def show(self, index, step=0):
        self.viewer.show(index, step)
        return self.settle()

    def save_to(self, path):
        self.files.save_to(str(path))
        self.settle()
        return path

    def close(self):
        self.application.close()
