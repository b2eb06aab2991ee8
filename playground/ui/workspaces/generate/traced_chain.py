"""Ties the main chain's cards to the step on the chart."""

from dataclasses import replace

from playground.app.generating.inspector import Inspector
from playground.app.store import WorkPart
from playground.document.generate import GenerateState
from playground.ui.components.chain.editor import ChainEditor


def follow_chart(editor: ChainEditor, part: WorkPart[GenerateState], inspector: Inspector) -> None:
    def toggle(key: int) -> None:
        part.show(replace(part.state, stage_key=None if key == part.state.stage_key else key))

    def cards(state: GenerateState) -> list[tuple[int, str]]:
        return [(stage.key, stage.name) for stage in state.chain]

    editor.card_clicked.connect(toggle)
    part.watch(editor, lambda s: (s.stage_key, cards(s)), lambda both: editor.set_on_chart(both[0]))
    part.watch(
        editor,
        lambda state: (inspector.shown.trace if inspector.shown else None, cards(state)),
        lambda both: editor.show_trace(both[0]),
        inspector.changed,
    )
