"""Models to download: the catalogue, and whatever a pasted link leads to."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLineEdit, QPushButton, QSizePolicy

from playground.app.jobs import LatestJob, Worker
from playground.diagnostics import log_error
from playground.models.catalogue import CATALOGUE, Offer
from playground.models.links import offers_at
from playground.ui.style.glossary import Term, define
from playground.ui.style.theme import font, px
from playground.ui.style.wording import byte_size, explain, tr
from playground.ui.widgets.basics import (
    SMALL,
    Pane,
    SnugArea,
    button,
    column,
    heading,
    holder,
    label,
    restyle,
    row,
)


class Offers(Pane):
    """A card for each model that can be downloaded."""

    chosen = Signal(object)  # An Offer.

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self.buttons: dict[Offer, QPushButton] = {}
        self._look_up = LatestJob[list[Offer]](self, worker, self._found, self._failed)
        self.link = QLineEdit(placeholderText=tr("Paste a Hugging Face link"))
        self.link.setAccessibleName(tr("Hugging Face link"))
        self.link.returnPressed.connect(self.look_up)
        self.link.textChanged.connect(self._link_changed)
        self.message = label(tone="muted", size=13, wrap=True)
        self._area = SnugArea(holder(column()))
        self._area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        look_up = button(tr("Look up"), self.look_up)
        self.fill(
            heading(tr("Get a model")),
            row(self.link, look_up),
            self.message,
            self._area,
            grows=self._area,
        )
        self._link_changed()

    def look_up(self) -> None:
        text = self.link.text()
        self._tell(tr("Asking the hub…"))
        self._look_up.start(lambda request: [offers_at(text, request.cancel)])

    def refresh(self) -> None:
        for offer, each in self.buttons.items():
            each.setText(tr("Load") if offer.path.exists() else tr("Get"))

    def _link_changed(self) -> None:
        self._look_up.cancel()
        if not self.link.text().strip():
            self._tell(tr("Or choose one of these:"))
            self._list(CATALOGUE)

    def _found(self, offers: list[Offer]) -> None:
        self._tell(tr("Choose a quantisation. Q8_0 is near the original; Q4_K_M is half its size."))
        define(self.message, Term.QUANTISATION)
        self._list(offers)

    def _failed(self, error: Exception) -> None:
        log_error(error)
        self._tell(explain(error), "danger")

    def _tell(self, text: str, tone: str = "muted") -> None:
        self.message.setText(text)
        define(self.message)
        restyle(self.message, "tone", tone)

    def _list(self, offers: Sequence[Offer]) -> None:
        self.buttons = {offer: button("", partial(self.chosen.emit, offer)) for offer in offers}
        self._area.setWidget(holder(column(*map(self._card, offers), None, spacing=6)))
        self.refresh()

    def _card(self, offer: Offer) -> QFrame:
        card = QFrame()
        card.setObjectName("card")
        name = label(offer.name, wrap=True)
        name.setFont(font(bold=True))
        facts = " · ".join(filter(None, (byte_size(offer.size), offer.licence)))
        about = label(f"{facts}\n{tr(offer.good_for)}".strip(), tone="muted", size=SMALL, wrap=True)
        layout = row(column(name, about, spacing=2), self.buttons[offer])
        layout.setStretch(0, 1)
        layout.setContentsMargins(px(10), px(7), px(10), px(7))
        card.setLayout(layout)
        return card
