"""`./run gpu vulkan|cuda|none`: builds a GPU back end as a library that any build can load."""

import argparse
import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from conda_forge import conda_folder
from llama_source import build_folder, compile_llama

# Apart, since conda-forge's compiler and headers cannot be installed together.
# With spirv-tools 2026.2, a shader fails to compile.
SHADER_COMPILER = ("shaderc=2025.5", "spirv-tools=2026.4")
VULKAN_HEADERS = ("libvulkan-headers", "libvulkan-loader", "spirv-headers")


def gpu_library(kind: str) -> Path:
    flags = (
        f"-DGGML_{kind.upper()}=ON -DGGML_BACKEND_DL=ON -DBUILD_SHARED_LIBS=ON -DGGML_CPU=OFF "
        "-DGGML_NATIVE=OFF -DLLAMA_BUILD_COMMON=OFF -DCMAKE_SKIP_RPATH=ON"
    )
    name = f"libggml-{kind}.so"
    library = build_folder(kind, flags) / name
    if not library.exists():
        print(f"Compiling the {kind} back end, which takes ten minutes or more", file=sys.stderr)
        with TemporaryDirectory() as scratch:
            compile_llama(
                Path(scratch, "unused"),
                flags,
                SKBUILD_CMAKE_SOURCE_DIR="vendor/llama.cpp",
                SKBUILD_BUILD_DIR=scratch,
                SKBUILD_BUILD_TARGETS=f"ggml-{kind}",
                SKBUILD_INSTALL_COMPONENTS="none",
                **_vulkan_tools() if kind == "vulkan" else {},
            )
            library.parent.mkdir(exist_ok=True)
            shutil.move(next(Path(scratch, "bin").rglob(name)), library)
    return library


def _vulkan_tools() -> dict[str, str]:
    """The variables that lead CMake to conda-forge's tools, where there is no Vulkan SDK."""
    if os.environ.get("VULKAN_SDK"):
        return {}
    folders = conda_folder("glslc", SHADER_COMPILER), conda_folder("vulkan-sdk", VULKAN_HEADERS)
    return {"CMAKE_PREFIX_PATH": os.pathsep.join(map(str, folders))}


def main() -> None:
    from playground.llama.ggml import GPU_FOLDER

    parser = argparse.ArgumentParser("./run gpu", description="Let this checkout use a GPU.")
    parser.add_argument("kind", choices=("vulkan", "cuda", "none"))
    kind = parser.parse_args().kind
    library = None if kind == "none" else gpu_library(kind)
    shutil.rmtree(GPU_FOLDER, ignore_errors=True)
    if library:
        GPU_FOLDER.mkdir()
        print("Installed", shutil.copy(library, GPU_FOLDER))


if __name__ == "__main__":
    main()
