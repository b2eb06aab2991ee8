"""Making slides of scenes that are not in view, on the window's thread but never holding it up.

What makes them is a generator. It yields a work and is sent its facts, or yields None to pause.
"""

from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from threading import Event
from typing import Any, cast

from PySide6.QtCore import QObject, QSize

from playground.app.jobs import LatestJob, Request, Sleep, Worker
from playground.app.talk.sources import RecordedSources
from playground.document.scene import Scene
from playground.document.work import Work
from playground.errors import UserError
from playground.ui.slides.entry import SlideEntry, composed, entry_of
from playground.ui.slides.slide import Collage, heading_of, make_slide, slide_theme, source_of
from playground.ui.style.wording import explain, tr

type Making[Result] = Generator[Work | None, object, Result]


def scene_slide(
    scenes: Sequence[Scene], index: int, step: int, size: QSize, *, for_paper: bool = False
) -> Making[Collage]:
    """On paper a problem is raised. On screen it takes the figure's place."""
    scene = scenes[index]
    work, facts, reason = scene.at_step(step), None, ""
    try:
        if scene.unrecorded and not for_paper:
            reason = tr("not recorded yet")
        else:
            facts = yield work
    except UserError as error:
        if for_paper:
            raise
        reason = explain(error)
    heading = heading_of(scenes, index, source_of(work))
    return make_slide(
        heading, composed(work, facts, reason), size, slide_theme(for_paper=for_paper)
    )


def made_at_once[Result](making: Making[Result], sources: RecordedSources) -> Result:
    """For the command line, which has no window to keep alive."""
    resume: Callable[[], Work | None] = partial(making.send, None)
    try:
        while True:
            work = resume()
            try:
                found = entry_of(work).gather(work, sources.of(work, Event())) if work else ()
                resume = partial(making.send, deque((None, *found), 1)[0])
            except UserError as error:
                resume = partial(making.throw, error)
    except StopIteration as end:
        return cast(Result, end.value)


class Offstage(QObject):
    """Runs one making at a time. A new one takes the place of the last."""

    def __init__(self, owner: QObject, worker: Worker, sources: RecordedSources) -> None:
        super().__init__(owner)
        self._worker, self._sources = worker, sources
        self._making: Making[object] | None = None
        self._facts: object = None
        self._job = LatestJob[object](self, worker, self._keep, self._failed, self._go_on)

    def start[Result](
        self,
        making: Making[Result],
        use: Callable[[Result], object] = lambda _: None,
        on_error: Callable[[Exception], object] | None = None,
    ) -> None:
        self._making, self._facts = making, None
        self._use: Callable[[Any], object] = use
        self._on_error = on_error or self._worker.failed.emit
        self._job.start(lambda _: ())

    def stop(self) -> None:
        self._job.cancel()

    def _keep(self, facts: object) -> None:
        self._facts = facts

    def _failed(self, error: Exception) -> None:
        self._go_on(error)

    def _go_on(self, error: Exception | None = None) -> None:
        assert self._making
        facts, self._facts = self._facts, None
        try:
            work = self._making.throw(error) if error else self._making.send(facts)
        except StopIteration as end:
            self._use(end.value)
        except Exception as problem:
            self._on_error(problem)
        else:
            self._job.start(partial(self._gather, work, entry_of(work)) if work else lambda _: ())

    def _gather(
        self, work: Work, entry: SlideEntry[Any], request: Request[object]
    ) -> Iterator[object]:
        for facts in entry.gather(work, self._sources.of(work, request.cancel)):
            yield Sleep(0) if facts is None else facts
