"""The paths of the output as a tree, with a row for each stretch between forks."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from playground.generation.tree import Output, Step, log_chance, path_to
from playground.tokenizing.spelling import spell_all
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import log_percent, tip, tr

_SHOWN_TOKENS = 24


class BranchTree(QTreeWidget):
    """Choosing a row shows a path through it."""

    chosen = Signal(object, int)  # The end of a path, and the position at which it forks.

    def __init__(self) -> None:
        super().__init__()
        self.stretches: list[list[Step]] = []
        self._output: Output | None = None
        self._items: list[QTreeWidgetItem] = []
        self.setAccessibleName(tr("Branches"))
        self.setHeaderHidden(True)
        self.setColumnCount(2)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.setFont(font(13, mono=True))
        self.setIndentation(px(16))
        self.setItemsExpandable(False)
        self.setFixedHeight(px(100))
        self.currentItemChanged.connect(self._moved)

    def show_output(self, output: Output) -> None:
        self._output = output
        stretches = stretches_of(output)
        with QSignalBlocker(self):
            if [each for each, _ in stretches] != self.stretches:
                self._rebuild(stretches)
            on_path = set(output.path)
            for item, stretch in zip(self._items, self.stretches, strict=True):
                item.setForeground(0, colour("text" if stretch[0] in on_path else "muted"))
                if output.head in stretch and not self._is_current_on(on_path):
                    self.setCurrentItem(item)

    def _is_current_on(self, path: set[Step]) -> bool:
        item = self.currentItem()
        return (
            item is not None and self.stretches[item.data(0, Qt.ItemDataRole.UserRole)][0] in path
        )

    def _rebuild(self, stretches: list[tuple[list[Step], int | None]]) -> None:
        self.clear()
        self.stretches = [stretch for stretch, _ in stretches]
        self._items = []
        for index, (stretch, parent) in enumerate(stretches):
            item = QTreeWidgetItem(self) if parent is None else QTreeWidgetItem(self._items[parent])
            item.setText(0, stretch_text(stretch))
            item.setText(1, stretch_chance(stretch))
            item.setToolTip(1, tip(tr("The model's chance of writing this path, up to here")))
            item.setData(0, Qt.ItemDataRole.UserRole, index)
            self._items.append(item)
        self.expandAll()

    def _moved(self, item: QTreeWidgetItem | None) -> None:
        if item is None or self._output is None:
            return
        first = self.stretches[item.data(0, Qt.ItemDataRole.UserRole)][0]
        self.chosen.emit(tip_after(first, self._output), first.depth)


def stretch_text(stretch: Sequence[Step]) -> str:
    text = spell_all(b"".join(step.piece for step in stretch[:_SHOWN_TOKENS])).strip()
    return "✎ " * stretch[0].forced + text + "…" * (len(stretch) > _SHOWN_TOKENS)


def stretch_chance(stretch: Sequence[Step]) -> str:
    return log_percent(log_chance(path_to(stretch[-1])))


def tip_after(step: Step, output: Output) -> Step:
    """The end of a path through this step: of the one on screen, as far as that goes."""
    on_path = set(output.path)
    while following := output.children.get(step):
        step = next((each for each in following if each in on_path), following[0])
    return step


def stretches_of(output: Output) -> list[tuple[list[Step], int | None]]:
    """Each with the index of the one that it follows. Older ones come first, whichever is shown."""
    children = output.children
    found: list[tuple[list[Step], int | None]] = []
    waiting: list[tuple[Step | None, int | None]] = [(None, None)]
    for last, parent in waiting:
        for step in sorted(children.get(last, ()), key=lambda each: each.serial):
            stretch = [step]
            while len(following := children.get(stretch[-1], [])) == 1:
                stretch.append(following[0])
            waiting.append((stretch[-1], len(found)))
            found.append((stretch, parent))
    return found
