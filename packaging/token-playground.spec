# The frozen app, for every platform. packaging/build.py runs it, under Wine for Windows.
import json
import os
import re
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)
from icons import write_icon
from notices import licence_files
from portable_llama import OLDEST_MACOS

from playground.diagnostics import LIBRARIES
from playground.ui.shell.manual import MANUAL_PAGES
from playground.ui.style.language import languages

ROOT = Path(SPECPATH).parent
NAME, TITLE = "token-playground", "Token Playground"
CONTENTS = {kind: list(map(tuple, files)) for kind, files in json.loads(os.environ["APP_CONTENTS"]).items()}
UNUSED_MODULES = """
    PySide6.QtNetwork PySide6.QtQml PySide6.QtQuick PySide6.QtTest PySide6.QtUiTools hf_xet mypy
    hypothesis pytest _pytest pygments rich setuptools sitecustomize tkinter trio unittest pydoc_data readline curses
""".split()
# Qt's parts for displays, formats and services that the app has no use for.
UNUSED_FILES = re.compile(
    r"PySide6/(Qt/)?translations/(?!qtbase_(" + "|".join(languages()) + r")\.)"
    r"|egldeviceintegrations|/generic/|networkinformation|/tls/|integration-server|opengl32sw"
    r"|q(eglfs|linuxfb|minimal|vkkhr|vnc|gtk3|pdf|tga|tiff|wbmp|webp|gif|tvirtualkeyboard|direct2d|modernwindows)"
    r"|Qt6?(EglF|Pdf|Qml|Quick|VirtualKeyboard|Network)"
)
# A GPU's driver needs the system's own, which may be newer than ours. Windows 10 ignores any other C runtime.
SYSTEM_FILES = ("libvulkan.so", "libstdc++.so", "libgcc_s.so", "ucrtbase.dll", "api-ms-win-")

analysis = Analysis(
    [str(ROOT / "playground" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "resources"), "playground/resources"),
        *((str(ROOT / "docs" / page), "playground/docs") for page in MANUAL_PAGES),
        (str(ROOT / "docs" / "pictures"), "playground/docs/pictures"),
        *CONTENTS["models"],
        *(entry for name in LIBRARIES for entry in copy_metadata(name)),
    ],
    binaries=[] if sys.platform == "win32" else CONTENTS["llama"],
    hiddenimports=collect_submodules("playground") + collect_submodules("huggingface_hub.utils"),
    excludes=UNUSED_MODULES,
)


def is_wanted(entry):
    name = Path(entry[0])
    is_unused = UNUSED_FILES.search(name.as_posix()) or name.name == "direct_url.json"
    return not (is_unused or name.name.startswith(SYSTEM_FILES))


binaries, datas = list(filter(is_wanted, analysis.binaries)), list(filter(is_wanted, analysis.datas))
if sys.platform == "linux":
    from linux_packages import only_linked

    binaries = only_linked(binaries)
    kept = {Path(name).name for name, _, _ in binaries}
    datas = [entry for entry in datas if entry[2] != "SYMLINK" or Path(entry[1]).name in kept]
if sys.platform == "win32":
    # The analysis would add second copies of ggml's libraries, and back ends would register with the wrong one.
    binaries += [(f"{folder}/{Path(file).name}", file, "BINARY") for file, folder in CONTENTS["llama"]]
datas += [(name, str(path), "DATA") for name, path in licence_files(binaries, analysis.pure).items()]
modules = PYZ(analysis.pure)


def program(name, **options):
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, **options)


if sys.platform == "linux":
    COLLECT(program(NAME), binaries, datas, name=NAME)
elif sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as info

    # Task Manager and "Open with" show the description.
    numbers = (*map(int, re.findall(r"\d+", version(NAME))[:3]), 0)
    texts = {"FileDescription": TITLE, "ProductName": TITLE, "ProductVersion": version(NAME)}
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    looks = {
        "icon": str(write_icon(Path(workpath, "app.ico"))),
        "version": info.VSVersionInfo(
            info.FixedFileInfo(numbers, numbers),
            [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 0x4B0])])],
        ),
    }
    # A windowed program has no output, and a console program opens a black window.
    programs = program(TITLE, console=False, **looks), program(NAME, console=True, **looks)
    COLLECT(*programs, binaries, datas, name=TITLE)
else:
    signing = {
        "codesign_identity": os.environ.get("MACOS_SIGNING_IDENTITY") or None,
        "entitlements_file": str(ROOT / "packaging" / "entitlements.plist"),
    }
    BUNDLE(
        COLLECT(program(NAME, console=False, **signing), binaries, datas, name=NAME),
        name=f"{TITLE}.app",
        icon=str(write_icon(Path(workpath, "app.icns"))),
        bundle_identifier="org.tokenplayground.TokenPlayground",
        version=version(NAME),
        info_plist={
            "CFBundleVersion": version(NAME),
            "CFBundleLocalizations": languages(),  # Or the system's dialogs stay in English.
            "LSMinimumSystemVersion": OLDEST_MACOS,
            "NSHighResolutionCapable": True,
            "NSPrincipalClass": "NSApplication",
            "CFBundleDocumentTypes": [
                {"CFBundleTypeName": "GGUF model", "CFBundleTypeExtensions": ["gguf"], "CFBundleTypeRole": "Viewer",
                 "LSHandlerRank": "Alternate"},
                {"CFBundleTypeName": "Scenes", "CFBundleTypeExtensions": ["scenes"], "CFBundleTypeRole": "Editor",
                 "LSHandlerRank": "Owner"},
            ],
        },
    )
