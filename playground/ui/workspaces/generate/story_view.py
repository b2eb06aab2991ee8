"""The end of the prompt as plain text, and then the output up to the step on the chart."""

from PySide6.QtGui import QPainter, QResizeEvent

from playground.app.generating.inspector import Focus
from playground.generation.tree import Output
from playground.ui.figures.chart.heading import fitted_tail, text_before
from playground.ui.figures.credits import output_credit
from playground.ui.figures.output_tokens import OutputTokens
from playground.ui.figures.token_layout import text_width
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import tr

_SIZE = 20
_PROMPT_SHARE = 0.62


class StoryView(OutputTokens):
    """The output as the stage shows it."""

    def __init__(self) -> None:
        super().__init__(tr("Output"), _SIZE, show_ids=False)
        self.lead = ""
        self._tail = ("", True)
        self.placement.breaks_lines = False
        self.fit_rows(3)

    def show_focus(self, focus: Focus, output: Output | None) -> None:
        self._tail = text_before(focus.place.prompt, focus.engine.info.vocabulary)
        self.credit = output_credit(focus.engine, output)
        self._fit_lead()
        at = len(focus.place.before)
        self.show_output(output, length=at + 1, offers_next=focus.step is None)
        self.places = len(output.path) + 1 if output else 0
        self.select(at)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_lead()
        super().resizeEvent(event)

    def paint_rows(self, painter: QPainter, rows: range) -> None:
        super().paint_rows(painter, rows)
        painter.setFont(font(_SIZE, mono=True))
        painter.setPen(colour("muted"))
        painter.drawText(0, px(2) + px(_SIZE * 1.2) - self.verticalScrollBar().value(), self.lead)

    def _fit_lead(self) -> None:
        lead = fitted_tail(*self._tail, self.width() * _PROMPT_SHARE, _SIZE)
        if lead != self.lead:
            self.lead = lead
            self.paint_all_next_time()
        self.placement.indent = round(text_width(self.lead, _SIZE))
