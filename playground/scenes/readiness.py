"""Finding on this computer the model that a recording was made with."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from playground.generation.recording import Recording
from playground.models.catalogue import CATALOGUE
from playground.models.loading import fingerprint
from playground.scenes.document import Scene


def recordings_of(scene: Scene) -> list[Recording]:
    return [each for each in (scene.state.recording, scene.state.second_recording) if each]


def models_at(paths: Iterable[Path]) -> dict[str, Path]:
    """By fingerprint, these and the catalogue's models that are on the disk."""
    found = {}
    for path in dict.fromkeys((*paths, *(offer.path for offer in CATALOGUE))):
        with suppress(OSError):
            found[fingerprint(path)] = path
    return found


def missing_models(scenes: Sequence[Scene], paths: Iterable[Path]) -> list[Recording]:
    wanted = {each.model: each for scene in scenes for each in recordings_of(scene)}
    present = models_at(paths) if wanted else {}
    return [recording for model, recording in wanted.items() if model not in present]
