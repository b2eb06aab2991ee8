"""What the Help menu shows."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget

from playground import diagnostics
from playground.app.models.slot import ModelSlot
from playground.app.notices import Notices
from playground.errors import Phrase
from playground.ui.slides.live import WEIGHING_KEYS
from playground.ui.style.theme import px
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import column
from playground.ui.widgets.dialogs import show_dialog
from playground.ui.widgets.keys import key_name
from playground.ui.widgets.table import Table


def show_keys(window: QWidget) -> None:
    """Those that no menu shows."""
    rows = [
        [tr("Anywhere"), tr("Tab"), tr("Go to the next control")],
        ["", tr("Menu key"), tr("Copy or save a chart or tokens")],
        [tr("Tokens"), "← →", tr("Choose a token")],
        [tr("Chart"), "↑ ↓, ↵", tr("Choose a candidate, and branch from it")],
        [tr("A card or a scene"), f"{key_name('Ctrl+Up')}, {key_name('Ctrl+Down')}", tr("Move it")],
        ["", tr("Delete key"), tr("Remove it")],
        [tr("Presenting"), f"{key_name('PgDown')}, {key_name('PgUp')}", tr("Forward and backward")],
        ["", tr("Arrows, Space, ↵, Backspace"), tr("Forward and backward")],
        ["", tr("A number, then ↵"), tr("Go to that scene")],
        ["", "O", tr("Overview")],
        ["", "Q", tr("A prompt from the room")],
        ["", key_name(WEIGHING_KEYS), tr("Which words made it say that?")],
        ["", "E", tr("All controls")],
        ["", "P, S", f"{tr('Pointer')}, {tr('Spotlight').lower()}"],
        ["", tr("Tab") + ", + −", tr("Choose a slider, and move it")],
        ["", "R", tr("Reset the scene")],
        ["", "B", tr("Blank the screen")],
        ["", "N", tr("Speaker's notes")],
        ["", f"{key_name('F8')}, {key_name('F7')}", tr("Write a token, or take it back")],
        ["", "Esc", tr("Leave")],
    ]
    table = Table(tr("Keys"), ["", "", ""], wide=2)
    table.setHeaderHidden(True)
    table.set_rows(rows)
    dialog, layout = QDialog(window), column(table)
    dialog.setWindowTitle(tr("Keys"))
    layout.setContentsMargins(*[px(12)] * 4)
    dialog.setLayout(layout)
    dialog.resize(px(700), px(520))
    show_dialog(dialog)


def copy_diagnostics(slot: ModelSlot, notices: Notices) -> None:
    engine = slot.live
    model = f"{engine.info.summary.path.name}, {engine.info.plan}" if engine else "none"
    QGuiApplication.clipboard().setText(diagnostics.report(model))
    notices.announce(Phrase("Copied the diagnostics. They hold none of your text."))


def show_about(window: QWidget) -> None:
    lines = [
        tr("See how a language model reads and picks tokens."),
        tr("Under the MIT licence. It uses Qt and PySide6 under the LGPL, version 3."),
        "",
        *diagnostics.versions(),
    ]
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Token Playground", "\n".join(lines), parent=window)
    box.setIconPixmap(window.windowIcon().pixmap(px(56)))
    box.setDetailedText(diagnostics.licences())
    show_dialog(box)
