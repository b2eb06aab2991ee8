"""Generate, Pause, Step, Back and Stop, as menu actions and as buttons, and the pace."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from playground.app.derived import Watch
from playground.app.generating.runs import Runs
from playground.app.models.engines import EnginesInView
from playground.app.store import WorkPart
from playground.document.generate import GenerateState
from playground.generation.tree import Stop
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import add_item, button, menu_button
from playground.ui.widgets.keys import key_name, shortcuts
from playground.ui.widgets.panes import WrappingRow

PACES = (1, 2, 4, 8, 16, 32, 0)


def pace_name(pace: float) -> str:
    if pace == 1:
        return tr("1 token/s")
    return tr("{pace:g} tokens/s", pace=pace) if pace else tr("Full speed")


class Transport(WrappingRow):
    """The buttons of a run, and the actions that carry their keys."""

    def __init__(self, part: WorkPart[GenerateState], engines: EnginesInView, runs: Runs) -> None:
        super().__init__()
        self._part, self._engines, self._runs = part, engines, runs
        self.commands: dict[str, QAction] = {}
        self.buttons = {}
        for name, text, keys, hint, act in (
            ("generate", tr("Generate"), "Ctrl+Return", tr("Start from the prompt"), runs.generate),
            ("pause", tr("Continue"), "F6", tr("Pause, or go on writing"), runs.pause_or_go_on),
            ("step", tr("Step"), "F8", tr("Write one token"), runs.step),
            ("back", tr("Back"), "F7", tr("Take back the last token"), runs.back),
            ("stop", tr("Stop"), "Esc", tr("End the run"), runs.stop),
        ):
            action = self.commands[name] = QAction(text, self)
            action.setShortcuts(shortcuts(keys))
            action.triggered.connect(lambda _=False, act=act: act())
            is_main = name == "generate"
            self.buttons[name] = button(
                "▶ " * is_main + text,
                act,
                look="primary" * is_main,
                hint=f"{hint} ({key_name(keys)})",
            )
        self.buttons["pause"].setMinimumWidth(self.buttons["pause"].sizeHint().width())
        self.pace = menu_button("", self._fill_paces)
        self.pace.setAccessibleName(tr("Pace"))
        self.fill(*self.buttons.values(), self.pace)
        # Also while Generate is out of view, where its keys must do nothing.
        Watch(self, self._offer, self._show, part.changed, engines.changed, runs.changed)
        part.watch(self, lambda state: pace_name(state.pace), self.pace.setText)

    def _offer(self) -> tuple[dict[str, bool], bool, str]:
        runs, output = self._runs, self._runs.output
        is_paused = bool(output and output.ending and output.ending.reason is Stop.PAUSED)
        is_flowing = runs.is_running and not runs.is_stepping
        possible = {
            "generate": self._engines.first is not None,
            "pause": is_flowing or (output is not None and runs.can_go_on),
            "step": runs.can_go_on,
            "back": bool(output and output.head),
            "stop": runs.is_running or is_paused,
        }
        text = tr("Pause") if is_flowing or not output else tr("Continue")
        return possible, self._part.is_in_view, text

    def _show(self, offer: tuple[dict[str, bool], bool, str]) -> None:
        possible, is_in_view, text = offer
        for name, enabled in possible.items():
            self.commands[name].setEnabled(enabled and is_in_view)
            self.buttons[name].setEnabled(enabled)
        self.commands["pause"].setText(text)
        self.buttons["pause"].setText(text)

    def _set_pace(self, pace: float) -> None:
        self._part.show(replace(self._part.state, pace=pace))

    def _fill_paces(self, menu: QMenu) -> None:
        for pace in PACES:
            is_on = pace == self._part.state.pace
            add_item(menu, pace_name(pace), partial(self._set_pace, pace), is_on)
