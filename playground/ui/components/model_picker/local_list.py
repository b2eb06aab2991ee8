"""The searchable list of the models on this machine."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QMenu

from playground.app.jobs import LatestJob, Worker
from playground.app.models.slot import ModelSlot
from playground.app.notices import Notices
from playground.app.preferences import Preferences
from playground.app.throttle import Throttle
from playground.errors import Phrase, UserError
from playground.llama.vocabulary import doubtful_tokens
from playground.models.fetching import delete_fetched, was_fetched
from playground.models.finding import Found, find_models
from playground.ui.style.glossary import Term
from playground.ui.style.theme import colour
from playground.ui.style.wording import byte_size, explain, figure, parameter_count, tip, tr, worded
from playground.ui.widgets.basics import (
    Pane,
    add_item,
    button,
    heading,
    label,
    menu_button,
    row,
    set_shown,
)
from playground.ui.widgets.dialogs import ask_folder
from playground.ui.widgets.notice import MessageStrip
from playground.ui.widgets.table import Table


def _name(found: Found) -> str:
    return found.place.name or (found.summary.name if found.summary else found.place.path.name)


def _cells(found: Found) -> list[str]:
    if not (model := found.summary):
        return [_name(found), "", "", "", "", "", tr("unusable"), worded(found.place.source)]
    kind = tr("chat") if model.has_template else tr("base")
    return [
        _name(found),
        parameter_count(model.parameters),
        model.quantisation,
        byte_size(model.size),
        figure(model.trained_context),
        figure(model.vocabulary_size),
        tr("doubtful") if model.has_doubtful_tokens else kind,
        worded(found.place.source),
    ]


class LocalList(Pane):
    """Finds, loads and deletes models."""

    chosen = Signal(object)  # A Path.
    file_wanted = Signal()

    def __init__(
        self, slots: Sequence[ModelSlot], preferences: Preferences, worker: Worker, notices: Notices
    ) -> None:
        super().__init__()
        self._slots, self._preferences, self._notices = slots, preferences, notices
        self.found: dict[Path, Found] = {}
        self.listed: list[Found] = []
        self._seen: set[Path] = set()
        self._recent: list[Path] = []
        self._frame = Throttle(self, self._show, 100)
        self._search_job = LatestJob[Found](self, worker, self._add, notices.report, self._finished)
        self.search = QLineEdit(placeholderText=tr("Search by name, quantisation or source"))
        self.search.setAccessibleName(tr("Search the models"))
        self.search.textChanged.connect(self._show)
        self.search.returnPressed.connect(self._load)
        self.search.installEventFilter(self)
        titles = (
            Phrase("Name"),
            Phrase("Parameters"),
            Phrase("Quant."),
            Phrase("Size"),
            Phrase("Context"),
            Phrase("Vocabulary"),
            Phrase("Kind"),
            Phrase("From"),
        )
        self.table = Table(
            tr("Models on this computer"), [tr(each) for each in titles], numeric=(1, 3, 4, 5)
        )
        self.table.define_columns({1: Term.PARAMETERS, 2: Term.QUANTISATION, 4: Term.CONTEXT})
        self.table.activated.connect(self._load)
        self.table.itemSelectionChanged.connect(self._show_selection)
        self.detail = label(tone="muted", size=13, wrap=True)
        self.question = MessageStrip(lambda: None)
        self.load_button = button(tr("Load"), self._load, look="primary")
        self.delete_button = button(tr("Delete…"), self._ask_delete)
        self.fill(
            row(heading(tr("On this computer")), self.search, spacing=14),
            self.table,
            self.detail,
            self.question,
            row(
                self.load_button,
                self.delete_button,
                None,
                button(tr("Open a file…"), self.file_wanted.emit),
                menu_button(tr("Folders"), self._fill_folders),
            ),
            grows=self.table,
        )

    @property
    def is_searching(self) -> bool:
        return self._search_job.busy

    def rescan(self) -> None:
        self._seen, self._recent = set(), self._preferences.recent_models()
        added = [*self._preferences.folders(), *self._recent]
        self._search_job.start(lambda request: find_models(added, request.cancel))
        self._show()

    def add_folder(self, folder: str) -> None:
        self._set_folders([*self._preferences.folders(), Path(folder)])

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        """The arrow keys move in the list while the search has the focus."""
        is_press = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        if (
            isinstance(event, QKeyEvent)
            and is_press
            and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down)
        ):
            self.table.keyPressEvent(event)
            return True
        return False

    def _set_folders(self, folders: list[Path]) -> None:
        self._preferences.set_folders(folders)
        self.rescan()

    def _add(self, found: Found) -> None:
        self.found[found.place.path] = found
        self._seen.add(found.place.path)
        self._frame.ask()

    def _finished(self) -> None:
        self.found = {path: found for path, found in self.found.items() if path in self._seen}
        self._show()

    def _selected(self) -> Found | None:
        index = self.table.current_row()
        return self.listed[index] if index is not None and index < len(self.listed) else None

    def _show(self) -> None:
        selected, words = self._selected(), self.search.text().casefold().split()
        # The top row stays chosen as rows arrive, until the user chooses another.
        selected = selected if self.table.current_row() else None
        ranks = {path: rank for rank, path in enumerate(self._recent)}

        def matches(found: Found) -> bool:
            text = " ".join([*_cells(found), found.place.path.name]).casefold()
            return all(word in text for word in words)

        self.listed = sorted(
            filter(matches, self.found.values()),
            key=lambda each: (
                not each.summary,
                ranks.get(each.place.path, len(ranks)),
                _name(each).casefold(),
            ),
        )
        items = self.table.set_rows([_cells(found) for found in self.listed])
        for item, found in zip(items, self.listed, strict=True):
            item.setToolTip(0, tip(str(found.place.path)))
            item.setForeground(0, colour("text" if found.summary else "muted"))
        if items:
            self.table.setCurrentItem(
                items[self.listed.index(selected) if selected in self.listed else 0]
            )
        self._show_selection()

    def _show_selection(self) -> None:
        found = self._selected()
        self.load_button.setEnabled(bool(found and found.summary))
        set_shown(self.delete_button, bool(found and was_fetched(found.place.path)))
        if found and found.summary and found.summary.has_doubtful_tokens:
            self.detail.setText(explain(doubtful_tokens(found.place.name or found.place.path.name)))
        elif found:
            self.detail.setText(explain(found.problem) if found.problem else found.place.path.name)
        elif self.is_searching:
            self.detail.setText(tr("Looking for models…"))
        elif self.found:
            self.detail.setText(tr("No model matches the search."))
        else:
            self.detail.setText(tr("No models were found. Get one, open a file or add a folder."))

    def _load(self) -> None:
        if found := self._selected():
            self.chosen.emit(found.place.path)

    def _ask_delete(self) -> None:
        if found := self._selected():
            text = tr("Delete {name} from the disk? It can be downloaded again.", name=_name(found))
            self.question.tell(text, {tr("Delete"): partial(self.delete, found.place.path)})

    def delete(self, path: Path) -> None:
        """A model that is in use is unloaded first."""
        for slot in self._slots:
            if slot.path == path:
                slot.unload(then=partial(self.delete, path))
                return
        try:
            delete_fetched(path)
        except UserError as error:
            self._notices.report(error)
        else:
            self._preferences.forget_model(path)
            self.found.pop(path, None)
        self.rescan()

    def _fill_folders(self, menu: QMenu) -> None:
        folders = self._preferences.folders()
        add_item(menu, tr("Add a folder…"), self._ask_folder)
        add_item(menu, tr("Look again"), self.rescan)
        menu.addSeparator()
        for folder in folders:
            rest = [each for each in folders if each != folder]
            add_item(
                menu,
                tr("Stop looking in {folder}", folder=folder),
                partial(self._set_folders, rest),
            )

    def _ask_folder(self) -> None:
        ask_folder(self, tr("Add a folder of models"), self.add_folder)
