"""A call on a stack that is deep enough for llama.cpp's recursion, whichever thread asks."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

_BYTES = 32 << 20  # A program's first thread has 2 MB on Windows.
_starting = threading.Lock()  # The size is one setting for the whole process.


def on_deep_stack[Result](call: Callable[[], Result]) -> Result:
    with ThreadPoolExecutor(1) as pool:
        with _starting:
            usual = threading.stack_size(_BYTES)
            future = pool.submit(call)
            threading.stack_size(usual)
        return future.result()
