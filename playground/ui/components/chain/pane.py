"""A chain's editor under its title and its presets."""

from playground.ui.components.chain.editor import ChainEditor
from playground.ui.components.chain.presets_menu import PresetsButton
from playground.ui.style.glossary import Term, define
from playground.ui.style.theme import px
from playground.ui.widgets.basics import Pane, heading, row


class ChainPane(Pane):
    """One chain, as Generate and Compare show it."""

    def __init__(self, title: str, editor: ChainEditor, presets: PresetsButton) -> None:
        super().__init__()
        self.editor, self.presets = editor, presets
        self.title = heading(title)
        define(self.title, Term.CHAIN)
        self.header = row(self.title, None, presets, spacing=2)
        self.fill(self.header, editor, grows=editor)
        self.setMinimumWidth(px(270))
