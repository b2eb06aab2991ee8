"""Turning the name of a model on the command line into a file."""

import os
import sys
from pathlib import Path
from threading import Event

from playground.errors import UserError
from playground.models.catalogue import CATALOGUE, find_offer
from playground.models.fetching import fetch


def model_path(name: str) -> Path:
    """Fetches a catalogue model that is not on the disk yet."""
    offer = find_offer(name)
    if offer is None:
        if not os.path.exists(name) and not name.lower().endswith(".gguf"):
            known = ", ".join(each.id for each in CATALOGUE)
            raise UserError("{name} is neither a file nor one of {known}.", name=name, known=known)
        return Path(name).absolute()
    shown = None
    for phase, share, _ in () if offer.path.exists() else fetch(offer, Event()):
        if (line := f"{phase.name.capitalize()} {offer.name}: {int(share * 10) * 10}%") != shown:
            print(shown := line, file=sys.stderr)
    return offer.path
