"""What the pages of Tokenize have in common."""

from playground.scenes.document import Study
from playground.ui.session import Session
from playground.ui.widgets.basics import Pane


class Page(Pane):
    shows_text = True  # Whether the text and its counts stand beside it.

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.store = session, session.store

    def refresh(self, study: Study) -> None:
        """Called on every change, while the page is the one shown."""
        raise NotImplementedError
