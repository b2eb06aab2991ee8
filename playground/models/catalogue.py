"""Models that can be fetched from the Hugging Face hub, and the short list that we suggest."""

import zlib
from pathlib import Path, PurePosixPath

import msgspec

from playground.folders import BUNDLED_MODELS, RESOURCES, models_folder

_LONGEST_FOLDER = 60


class Offer(msgspec.Struct, frozen=True):
    """A model that can be downloaded."""

    id: str
    name: str
    size: int  # Bytes to download.
    licence: str = ""
    good_for: str = ""
    pre_tokenizer: str = ""  # Set for a model that is imported from safetensors.
    files: tuple[str, ...] = ()  # Otherwise its GGUF, or all its shards in order.
    revision: str | None = None

    @property
    def path(self) -> Path:
        """Where the model is, if it came with the app, or else once it has been fetched."""
        source = PurePosixPath(self.files[0] if self.files else f"{self.name}-F16.gguf")
        if self.pre_tokenizer and (BUNDLED_MODELS / source).exists():
            return BUNDLED_MODELS / source
        parts = (*self.id.split("/"), *filter(None, [self.revision]), *source.parent.parts)
        return models_folder() / _shortened("--".join(parts).replace("/", "--")) / source.name


def _shortened(folder: str) -> str:
    """A file's name often repeats its repository's, and Windows allows a path 260 characters."""
    if len(folder) <= _LONGEST_FOLDER:
        return folder
    return f"{folder[: _LONGEST_FOLDER - 9]}-{zlib.crc32(folder.encode()):08x}"


CATALOGUE = msgspec.toml.decode(
    (RESOURCES / "catalogue.toml").read_bytes(), type=dict[str, list[Offer]]
)["models"]
STARTER = CATALOGUE[0]


def find_offer(model_id: str) -> Offer | None:
    return next((offer for offer in CATALOGUE if offer.id.lower() == model_id.lower()), None)
