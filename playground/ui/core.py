"""All that lasts while the window's widgets are built anew for another look, or for the stage."""

from playground.ui.generate.inspector import Inspector
from playground.ui.generate.runs import Runs
from playground.ui.opening import Opener
from playground.ui.session import Session
from playground.ui.talk.files import Files
from playground.ui.talk.scenes import Scenes


class Core:
    def __init__(self, session: Session) -> None:
        self.session, self.store = session, session.store
        self.inspector = Inspector(session)
        self.runs = Runs(session, self.inspector)
        self.opener = Opener(session)
        self.scenes = Scenes(session, self.runs)
        self.files = Files(session, self.scenes)
