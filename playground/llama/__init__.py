"""Safe wrappers of llama.cpp's C API: the only users of llama_cpp and ctypes."""

import os
import sys

# On Windows, llama_cpp fails to import if these name a toolkit that has been uninstalled.
for _name in ("CUDA_PATH", "HIP_PATH") if sys.platform == "win32" else ():
    if not all(os.path.isdir(f"{os.environ.get(_name)}/{part}") for part in ("bin", "lib")):
        os.environ.pop(_name, None)
