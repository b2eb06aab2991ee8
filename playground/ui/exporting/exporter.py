"""The window's commands that save or copy a picture, a table or the handout."""

import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from PySide6.QtCore import QObject, QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget
from shiboken6 import isValid

from playground.errors import UserError
from playground.scenes.document import Scene
from playground.scenes.file import SUFFIX, write_scenes
from playground.scenes.tables import step_records, table, token_records
from playground.text_files import save_file
from playground.tokenizing.tokens import Tokens
from playground.ui.core import Core
from playground.ui.exporting.pictures import (
    as_image,
    figures_in,
    is_figure,
    picture_file,
    picture_of,
)
from playground.ui.generate.focus import own_output
from playground.ui.language import current_language
from playground.ui.widgets.basics import add_item
from playground.ui.widgets.dialogs import ask_where_to_save
from playground.ui.widgets.token_view import TokenView
from playground.ui.words import no_mnemonic, tr
from playground.ui.worker import Request, Sleep, Worker

HANDOUT = "handout.pdf"


class Exporter(QObject):
    def __init__(self, core: Core, window: QWidget) -> None:
        super().__init__(window)
        self._core, self._session, self._window = core, core.session, window
        core.files.name_wanted.connect(self._ask_for_scenes)

    def fill_menu(self, menu: QMenu) -> None:
        for figure in figures_in(self._window):
            self._add_figure_items(menu.addMenu(no_mnemonic(figure.accessibleName())), figure)
        menu.addSeparator()
        output = own_output(self._session)
        for kind in ("csv", "json"):
            text = tr("The output's steps as {kind}…", kind=kind.upper())
            self._add_saving(
                menu, text, f"steps.{kind}", self.save_steps, bool(output and output.head)
            )
        text = tr("All scenes as a PDF handout…")
        self._add_saving(menu, text, HANDOUT, self.save_handout, bool(self._core.scenes.all))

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
            image = as_image(picture_of(figure))
            image.setDevicePixelRatio(1)
            QGuiApplication.clipboard().setImage(image)
            self._session.announced.emit(tr("Copied the picture"))

    def save_picture(self, figure: QWidget, name: str) -> None:
        if isValid(figure) and is_figure(figure):
            data = picture_file(picture_of(figure), Path(name).suffix)
            self._save(self._session.saver, name, lambda _: data)

    def save_tokens(self, tokens: Tokens, name: str) -> None:
        self._save(
            self._session.finder, name, lambda _: table(token_records(tokens), Path(name).suffix)
        )

    def save_steps(self, name: str) -> None:
        engine, output = self._session.model.engine, own_output(self._session)
        if engine and output:
            records = partial(step_records, engine, output)
            self._save(
                self._session.model_worker,
                name,
                lambda cancel: table(records(cancel), Path(name).suffix),
            )

    def save_handout(self, name: str) -> None:
        self._session.announced.emit(tr("Making the handout…"))
        job = partial(_make_handout, self._core.scenes.all, current_language(), Path(name))
        worker = self._session.finder
        worker.submit(Request(job, lambda _: None, partial(self._saved, name), worker))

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

    def _add_saving(
        self, menu: QMenu, text: str, name: str, save: Callable[[str], None], enabled: bool = True
    ) -> None:
        ask = partial(ask_where_to_save, self._window, tr("Export"), name, save)
        add_item(menu, text, ask).setEnabled(enabled)

    def _ask_for_scenes(self, save: Callable[[str], None]) -> None:
        name = self._core.files.path or self._core.files.name + SUFFIX
        ask_where_to_save(self._window, tr("Save the scenes"), str(name), save)

    def _save(self, worker: Worker, name: str, make: Callable[[Event], bytes]) -> None:
        def job(request: Request[None]) -> tuple[()]:
            save_file(Path(name), make(request.cancel))
            return ()

        worker.submit(Request(job, lambda _: None, partial(self._saved, name), worker))

    def _saved(self, name: str, error: Exception | None) -> None:
        if error:
            self._session.failed.emit(error)
        else:
            self._session.announced.emit(tr("Saved as {name}", name=Path(name).name))


def _make_handout(
    scenes: Sequence[Scene], language: str, target: Path, _request: Request[None]
) -> Iterator[Sleep]:
    """By the command line, since a process has one theme, and the window must keep its own."""
    program = [sys.executable, *["-m", "playground"] * (not getattr(sys, "frozen", False))]
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        write_scenes(source := Path(folder, f"talk{SUFFIX}"), scenes)
        options = ["--output", folder, "--language", language, "--handout-only"]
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
                raise UserError("The handout could not be made: {why}", why=log.read()[-300:])
        save_file(target, Path(folder, HANDOUT).read_bytes())
