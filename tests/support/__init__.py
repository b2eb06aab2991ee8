"""What tests and benchmarks share."""

import os
from pathlib import Path
from threading import Event

ROOT = Path(__file__).parents[2]
SHARED = ROOT.parent / "shared" / "data"
# Kept between runs, and apart from the user's own models.
MODELS = ROOT / ".tools" / "models"
NEVER = Event()

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def shared_vocabulary(name):
    """One of llama.cpp's test vocabularies. The test is skipped where it is absent."""
    import pytest

    path = SHARED / "gguf-vocab" / f"ggml-vocab-{name}.gguf"
    if not path.exists():
        pytest.skip(f"{path.name} is absent from ../shared")
    return path
