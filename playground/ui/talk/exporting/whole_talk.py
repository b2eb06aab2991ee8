"""Paints every scene on a stage that nobody sees, and saves its pictures and its data."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from threading import Event

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication, QWidget

from playground.app.application import Application
from playground.app.garbage import keep_garbage_collection_here
from playground.app.talk.check import replay_problems
from playground.app.waiting import settle
from playground.document.scene import Scene, Talk
from playground.document.table import page_in_view
from playground.document.tables import table, token_records
from playground.document.work import Work
from playground.errors import UserError
from playground.generation.engine import Engine
from playground.text_files import save_file
from playground.ui.figures.token_view import TokenView
from playground.ui.style.language import set_language
from playground.ui.style.sizing import theme_for
from playground.ui.style.theme import apply_theme
from playground.ui.talk.exporting.exporter import HANDOUT
from playground.ui.talk.exporting.handout import Handout
from playground.ui.talk.exporting.pictures import (
    figures_in,
    page_facts,
    picture_file,
    picture_of,
    picture_of_slide,
)
from playground.ui.talk.stage import StageView

_SLIDE = QSize(1280, 720)
_SCENE_SECONDS = 600


def export_talk(
    scenes: Sequence[Scene], title: str, folder: Path, language: str, *, handout_only: bool
) -> None:
    keep_garbage_collection_here(QApplication(["token-playground", "-platform", "offscreen"]))
    set_language(language)
    apply_theme(theme_for(_SLIDE, stage=True, palette="light", motion=False))
    problems = list[BaseException]()
    with closing(Application()) as app:
        # Before any file is written.
        for problem in filter(None, replay_problems(scenes, app.tokenizers, Event())):
            raise problem
        handout = Handout(title)
        app.notices.reported.connect(problems.append)
        app.store.show_document(replace(app.store.document, talk=Talk(tuple(scenes))))
        # In a window of its own, the stage would keep the largest size that it ever asked for.
        room, stage = QWidget(), StageView(app)
        stage.setParent(room)
        stage.resize(_SLIDE)
        room.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        room.show()
        try:
            for index, scene in enumerate(scenes):
                print(f"Scene {index + 1} of {len(scenes)}", file=sys.stderr)
                app.viewer.show(index, scene.steps)
                stage.resize(_SLIDE)
                if not settle(lambda: app.workers.idle, _SCENE_SECONDS):
                    raise UserError("Scene {number} takes too long.", number=index + 1)
                stage.resize(_SLIDE.expandedTo(stage.minimumSizeHint()))
                if problems:
                    raise problems[0]
                stage.setFocus()
                handout.add(picture_of_slide(stage), scene.notes)
                for name, data in (
                    () if handout_only else _files(stage, app.store.work, app.engines.first)
                ):
                    save_file(folder / f"{index + 1:02}-{name}", data)
        finally:
            pdf = handout.finish()
    save_file(folder / HANDOUT, pdf)


def _files(stage: StageView, work: Work, engine: Engine | None) -> Iterator[tuple[str, bytes]]:
    seen = Counter[str]()
    for widget in (stage, *figures_in(stage)):
        kind = (
            "slide" if widget is stage else "tokens" if isinstance(widget, TokenView) else "chart"
        )
        seen[kind] += 1
        name = kind + f"-{seen[kind]}" * (seen[kind] > 1)
        facts = page_facts(work, engine)
        picture = picture_of_slide(stage) if widget is stage else picture_of(widget, facts)
        for suffix in (".svg", ".png"):
            yield name + suffix, picture_file(picture, suffix)
        if isinstance(widget, TokenView) and widget.has_ids:
            for suffix in (".csv", ".json"):
                yield name + suffix, table(token_records(widget.tokens), suffix)
    # The model's thread is idle, and no event is handled meanwhile.
    tables = page_in_view(work).tables(work, engine, Event()) if engine else {}
    for name, records in tables.items():
        for suffix in (".csv", ".json"):
            yield name + suffix, table(records, suffix)
