"""The addresses of other machines, and lending this one."""

import re
import socket
from collections.abc import Callable
from pathlib import Path

from playground.errors import UserError
from playground.llama.devices import cpu_pointer, gpus, start_back_ends
from playground.llama.rpc import LOOPBACK, serve
from playground.models.fitting import default_threads

DEFAULT_PORT = 50052
MAX_PORT = 65535
MAX_SERVERS = 15  # llama.cpp takes 16 back ends, of which this computer's CPU is one.
# llama.cpp speaks IPv4 only.
_ADDRESS = re.compile(r"([a-z\d][a-z\d._-]*)(?::(\d{1,5}))?", re.ASCII)


def parse_servers(text: str) -> tuple[str, ...]:
    """`HOST:PORT`, with commas or spaces between. The port may be left out."""
    servers = {}
    for word in re.findall(r"[^\s,;]+", text):
        match = _ADDRESS.fullmatch(word.lower())
        if not match or not 0 < (port := int(match[2] or DEFAULT_PORT)) <= MAX_PORT:
            raise UserError("{text} is not an address such as localhost:50052.", text=word[:80])
        # A second connection to one server would wait for the first to end.
        servers[LOOPBACK if match[1] == "localhost" else match[1], port] = f"{match[1]}:{port}"
    if len(servers) > MAX_SERVERS:
        raise UserError("llama.cpp can use at most {limit} other machines.", limit=MAX_SERVERS)
    return tuple(servers.values())


def lend(port: int, cache: Path | None, with_gpus: bool, report: Callable[[str], None]) -> None:
    """For a child process. It reports the devices' names, and then serves until it is killed."""
    is_taken = UserError("Cannot listen on port {port}. Is another program using it?", port=port)
    try:
        socket.create_server((LOOPBACK, port)).close()
    except OSError as error:
        raise is_taken from error
    start_back_ends(with_gpus=with_gpus)
    found = [each for each in gpus() if with_gpus and not each.is_integrated]
    report(", ".join(each.name for each in found) or "the CPU")
    serve(port, [each.pointer for each in found] or [cpu_pointer()], default_threads(), cache)
    raise is_taken
