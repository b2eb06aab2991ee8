"""`token-playground lend`."""

import signal
import sys
from argparse import Namespace
from contextlib import closing
from functools import partial
from threading import Event

from playground.child_process import ChildDied, reports_from_child
from playground.errors import UserError, file_errors
from playground.llama.rpc import LOOPBACK
from playground.models.servers import MAX_PORT, lend


def run(options: Namespace) -> int:
    if not 0 < options.port <= MAX_PORT:
        raise UserError("--port takes a whole number from 1 to {most}.", most=MAX_PORT)
    if options.cache:
        with file_errors("save", options.cache):
            options.cache.mkdir(parents=True, exist_ok=True)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    work = partial(lend, options.port, options.cache, not options.cpu)
    try:
        # In a child, since the server never returns to Python, where Ctrl+C is handled.
        with closing(reports_from_child(work, Event())) as reports:
            for devices in reports:
                line = f"Lending {devices} at {LOOPBACK}:{options.port}. Ctrl+C ends it."
                print(line, file=sys.stderr, flush=True)
    except ChildDied as error:
        raise UserError("The server crashed. If a GPU is at fault, add --cpu.") from error
    return 0
