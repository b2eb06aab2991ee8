"""Builds a chain's pane from the app's parts."""

from playground.app.application import Application
from playground.app.chains import ChainExchange, ChainPlace
from playground.app.store import WorkPart
from playground.document.generate import GenerateState
from playground.ui.components.chain.editor import ChainEditor
from playground.ui.components.chain.pane import ChainPane
from playground.ui.components.chain.presets_menu import PresetsButton


def chain_pane(
    app: Application, part: WorkPart[GenerateState], place: ChainPlace, title: str, hint: str = ""
) -> ChainPane:
    exchange = ChainExchange(app.store, app.engines, app.reader)
    presets = PresetsButton(app.store, place, exchange, app.preferences, app.notices)
    return ChainPane(title, ChainEditor(part, place, app.notices, hint), presets)
