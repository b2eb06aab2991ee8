"""Safe wrappers of llama.cpp's C API: the only users of llama_cpp and ctypes."""
