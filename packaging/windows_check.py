"""windows_check.py ZIP INSTALLER: tries both under Wine, as a user with no network would."""

import json
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from tempfile import TemporaryDirectory

from tokenizers import Tokenizer, models
from windows_python import python_folder
from wine import Wine, fresh_wine, imports_of

USER = "José Núñez"
FOLDER = r"C:\Año 1\Mis programas\Token Playground"
WINDOW, CONSOLE = "Token Playground.exe", "token-playground.exe"
# Every Windows 10 has these. Wine has many more, so running under it would not show one missing.
_IN_WINDOWS = re.compile(
    r"(api-ms-win-.*|advapi32|authz|bcrypt|bcryptprimitives|comctl32|comdlg32|crypt32|d3d9|d3d11"
    r"|d3d12|dbghelp|dwmapi|dwrite|dxgi|gdi32|icuuc|imm32|iphlpapi|kernel32|mpr|mscms|msvcrt"
    r"|netapi32|ntdll|ole32|oleaut32|pdh|powrprof|propsys|psapi|rpcrt4|setupapi|shell32|shlwapi"
    r"|uiautomationcore|user32|userenv|uxtheme|version|winmm|ws2_32|wtsapi32)\.dll"
)
_GENERATE = ("generate", "--chain", "greedy", "--max-tokens", "3", "The capital of France is")
_PARIS = " Paris. Paris"


def step(title: str) -> None:
    print(f"\n== {title}", flush=True)


def expect(condition: object, claim: str) -> None:
    if not condition:
        sys.exit(f"It is not true that {claim}.")


def wait_until(condition: Callable[[], object], claim: str) -> None:
    deadline = time.monotonic() + 180
    while not condition():
        expect(time.monotonic() < deadline, claim)
        time.sleep(0.5)


class _Hub(SimpleHTTPRequestHandler):
    """Serves a folder with the headers that the hub's client wants."""

    def end_headers(self) -> None:
        self.send_header("X-Repo-Commit", "a" * 40)
        self.send_header("ETag", "b" * 64)
        super().end_headers()


