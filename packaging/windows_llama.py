"""Cross-compiles llama.cpp for Windows, with MinGW."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from conda_forge import conda_folder
from gpu_back_end import SHADER_COMPILER, VULKAN_HEADERS
from llama_source import build_folder, unpacked_source

COMPILER = "x86_64-w64-mingw32-gcc-posix"
RUNTIME = ("libgcc_s_seh-1.dll", "libstdc++-6.dll", "libwinpthread-1.dll")

# GCC does not align the stack for AVX on Windows.
_UNALIGNED = "-Wa,-muse-unaligned-vector-move"
# MinGW 10's headers lack the thread's struct. The process's has the same layout and values.
_THROTTLING = " ".join(
    f"-DTHREAD_POWER_THROTTLING_{name}=PROCESS_POWER_THROTTLING_{name}"
    for name in ("STATE", "CURRENT_VERSION", "EXECUTION_SPEED")
)
_COMMON = {
    "CMAKE_BUILD_TYPE": "Release",
    "CMAKE_SYSTEM_NAME": "Windows",
    "CMAKE_SYSTEM_PROCESSOR": "AMD64",
    "CMAKE_C_COMPILER": COMPILER,
    "CMAKE_CXX_COMPILER": COMPILER.replace("gcc", "g++"),
    "CMAKE_C_FLAGS_RELEASE": f"-O2 -DNDEBUG {_UNALIGNED} {_THROTTLING}",
    "CMAKE_CXX_FLAGS_RELEASE": f"-O2 -DNDEBUG {_UNALIGNED}",
    "CMAKE_SHARED_LINKER_FLAGS": "-s",
    "CMAKE_MODULE_LINKER_FLAGS": "-s",
    "BUILD_SHARED_LIBS": "ON",
    "GGML_BACKEND_DL": "ON",
    "GGML_NATIVE": "OFF",
    "GGML_OPENMP": "OFF",
    "GGML_CCACHE": "OFF",
    "LLAMA_OPENSSL": "OFF",
    "LLAMA_ALL_WARNINGS": "OFF",
} | {f"LLAMA_BUILD_{part}": "OFF" for part in "COMMON TESTS TOOLS EXAMPLES SERVER APP".split()}  # noqa: SIM905


def processor_libraries() -> list[Path]:
    """llama.cpp, RPC, a back end for each generation of x86, and the C++ runtime of them all."""
    built = _compiled("windows-llama", "all", {"GGML_CPU_ALL_VARIANTS": "ON", "GGML_RPC": "ON"})
    found = (subprocess.check_output([COMPILER, f"-print-file-name={name}"]) for name in RUNTIME)
    return [*sorted(built.iterdir()), *(Path(path.decode().strip()) for path in found)]


def vulkan_library() -> Path:
    headers = conda_folder("vulkan-sdk", VULKAN_HEADERS)  # The same on every platform.
    options = {
        "GGML_CPU": "OFF",
        "GGML_VULKAN": "ON",
        "CMAKE_PREFIX_PATH": str(headers),
        "Vulkan_LIBRARY": str(_vulkan_imports(headers)),
        "Vulkan_GLSLC_EXECUTABLE": str(conda_folder("glslc", SHADER_COMPILER) / "bin" / "glslc"),
    }
    return _compiled("windows-vulkan", "ggml-vulkan", options) / "ggml-vulkan.dll"


def _vulkan_imports(headers: Path) -> Path:
    """What the linker needs to know of vulkan-1.dll, which a GPU's driver installs."""
    declared = (headers / "include" / "vulkan" / "vulkan_core.h").read_text()
    names, library = headers / "vulkan-1.def", headers / "libvulkan-1.a"
    names.write_text("\n".join(["EXPORTS", *re.findall(r"VKAPI_CALL (vk\w+)", declared)]))
    tool = "x86_64-w64-mingw32-dlltool"
    subprocess.run([tool, "-D", "vulkan-1.dll", "-d", names, "-l", library], check=True)
    return library


def _source() -> Path:
    """Without the back end for Xeons with AMX, which GCC 12 cannot compile for Windows."""
    folder = unpacked_source() / "vendor" / "llama.cpp"
    script = folder / "ggml" / "src" / "CMakeLists.txt"
    script.write_text(re.sub(r".*_variant\(sapphirerapids .*\n", "", script.read_text()))
    return folder


def _compiled(name: str, target: str, options: dict[str, str]) -> Path:
    """The folder of a target's DLLs. A build that was interrupted carries on where it stopped."""
    flags = [f"-D{key}={value}" for key, value in (_COMMON | options).items()]
    folder = build_folder(name, " ".join(flags))
    if not folder.exists():
        print(f"Compiling {name}, which takes ten minutes or more", file=sys.stderr)
        scratch, source = folder.with_suffix(".build"), _source()
        subprocess.run(["cmake", "-G", "Ninja", "-S", source, "-B", scratch, *flags], check=True)
        subprocess.run(["cmake", "--build", scratch, "--target", target], check=True)
        (scratch / "bin").rename(folder)
        shutil.rmtree(scratch)
    return folder
