"""Generate, Pause, Step, Back and Stop, as menu actions and as buttons, and the pace."""

from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from playground.generation.tree import Stop
from playground.ui.generate.focus import own_output
from playground.ui.generate.runs import Runs
from playground.ui.session import Session
from playground.ui.theme import on_stage
from playground.ui.widgets.basics import add_item, button, menu_button, row
from playground.ui.words import tr

PACES = (1, 2, 4, 8, 16, 32, 0)


def pace_name(pace: float) -> str:
    if pace == 1:
        return tr("1 token/s")
    return tr("{pace:g} tokens/s", pace=pace) if pace else tr("Full speed")


class Transport(QWidget):
    def __init__(self, session: Session, runs: Runs) -> None:
        super().__init__()
        self._session, self._runs = session, runs
        self.commands: dict[str, QAction] = {}
        self.buttons = {}
        for name, text, keys, hint, act in (
            ("generate", tr("Generate"), "Ctrl+Return", tr("Start from the prompt"), runs.generate),
            ("pause", tr("Continue"), "F6", tr("Pause, or go on writing"), runs.pause_or_go_on),
            ("step", tr("Step"), "F8", tr("Write one token"), runs.step),
            ("back", tr("Back"), "F7", tr("Take back the last token"), runs.back),
            ("stop", tr("Stop"), "Esc" * (not on_stage()), tr("End the run"), runs.stop),
        ):
            action = self.commands[name] = QAction(text, self, shortcut=QKeySequence(keys))
            action.triggered.connect(lambda _=False, act=act: act())
            native = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            is_main = name == "generate"
            self.buttons[name] = button(
                "▶ " * is_main + text,
                act,
                look="primary" * is_main,
                hint=f"{hint} ({native})" if native else hint,
            )
        self.buttons["pause"].setMinimumWidth(self.buttons["pause"].sizeHint().width())
        self.pace = menu_button("", self._fill_paces)
        self.pace.setAccessibleName(tr("Pace"))
        self.setLayout(row(*self.buttons.values(), None, self.pace, spacing=5))
        for signal in (session.store.changed, session.model.changed, runs.changed):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        session, runs = self._session, self._runs
        view, output = session.store.document.view, own_output(session)
        is_paused = bool(output and output.ending and output.ending.reason is Stop.PAUSED)
        is_flowing = runs.is_running and not runs.is_stepping
        for name, enabled in {
            "generate": session.model.engine is not None,
            "pause": is_flowing or (output is not None and runs.can_go_on),
            "step": runs.can_go_on,
            "back": bool(output and output.head),
            "stop": runs.is_running or is_paused,
        }.items():
            self.commands[name].setEnabled(enabled and view.workspace == "generate")
            self.buttons[name].setEnabled(enabled)
        text = tr("Pause") if is_flowing or not output else tr("Continue")
        self.commands["pause"].setText(text)
        self.buttons["pause"].setText(text)
        self.pace.setText(pace_name(view.pace))

    def _fill_paces(self, menu: QMenu) -> None:
        store = self._session.store
        for pace in PACES:
            add_item(
                menu,
                pace_name(pace),
                partial(store.show, pace=pace),
                pace == store.document.view.pace,
            )
