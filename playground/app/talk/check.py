"""The check before a talk: replays each scene with no model, and looks for the models too."""

from collections.abc import Callable, Iterator, MutableMapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from threading import Event
from typing import NamedTuple

from PySide6.QtCore import QObject

from playground.app.jobs import LatestJob, Request, Sleep, Worker
from playground.app.models.loader import ModelLoader
from playground.app.models.scene_models import known_models, models_at
from playground.app.notices import Notice, Notices
from playground.app.preferences import Preferences
from playground.app.store import Store
from playground.app.talk.recorder import SceneRecorder
from playground.app.tokenizers import Tokenizers
from playground.document.order import numbers
from playground.document.recording import replay
from playground.document.scene import Scene
from playground.document.table import state_in_view
from playground.errors import Phrase, UserError
from playground.generation.recording import Recording
from playground.llama.vocabulary import Vocabulary

_WAIT_SECONDS = 0.05


@contextmanager
def replaying(scenes: Sequence[Scene], index: int) -> Iterator[None]:
    """A problem in the block is told with the scene's number."""
    try:
        yield
    except UserError as error:
        number = numbers(scenes)[index]
        raise UserError(
            "Scene {number} does not replay. {why}", number=number, why=error
        ) from error


def replay_problems(
    scenes: Sequence[Scene],
    tokenizers: Tokenizers,
    vocabularies: MutableMapping[str, Vocabulary],
    cancel: Event,
) -> Iterator[UserError | None]:
    """One for each scene."""
    for index, scene in enumerate(scenes):
        try:
            with replaying(scenes, index):
                list(replay(scene, vocabularies, cancel))
                for name in scene.page.tokenizers(state_in_view(scene.work)):
                    if problem := tokenizers.try_out(name, scene.work.tokenizers, cancel):
                        raise problem
        except UserError as error:
            yield error
        else:
            yield None


class _Findings(NamedTuple):
    problems: list[UserError]
    missing: list[tuple[Recording, list[int]]]  # Each model, with the numbers of its scenes.


class TalkCheck(QObject):
    """Scenes → Check before the talk."""

    def __init__(
        self,
        store: Store,
        recorder: SceneRecorder,
        tokenizers: Tokenizers,
        loader: ModelLoader,
        preferences: Preferences,
        worker: Worker,
        notices: Notices,
    ) -> None:
        super().__init__()
        self._store, self._recorder, self._tokenizers = store, recorder, tokenizers
        self._loader, self._preferences, self._notices = loader, preferences, notices
        # The window, which knows how slides are drawn, says which scenes do not fit.
        self.find_unfit: Callable[[Callable[[list[int]], object]], object] = lambda use: use([])
        self._job = LatestJob[Phrase | _Findings](self, worker, self._received, notices.report)

    def start(self) -> None:
        self._job.start(partial(self._check, known_models(self._preferences)))

    def _check(
        self, paths: list[Path], request: Request[Phrase | _Findings]
    ) -> Iterator[Phrase | _Findings | Sleep]:
        while self._recorder.is_busy:
            yield Sleep(_WAIT_SECONDS)
        scenes, problems = self._store.document.talk.scenes, []
        for done, problem in enumerate(
            replay_problems(scenes, self._tokenizers, {}, request.cancel), 1
        ):
            problems.append(problem)
            yield Phrase("Replayed {done} of {count}…", done=done, count=len(scenes))
        present = models_at(paths)
        missing: dict[str, tuple[Recording, list[int]]] = {}
        for number, scene, problem in zip(numbers(scenes), scenes, problems, strict=True):
            for each in () if problem else scene.work.recordings:
                if each.model not in present:
                    missing.setdefault(each.model, (each, []))[1].append(number)
        yield _Findings([each for each in problems if each], list(missing.values()))

    def _verdict(
        self,
        problems: list[UserError],
        missing: list[tuple[Recording, list[int]]],
        unfit: list[int],
    ) -> Notice:
        absences = [
            Phrase(
                "{name} is not on this computer. "
                "These scenes replay, but cannot go on live: {scenes}.",
                name=recording.name,
                scenes=", ".join(map(str, dict.fromkeys(needing))),
            )
            for recording, needing in missing
        ]
        ready = Phrase("Ready: every scene replays, and can go on live with no network.")
        actions = self._loader.ways_to_go_on(self._loader.first, missing[0][0]) if missing else {}
        cut = Phrase(
            "Not all of it fits on these scenes: {scenes}.", scenes=", ".join(map(str, unfit))
        )
        return Notice(
            [*problems, *[cut] * bool(unfit), *absences] or [ready],
            actions,
            is_problem=bool(problems or unfit),
        )

    def _received(self, reply: Phrase | _Findings) -> None:
        if isinstance(reply, _Findings):
            self._notices.announce(Phrase(""))
            self.find_unfit(lambda unfit: self._notices.tell(self._verdict(*reply, unfit)))
        else:
            self._notices.announce(reply)
