"""What a chart needs to know of the scene in view, to hold its axis still."""

from typing import Any

from playground.app.store import WorkPart
from playground.document.order import has_reveals


def scene_in_view(part: WorkPart[Any]) -> tuple[int | None, bool]:
    """Its key, and whether Page Down shows more than one picture of it."""
    scenes = part.scene_with_reveals
    return (scenes[0].key, has_reveals(scenes)) if scenes else (None, False)
