"""Paints every scene on a stage that nobody sees, and saves its pictures and its data."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from threading import Event

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication, QWidget

from playground.errors import UserError
from playground.generation.replay import NotRecorded
from playground.scenes.document import Scene, Talk
from playground.scenes.tables import step_records, table, token_records
from playground.text_files import save_file
from playground.ui.app import keep_garbage_collection_here
from playground.ui.core import Core
from playground.ui.exporting.exporter import HANDOUT
from playground.ui.exporting.handout import Handout
from playground.ui.exporting.pictures import figures_in, picture_file, picture_of
from playground.ui.generate.focus import own_output
from playground.ui.language import set_language
from playground.ui.looks import Looks, theme_for
from playground.ui.session import Session
from playground.ui.talk.stage import StageView
from playground.ui.theme import apply_theme
from playground.ui.waiting import settle
from playground.ui.widgets.token_view import TokenView

_SLIDE = QSize(1280, 720)
_SCENE_SECONDS = 600


def export_talk(
    scenes: Sequence[Scene], title: str, folder: Path, language: str, *, handout_only: bool
) -> None:
    app = QApplication(["token-playground", "-platform", "offscreen"])
    keep_garbage_collection_here(app)
    set_language(language)
    apply_theme(theme_for(Looks(palette="light", motion=False), _SLIDE, stage=True))
    handout, problems = Handout(title), list[BaseException]()
    with closing(Session(finds_models=False)) as session:
        session.failed.connect(problems.append)
        core = Core(session)
        core.store.assign(talk=Talk(tuple(scenes)))
        # In a window of its own, the stage would keep the largest size that it ever asked for.
        room, stage = QWidget(), StageView(core)
        stage.setParent(room)
        stage.resize(_SLIDE)
        room.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        room.show()
        try:
            for index, scene in enumerate(scenes):
                print(f"Scene {index + 1} of {len(scenes)}", file=sys.stderr)
                core.scenes.show(index, scene.walk)
                stage.resize(_SLIDE)
                if not settle(lambda: session.is_idle, _SCENE_SECONDS):
                    raise UserError("Scene {number} takes too long.", number=index + 1)
                stage.resize(_SLIDE.expandedTo(stage.minimumSizeHint()))
                if problem := next((e for e in problems if not isinstance(e, NotRecorded)), None):
                    raise problem
                stage.setFocus()
                handout.add(picture_of(stage), scene.notes)
                for name, data in () if handout_only else _files(core, stage):
                    save_file(folder / f"{index + 1:02}-{name}", data)
        finally:
            pdf = handout.finish()
    save_file(folder / HANDOUT, pdf)


def _files(core: Core, stage: StageView) -> Iterator[tuple[str, bytes]]:
    seen = Counter[str]()
    for widget in (stage, *figures_in(stage)):
        kind = (
            "slide" if widget is stage else "tokens" if isinstance(widget, TokenView) else "chart"
        )
        seen[kind] += 1
        name = kind + f"-{seen[kind]}" * (seen[kind] > 1)
        for suffix in (".svg", ".png"):
            yield name + suffix, picture_file(picture_of(widget), suffix)
        if isinstance(widget, TokenView) and widget.has_ids:
            for suffix in (".csv", ".json"):
                yield name + suffix, table(token_records(widget.tokens), suffix)
    engine, output = core.session.model.engine, own_output(core.session)
    if core.store.document.view.workspace == "generate" and engine and output and output.head:
        # The model's thread is idle, and no event is handled meanwhile.
        records = list(step_records(engine, output, Event()))
        for suffix in (".csv", ".json"):
            yield f"steps{suffix}", table(records, suffix)