class Check:
    """The steps, in order, on one fresh C: drive."""

    def __init__(self, wine: Wine, archive: Path, installer: Path) -> None:
        self.wine, self.archive, self.installer = wine, archive, installer
        self.app = self.on_disk(FOLDER)
        self.profile = wine.drive / "users" / USER
        self.autosave = self.profile / "AppData/Local/token-playground/autosave/1.json"
        self.talk = r"C:\Año 1\Mi charla nº 1.scenes"

    def on_disk(self, path: str) -> Path:
        return self.wine.drive.joinpath(*path.split("\\")[1:])

    def command(self, *words: str, folder: str = FOLDER, **variables: str) -> str:
        return self.wine.output(rf"{folder}\{CONSOLE}", *words, variables=variables).decode()

    def generate(self, *words: str, folder: str = FOLDER, **variables: str) -> list[str]:
        """Gives the devices that were used."""
        printed = self.command(*_GENERATE, "--json", *words, folder=folder, **variables)
        result = json.loads(printed[printed.index("{") :])
        expect(result["text"] == _PARIS, f"the starter writes {_PARIS!r}: {result['text']!r}")
        return list(result.get("devices", []))

    def is_in_registry(self, text: str) -> bool:
        return text.encode() in self.wine.output("reg", "query", r"HKCU\Software", "/s")

    def install(self) -> None:
        step(f"Installing into {FOLDER}")
        # NSIS takes the rest of the line after /D=, which must have no quotes.
        self.wine.output(self.installer, "/S", *f"/D={FOLDER}".split())
        expect(list(self.profile.rglob("Token Playground.lnk")), "the Start menu has the app")
        expect(self.is_in_registry("TokenPlayground"), "the app is registered")

    def look_at_libraries(self) -> None:
        step("Looking for missing and doubled libraries")
        programs = [each for each in self.app.rglob("*") if each.suffix in (".dll", ".pyd", ".exe")]
        names = [each.name.lower() for each in programs]
        for program in programs:
            # A GPU's driver brings Vulkan, and without it that back end is passed over.
            optional = ["vulkan-1.dll"] * (program.name == "ggml-vulkan.dll")
            for name in imports_of(program):
                is_there = name in names + optional or _IN_WINDOWS.fullmatch(name)
                expect(is_there, f"{name}, which {program.name} needs, is in the app or in Windows")
        expect(names.count("ggml.dll") == names.count("ggml-base.dll") == 1, "ggml is there once")

    def test_itself(self) -> None:
        step("Self-test of the windowed program, started with no streams, as from the Start menu")
        self.wine.output("start", "/wait", rf"{FOLDER}\{WINDOW}", "--self-test")

    def use_commands(self) -> None:
        step("The console program's bytes, with a CUDA toolkit that has been uninstalled")
        self.on_disk(r"C:\Año 1\texto.txt").write_bytes("ñ日\r\n".encode())
        words = ("tokenize", "--tokenizer", "characters", "--json", r"C:\Año 1\texto.txt")
        printed = self.command(*words)
        expect("日" in printed and "\r" not in printed, f"the output is plain UTF-8: {printed!r}")
        self.generate(CUDA_PATH=r"C:\Gone")

    def download(self) -> None:
        step("Downloading a tokenizer from a stand-in hub on loopback")
        name = "someone/tiny"
        with TemporaryDirectory() as folder:
            (served := Path(folder, name, "resolve", "main")).mkdir(parents=True)
            Tokenizer(models.BPE({"ñ": 0, "日": 1}, [])).save(str(served / "tokenizer.json"))
            (listing := Path(folder, "api", "models", name, "tree")).mkdir(parents=True)
            entry = {"type": "file", "path": "tokenizer.json", "size": 1, "oid": "0"}
            (listing / "main").write_text(json.dumps([entry]))
            with HTTPServer(("127.0.0.1", 0), partial(_Hub, directory=folder)) as hub:
                threading.Thread(target=hub.serve_forever, daemon=True).start()
                words = ("tokenize", "--tokenizer", name, r"C:\Año 1\texto.txt")
                printed = self.command(
                    *words,
                    HF_ENDPOINT=f"http://127.0.0.1:{hub.server_port}",
                    NO_PROXY="127.0.0.1",
                    HF_HUB_DISABLE_SYMLINKS="1",  # Wine says that it made one, and makes none.
                )
                hub.shutdown()
        expect(printed.split()[-2:] == ["0", "1"], f"the tokenizer was used: {printed!r}")

    def use_other_devices(self) -> None:
        step("Generating on Mesa's software Vulkan driver, and then through a server on loopback")
        devices = self.generate("--gpu-layers=8", "--context=64", GGML_VK_VISIBLE_DEVICES="0")
        expect("llvmpipe" in "".join(devices), f"Vulkan was used: {devices}")
        with self.wine.start(rf"{FOLDER}\{CONSOLE}", "lend", "--cpu") as server:
            try:
                expect(server.stdout and b"Lending" in server.stdout.readline(), "it lends")
                time.sleep(1)  # It listens just after saying so.
                expect(self.generate("--rpc=127.0.0.1", "--context=64"), "the server was used")
            finally:
                self.wine.status("taskkill", "/f", "/im", CONSOLE)

    def open_scenes(self) -> None:
        step("Opening a .scenes file through its association")
        shutil.copy(next(self.app.rglob("tour-es.scenes")), self.on_disk(self.talk))
        self.wine.open(self.talk)
        wait_until(self._has_autosaved_the_talk, "the window has opened the file")
        expect(self.wine.status(self.installer, "/S"), "the installer leaves an open app alone")
        # This does what the close button does, and fails once there is no window.
        wait_until(partial(self.wine.status, "taskkill", "/im", WINDOW), "the window has closed")

    def _has_autosaved_the_talk(self) -> bool:
        saved = json.loads(self.autosave.read_bytes()) if self.autosave.exists() else {}
        return bool(saved.get("file", {}).get("checksum"))

    def export(self) -> None:
        step("Exporting the tour")
        self.command("export", self.talk, "--language", "es", "--output", r"C:\Año 1\Guía")
        folder = self.on_disk(r"C:\Año 1\Guía")
        expect((folder / "handout.pdf").read_bytes().startswith(b"%PDF"), "there is a handout")
        expect(list(folder.glob("*.html")) and list(folder.glob("*.png")), "the rest is there")

    def upgrade_and_uninstall(self) -> None:
        step("Upgrading over itself")
        work = self.autosave.read_bytes()
        (stale := self.app / "_internal" / "of-an-older-version.dll").touch()
        (own := self.app / "Mis notas.txt").touch()
        self.wine.output(self.installer, "/S")
        expect(not stale.exists(), "the old version has been replaced, in its own folder")
        self.generate()

        step("Uninstalling leaves the user's files")
        self.wine.output(rf"{FOLDER}\Uninstall.exe", "/S")
        wait_until(lambda: list(self.app.iterdir()) == [own], "only the user's file is left")
        expect(not self.is_in_registry("TokenPlayground"), "the registry is clean")
        expect(not list(self.profile.rglob("Token Playground.lnk")), "the Start menu is clean")
        expect(self.autosave.read_bytes() == work, "the user's work is as it was")

    def use_the_zip(self) -> None:
        step("Self-test of the zip's console program")
        shutil.unpack_archive(self.archive, self.on_disk(r"C:\Memoria Ñ"))
        folder = r"C:\Memoria Ñ\Token Playground"
        print(self.command("--self-test", folder=folder))

        step("Generating with the back ends for older processors, one at a time")
        libraries = self.on_disk(folder) / "_internal" / "llama_cpp" / "lib"
        for library in list(libraries.glob("ggml-cpu-*.dll")):
            library.rename(library.with_suffix(".aside"))
        for name in ("x64", "sse42", "sandybridge", "haswell"):
            library = libraries / f"ggml-cpu-{name}.dll"
            library.with_suffix(".aside").rename(library)
            self.generate(folder=folder)
            library.unlink()


def main() -> None:
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    with fresh_wine(python_folder(), USER) as wine:
        check = Check(wine, *map(Path, sys.argv[1:]))
        check.install()
        check.look_at_libraries()
        check.test_itself()
        check.use_commands()
        check.download()
        check.use_other_devices()
        check.open_scenes()
        check.export()
        check.upgrade_and_uninstall()
        check.use_the_zip()
    step("All checks passed")


if __name__ == "__main__":
    main()
