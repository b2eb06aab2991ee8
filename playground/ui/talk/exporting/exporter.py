"""The window's commands that save or copy a picture, a table or the handout."""

import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from PySide6.QtCore import QObject, QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget
from shiboken6 import isValid

from playground.app.jobs import Request, Sleep, Worker, Workers
from playground.app.models.engines import EnginesInView
from playground.app.notices import Notices
from playground.app.store import Store
from playground.app.talk.files import TalkFiles
from playground.app.talk.recorder import SceneRecorder
from playground.document.compare import MANY_SAMPLES, sample_records
from playground.document.generate import GenerateState
from playground.document.scene import Scene, without_notes
from playground.document.table import page_in_view
from playground.document.tables import step_records, table, token_records
from playground.errors import Phrase, UserError
from playground.generation.tree import Output
from playground.storage.scenes_file import SUFFIX, write_scenes
from playground.text_files import save_file
from playground.tokenizing.tokens import Tokens
from playground.ui.figures.token_view import TokenView
from playground.ui.style.language import current_language
from playground.ui.style.wording import no_mnemonic, tr
from playground.ui.talk.exporting.pictures import (
    SHAPES,
    Picture,
    as_image,
    figures_in,
    is_figure,
    page_facts,
    picture_file,
    picture_of,
)
from playground.ui.widgets.basics import add_item
from playground.ui.widgets.dialogs import ask_where_to_save

HANDOUT = "handout.pdf"


