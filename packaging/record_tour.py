"""`./run tour [LANGUAGE…]`: records the tour from each script in packaging/tour/.

A caption's numbers are filled in from what is recorded, so they are true of the scene.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import cache
from itertools import accumulate
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from tour_facts import facts_of
from tour_script import NEVER, Script, read_script, set_up

from playground.commands.named_model import model_path
from playground.document.capturing import captured
from playground.document.compare import MANY_SAMPLES
from playground.document.page import Engines
from playground.document.recording import Recorded, record, replay
from playground.document.scene import Scene
from playground.document.table import hidden_panes, with_hidden_panes
from playground.document.work import Work
from playground.generation.engine import Engine
from playground.generation.live import LiveEngine
from playground.models.fitting import LoadOptions
from playground.models.loading import load_model
from playground.storage.tour import write_tour
from playground.ui.style.language import set_language

SCRIPTS = Path(__file__).with_name("tour")


def recorded_scenes(script: Script, engine_of: Callable[[str], Engine]) -> Iterator[Scene]:
    work, title, model = Work(), "", ""
    for key, cue in enumerate(script.scenes, 1):
        if cue.title:
            work, title, model = Work(), cue.title, ""
        model = cue.model or model
        engine = engine_of(script.models[model]) if model else None
        work = set_up(cue, work, engine)
        caption = cue.caption.format_map(facts_of(work, engine))
        print(f"{title}: {caption}", file=sys.stderr)
        shown = with_hidden_panes(captured(work), hidden_panes(work))
        scene = Scene(key, title, shown, caption, "", not cue.title, cue.steps)
        *_, result = record(scene, Engines(engine) if engine else None, NEVER)
        assert isinstance(result, Recorded)
        if result.problem:
            raise result.problem
        yield _slimmed(result.scene)


def _slimmed(scene: Scene) -> Scene:
    """Each step of each sample would take 70 KB, and the slide shows none of them."""
    if scene.page is not MANY_SAMPLES or not (recording := scene.work.recording):
        return scene
    scene = replace(scene, work=replace(scene.work, recording=replace(recording, steps={})))
    list(replay(scene, {}, NEVER))
    return scene


def paced_notes(script: Script, minutes: Sequence[float]) -> dict[int, str]:
    """By key, for the scenes that take any time. Each ends with when to go on."""
    notes = {}
    timed = zip(script.scenes, minutes, accumulate(minutes), strict=True)
    for key, (cue, own, end) in enumerate(timed, 1):
        if own:
            clock = "{}:{:02}".format(*divmod(round(end * 60), 60))
            notes[key] = " ".join((*cue.notes.split(), script.pace.format(clock=clock)))
    return notes


def main(languages: Sequence[str]) -> None:
    with ExitStack() as models:

        @cache
        def engine_of(name: str) -> Engine:
            model = load_model(model_path(name), LoadOptions(), NEVER, lambda _: None)
            return models.enter_context(closing(LiveEngine(model)))

        for language in languages:
            set_language(language)
            script = read_script(SCRIPTS / f"{language}.toml")
            notes = paced_notes(script, [cue.minutes for cue in script.scenes])
            short = paced_notes(script, [cue.short_minutes for cue in script.scenes])
            scenes = [replace(s, notes=notes[s.key]) for s in recorded_scenes(script, engine_of)]
            target = write_tour(language, scenes, short)
            print(f"{target.name}: {target.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    application = QCoreApplication()
    main(sys.argv[1:] or sorted(each.stem for each in SCRIPTS.glob("*.toml")))
