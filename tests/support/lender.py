"""`token-playground lend`, on a free port of loopback."""

import socket
import subprocess
import sys
import time
from contextlib import suppress

import psutil


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Lender:
    def __init__(self, port=None):
        self.port = port or free_port()
        self.address = f"127.0.0.1:{self.port}"
        command = [sys.executable, "-m", "playground", "lend", "--cpu", "--port", str(self.port)]
        self.process = psutil.Popen(command, stderr=subprocess.PIPE, text=True)

    def ready(self):
        assert self.process.stderr.readline().startswith("Lending the CPU")
        while True:
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", self.port)):
                return self
            time.sleep(0.02)

    def listening(self):
        connections = (c for child in self.process.children() for c in child.net_connections())
        return [tuple(each.laddr) for each in connections if each.status == psutil.CONN_LISTEN]

    def close(self):
        if self.process.poll() is None:
            for child in self.process.children():
                child.kill()
            self.process.kill()
        self.process.wait()
        self.process.stderr.close()
