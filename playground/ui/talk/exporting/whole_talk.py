"""Saves every scene's pictures and data, the handout and the web page, with no window."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Event

from PySide6.QtWidgets import QApplication

from playground.app.garbage import keep_garbage_collection_here
from playground.app.jobs import Worker
from playground.app.talk.check import replay_problems
from playground.app.talk.sources import RecordedSources, Sources
from playground.app.tokenizers import Tokenizers
from playground.app.training import Trainer
from playground.document.scene import Scene
from playground.document.table import page_in_view
from playground.document.tables import table, token_records
from playground.text_files import save_file
from playground.ui.slides.offstage import made_at_once
from playground.ui.slides.slide import Collage
from playground.ui.style.language import set_language
from playground.ui.style.theme import Theme, apply_theme
from playground.ui.talk.exporting.handout import HANDOUT, Handout, paper_slide
from playground.ui.talk.exporting.pictures import (
    as_image,
    page_facts,
    picture_of,
    picture_of_slide,
    png_of,
    svg_of,
)
from playground.ui.talk.exporting.web_page import WEB_PAGE, make_web_page

# Offscreen, Qt has none of Windows's fonts. Its usual platform there needs no display.
_PLATFORM = "windows" if sys.platform == "win32" else "offscreen"


def export_talk(
    scenes: Sequence[Scene], title: str, folder: Path, language: str, *, handout_only: bool
) -> None:
    keep_garbage_collection_here(QApplication(["token-playground", "-platform", _PLATFORM]))
    set_language(language)
    apply_theme(Theme())
    worker = Worker("unused")
    tokenizers = Tokenizers(worker)
    sources = RecordedSources(tokenizers, Trainer(worker))
    files: dict[str, bytes | Future[bytes]] = {}
    try:
        for problem in filter(
            None, replay_problems(scenes, tokenizers, sources.vocabularies, Event())
        ):
            raise problem
        with ThreadPoolExecutor(2) as pool, closing(Handout(title)) as handout:
            for index, scene in enumerate(scenes):
                print(f"Scene {index + 1} of {len(scenes)}", file=sys.stderr)
                slide = made_at_once(paper_slide(scenes, index), sources)
                handout.add(slide, scene.notes)
                if not handout_only:
                    own = _files(slide, sources.of(scene.at_step(scene.steps), Event()), pool)
                    files |= {f"{index + 1:02}-{name}": data for name, data in own}
            files[HANDOUT] = handout.finish()
            if not handout_only:
                files[WEB_PAGE] = made_at_once(make_web_page(scenes, title), sources)
    finally:
        worker.stop()
        tokenizers.process.close()
    for name, data in files.items():
        save_file(folder / name, data if isinstance(data, bytes) else data.result())


def _files(
    slide: Collage, sources: Sources, pool: Executor
) -> Iterator[tuple[str, bytes | Future[bytes]]]:
    work, engine = sources.work, sources.models.first if sources.models else None
    pictures, tables, seen = {"slide": picture_of_slide(slide)}, {}, Counter[str]()
    for exhibit in slide.exhibits:
        seen[kind := "tokens" if exhibit.is_of_tokens else "chart"] += 1
        name = kind + f"-{seen[kind]}" * (seen[kind] > 1)
        pictures[name] = picture_of(exhibit, page_facts(work, engine))
        if exhibit.tokens:
            tables[name] = list(token_records(exhibit.tokens))
    if own_tables := page_in_view(work).tables:
        tables |= own_tables(work, sources.engines, sources.cancel)
    for name, picture in pictures.items():
        yield f"{name}.svg", svg_of(picture)
        yield f"{name}.png", pool.submit(png_of, as_image(picture))
    for name, records in tables.items():
        for suffix in (".csv", ".json"):
            yield name + suffix, table(records, suffix)