class Exporter(QObject):
    """File → Export, and the menu of a right-click."""

    def __init__(
        self,
        window: QWidget,
        store: Store,
        engines: EnginesInView,
        recorder: SceneRecorder,
        files: TalkFiles,
        workers: Workers,
        notices: Notices,
    ) -> None:
        super().__init__(window)
        self.shape, self._files = "16:9", files
        self._window, self._store, self._engines = window, store, engines
        self._recorder, self._workers, self._notices = recorder, workers, notices

    @property
    def _output(self) -> Output | None:
        return self._store.work.of(GenerateState).output_of(self._engines.first)

    def fill_menu(self, menu: QMenu) -> None:
        for figure in figures_in(self._window):
            self._add_figure_items(menu.addMenu(no_mnemonic(figure.accessibleName())), figure)
        menu.addSeparator()
        output = self._output
        for kind in ("csv", "json"):
            text = tr("The output's steps as {kind}…", kind=kind.upper())
            self._add_saving(
                menu, text, f"steps.{kind}", self.save_steps, bool(output and output.head)
            )
        for kind in ("csv", "json") if page_in_view(self._store.work) is MANY_SAMPLES else ():
            text = tr("The samples as {kind}…", kind=kind.upper())
            self._add_saving(
                menu, text, f"samples.{kind}", self.save_samples, bool(self._engines.first)
            )
        menu.addSeparator()
        with_notes = partial(self.save_handout, with_notes=True)
        for text, name, save in (
            (tr("All scenes as a PDF handout…"), HANDOUT, self.save_handout),
            (tr("The same, with the speaker's notes…"), "speaker.pdf", with_notes),
            (tr("A copy of the scenes without the notes…"), f"shared{SUFFIX}", self.save_copy),
        ):
            self._add_saving(menu, text, name, save, bool(self._store.document.talk.scenes))

    def fill_context_menu(self, menu: QMenu, widget: QWidget | None, point: QPoint) -> None:
        while widget and not is_figure(widget):
            widget = widget.parentWidget()
        if isinstance(widget, TokenView) and widget.has_ids:
            widget.fill_menu(menu, point)
            menu.addSeparator()
        if widget:
            self._add_figure_items(menu, widget)
            menu.addSeparator()

    def copy_picture(self, figure: QWidget) -> None:
        if isValid(figure) and is_figure(figure):
            image = as_image(self._picture(figure))
            image.setDevicePixelRatio(1)
            QGuiApplication.clipboard().setImage(image)
            self._notices.announce(Phrase("Copied the picture"))

    def save_picture(self, figure: QWidget, name: str) -> None:
        if isValid(figure) and is_figure(figure):
            data = picture_file(self._picture(figure), Path(name).suffix)
            self._save(self._workers.saving, name, lambda _: data)

    def save_tokens(self, tokens: Tokens, name: str) -> None:
        self._save(
            self._workers.finding, name, lambda _: table(token_records(tokens), Path(name).suffix)
        )

    def save_steps(self, name: str) -> None:
        engine, output = self._engines.first, self._output
        if engine and output:
            records = partial(step_records, engine, output)
            self._save(
                self._workers.model,
                name,
                lambda cancel: table(records(cancel), Path(name).suffix),
            )

    def save_samples(self, name: str) -> None:
        if engine := self._engines.first:
            records = partial(sample_records, self._store.work, engine)
            self._save(
                self._workers.model, name, lambda cancel: table(records(cancel), Path(name).suffix)
            )

    def save_handout(self, name: str, *, with_notes: bool = False) -> None:
        self._notices.announce(Phrase("Making the handout…"))
        language = current_language()

        def make(scenes: Sequence[Scene]) -> Iterator[Sleep]:
            return _make_handout(
                scenes if with_notes else without_notes(scenes), language, Path(name)
            )

        self._once_recorded(name, make)

    def save_copy(self, name: str) -> None:
        own = self._files.file.location

        def write(scenes: Sequence[Scene]) -> Iterable[Sleep]:
            if own and Path(name).resolve() == own.resolve():
                raise UserError(
                    "That is this talk's own file, and would lose its notes. Choose another name."
                )
            write_scenes(Path(name), without_notes(scenes))
            return ()

        self._once_recorded(name, write)

    def _once_recorded(self, name: str, save: Callable[[Sequence[Scene]], Iterable[Sleep]]) -> None:
        def job(_request: Request[None]) -> Iterator[Sleep]:
            while self._recorder.is_busy:
                yield Sleep(0.05)
            yield from save(self._store.document.talk.scenes)

        self._workers.finding.submit(job, lambda _: None, partial(self._saved, name))

    def _picture(self, figure: QWidget) -> Picture:
        return picture_of(figure, page_facts(self._store.work, self._engines.first), self.shape)

    def _add_figure_items(self, menu: QMenu, figure: QWidget) -> None:
        add_item(menu, tr("Copy as a picture"), partial(self.copy_picture, figure))
        stem = "tokens" if isinstance(figure, TokenView) else "chart"
        savers: dict[str, Callable[[str], None]] = dict.fromkeys(
            ("svg", "png"), partial(self.save_picture, figure)
        )
        if isinstance(figure, TokenView) and figure.has_ids:
            savers |= dict.fromkeys(("csv", "json"), partial(self.save_tokens, figure.tokens))
        for kind, save in savers.items():
            self._add_saving(menu, tr("Save as {kind}…", kind=kind.upper()), f"{stem}.{kind}", save)
        shapes = menu.addMenu(tr("Shape of pictures"))
        for shape in SHAPES:
            add_item(shapes, shape, partial(setattr, self, "shape", shape), shape == self.shape)

    def _add_saving(
        self, menu: QMenu, text: str, name: str, save: Callable[[str], None], enabled: bool = True
    ) -> None:
        ask = partial(ask_where_to_save, self._window, tr("Export"), name, save)
        add_item(menu, text, ask).setEnabled(enabled)

    def _save(self, worker: Worker, name: str, make: Callable[[Event], bytes]) -> None:
        worker.do(lambda cancel: save_file(Path(name), make(cancel)), partial(self._saved, name))

    def _saved(self, name: str, error: Exception | None) -> None:
        if error:
            self._notices.report(error)
        else:
            self._notices.announce(Phrase("Saved as {name}", name=Path(name).name))


def _make_handout(scenes: Sequence[Scene], language: str, target: Path) -> Iterator[Sleep]:
    """By the command line, since a process has one theme, and the window must keep its own."""
    program = [sys.executable, *["-m", "playground"] * (not getattr(sys, "frozen", False))]
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        write_scenes(source := Path(folder, f"talk{SUFFIX}"), scenes)
        options = ["--output", folder, "--language", language, "--handout-only", "--notes"]
        with (
            Path(folder, "log").open("w+", errors="replace") as log,
            subprocess.Popen([*program, "export", str(source), *options], stderr=log) as child,
        ):
            try:
                while child.poll() is None:
                    yield Sleep(0.05)
            finally:
                child.kill()
            log.seek(0)
            if child.returncode:
                why = log.read().rstrip().rpartition("\n")[2].removeprefix("token-playground: ")
                raise UserError("The handout could not be made: {why}", why=why)
        save_file(target, Path(folder, HANDOUT).read_bytes())
