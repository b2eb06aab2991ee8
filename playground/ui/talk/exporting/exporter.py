"""The window's commands that save or copy a picture, a table or the whole talk."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtCore import QObject, QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from playground.app.jobs import Request, Sleep, Worker, Workers
from playground.app.models.engines import EnginesInView
from playground.app.notices import Notices
from playground.app.store import Store
from playground.app.talk.files import TalkFiles
from playground.app.talk.recorder import SceneRecorder
from playground.document.generate import GENERATE, GenerateState
from playground.document.page import Engines
from playground.document.scene import Scene, talk_title, without_notes
from playground.document.table import page_in_view
from playground.document.tables import step_records, table, token_records
from playground.errors import Phrase, UserError
from playground.generation.tree import Output
from playground.storage.scenes_file import SUFFIX, write_scenes
from playground.text_files import save_file
from playground.tokenizing.tokens import Tokens
from playground.ui.figures.figure import Exhibit
from playground.ui.figures.token_view import TokenView
from playground.ui.slides.offstage import Making, Offstage
from playground.ui.slides.slide import SHAPES
from playground.ui.slides.view import SlideView
from playground.ui.style.wording import no_mnemonic, tr
from playground.ui.talk.exporting.handout import HANDOUT, make_handout
from playground.ui.talk.exporting.pictures import (
    Picture,
    as_image,
    exhibits_in,
    exhibits_of,
    page_facts,
    picture_file,
    picture_of,
)
from playground.ui.talk.exporting.web_page import WEB_PAGE, make_web_page
from playground.ui.widgets.basics import add_item
from playground.ui.widgets.dialogs import ask_where_to_save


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
        offstage: Callable[[], Offstage],
        notices: Notices,
    ) -> None:
        super().__init__(window)
        self.shape, self._files, self._offstage = "16:9", files, offstage
        self._window, self._store, self._engines = window, store, engines
        self._recorder, self._workers, self._notices = recorder, workers, notices

    @property
    def _output(self) -> Output | None:
        return self._store.work.of(GenerateState).output_of(self._engines.first)

    def fill_menu(self, menu: QMenu) -> None:
        for exhibit in exhibits_in(self._window):
            self._add_figure_items(menu.addMenu(no_mnemonic(exhibit.name)), exhibit)
        menu.addSeparator()
        output = self._output
        for kind in ("csv", "json"):
            text = tr("The output's steps as {kind}…", kind=kind.upper())
            self._add_saving(
                menu, text, f"steps.{kind}", self.save_steps, bool(output and output.head)
            )
        page = page_in_view(self._store.work)
        for kind in ("csv", "json") if page.tables and page is not GENERATE else ():
            text = tr("This page's table as {kind}…", kind=kind.upper())
            self._add_saving(
                menu, text, f"{page.name}.{kind}", self.save_table, bool(self._engines.first)
            )
        menu.addSeparator()
        with_notes = partial(self.save_handout, with_notes=True)
        for text, name, save in (
            (tr("Web page…"), WEB_PAGE, self.save_web_page),
            (tr("All scenes as a PDF handout…"), HANDOUT, self.save_handout),
            (tr("The same, with the speaker's notes…"), "speaker.pdf", with_notes),
            (tr("A copy of the scenes without the notes…"), f"shared{SUFFIX}", self.save_copy),
        ):
            self._add_saving(menu, text, name, save, bool(self._store.document.talk.scenes))

    def fill_context_menu(self, menu: QMenu, widget: QWidget | None, point: QPoint) -> None:
        while widget and not exhibits_of(widget):
            widget = widget.parentWidget()
        if isinstance(widget, TokenView) and widget.has_ids:
            widget.fill_menu(menu, point)
            menu.addSeparator()
        exhibits = exhibits_of(widget) if widget else []
        if isinstance(widget, SlideView) and (
            under := widget.exhibit_at(widget.mapFromGlobal(point))
        ):
            exhibits = [under]
        for exhibit in exhibits:
            inner = menu.addMenu(no_mnemonic(exhibit.name)) if len(exhibits) > 1 else menu
            self._add_figure_items(inner, exhibit)
        if exhibits:
            menu.addSeparator()

    def copy_picture(self, exhibit: Exhibit) -> None:
        image = as_image(self._picture(exhibit))
        image.setDevicePixelRatio(1)
        QGuiApplication.clipboard().setImage(image)
        self._notices.announce(Phrase("Copied the picture"))

    def save_picture(self, exhibit: Exhibit, name: str) -> None:
        data = picture_file(self._picture(exhibit), Path(name).suffix)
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

    def save_table(self, name: str) -> None:
        work, (first, second) = self._store.work, self._engines.both
        if first and (tables := page_in_view(work).tables):

            def make(cancel: Event) -> bytes:
                (records,) = tables(work, Engines(first, second), cancel).values()
                return table(records, Path(name).suffix)

            self._save(self._workers.model, name, make)

    def save_handout(self, name: str, *, with_notes: bool = False) -> None:
        self._notices.announce(Phrase("Making the handout…"))
        self._save_talk(name, make_handout, with_notes=with_notes)

    def save_web_page(self, name: str) -> None:
        self._notices.announce(Phrase("Making the web page…"))
        self._save_talk(name, make_web_page, with_notes=False)

    def save_copy(self, name: str) -> None:
        own = self._files.file.location

        def write(scenes: Sequence[Scene]) -> None:
            if own and Path(name).resolve() == own.resolve():
                raise UserError(
                    "That is this talk's own file, and would lose its notes. Choose another name."
                )
            write_scenes(Path(name), without_notes(scenes))

        saved = partial(self._saved, name)
        self._once_recorded(lambda scenes: self._workers.finding.do(lambda _: write(scenes), saved))

    def _save_talk(
        self, name: str, make: Callable[[Sequence[Scene], str], Making[bytes]], *, with_notes: bool
    ) -> None:
        own, offstage = self._files.file.location, self._offstage()

        def made(data: bytes) -> None:
            self._save(self._workers.saving, name, lambda _: data)

        def start(scenes: Sequence[Scene]) -> None:
            title = talk_title(scenes, own.stem if own else "")
            shared = scenes if with_notes else without_notes(scenes)
            offstage.start(make(shared, title), made, self._notices.report)

        self._once_recorded(start)

    def _once_recorded(self, use: Callable[[Sequence[Scene]], object]) -> None:
        def wait(_request: Request[None]) -> Iterator[Sleep]:
            while self._recorder.is_busy:
                yield Sleep(0.05)

        self._workers.finding.submit(
            wait, lambda _: None, lambda _: use(self._store.document.talk.scenes)
        )

    def _picture(self, exhibit: Exhibit) -> Picture:
        return picture_of(exhibit, page_facts(self._store.work, self._engines.first), self.shape)

    def _add_figure_items(self, menu: QMenu, exhibit: Exhibit) -> None:
        add_item(menu, tr("Copy as a picture"), partial(self.copy_picture, exhibit))
        stem = "tokens" if exhibit.is_of_tokens else "chart"
        savers: dict[str, Callable[[str], None]] = dict.fromkeys(
            ("svg", "png"), partial(self.save_picture, exhibit)
        )
        if exhibit.tokens:
            savers |= dict.fromkeys(("csv", "json"), partial(self.save_tokens, exhibit.tokens))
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
