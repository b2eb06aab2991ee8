"""A real X server."""

import os
import subprocess
from contextlib import contextmanager


@contextmanager
def xvfb(size="1280x720"):
    """Yields the display's name."""
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size}x24", "-noreset"]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.close(writer)
        try:
            with os.fdopen(reader) as pipe:
                number = pipe.readline().strip()
            yield f":{number}"
        finally:
            server.terminate()


def xdotool(line):
    subprocess.run(["xdotool", *line.split()], check=True, capture_output=True, timeout=120)
