"""What made an output, as the fields of an export."""

from collections.abc import Sequence
from pathlib import PureWindowsPath
from typing import Any

from playground.errors import UserError
from playground.models.model import ModelInfo
from playground.sampling.chain import Chain
from playground.sampling.notation import write_chain


def model_fields(info: ModelInfo) -> dict[str, Any]:
    name = info.summary.name.encode(errors="backslashreplace").decode()
    # Some converters name a model after the folder that they read. This reads both kinds of path.
    path = PureWindowsPath(name)
    return {
        "model": path.name if path.anchor else name,
        "quantisation": info.summary.quantisation,
        "model_fingerprint": info.fingerprint,
    }


def chain_text(chain: Chain, info: ModelInfo) -> str | None:
    """As `--chain` reads it. None where a bias names no single token, so that it cannot run."""
    try:
        return write_chain(chain, info.vocabulary)
    except UserError:
        return None


def prompt_fields(ids: Sequence[int], info: ModelInfo) -> dict[str, Any]:
    """As the model read it, with the markers of a chat."""
    text = info.vocabulary.decode(ids).decode(errors="backslashreplace")
    return {"prompt": text, "prompt_ids": list(ids)}
