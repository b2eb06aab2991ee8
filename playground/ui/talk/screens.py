"""Which screen faces the room, and which the speaker."""

from PySide6.QtGui import QGuiApplication, QScreen


def stage_screen(chosen: str, own: QScreen) -> QScreen:
    """With none chosen, a projector is taken to be the screen that is not the primary one."""
    screens = QGuiApplication.screens()
    named = (each for each in screens if chosen and each.name() == chosen)
    others = (each for each in screens if each is not QGuiApplication.primaryScreen())
    return next(named, None) or next(others, own)


def speaker_screen(stage: QScreen) -> QScreen | None:
    """A mirror of the stage is no second screen: the room would read the notes."""
    screens = (QGuiApplication.primaryScreen(), *QGuiApplication.screens())
    return next(
        (each for each in screens if not each.geometry().intersects(stage.geometry())), None
    )
