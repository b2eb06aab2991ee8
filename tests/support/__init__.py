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
