"""Strips that tell of a problem or of progress in place, where a dialog would interrupt."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from playground.ui.style.theme import px
from playground.ui.style.wording import ellipsized, tr
from playground.ui.widgets.basics import button, close_button, label, restyle, row

_LONGEST = 900


class Strip(QFrame):
    """A tinted row, hidden until it has something to say."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.line = row()
        self.line.setContentsMargins(px(12), px(5), px(6), px(5))
        self.setLayout(self.line)
        self.hide()


class MessageStrip(Strip):
    """A message with buttons. Without `on_dismiss` it has no cross, and only its owner hides it."""

    def __init__(self, on_dismiss: Callable[[], object] | None) -> None:
        super().__init__()
        self._on_dismiss = on_dismiss
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._actions = row()
        self.line.addWidget(self.message, 1)
        self.line.addLayout(self._actions)
        if on_dismiss:
            self.line.addWidget(close_button(tr("Dismiss"), self.dismiss))

    def tell(
        self,
        text: str,
        actions: Mapping[str, Callable[[], object]] | None = None,
        problem: bool = True,
    ) -> None:
        while (item := self._actions.takeAt(0)) and (old := item.widget()):
            old.hide()
            old.deleteLater()
        for name, act in (actions or {}).items():
            choice = button(name, self.dismiss)
            choice.clicked.connect(lambda _=False, act=act: act())
            self._actions.addWidget(choice)
        self.message.setText(ellipsized(text, _LONGEST))
        restyle(self, "problem", problem)
        self.show()

    def dismiss(self) -> None:
        if self._on_dismiss:
            self.hide()
            self._on_dismiss()
