# The frozen app, for every platform. packaging/build.py runs it.
import os
import re
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)
from icons import write_icon
from notices import licence_files
from portable_llama import portable_libraries

from playground.diagnostics import LIBRARIES
from playground.ui.shell.manual import MANUAL_PAGES
from playground.ui.style.language import languages

ROOT = Path(SPECPATH).parent
NAME = "token-playground"
STARTER = os.environ.get("BUNDLED_STARTER")
UNUSED_MODULES = """
    PySide6.QtNetwork PySide6.QtQml PySide6.QtQuick PySide6.QtTest PySide6.QtUiTools hf_xet mypy
    hypothesis pytest pygments rich setuptools tkinter unittest pydoc_data readline curses
""".split()
# Qt plugins for displays, formats and services that the app has no use for.
UNUSED_FILES = re.compile(
    r"Qt/translations/(?!qtbase_(" + "|".join(languages()) + r")\.)"
    r"|egldeviceintegrations|/generic/|networkinformation|/tls/|integration-server"
    r"|q(eglfs|linuxfb|minimal|vkkhr|vnc|gtk3|pdf|tga|tiff|wbmp|webp|gif|tvirtualkeyboard)"
    r"|Qt6(EglF|Pdf|Qml|Quick|VirtualKeyboard|Network)"
)
# A GPU's driver needs the system's own, which may be newer than ours.
SYSTEM_FILES = ("libvulkan.so", "vulkan-1.dll", "libstdc++.so", "libgcc_s.so")

analysis = Analysis(
    [str(ROOT / "playground" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "resources"), "playground/resources"),
        *((str(ROOT / "docs" / page), "playground/docs") for page in MANUAL_PAGES),
        (str(ROOT / "docs" / "pictures"), "playground/docs/pictures"),
        *([(STARTER, "playground/resources/models")] if STARTER else []),
        *(entry for name in LIBRARIES for entry in copy_metadata(name)),
    ],
    binaries=portable_libraries(),
    hiddenimports=collect_submodules("playground") + collect_submodules("huggingface_hub.utils"),
    excludes=UNUSED_MODULES,
)


def is_wanted(entry):
    name = Path(entry[0])
    is_unused = UNUSED_FILES.search(name.as_posix()) or name.name == "direct_url.json"
    return not (is_unused or name.name.startswith(SYSTEM_FILES))


binaries = list(filter(is_wanted, analysis.binaries))
if sys.platform == "linux":
    from linux_packages import only_linked

    binaries = only_linked(binaries)
kept = {Path(name).name for name, _, _ in binaries}
datas = [
    entry
    for entry in filter(is_wanted, analysis.datas)
    if entry[2] != "SYMLINK" or Path(entry[1]).name in kept
]
datas += [(name, str(path), "DATA") for name, path in licence_files(binaries, analysis.pure).items()]

icon = {"win32": "app.ico", "darwin": "app.icns"}.get(sys.platform)
icon = icon and str(write_icon(Path(workpath) / icon))
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name=NAME, console=False, icon=icon,
              codesign_identity=os.environ.get("MACOS_SIGNING_IDENTITY") or None,
              entitlements_file=str(ROOT / "packaging" / "entitlements.plist") if sys.platform == "darwin" else None)
folder = COLLECT(program, binaries, datas, name=NAME)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Token Playground.app",
        icon=icon,
        bundle_identifier="org.tokenplayground.TokenPlayground",
        version=version(NAME),
        info_plist={
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {"CFBundleTypeName": "GGUF model", "CFBundleTypeExtensions": ["gguf"], "CFBundleTypeRole": "Viewer"},
                {"CFBundleTypeName": "Scenes", "CFBundleTypeExtensions": ["scenes"], "CFBundleTypeRole": "Editor",
                 "LSHandlerRank": "Owner"},
            ],
        },
    )
